"""What one seat knows of a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from stammtisch.core import describing, kernel, printing
from stammtisch.core.cards import COVERED, SUITS
from stammtisch.core.checks import seed_or_random
from stammtisch.core.dice import new_dice
from stammtisch.core.guide import Guide
from stammtisch.core.layout import State, States, Words, seat_or_none
from stammtisch.core.positions.fields import UNSEEN
from stammtisch.core.sheet import Json

if TYPE_CHECKING:
    from stammtisch.core.deal import Deal
    from stammtisch.core.game import Game


class View:
    """A snapshot that holds the public words of a state and one seat's private ones, and no others."""

    def __init__(self, game: Game, viewer: int, words: Words, moves: tuple[tuple[int, int], ...]) -> None:
        self.game = game
        self.seat = seat_or_none(viewer)
        self.viewer = viewer  # the seat as compiled code takes it
        self.words = words
        if game.hides_cards(words):
            cards = len(game.cards)
            moves = tuple((seat, UNSEEN if move < cards and seat != viewer else move) for seat, move in moves)
        self.numbered_moves = moves

    @staticmethod
    def from_dict(fields: Json) -> View:
        """A view from what `to_dict` or the wire gives, or from as much of a position as one remembers."""
        from stammtisch.core.positions.reading import view_from  # which makes views

        return view_from(fields)

    def pasts(self, size: int) -> list[View]:
        """Up to so many views with a whole history that this one stands for."""
        return [self]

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
        return [(seat, COVERED if move == UNSEEN else names[move]) for seat, move in self.numbered_moves]

    @property
    def signs(self) -> list[tuple[int, str]]:
        """The signs that this seat has seen or given, each with its giver."""
        return describing.signs_seen(self.game, self.state, self.viewer)

    @property
    def result(self) -> Any:
        return None if self.turn is not None else self.game.result(self.state)

    def legal_moves(self) -> list[str]:
        return [] if self.seat is None else self.game.book.spell(kernel.legal_for(self.states, self.seat))

    def guide(self) -> Guide:
        """What a table tells this seat now: a prompt, and controls for the moves other than cards."""
        legal = 0 if self.seat is None else kernel.legal_for(self.states, self.seat)
        return self.game.situation(self.state, self.viewer, legal).guide()

    def sample(self, seed: int | None = None) -> Deal:
        """A deal with the hidden cards dealt at random, in a way that fits all the seat has seen."""
        from stammtisch.core.deal import Deal  # a deal makes views, and a view makes deals

        game, words = self.game, self.words.copy()
        outlook = kernel.imagine(game.layout.records(words), self.viewer, new_dice(seed_or_random(seed)))
        s = game.layout.unpack(words)
        past = [
            (seat, game.covered_card(s, seat) if move == UNSEEN else move)
            for seat, move in self.numbered_moves
        ]
        return Deal.from_position(game, words, outlook, past)

    def to_dict(self, count: bool = True) -> Json:
        """The view as plain JSON data. `count=False` leaves out what players must count themselves."""
        game, s, history = self.game, self.state, self.history
        cards = [made for made in history if made[1] in game.pack.numbers or made[1] == COVERED]
        return {
            **describing.deal_fields(game, s),
            **describing.position_fields(game, s, cards, count),
            **describing.own_fields(game, s, self.viewer),
            "history": list(map(list, history)),
            "legal": self.legal_moves(),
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
