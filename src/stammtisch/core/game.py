"""What a game is to the rest of the program: frozen options, and the hooks that a new game fills in."""

import random
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, ClassVar

import numpy as np

from stammtisch.core import kernel
from stammtisch.core.account import Account
from stammtisch.core.cards import SUIT_SIGNS, SUITS, Pack
from stammtisch.core.checks import seed_or_random, whole_number
from stammtisch.core.deal import Deal
from stammtisch.core.dice import DICE
from stammtisch.core.errors import IllegalMove
from stammtisch.core.guide import Situation
from stammtisch.core.layout import Layout, State, Words
from stammtisch.core.match import Match
from stammtisch.core.moves import MoveBook
from stammtisch.core.options import Option
from stammtisch.core.positions.fields import Fields
from stammtisch.core.positions.memory import Memory
from stammtisch.core.positions.retracing import Retracing
from stammtisch.core.sheet import Json, Result, Sheet
from stammtisch.core.umschlag import Umschlag, draw_partners
from stammtisch.locale import Phrase, phrase

GAMES: dict[str, type["Game"]] = {}


def game_named(name: object) -> type["Game"]:
    if not isinstance(name, str) or name.strip().lower() not in GAMES:
        raise ValueError(f"game must be one of {', '.join(GAMES)}, not {reprlib.repr(name)}")
    return GAMES[name.strip().lower()]


