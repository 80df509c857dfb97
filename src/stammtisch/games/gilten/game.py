"""Gilten's options, and its side of the game interface."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from stammtisch.core.account import Account
from stammtisch.core.checks import numbers_by_side
from stammtisch.core.game import Game
from stammtisch.core.layout import NOBODY, State, Words, seat_or_none
from stammtisch.core.options import Option
from stammtisch.core.sheet import Json, Sheet
from stammtisch.core.tricks import describe_tricks, seat_after
from stammtisch.games.gilten import account, events, guide, refusals, retracing
from stammtisch.games.gilten.cards import HAND_SIZE, PACK
from stammtisch.games.gilten.legal import gut_loses_match
from stammtisch.games.gilten.memory import GiltenMemory
from stammtisch.games.gilten.result import Columns, GiltenResult, checked_score, result_of
from stammtisch.games.gilten.state import (
    BET,
    BOOK,
    CONCEDE,
    DROPPED,
    FATES,
    FIGURES,
    GUT,
    LAY_AND_BET,
    LAYOUT,
    PHASES,
    SHOWDOWN,
    SIGNS,
    SPIEL,
    SPIEL_AUS,
)


class Gilten(Game):
    """Tyrolean Gilten for two or four players: `Gilten(players=2, target=15)` or `Gilten(preset="fiss")`."""

    name, title, pattern = "gilten", "Gilten", "tell"
    layout, pack, book, SIGNS = LAYOUT, PACK, BOOK, SIGNS
    clockwise = True
    grave_moves = ("concede",)
    answers = ("gut", "hold")
    contest = "match"
    SETUP = ("score",)

    players = Option((4, 2))
    target = Option((11, 15))
    showdown = Option(("open", "staged"))
    betting = Option(("bound", "free"), added=True)

    PRESETS: ClassVar[dict[str, Json]] = {
        "standard": {},
        "fiss": {"showdown": "staged"},
        "simple": {"betting": "free"},
    }

    refusal = staticmethod(refusals.refusal)
    opening_events = staticmethod(events.opening_events)
    events = staticmethod(events.events)
    result = staticmethod(result_of)
    situation = staticmethod(guide.situation)
    memory = staticmethod(GiltenMemory)
    retracings = retracing.retracings
    rewind = staticmethod(retracing.rewind)

    def settings(self) -> Mapping[str, Any]:
        return {
            "target": self.target,
            "staged": self.showdown == "staged",
            "free_betting": self.betting == "free",
        }

    def check_setup(self, **setup: Any) -> Json:
        return {"score": numbers_by_side("score", setup["score"], 2, self.target - 1) if setup else (0, 0)}

    def describe(self, s: State, cards: Sequence[tuple[int, str]], count: bool) -> Json:
        rows = [[card for owner, card in cards if owner == row] for row in range(s.players)]
        bet = {"figure": FIGURES[s.bet_on], "seat": s.bettor, "value": s.value[s.bet_on] + 1}
        showdown = {"side": s.showing_side, "betting": s.part == LAY_AND_BET}
        return describe_tricks(s, cards, face_down=False) | {
            "forehand": seat_after(s, s.dealer),
            "turn_up": PACK.cards[s.turn_up],
            "hand_sizes": [HAND_SIZE - len(row) for row in rows],
            "phase": PHASES[s.phase],
            "score": list(s.score),
            "rows": rows,
            "to_play": s.to_play,
            "figures": {name: _describe_figure(s, figure) for figure, name in enumerate(FIGURES)},
            "bet": None if s.bet_on == NOBODY else bet,
            "gut_loses_match": gut_loses_match(s),
            "showdown": showdown if s.phase == SHOWDOWN else None,
            **events.laid_down(s),
        }

    def describe_own(self, s: State, seat: int) -> Json:
        return {"mine": events.figures_in(s, 0 if seat == NOBODY else s.hand[seat] | s.row[seat])}

    def meaning(self, s: State, move: int) -> object:
        if BET <= move < GUT:
            return s.bet_on, s.value[move - BET]
        if move == CONCEDE:
            return s.value[SPIEL]
        return s.phase, s.row, s.bet_on, s.bet_on != NOBODY and s.value[s.bet_on]

    def summary(self, seen: Json) -> dict[str, str]:
        figures = (
            f"{name.title()} {_value(figure['value']) if figure['state'] == 'open' else figure['state']}"
            for name, figure in seen["figures"].items()
        )
        bet = seen["bet"]
        return {f"row {seat}": " ".join(row) for seat, row in enumerate(seen["rows"])} | {
            "figures": ", ".join(figures),
            "bet": f"seat {bet['seat']} raises {bet['figure'].title()} to {_value(bet['value'])}"
            if bet
            else "",
            "score": "{} : {}".format(*seen["score"]),
        }

    def account(self, s: State, moves: Sequence[tuple[int, int]]) -> Account:
        return Account(self, account.title(s), [*account.counted(s, moves)], [*account.ending(s, moves)])

    def leave_answer_to_turn(self, words: Words) -> None:
        words[LAYOUT.places["passed"]] = True

    def read_result(self, fields: Mapping[str, Any]) -> GiltenResult:
        return GiltenResult(*checked_score(fields.get("score"), self.target))

    def sheet(self, **setup: Any) -> Sheet:
        return Columns(self.target, self.check_setup(**setup)["score"])


def _value(value: int) -> str:
    return "Spiel aus" if value == SPIEL_AUS else str(value)


def _describe_figure(s: State, figure: int) -> Json:
    return {
        "value": s.value[figure],
        "last_bet": seat_or_none(s.last_bet[figure]),
        "state": FATES[s.fate[figure]],
        "side": seat_or_none((s.dropped_by if s.fate[figure] == DROPPED else s.fate_side)[figure]),
        "waiting": seat_or_none(s.waiting[figure]),
    }
