"""From each side's points in a deal to a Gilten result."""

from stammtisch.core.sheet import Json, Result
from stammtisch.games.gilten.game import Gilten
from stammtisch.games.gilten.result import Columns
from stammtisch.games.gilten.state import FIGURES, SPIEL_AUS
from stammtisch.scoring.scorer import BadEntry, Entry

STYLES: dict[str, tuple[Json, tuple[str, ...]]] = {"columns": ({}, ("target",))}
WAYS: tuple[str, ...] = ("spiel_aus",)


def question(game: Gilten, sheet: Columns) -> Json:
    return {"ask": "points", "ways": WAYS, "most": len(FIGURES) * (SPIEL_AUS - 1)}


def check_new(entry: Entry) -> None:
    """Whatever the columns take, a deal can give."""


def result_of(game: Gilten, sheet: Columns, entry: Entry) -> Result:
    score = [total + points for total, points in zip(sheet.totals, entry.points, strict=True)]
    score = [game.target if way else total for way, total in zip(entry.ways, score, strict=True)]
    try:
        return game.read_result({"score": score})
    except ValueError as error:
        raise BadEntry("past_the_target", target=game.target) from error
