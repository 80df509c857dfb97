"""The coach's words for Gilten."""

from stammtisch.bots.search import WAIT
from stammtisch.coach.gilten.certain import facts
from stammtisch.coach.gilten.comparing import drawbacks, merits, stake
from stammtisch.core.layout import NOBODY
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gilten.result import GiltenResult
from stammtisch.games.gilten.state import FIGURES, SHOWDOWN
from stammtisch.locale import Phrase

__all__ = ["DETAILS", "drawbacks", "facts", "feats", "kind_of", "merits", "name", "points", "stake"]

DETAILS = {"bet": "figure"}
ANSWERS = {"bet": "raise_figure", "hold": "hold_figure", "gut": "gut_figure"}


def name(view: View, move: str) -> Phrase | None:
    seen = view.to_dict()
    if not seen["bet"]:
        return Phrase("coach.move.done", {}) if move == "pass" else None
    if answer := ANSWERS.get(move.partition(":")[0]):
        return Phrase(f"coach.move.{answer}", {"figure": seen["bet"]["figure"]})
    if move in ("pass", WAIT) and "gut" in seen["legal"]:
        return Phrase("coach.move.partner_answers", {})
    return None


def kind_of(view: View, move: str) -> str:
    s = view.state
    if s.bet_on != NOBODY:
        return "answering"
    if move not in view.game.cards and move != "pass":
        return "betting"
    return "showing" if s.phase == SHOWDOWN else "following" if s.trick_size else "leading"


def points(result: GiltenResult, side: int) -> int:
    return sum(award.points if award.side == side else -award.points for award in result.points)


def feats(result: GiltenResult, before: Json, after: Json, side: int) -> dict[str, int]:
    """How often the side scored each figure."""
    won = [award.figure for award in result.points if award.side == side]
    return {figure: won.count(figure) for figure in FIGURES}
