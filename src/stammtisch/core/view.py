"""What one seat knows of a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from stammtisch.core import kernel, printing
from stammtisch.core.bits import members
from stammtisch.core.cards import COVERED, SUITS
from stammtisch.core.checks import seed_or_random
from stammtisch.core.dice import new_dice
from stammtisch.core.layout import NOBODY, State, States, Words
from stammtisch.core.sheet import Json

if TYPE_CHECKING:
    from stammtisch.core.deal import Deal
    from stammtisch.core.game import Game

_UNSEEN = -1


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


class View:
    """A snapshot that holds the public words of a state and one seat's private ones, and no others."""

    def __init__(self, game: Game, viewer: int, words: Words, moves: tuple[tuple[int, int], ...]) -> None:
        self.game = game
        self.seat = seat_or_none(viewer)
        self.viewer = viewer  # the seat as compiled code takes it
        self.words = words
        if game.hides_cards(words):
            cards = len(game.cards)
            moves = tuple(
                (seat, _UNSEEN if move < cards and seat != viewer else move) for seat, move in moves
            )
        self.numbered_moves = moves

    @property
    def states(self) -> States:
        """The view as compiled code takes it."""
        return self.game.layout.records(self.words)

    @property
    def state(self) -> State:
        """The view's fields as plain numbers, with 0 for all that the seat cannot know."""
        return self.game.layout.unpack(self.words)

    @property
    def turn(self) -> int | None:
        return seat_or_none(int(self.words[self.game.layout.places["turn"]]))

    @property
    def trump(self) -> str:
        return SUITS[self.state.trump]

    @property
    def hand(self) -> list[str]:
        """The seat's cards: trumps first, each suit from high to low."""
        s = self.state
        return [] if self.seat is None else self.game.pack.as_held(s.hand[self.seat], s.trump)

    @property
    def history(self) -> list[tuple[int, str]]:
        """Each move so far with its seat. Another seat's face-down card is "??"."""
        names = self.game.moves
        return [(seat, COVERED if move == _UNSEEN else names[move]) for seat, move in self.numbered_moves]

    @property
    def signs(self) -> list[tuple[int, str]]:
        """The signs that this seat has seen or given, each with its giver."""
        names, seen = self.game.SIGNS, 0 if self.seat is None else self.state.signs_seen[self.seat]
        return [(sign // len(names), names[sign % len(names)]) for sign in members(seen)]

    @property
    def result(self) -> Any:
        return None if self.turn is not None else self.game.result(self.state)

    def legal_moves(self) -> list[str]:
        return [] if self.seat is None else self.game.book.spell(kernel.legal_for(self.states, self.seat))

    def sample(self, seed: int | None = None) -> Deal:
        """A deal with the hidden cards dealt at random, in a way that fits all the seat has seen."""
        from stammtisch.core.deal import Deal  # a deal makes views, and a view makes deals

        game, words = self.game, self.words.copy()
        outlook = kernel.imagine(game.layout.records(words), self.viewer, new_dice(seed_or_random(seed)))
        s = game.layout.unpack(words)
        past = [
            (seat, game.covered_card(s, seat) if move == _UNSEEN else move)
            for seat, move in self.numbered_moves
        ]
        return Deal.from_position(game, words, outlook, past)

    def to_dict(self, count: bool = True) -> Json:
        """The view as plain JSON data. `count=False` leaves out what players must count themselves."""
        return self.common_fields(count) | self.own_fields() | {"legal": self.legal_moves()}

    def common_fields(self, count: bool) -> Json:
        """Those that are the same for everyone, except while cards lie face down."""
        game, s, history = self.game, self.state, self.history
        result = game.result(s) if s.turn == NOBODY else None
        cards = [made for made in history if made[1] in game.pack.numbers or made[1] == COVERED]
        return {
            "game": game.name,
            "options": game.options,
            "players": s.players,
            "sides": s.sides,
            "dealer": s.dealer,
            "turn": seat_or_none(s.turn),
            "trump": SUITS[s.trump],
            "history": list(map(list, history)),
            "result": result and result.to_dict(),
            **game.describe(s, cards, count or bool(result)),
        }

    def own_fields(self) -> Json:
        """Those that change within a deal only when the seat's private words do."""
        return {
            "seat": self.seat,
            "hand": self.hand,
            "signs": [{"seat": seat, "sign": sign} for seat, sign in self.signs],
            **self.game.describe_own(self.state, self.viewer),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[Any, ...]:
        return self.game, self.seat, self.words.tobytes(), self.numbered_moves

    def __repr__(self) -> str:
        return printing.as_text(self, {} if self.seat is None else {self.seat: self.hand})

    def _repr_svg_(self) -> str:
        return printing.as_svg(self, {} if self.seat is None else {self.seat: self.hand})
