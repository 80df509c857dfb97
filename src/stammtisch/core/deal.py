"""One deal, with every card known. Players get a `View` of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from stammtisch.core import kernel, printing
from stammtisch.core.account import Account
from stammtisch.core.cards import SUITS
from stammtisch.core.checks import whole_number
from stammtisch.core.errors import IllegalMove, InvalidMove
from stammtisch.core.kernel import REFUSED, TURN_BITS
from stammtisch.core.layout import MAX_SEATS, NOBODY, State, Words
from stammtisch.core.sheet import Json, Sheet
from stammtisch.core.view import View

if TYPE_CHECKING:
    from stammtisch.core.game import Game

SIGN = "sign:"
MAX_SIGNS = 100  # for each seat in a deal, which keeps records small
_NO_SIGNS = (0,) * MAX_SEATS
_TURNS = (None, *range(7))
_TURN_MASK = (1 << TURN_BITS) - 1


class Step(NamedTuple):
    """A move, or a sign ("sign:herz") with the seats that saw it."""

    seat: int
    move: str
    seen_by: tuple[int, ...] | None = None


class Deal:
    """Made by `game.deal()` or `match.next_deal()`."""

    __slots__ = (
        *("game", "dealer", "setup", "_deck", "_origin", "_past", "_moves", "_signs", "_sign_counts"),
        *("_book", "_words", "_states", "_outlook", "_result"),
    )

    def __init__(self, game: Game, deck: Words, dealer: int, setup: Json) -> None:
        words, places = game.blank.copy(), game.layout.places
        words[places["dealer"]] = dealer
        for name, value in setup.items():
            words[places[name]] = value
        self._settle(game, words, dealer, setup, ())
        self._deck: Words | None = deck
        self._outlook = kernel.begin(self._states, deck)
        self._origin = words.copy(), self._outlook

    @classmethod
    def from_position(cls, game: Game, words: Words, outlook: int, past: Iterable[tuple[int, int]]) -> Deal:
        """A deal that starts in the middle and has no deck, as `view.sample()` makes them."""
        deal, s = cls.__new__(cls), game.layout.unpack(words)
        deal._settle(game, words, s.dealer, {}, tuple(past))
        deal._deck, deal._outlook, deal._origin = None, outlook, (words.copy(), outlook)
        return deal

    def _settle(self, game: Game, words: Words, dealer: int, setup: Json, past: tuple[Any, ...]) -> None:
        self.game, self.dealer, self.setup, self._past = game, dealer, setup, past
        self._book, self._words, self._states = game.book, words, game.layout.records(words)
        self._moves: list[tuple[int, int]] = []
        self._signs: list[tuple[int, Step]] = []  # each with the number of moves before it
        self._sign_counts = _NO_SIGNS  # by seat
        self._result: Any = None

    @property
    def turn(self) -> int | None:
        """The seat that the game waits for; None once the deal is over."""
        return _TURNS[self._outlook & _TURN_MASK]

    @property
    def result(self) -> Any:
        """None, or how the deal ended."""
        if not self._outlook and self._result is None:
            self._result = self.game.result(self.state())
        return self._result

    def account(self, sheet: Sheet | None = None) -> Account:
        """What decided the deal. `sheet` has it as its latest result; by default it is a match's first."""
        if self.result is None:
            raise ValueError("the deal is not over, so it has no account yet")
        if sheet is None:
            sheet = self.game.sheet(**self.setup)
            sheet.add(self.result)
        return self.game.account(self.known_to(NOBODY), self.numbered_moves).on(sheet)

    def legal_moves(self, seat: int | None = None) -> list[str]:
        if seat is None:
            return self._book.spell(self._outlook >> TURN_BITS)
        return self._book.spell(kernel.legal_for(self._states, self.game.check_seat(seat)))

    def play(self, move: str, seat: int | None = None) -> None:
        """Make a move, by default for the seat on turn. A refused move changes nothing."""
        try:
            number = self._book.numbers[move]
        except (KeyError, TypeError):
            number = self._book.number(move)
        seat = (self._outlook & _TURN_MASK) - 1 if seat is None else self.game.check_seat(seat)
        outlook = kernel.step(self._states, seat, number) if self._outlook else REFUSED
        if outlook == REFUSED:
            raise self._refusal(seat, number)
        self._outlook = outlook
        self._moves.append((seat, number))

    def check(self, move: str, seat: int | None = None) -> None:
        """Raise what `play` would raise, without making the move."""
        self.copy().play(move, seat)

    def _refusal(self, seat: int, move: int) -> IllegalMove:
        return self.game.refusal(self.state(), seat, move) if self._outlook else IllegalMove("deal_over")

    def sign(self, name: str, seat: int, seen_by: Iterable[int] = ()) -> Step:
        """Give a sign, true or not. Partners always see it; `seen_by` adds the opponents who catch it."""
        game = self.game
        seat, name = game.check_seat(seat), str(name)[:40].strip().lower()
        witnesses = sorted({seat, *game.partners(seat), *map(game.check_seat, seen_by)})
        if name not in game.SIGNS:
            raise InvalidMove("no_such_move", move=SIGN + name)
        if not game.signs:
            raise IllegalMove("no_partner")
        if not self._outlook:
            raise IllegalMove("deal_over")
        if not self.signs_left(seat):
            raise IllegalMove("too_many_signs", limit=MAX_SIGNS)
        places = game.layout.places
        self._words[places["signs_seen"]][witnesses] |= 1 << (seat * len(game.SIGNS) + game.SIGNS.index(name))
        self._words[places["signing"]] = True
        self._signs.append((len(self._moves), Step(seat, SIGN + name, tuple(witnesses))))
        self._sign_counts = tuple(given + (giver == seat) for giver, given in enumerate(self._sign_counts))
        return self._signs[-1][1]

    def signs_left(self, seat: int) -> int:
        return MAX_SIGNS - self._sign_counts[seat]

    def apply(self, step: Step) -> None:
        """Make a recorded step."""
        if step.move.strip().lower().startswith(SIGN):
            self.sign(step.move.strip()[len(SIGN) :], step.seat, step.seen_by or ())
        else:
            self.play(step.move, step.seat)

    @property
    def steps(self) -> list[Step]:
        """All moves and signs so far."""
        names = self._book.names
        steps = [Step(seat, names[move]) for seat, move in self._moves]
        for moves_before, sign in reversed(self._signs):
            steps.insert(moves_before, sign)
        return steps

    @property
    def numbered_moves(self) -> tuple[tuple[int, int], ...]:
        """Each move with its seat, also those before the position that a sampled deal starts from."""
        return (*self._past, *self._moves)

    @property
    def last_move(self) -> Step | None:
        if not self._moves:
            return None
        seat, move = self._moves[-1]
        return Step(seat, self._book.names[move])

    @property
    def deck(self) -> list[str]:
        if self._deck is None:
            raise ValueError("a sampled deal starts in the middle, so it has no deck and no record")
        return self.game.pack.spell(self._deck.tolist())

    def hands(self) -> list[list[str]]:
        s = self.state()
        return [self.game.pack.as_held(hand, s.trump) for hand in s.hand[: s.players]]

    def state(self) -> State:
        """A copy of the engine's whole state, hidden cards included."""
        return self.game.layout.unpack(self._words)

    def known_to(self, viewer: int) -> State:
        """The state with 0 for all that a seat, or NOBODY, cannot know."""
        layout = self.game.layout
        return layout.unpack(self._words & layout.windows[viewer])

    def legal_sets(self) -> list[int]:
        """Each seat's legal moves, as a set of move numbers."""
        return [kernel.legal_for(self._states, seat) for seat in range(self.game.players)]

    def view(self, seat: int | None) -> View:
        """What a seat knows now; for None, what a spectator knows."""
        viewer = NOBODY if seat is None else self.game.check_seat(seat)
        words = self._words & self.game.layout.windows[viewer]
        return View(self.game, viewer, words, self.numbered_moves)

    def events(self, seat: int | None = None, start: int = 0) -> list[Json]:
        """What a seat, or a spectator, saw of `steps[start:]`."""
        viewer = None if seat is None else self.game.check_seat(seat)
        replay = self.at(start)
        events = [] if start else self.game.opening_events(replay.state())
        for step in self.steps[start:]:
            happened = replay.apply_and_tell(step)
            if step.seen_by is None or viewer in step.seen_by:
                events += happened
        return events

    def apply_and_tell(self, step: Step) -> list[Json]:
        """Make a step, and return its events. Those of a sign are only for the seats that saw it."""
        if step.seen_by is not None:
            self.apply(step)
            sign, trump = step.move.removeprefix(SIGN), self._words[self.game.layout.places["trump"]]
            claim = self.game.claim_of(sign, SUITS[trump]).to_dict()
            return [{"type": "signed", "seat": step.seat, "sign": sign, "claim": claim}]
        before = self.state()
        self.play(step.move, step.seat)
        return self.game.events(before, step.seat, self._moves[-1][1], self.state())

    def positions(self) -> Iterator[tuple[int, Deal]]:
        """The deal before each move and at its end, with the number of steps so far. Copy one to keep it."""
        replay, steps = self.start(), self.steps
        for number, step in enumerate(steps):
            if step.seen_by is None:
                yield number, replay
            replay.apply(step)
        yield len(steps), replay

    def at(self, steps: int) -> Deal:
        """An independent copy of the deal as it stood after so many steps."""
        steps = whole_number("steps", steps, 0, len(self._moves) + len(self._signs))
        deal = self.start()
        for step in self.steps[:steps]:
            deal.apply(step)
        return deal

    def start(self) -> Deal:
        """The same before any step."""
        return self._twin(*self._origin)

    def copy(self) -> Deal:
        deal = self._twin(self._words, self._outlook)
        deal._moves, deal._signs = self._moves.copy(), self._signs.copy()
        deal._sign_counts = self._sign_counts
        return deal

    def _twin(self, words: Words, outlook: int) -> Deal:
        deal = Deal.__new__(Deal)
        deal._settle(self.game, words.copy(), self.dealer, dict(self.setup), self._past)
        deal._deck, deal._origin, deal._outlook = self._deck, self._origin, outlook
        return deal

    __copy__ = copy

    def __getstate__(self) -> Json:
        return {name: getattr(self, name) for name in self.__slots__ if name not in ("_book", "_states")}

    def __setstate__(self, fields: Json) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self._words = self._words.copy()  # unpickled memory may be read-only
        self._book, self._states = self.game.book, self.game.layout.records(self._words)

    def __repr__(self) -> str:
        return printing.as_text(self.view(None), dict(enumerate(self.hands())))

    def _repr_svg_(self) -> str:
        return printing.as_svg(self.view(None), dict(enumerate(self.hands())))