class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    OPTIONS: ClassVar[dict[str, Option[Any]]] = {}
    PRESETS: ClassVar[dict[str, Json]]
    SIGNS: ClassVar[tuple[str, ...]]
    SETUP: ClassVar[tuple[str, ...]]  # what `deal` takes besides deck and dealer
    first_preset: ClassVar[str] = "standard"
    pattern: ClassVar[str]
    clockwise: ClassVar[bool]
    can_knock: ClassVar[bool] = False
    grave_moves: ClassVar[tuple[str, ...]]  # a stray tap must not make these
    answers: ClassVar[tuple[str, ...]] = ()  # either partner may make these for the side
    contest: ClassVar[str]  # "deal" or "match": what a winning chance is the chance of
    layout: ClassVar[Layout]
    pack: ClassVar[Pack]
    book: ClassVar[MoveBook]
    cards: ClassVar[tuple[str, ...]]
    moves: ClassVar[tuple[str, ...]]

    players: Option[int]
    chosen: Mapping[str, Any]
    blank: Words  # a state with these options and no cards

    def __init_subclass__(cls) -> None:
        cls.cards, cls.moves = cls.pack.cards, cls.book.names
        GAMES.setdefault(cls.name, cls)

    def __init__(self, *, preset: str = "standard", **options: Any) -> None:
        chosen = {name: option.default for name, option in self.OPTIONS.items()}
        presets = Option(tuple(self.PRESETS))
        presets.name = "preset"
        for name, value in (self.PRESETS[presets.check(preset)] | options).items():
            chosen[name] = self.option(name).check(value)
        vars(self).update(chosen, chosen=MappingProxyType(chosen), blank=np.zeros(self.layout.size, np.int64))
        for name, value in {"players": self.players, "sides": self.sides, **self.settings()}.items():
            self.blank[self.layout.places[name]] = value
        self.blank.flags.writeable = False

    @classmethod
    def option(cls, name: str) -> Option[Any]:
        if name not in cls.OPTIONS:
            known = ", ".join(cls.OPTIONS)
            raise ValueError(f"{cls.title} has no option {reprlib.repr(name)}; its options are {known}")
        return cls.OPTIONS[name]

    @property
    def options(self) -> Json:
        return dict(self.chosen)

    @property
    def changed_options(self) -> Json:
        """Those that are not at their defaults."""
        return {name: value for name, value in self.chosen.items() if value != self.OPTIONS[name].default}

    @property
    def sides(self) -> int:
        return 2

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def partners(self, seat: int) -> list[int]:
        return [other for other in range(seat % self.sides, self.players, self.sides) if other != seat]

    def cutter(self, dealer: int) -> int:
        return (dealer - 1) % self.players

    def check_seat(self, seat: object, name: str = "seat") -> int:
        return whole_number(name, seat, 0, self.players - 1)

    @property
    def signs(self) -> tuple[str, ...]:
        return self.SIGNS if self.players > self.sides else ()

    @property
    def players_count(self) -> bool:
        """Whether keeping count in one's head is part of the game."""
        return False

    @property
    def has_umschlag(self) -> bool:
        return False

    def umschlag(self, deck: Iterable[str] | None = None) -> Umschlag:
        if not self.has_umschlag:
            raise ValueError(f"{self!r} has no Umschlag: it needs two sides of partners")
        cards = self.shuffled_deck() if deck is None else self.pack.spell(self.pack.read(deck))
        return draw_partners(self.players, cards)

    def shuffled_deck(self) -> list[str]:
        return self.pack.spell(self.pack.shuffled())

    def deal(
        self,
        seed: int | None = None,
        *,
        deck: Iterable[str] | None = None,
        dealer: int | None = None,
        **setup: Any,
    ) -> Deal:
        """One deal: from a deck, from a seed, or shuffled by the operating system. The last seat deals."""
        if deck is not None:
            if seed is not None:
                raise ValueError("give a seed or a deck, not both")
            cards = self.pack.read(deck)
        elif seed is None:
            cards = self.pack.shuffled()
        else:
            cards = self.pack.in_order.copy()
            kernel.shuffle_from_seed(cards, seed_or_random(seed) - 2**63, np.empty(1, DICE))
        for name in setup:
            if name not in self.SETUP:
                known = ", ".join(("seed", "deck", "dealer", *self.SETUP))
                raise ValueError(f"a deal of {self.title} takes {known}, not {reprlib.repr(name)}")
        dealer = self.players - 1 if dealer is None else self.check_seat(dealer, "dealer")
        return Deal(self, cards, dealer, self.check_setup(**setup))

    def match(self, seed: int | None = None, *, dealer: int | None = None) -> Match:
        return Match(self, seed, dealer, {})

    def match_from(self, deal: Deal) -> Match:
        """A match whose first deal is a copy of this one, at the score that the deal began with."""
        if deal.game != self:
            raise ValueError(f"the deal belongs to {deal.game!r}, not to {self!r}")
        match = Match(self, None, deal.dealer, deal.setup)
        match.deals.append(deal.copy())
        return match

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"options are frozen: make a new {self.title}({name}=...)")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.name, self.chosen) == (other.name, other.chosen)

    def __hash__(self) -> int:
        return hash((self.name, *self.chosen.values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.chosen), ()

    def __repr__(self) -> str:
        shown = {"players": self.players} | self.changed_options
        return f"{self.title}({', '.join(f'{name}={value!r}' for name, value in shown.items())})"

    # What each game supplies, besides the compiled functions of `kernel`.

    @abstractmethod
    def settings(self) -> Mapping[str, Any]:
        """The options as fields of the state."""

    @abstractmethod
    def check_setup(self, **setup: Any) -> Json:
        """The values of `SETUP`, checked and with their defaults. Each is a field of the state."""

    @abstractmethod
    def refusal(self, s: State, seat: int, move: int) -> IllegalMove:
        """The rule that forbids a move in a deal that is not over."""

    @abstractmethod
    def events(self, before: State, seat: int, move: int, after: State) -> list[Json]:
        """What everyone sees of a move."""

    @abstractmethod
    def opening_events(self, s: State) -> list[Json]:
        """What everyone sees before the first move."""

    @abstractmethod
    def describe(self, s: State, cards: Sequence[tuple[int, str]], count: bool) -> Json:
        """The game's public fields of `view.to_dict()`, given the cards played so far with their seats."""

    @abstractmethod
    def meaning(self, s: State, move: int) -> object:
        """What a move means here besides its name. One that comes late still counts if this is the same."""

    @abstractmethod
    def summary(self, seen: Json) -> dict[str, str]:
        """Labelled lines on a view's score and bets, for a terminal."""

    @abstractmethod
    def result(self, s: State) -> Result:
        """The result of a finished deal."""

    @abstractmethod
    def account(self, s: State, moves: Sequence[tuple[int, int]]) -> Account:
        """What decided a finished deal, from its public fields and its moves with their seats."""

    @abstractmethod
    def situation(self, s: State, seat: int, legal: int) -> Situation:
        """What a seat with these legal moves, or NOBODY, needs to be told. Only from what it knows."""

    @abstractmethod
    def memory(self, fields: Fields) -> Memory:
        """A position without a history, read and checked."""

    @abstractmethod
    def retracings(self, fields: Fields, history: Sequence[tuple[int, int]]) -> Iterator[Retracing]:
        """For a position with a history, a start for each way in which the deal may have begun."""

    @abstractmethod
    def rewind(
        self,
        views: Sequence[State],
        moves: Sequence[tuple[int, int]],
        world: State,
        viewer: int,
        lots: random.Random,
    ) -> tuple[list[int], list[int]]:
        """A sampled world's hands as dealt, and the turn-up with what lay below it.

        `views` has what the viewer, or NOBODY, knew before each move and after the last.
        """

    @abstractmethod
    def read_result(self, fields: Mapping[str, Any]) -> Result:
        """A result from the form that `to_dict` gives it."""

    @abstractmethod
    def sheet(self, **setup: Any) -> Sheet:
        """An empty sheet for a match, which may begin at the score in a deal's setup."""

    @classmethod
    def claim_of(cls, sign: str, trump: str) -> Phrase:
        """What a sign says that its giver holds, as the bots mean and read it."""
        if sign not in SUIT_SIGNS:
            return phrase(f"sign.{cls.name}.{sign}.claim")
        suit = SUITS[SUIT_SIGNS.index(sign)]
        return phrase(f"sign.{cls.name}.trumps.claim" if suit == trump else "sign.suit.claim", suit=suit)

    def describe_own(self, s: State, seat: int) -> Json:
        """The game's own fields of `view.to_dict()` that depend on what only this seat knows."""
        return {}

    def leave_answer_to_turn(self, words: Words) -> None:
        """In a game with `answers`, changes a state as if a bet had been passed on to the seat on turn."""
        raise NotImplementedError

    def hides_cards(self, words: Words | list[int]) -> bool:
        """Whether the cards played so far lie face down."""
        return False

    def covered_card(self, s: State, seat: int) -> int:
        """A seat's face-down card, in a game that `hides_cards`."""
        raise NotImplementedError
