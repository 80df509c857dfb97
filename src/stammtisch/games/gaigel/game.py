"""Gaigel's options, and its side of the game interface."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from stammtisch.core.account import Account
from stammtisch.core.bits import lowest
from stammtisch.core.cards import SUITS
from stammtisch.core.checks import numbers_by_side
from stammtisch.core.game import Game
from stammtisch.core.layout import MAX_SEATS, NOBODY, State, Words, seat_or_none
from stammtisch.core.options import Option
from stammtisch.core.sheet import Json, Sheet
from stammtisch.core.tricks import describe_tricks
from stammtisch.games.gaigel import account, events, guide, refusals, retracing, rewinding
from stammtisch.games.gaigel.cards import KINDS, PACK, suit_of
from stammtisch.games.gaigel.ending import GIGACKEL
from stammtisch.games.gaigel.legal import stock_open
from stammtisch.games.gaigel.memory import GaigelMemory
from stammtisch.games.gaigel.result import MOST_AUGEN, GaigelResult, result_of
from stammtisch.games.gaigel.sheets import PointsSheet, Slate
from stammtisch.games.gaigel.state import BOOK, LAYOUT, OPENINGS, SIGNS


class Gaigel(Game):
    """Swabian Gaigel for two to six: `Gaigel(players=4, out="auto")` or `Gaigel(preset="kitchen")`."""

    name, title, pattern = "gaigel", "Gaigel", "wuerttemberg"
    layout, pack, book, SIGNS = LAYOUT, PACK, BOOK, SIGNS
    clockwise, can_knock = False, True
    grave_moves = ("aus",)
    first_preset = "learner"
    contest = "deal"
    SETUP = ("knock",)

    players = Option((4, 2, 3, 5, 6))
    six = Option(("teams", "pairs"))
    forehand = Option(("right", "left"))
    trump_ace = Option((False, True))
    first_trumps = Option(("idle", "barred"))
    meld = Option(("turn", "lead", "any"))
    second_pair = Option(("fresh", "together"))
    needs_trick = Option(("side", "own"))
    rob = Option(("turn", "lead"))
    must_beat = Option((True, False))
    last_trick = Option((10, 0))
    out = Option(("called", "auto"))
    overgaigel = Option(("any", "own"))
    scoring = Option(("slate", "points"))
    gigackel = Option(("double", "repeat"))
    deals = Option(range(1, 100), default=8)
    putzen = Option((True, False), added=True)
    target = Option(range(101, 10_000), default=500)

    PRESETS: ClassVar[dict[str, Json]] = {
        "standard": {},
        "learner": {"out": "auto"},
        "kitchen": {
            "forehand": "left",
            "trump_ace": True,
            "needs_trick": "own",
            "rob": "lead",
            "must_beat": False,
            "overgaigel": "own",
            "gigackel": "repeat",
        },
        "strict": {"first_trumps": "barred", "second_pair": "together", "last_trick": 0},
    }

    refusal = staticmethod(refusals.refusal)
    opening_events = staticmethod(events.opening_events)
    events = staticmethod(events.events)
    result = staticmethod(result_of)
    situation = staticmethod(guide.situation)
    memory = staticmethod(GaigelMemory)
    retracings = retracing.retracings
    rewind = staticmethod(rewinding.rewind)

    @property
    def sides(self) -> int:
        if self.players == 6:
            return 3 if self.six == "pairs" else 2
        return 2 if self.players == 4 else self.players

    @property
    def players_count(self) -> bool:
        return self.out == "called"

    @property
    def has_umschlag(self) -> bool:
        return self.sides == 2 and self.players > 2

    def settings(self) -> Mapping[str, Any]:
        return {
            "side": [self.side_of(seat) for seat in range(MAX_SEATS)],
            "forehand_left": self.forehand == "left",
            "trump_ace_opens": self.trump_ace,
            "trumps_barred": self.first_trumps == "barred",
            "meld_on_lead": self.meld == "lead",
            "meld_any_time": self.meld == "any",
            "suit_melds_once": self.second_pair == "together",
            "own_trick": self.needs_trick == "own",
            "rob_on_lead": self.rob == "lead",
            "must_beat": self.must_beat,
            "last_trick_augen": self.last_trick,
            "auto_out": self.out == "auto",
            "overgaigel_own": self.overgaigel == "own",
            "by_points": self.scoring == "points",
            "marks_count": self.scoring == "slate" and self.gigackel == "double",
        }

    def check_setup(self, **setup: Any) -> Json:
        knock = setup.get("knock", False)
        if not isinstance(knock, bool | np.bool_):
            raise ValueError(f"knock must be True or False, not {reprlib.repr(knock)}")
        return {"knock": bool(knock)}

    def hides_cards(self, words: Words | list[int]) -> bool:
        return bool(words[LAYOUT.places["face_down"]])

    def covered_card(self, s: State, seat: int) -> int:
        return int(s.covered[seat])

    def describe(self, s: State, cards: Sequence[tuple[int, str]], count: bool) -> Json:
        return describe_tricks(s, cards, bool(s.face_down)) | {
            "forehand": s.forehand,
            "knock": bool(s.knock),
            "turn_up": None if s.turn_up == NOBODY else PACK.cards[s.turn_up],
            "hand_sizes": s.hand_size[: s.players],
            "opening": None if s.opening == NOBODY else OPENINGS[s.opening],
            "declarer": seat_or_none(s.declarer),
            "stock": s.stock_size,
            "stock_open": stock_open(s),
            "augen": s.augen[: s.sides] if count else None,
            "melds": [
                {"seat": melder, "suit": suit, "augen": augen}
                for melder, by_suit in enumerate(s.meld_augen)
                if by_suit
                for suit, augen in zip(SUITS, by_suit.to_bytes(4, "little"), strict=True)
                if augen
            ],
            "shown": [PACK.as_held(shown, s.trump) if shown else [] for shown in s.shown[: s.players]],
            "reserved_by": seat_or_none(s.reserved_by),
            "melding": None if s.melding == NOBODY else SUITS[s.melding],
            "owed": [SUITS[suit_of(lowest(pair))] if pair else None for pair in s.owed[: s.players]],
        }

    def meaning(self, s: State, move: int) -> object:
        return (s.tricks_played, s.trick_size) if move < KINDS else None

    def summary(self, seen: Json) -> dict[str, str]:
        return {
            "opening": seen["opening"] if seen["opening"] and not seen["last_trick"] else "",
            "stock": f"{seen['stock']} cards" if seen["stock_open"] else "closed",
            "owed": ", ".join(
                f"seat {seat} {suit}K or {suit}O" for seat, suit in enumerate(seen["owed"]) if suit
            ),
            "Augen": " : ".join(map(str, seen["augen"] or ())),
        }

    def account(self, s: State, moves: Sequence[tuple[int, int]]) -> Account:
        return Account(self, account.title(s), [*account.counted(s, moves)], [*account.ending(s, moves)])

    def read_result(self, fields: Mapping[str, Any]) -> GaigelResult:
        nothing = [0] * self.sides
        result = GaigelResult(
            reason=fields.get("reason", "out"),
            winner=fields.get("winner", NOBODY),
            augen=numbers_by_side("augen", fields.get("augen", nothing), self.sides, MOST_AUGEN),
            marks=numbers_by_side("marks", fields.get("marks", nothing), self.sides, GIGACKEL),
            declarer=fields.get("declarer"),
        )
        result.check(self.sides)
        return result

    def sheet(self, **setup: Any) -> Sheet:
        if self.scoring == "points":
            return PointsSheet(self.sides, self.target)
        return Slate(self.sides, self.deals, self.gigackel == "repeat", self.putzen)
