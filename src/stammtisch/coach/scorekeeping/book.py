"""All that is written on one slate: the sides, the rules, and each match's entries."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from stammtisch.coach.scorekeeping.scorer import BadEntry, Entry, scorer_of
from stammtisch.core.game import Game, game_named
from stammtisch.core.sheet import Json, Sheet

MOST_ENTRIES = 1000


class ScoreBook(BaseModel):
    """Each change gives a new book with the next revision. The sheets are derived from the entries."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    game_name: str
    options: dict[str, Any]
    names: list[str]
    revision: int = 0
    matches: list[list[Entry]] = Field(default=[[]], min_length=1)

    @property
    def game(self) -> Game:
        return game_named(self.game_name)(**self.options)

    def entered(self, entry: Entry) -> "ScoreBook":
        *earlier, entries = self.matches
        if sum(map(len, self.matches)) >= MOST_ENTRIES:
            raise BadEntry("full", limit=MOST_ENTRIES)
        self._write(self.game, self._sheet(entries), entry)
        return self._changed(matches=[*earlier, [*entries, entry]])

    def undone(self) -> "ScoreBook":
        """Without the latest entry, or back at the match before if this one has none."""
        *earlier, entries = self.matches
        if not entries and not earlier:
            raise BadEntry("nothing_to_undo")
        return self._changed(matches=[*earlier, entries[:-1]] if entries else earlier)

    def wiped(self) -> "ScoreBook":
        """With a clean sheet for the next match."""
        if self._sheet(self.matches[-1]).winner is None:
            raise BadEntry("not_over")
        return self._changed(matches=[*self.matches, []])

    def renamed(self, names: list[str]) -> "ScoreBook":
        if len(names) != len(self.names):
            raise BadEntry("one_for_each_side", count=len(self.names))
        return self._changed(names=names)

    def to_dict(self) -> Json:
        sheets = [self._sheet(entries) for entries in self.matches]
        winners, sheet, entries = [sheet.winner for sheet in sheets], sheets[-1], self.matches[-1]
        question = scorer_of(self.game_name).question(self.game, sheet) if sheet.winner is None else None
        return {
            "game": self.game_name,
            "names": self.names,
            "revision": self.revision,
            "match": len(sheets),
            "wins": [winners.count(side) for side in range(len(self.names))],
            "sheet": sheet.to_dict(),
            "deals": len(entries),
            "last": entries[-1].model_dump() if entries else None,
            "question": question,
        }

    def _changed(self, **fields: Any) -> "ScoreBook":
        return self.model_copy(update=fields | {"revision": self.revision + 1})

    def _sheet(self, entries: list[Entry]) -> Sheet:
        game = self.game
        sheet = game.sheet()
        for entry in entries:
            self._write(game, sheet, entry)
        return sheet

    @staticmethod
    def _write(game: Game, sheet: Sheet, entry: Entry) -> None:
        scorer = scorer_of(game.name)
        if sheet.winner is not None:
            raise BadEntry("over")
        if not len(entry.ways) == len(entry.points) == game.sides:
            raise BadEntry("one_for_each_side", count=game.sides)
        if not set(entry.ways) <= {None, *scorer.WAYS}:
            raise BadEntry("no_such_way")
        if not any(entry.ways) and not any(entry.points):
            raise BadEntry("empty")
        sheet.add(scorer.result_of(game, sheet, entry))
