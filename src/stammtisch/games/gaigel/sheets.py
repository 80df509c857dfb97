"""Scoring a Gaigel match: on the slate, or by points."""

from typing import NamedTuple

from stammtisch.core.sheet import Json, Sheet
from stammtisch.games.gaigel.ending import GIGACKEL, STROKE
from stammtisch.games.gaigel.result import GaigelResult
from stammtisch.games.gaigel.state import GOAL


class Mark(NamedTuple):
    mark: int  # a stroke, or the two strokes of a Gigackel's V
    wiped: int = 0


class Slate(Sheet):
    """Marks for the agreed deals. Then the fewest strokes win, unless all must wipe theirs in the Putzen."""

    def __init__(self, sides: int, deals: int, gigackel_on_repeat: bool, putzen: bool = True) -> None:
        super().__init__(sides)
        self.deals = deals
        self.gigackel_on_repeat = gigackel_on_repeat
        self.putzen = putzen
        self.lines: list[list[Mark]] = [[] for _ in range(sides)]

    def strokes(self, side: int) -> int:
        """How many strokes the side has yet to wipe."""
        return sum(mark.mark - mark.wiped for mark in self.lines[side])

    @property
    def leaders(self) -> list[int]:
        """The sides with the fewest strokes."""
        strokes = [self.strokes(side) for side in range(self.sides)]
        return [side for side in range(self.sides) if strokes[side] == min(strokes)]

    @property
    def _must_wipe(self) -> bool:
        return self.putzen and all(self.lines)

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        if len(self.results) < self.deals:
            return "deals"
        return "putzen" if self._must_wipe else "decider"

    def enter(self, result: GaigelResult) -> None:
        result.check(self.sides)
        if self.phase == "deals":
            self._chalk(result)
            if len(self.results) + 1 == self.deals and not self._must_wipe and len(self.leaders) == 1:
                self.winner = self.leaders[0]
        elif self.phase == "putzen":
            self._wipe(result.winner, 1)
            if not self.strokes(result.winner):
                self.winner = result.winner
        elif result.winner in self.leaders:
            self.winner = result.winner

    def _chalk(self, result: GaigelResult) -> None:
        for side, size in enumerate(result.marks):
            if size and self.gigackel_on_repeat:
                size = GIGACKEL if self.results and self.results[-1].marks[side] else STROKE
            if size:
                self.lines[side] = [*self.lines[side], Mark(size)]

    def _wipe(self, side: int, strokes: int) -> None:
        """Wipe more strokes, or fewer, counting from the end of the line."""
        left, line = self.strokes(side) - strokes, []
        for size, _ in self.lines[side]:
            line.append(Mark(size, wiped=max(0, size - max(0, left))))
            left -= size
        self.lines[side] = line

    def erase(self, result: GaigelResult) -> None:
        if len(self.results) < self.deals:
            self.lines = [
                line[:-1] if mark else line for line, mark in zip(self.lines, result.marks, strict=True)
            ]
        elif self._must_wipe:
            self._wipe(result.winner, -1)

    def to_dict(self) -> Json:
        return {
            "kind": "slate",
            "deals": self.deals,
            "putzen": self.putzen,
            "played": len(self.results),
            "phase": self.phase,
            "leaders": self.leaders,
            "lines": [[{"mark": size, "wiped": wiped} for size, wiped in line] for line in self.lines],
            "winner": self.winner,
        }

    def line(self, side: int) -> str:
        """A side's marks as text: `|` for a stroke, `V` for a Gigackel and `\\` for half of one."""
        shapes = {(STROKE, 0): "|", (GIGACKEL, 0): "V", (GIGACKEL, 1): "\\"}
        return "".join(shapes.get((mark.mark, mark.wiped), "") for mark in self.lines[side])

    def __repr__(self) -> str:
        return "\n".join(f"side {side}: {self.line(side) or 'clean'}" for side in range(self.sides))


class PointsSheet(Sheet):
    """Each side adds up its Augen."""

    def __init__(self, sides: int, target: int) -> None:
        super().__init__(sides)
        self.target = target
        self.rows: list[list[int]] = []
        self.totals = [0] * sides

    def enter(self, result: GaigelResult) -> None:
        result.check(self.sides)
        self.rows.append([_points(result, side) for side in range(self.sides)])
        self.totals = [total + points for total, points in zip(self.totals, self.rows[-1], strict=True)]
        lead = max(self.totals)
        if lead >= self.target and self.totals.count(lead) == 1:
            self.winner = self.totals.index(lead)

    def erase(self, result: GaigelResult) -> None:
        self.totals = [total - points for total, points in zip(self.totals, self.rows.pop(), strict=True)]

    def to_dict(self) -> Json:
        return {
            "kind": "points",
            "target": self.target,
            "rows": [list(row) for row in self.rows],
            "totals": list(self.totals),
            "winner": self.winner,
        }

    def __repr__(self) -> str:
        return "\n".join(f"side {side}: {total}" for side, total in enumerate(self.totals))


def _points(result: GaigelResult, side: int) -> int:
    if side == result.winner:
        return GOAL if result.reason == "sevens" else result.augen[side]
    at_fault = result.reason in ("untergaigelt", "uebergaigelt", "dissle_failed") and result.marks[side]
    return 0 if at_fault or side == result.declarer else result.augen[side]
