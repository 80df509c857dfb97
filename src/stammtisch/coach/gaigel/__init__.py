"""The coach's words for Gaigel."""

from stammtisch.coach.gaigel.certain import facts
from stammtisch.coach.gaigel.comparing import drawbacks, merits, stake
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gaigel.ending import GIGACKEL
from stammtisch.games.gaigel.legal import stock_open
from stammtisch.games.gaigel.result import GaigelResult
from stammtisch.locale import Phrase

__all__ = ["DETAILS", "drawbacks", "facts", "feats", "kind_of", "merits", "name", "points", "stake"]

DETAILS = {"open": "opening", "meld": "suit"}


def name(view: View, move: str) -> Phrase | None:
    return Phrase("coach.move.rob_card", {"card": view.to_dict()["turn_up"]}) if move == "rob" else None


def kind_of(view: View, move: str) -> str:
    s = view.state
    if move == "aus":
        return "aus"
    if not s.tricks_played:
        return "first_trick"
    if move not in view.game.cards:
        return "melding"
    return "closed_stock" if not stock_open(s) else "following" if s.trick_size else "leading"


def points(result: GaigelResult, side: int) -> int:
    return result.marks[1 - side] - result.marks[side]


def feats(result: GaigelResult, before: Json, after: Json, side: int) -> dict[str, int]:
    """Gigackel as they were chalked on the slate. The winner of a deal gives them."""
    lines = zip(before.get("lines", ()), after.get("lines", ()), strict=True)
    marked = [n for n, (old, new) in enumerate(lines) if len(new) > len(old) and new[-1]["mark"] == GIGACKEL]
    return {"gigackel_given": len(marked) * (result.winner == side), "gigackel_got": marked.count(side)}
