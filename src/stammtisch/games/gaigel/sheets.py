"""Scoring a Gaigel match: on the slate, or by points."""

from collections.abc import Iterator
from typing import NamedTuple

from stammtisch.core.sheet import Json, Sheet
from stammtisch.games.gaigel.ending import GIGACKEL, STROKE
from stammtisch.games.gaigel.result import GaigelResult
from stammtisch.games.gaigel.state import GOAL
from stammtisch.locale import Phrase, phrase

MISCOUNTS = ("untergaigelt", "uebergaigelt")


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

    def account(self) -> Iterator[Phrase]:
        result, played = self.results[-1], len(self.results)
        if played <= self.deals:
            yield from self._marks(result)
        elif self._must_wipe:
            yield _line("wiped", side=result.winner, left=self.strokes(result.winner), custom="putzen")
        if self.winner is not None:
            how = "decider" if played > self.deals else "fewest" if self.lines[self.winner] else "clean"
            yield _line("won.putzen" if self._must_wipe else f"won.{how}", side=self.winner)
        elif played == self.deals:
            yield _line("putzen", custom="putzen") if self._must_wipe else _line("decider")
        elif played > self.deals and not self._must_wipe:
            yield _line("undecided", side=result.winner)

    def _marks(self, result: GaigelResult) -> Iterator[Phrase]:
        for side in (side for side, mark in enumerate(result.marks) if mark):
            size = self.lines[side][-1].mark
            why = "repeat" if self.gigackel_on_repeat and size == GIGACKEL else _why_marked(result, side)
            custom = {"custom": "gigackel"} if size == GIGACKEL else {}
            yield _line(
                "gigackel" if custom else "stroke", side=side, size=size, why=_line(f"why.{why}"), **custom
            )
        if result.marks.count(0) > 1:
            yield _line("unmarked")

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

    def account(self) -> Iterator[Phrase]:
        result = self.results[-1]
        for side, points in enumerate(self.rows[-1]):
            if side == result.winner and result.reason == "sevens":
                yield _line("points.sevens", side=side, points=points)
            elif _forfeits(result, side):
                yield _line("points.none", side=side, points=0, why=_line(f"why.{_why_marked(result, side)}"))
            else:
                yield _line("points", side=side, points=points)
        if self.winner is not None:
            yield phrase("account.target", side=self.winner, target=self.target)
        elif max(self.totals) >= self.target:
            yield _line("points.level")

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
    return 0 if _forfeits(result, side) else result.augen[side]


def _forfeits(result: GaigelResult, side: int) -> bool:
    at_fault = result.reason in (*MISCOUNTS, "dissle_failed") and result.marks[side]
    return side != result.winner and bool(at_fault or side == result.declarer)


def _why_marked(result: GaigelResult, side: int) -> str:
    if result.reason in MISCOUNTS and result.marks[side]:
        return "miscounted"
    if side == result.declarer:
        return "declarer"
    if result.reason == "sevens":
        return "sevens"
    return "no_trick" if result.marks[side] == GIGACKEL else "fewest" if len(result.marks) > 2 else "lost"


def _line(name: str, /, **arguments: object) -> Phrase:
    return Phrase(f"gaigel.sheet.{name}", arguments)
