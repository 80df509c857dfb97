"""Deals that wait to be graded, and the mistakes that come back as puzzles."""

import time
from typing import NamedTuple

from pydantic_core import from_json, to_json

from stammtisch.coach.grading import Grade
from stammtisch.store.access import Access
from stammtisch.store.ledger import to_keep_review

MISTAKES_KEPT = 100  # for each player, the latest
_OF_DEAL = "JOIN deals ON deals.id = deal JOIN matches ON matches.id = match_id"


class Ungraded(NamedTuple):
    deal: int
    seat: int
    match: str
    number: int
    game: str
    record: str
    hinted: list[int]


class Mistake(NamedTuple):
    id: int
    game: str
    match: str
    number: int
    record: str
    seat: int
    step: int
    solution: str
    due: float


class Coaching(Access):
    def ungraded(self) -> Ungraded | None:
        """The latest, as whoever played it may be looking."""
        rows = self.query(
            f"SELECT deal, grades.seat, match_id, number, grades.game, record, hinted FROM grades"
            f" INDEXED BY ungraded {_OF_DEAL} WHERE tally IS NULL ORDER BY deal DESC LIMIT 1"
        )
        return Ungraded._make((*rows[0][:-1], from_json(rows[0][-1]))) if rows else None

    async def keep_grade(self, graded: Ungraded, version: str | None, grade: Grade) -> None:
        key, now, losses = (graded.deal, graded.seat), time.time(), grade.losses
        own = "FROM grades WHERE deal = ? AND seat = ?"
        older = f"SELECT id FROM mistakes WHERE player = (SELECT player {own}) ORDER BY id DESC"
        await self.writer.write(
            (
                "UPDATE grades SET (version, tally) = (?, ?) WHERE deal = ? AND seat = ?",
                (version, to_json(grade.tally).decode(), *key),
            ),
            *to_keep_review(graded.match, graded.number, graded.seat, version, len(losses), sum(losses)),
            *(
                (f"INSERT INTO mistakes SELECT NULL, player, deal, seat, ?, ?, ? {own}", (*found, now, *key))
                for found in grade.puzzles.items()
            ),
            (f"DELETE FROM mistakes WHERE id IN ({older} LIMIT -1 OFFSET ?)", (*key, MISTAKES_KEPT)),
        )

    def mistakes(self, player: str, only: int | None = None, limit: int = MISTAKES_KEPT) -> list[Mistake]:
        """The unsolved ones, in the order in which they are due."""
        rows = self.query(
            "SELECT mistakes.id, game, match_id, number, record, mistakes.seat, step, solution, due"
            f" FROM mistakes {_OF_DEAL} WHERE player = ?1 AND mistakes.id = coalesce(?2, mistakes.id)"
            " ORDER BY due LIMIT ?3",
            player,
            only,
            limit,
        )
        return list(map(Mistake._make, rows))

    def count_mistakes(self, player: str, now: float) -> tuple[int, int]:
        """Those that are due, and all."""
        [(due, unsolved)] = self.query(
            "SELECT total(due <= ?), count(*) FROM mistakes WHERE player = ?", now, player
        )
        return int(due), unsolved

    async def solve(self, mistake: Mistake) -> None:
        await self.writer.write(("DELETE FROM mistakes WHERE id = ?", (mistake.id,)))

    async def put_off(self, mistake: Mistake, due: float) -> None:
        await self.writer.write(("UPDATE mistakes SET due = ? WHERE id = ?", (due, mistake.id)))
