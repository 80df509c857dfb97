"""From "who lost, and how" to a Gaigel result."""

from stammtisch.core.sheet import Json
from stammtisch.games.gaigel.ending import GIGACKEL, STROKE
from stammtisch.games.gaigel.game import Gaigel
from stammtisch.games.gaigel.result import MOST_AUGEN, GaigelResult
from stammtisch.games.gaigel.sheets import PointsSheet, Slate
from stammtisch.scoring.scorer import BadEntry, Entry

STYLES: dict[str, tuple[Json, tuple[str, ...]]] = {
    "slate": ({"scoring": "slate"}, ("deals", "putzen", "gigackel")),
    "points": ({"scoring": "points"}, ("target",)),
}

MARKS = {
    "lost": STROKE,
    "no_trick": GIGACKEL,
    "untergaigelt": GIGACKEL,
    "uebergaigelt": GIGACKEL,
    "dissle_failed": STROKE,
}
WINS = ("won", "sevens")
WAYS: tuple[str, ...] = (*MARKS, *WINS)
# The ways that are also reasons for a deal to end. A declarer fails in passing if one of the others applies.
REASONS = ("sevens", "untergaigelt", "uebergaigelt", "dissle_failed")


def question(game: Gaigel, sheet: Slate | PointsSheet) -> Json:
    if isinstance(sheet, PointsSheet):
        return {"ask": "augen", "ways": REASONS, "most": MOST_AUGEN}
    if sheet.phase != "deals":
        return {"ask": "winner", "ways": ["won"]}
    marks = [{way: _next_mark(game, sheet, side, way) for way in MARKS} for side in range(game.sides)]
    return {"ask": "loser", "ways": list(MARKS), "marks": marks}


def _next_mark(game: Gaigel, sheet: Slate, loser: int, way: str) -> int:
    """What the sheet would draw, as that depends on the house rules and the deal before."""
    ways = [way if side == loser else None for side in range(game.sides)]
    trial = Slate(game.sides, 2, sheet.gigackel_on_repeat)
    for result in (*sheet.results[-1:], result_of(game, sheet, Entry(ways=ways, points=[0] * game.sides))):
        trial.add(result)
    return trial.lines[loser][-1].mark


def result_of(game: Gaigel, sheet: Slate | PointsSheet, entry: Entry) -> GaigelResult:
    ways, augen = entry.ways, entry.points
    if max(augen) > MOST_AUGEN:
        raise BadEntry("too_many_augen", limit=MOST_AUGEN)
    winners = [side for side, way in enumerate(ways) if way in WINS]
    unbeaten = [side for side, way in enumerate(ways) if way not in MARKS]
    endings = [way for way in ways if way in REASONS and way != "dissle_failed"]
    if not unbeaten or len(winners) > 1 or len(endings) > 1 or ways.count("dissle_failed") > 1:
        raise BadEntry("contradiction")
    if isinstance(sheet, Slate):
        _require_answer(sheet, ways, winners)
    reason = next((reason for reason in REASONS if reason in ways), "out")
    winner = winners[0] if winners else max(unbeaten, key=lambda side: augen[side])
    return GaigelResult(
        reason=reason,
        winner=winner,
        augen=tuple(augen),
        marks=tuple(_mark(way, reason) * (side != winner) for side, way in enumerate(ways)),
        declarer=ways.index("dissle_failed") if "dissle_failed" in ways else None,
    )


def check_new(entry: Entry) -> None:
    if sum(entry.points) > MOST_AUGEN:
        raise BadEntry("too_many_augen", limit=MOST_AUGEN)
    if "lost" in entry.ways and ("no_trick" in entry.ways or "dissle_failed" in entry.ways):
        raise BadEntry("no_stroke_then")


def _require_answer(sheet: Slate, ways: list[str | None], winners: list[int]) -> None:
    if sheet.phase != "deals" and not winners:
        raise BadEntry("winner_needed")
    if sheet.phase == "deals" and not any(way in MARKS or way == "sevens" for way in ways):
        raise BadEntry("loser_needed")


def _mark(way: str | None, reason: str) -> int:
    if reason == "sevens":
        return STROKE
    if reason in ("untergaigelt", "uebergaigelt") and way != reason:
        return 0
    return MARKS.get(way or "", 0)
