"""All that is written on one slate: the sides, the rules, and each match's entries."""

from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from stammtisch.core.game import Game
from stammtisch.core.sheet import Json, Result, Sheet
from stammtisch.games import make_game
from stammtisch.scoring.scorer import BadEntry, Entry
from stammtisch.scoring.scorers import SCORERS

MOST_ENTRIES = 1000


class ScoreBook(BaseModel):
    """Each change gives a new book with the next revision. The sheets are derived from the entries once, and
    a change hands them on.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    game_name: str
    options: dict[str, Any]
    names: list[str]
    revision: int = 0
    matches: list[list[Entry]] = Field(default=[[]], min_length=1)

    @cached_property
    def game(self) -> Game:
        return make_game(self.game_name, **self.options)

    @cached_property
    def sheets(self) -> list[Sheet]:
        """One for each match. Books share them, so they are only for reading."""
        sheets = [self.game.sheet() for _ in self.matches]
        for sheet, entries in zip(sheets, self.matches, strict=True):
            for entry in entries:
                sheet.add(self._result_of(sheet, entry))
        return sheets

    def entered(self, entry: Entry) -> "ScoreBook":
        if sum(map(len, self.matches)) >= MOST_ENTRIES:
            raise BadEntry("full", limit=MOST_ENTRIES)
        sheet = self.sheets[-1].copy()
        result = self._result_of(sheet, entry)
        SCORERS[self.game_name].check_new(entry)
        sheet.add(result)
        return self._with_last_match([*self.matches[-1], entry], sheet)

    def undone(self) -> "ScoreBook":
        """Without the latest entry, or back at the match before if this one has none."""
        if self.matches[-1]:
            sheet = self.sheets[-1].copy()
            sheet.take_back()
            return self._with_last_match(self.matches[-1][:-1], sheet)
        if len(self.matches) == 1:
            raise BadEntry("nothing_to_undo")
        return self._changed(matches=self.matches[:-1], sheets=self.sheets[:-1])

    def wiped(self) -> "ScoreBook":
        """With a clean sheet for the next match."""
        if self.sheets[-1].winner is None:
            raise BadEntry("not_over")
        return self._changed(matches=[*self.matches, []], sheets=[*self.sheets, self.game.sheet()])

    def renamed(self, names: list[str]) -> "ScoreBook":
        if len(names) != len(self.names):
            raise BadEntry("one_for_each_side", count=len(self.names))
        return self._changed(names=names)

    def to_dict(self) -> Json:
        winners, sheet, entries = [sheet.winner for sheet in self.sheets], self.sheets[-1], self.matches[-1]
        question = SCORERS[self.game_name].question(self.game, sheet) if sheet.winner is None else None
        return {
            "game": self.game_name,
            "names": self.names,
            "revision": self.revision,
            "match": len(self.matches),
            "wins": [winners.count(side) for side in range(len(self.names))],
            "sheet": sheet.to_dict(),
            "deals": len(entries),
            "last": entries[-1].model_dump() if entries else None,
            "question": question,
        }

    def _changed(self, **fields: Any) -> "ScoreBook":
        return self.model_copy(update=fields | {"revision": self.revision + 1})

    def _with_last_match(self, entries: list[Entry], sheet: Sheet) -> "ScoreBook":
        return self._changed(matches=[*self.matches[:-1], entries], sheets=[*self.sheets[:-1], sheet])

    def _result_of(self, sheet: Sheet, entry: Entry) -> Result:
        game, scorer = self.game, SCORERS[self.game_name]
        if sheet.winner is not None:
            raise BadEntry("over")
        if not len(entry.ways) == len(entry.points) == game.sides:
            raise BadEntry("one_for_each_side", count=game.sides)
        if not set(entry.ways) <= {None, *scorer.WAYS}:
            raise BadEntry("no_such_way")
        if not any(entry.ways) and not any(entry.points):
            raise BadEntry("empty")
        return scorer.result_of(game, sheet, entry)
