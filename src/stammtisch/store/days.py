"""Each day's secret seed and what is made from it, and everyone's attempts."""

from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from stammtisch.store.access import Access

PUZZLE = 0  # as the number of an attempt. The deals count from 1


class Attempt(NamedTuple):
    day: str
    game: str
    number: int
    room: str | None
    match: str | None
    points: int | None  # None until it is finished


_ATTEMPT = "day, game, number, room, match_id, points"


class Days(Access):
    def value(self, day: str, game: str, name: str) -> Any:
        found = self.column("SELECT value FROM days WHERE day = ? AND game = ? AND name = ?", day, game, name)
        return from_json(found[0]) if found else None

    async def keep(self, day: str, game: str, name: str, value: object) -> None:
        row = (day, game, name, to_json(value).decode())
        await self.writer.write(("INSERT OR IGNORE INTO days VALUES (?, ?, ?, ?)", row))

    def attempts(self, player: str, day: str, game: str) -> dict[int, Attempt]:
        sql = f"SELECT {_ATTEMPT} FROM attempts WHERE player = ? AND day = ? AND game = ?"
        return {row[2]: Attempt(*row) for row in self.query(sql, player, day, game)}

    def all_attempts(self, player: str) -> list[Attempt]:
        return list(
            map(Attempt._make, self.query(f"SELECT {_ATTEMPT} FROM attempts WHERE player = ?", player))
        )

    def attempt_in(self, match_id: str) -> Attempt | None:
        rows = self.query(f"SELECT {_ATTEMPT} FROM attempts WHERE match_id = ?", match_id)
        return Attempt(*rows[0]) if rows else None

    def means(self, day: str, game: str, without: str) -> dict[int, tuple[int, float]]:
        """By number, how many others have finished it, and their mean points."""
        rows = self.query(
            "SELECT number, count(*), avg(points) FROM attempts"
            " WHERE day = ? AND game = ? AND player != ? AND points IS NOT NULL GROUP BY number",
            day,
            game,
            without,
        )
        return {number: (count, mean) for number, count, mean in rows}

    def rank(self, day: str, game: str, deals: int, total: int) -> tuple[int, int]:
        """The place of a total among those who have finished all deals, and their number."""
        [(better, size)] = self.query(
            "SELECT total(sum > ?), count(*) FROM (SELECT sum(points) AS sum FROM attempts"
            " WHERE day = ? AND game = ? AND number > 0 GROUP BY player HAVING count(points) = ?)",
            total,
            day,
            game,
            deals,
        )
        return int(better) + 1, size

    async def note_answer(self, player: str, day: str, game: str, is_right: bool) -> None:
        """Only the first counts."""
        sql = "INSERT OR IGNORE INTO attempts SELECT id, ?, ?, ?, NULL, NULL, ? FROM players WHERE id = ?"
        await self.writer.write((sql, (day, game, PUZZLE, is_right, player)))
