"""Writing the ledger, and reading records and replays from it."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic_core import from_json, to_json

from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.players import tally
from stammtisch.players.ledger import (
    Credit,
    DailyBegun,
    DailyPlayed,
    DealPlayed,
    Entry,
    MatchEnded,
    MatchHeading,
)
from stammtisch.players.record import Part
from stammtisch.store.access import Access
from stammtisch.store.writer import Statement

VIEWED_EVERY = 24 * 3600

ADD_TO_TOTALS = "ON CONFLICT (player, game) DO UPDATE SET tally = add_tallies(tally, excluded.tally)"
_DEAL = "(SELECT id FROM deals WHERE match_id = ? AND number = ?)"
_STINT = (
    "INSERT INTO stints SELECT (SELECT max(id) FROM deals), ?, ?, members.id, player, ?, ?, ?, ? "
    "FROM (SELECT 1) LEFT JOIN members ON members.id = ?"
)
_PART = (
    "INSERT INTO parts SELECT ?, id, player, ?, ?, ?, ?, ?, ?, 0, 0 FROM members WHERE id = ? "
    "ON CONFLICT (match_id, member) DO UPDATE SET seat = excluded.seat, updated = excluded.updated,"
    " deals = deals + excluded.deals, first_deal = coalesce(first_deal, excluded.first_deal),"
    " verdict = coalesce(excluded.verdict, verdict)"
)
_TO_GRADE = (
    "INSERT INTO grades SELECT (SELECT max(id) FROM deals), ?, player, ?, ?, NULL, NULL"
    " FROM members WHERE id = ?"
)
_ATTEMPT = "INSERT OR IGNORE INTO attempts SELECT player, ?, ?, ?, ?, ?, NULL FROM members WHERE id = ?"
_OWN_DEALS = (
    "deals JOIN stints ON stints.deal = deals.id AND main AND kind = 'person'"
    " LEFT JOIN reviews ON reviews.deal = deals.id AND reviews.seat = stints.seat"
)


class Sitter(NamedTuple):
    """Who played on a seat in a deal."""

    seat: int
    kind: str
    player: str | None
    name: str | None
    level: str | None
    version: str | None
    steps: list[int]
    main: bool


class StoredDeal(NamedTuple):
    match: MatchHeading
    number: int
    deals: int  # of its match
    record: str


def add_tallies(first: str, second: str) -> str:
    return _text(tally.add(from_json(first), from_json(second)))


def _text(value: object) -> str:
    return to_json(value).decode()


def to_enter(entry: Entry) -> Iterator[Statement]:
    match = entry.match
    if not isinstance(entry, Credit) or entry.deal is None:  # the credit for a deal follows that deal
        yield "INSERT OR IGNORE INTO matches (id, game, source, room, seat) VALUES (?, ?, ?, ?, ?)", match
    if isinstance(entry, DealPlayed):
        facts = (match.id, entry.number, entry.time, _text(entry.result), _text(entry.record))
        yield "INSERT INTO deals VALUES (NULL, ?, ?, ?, ?, ?)", facts
        for seat, actor, version, steps, main in entry.stints:
            yield _STINT, (seat, actor.kind, actor.level, version, _text(steps), main, actor.member)
    elif isinstance(entry, MatchEnded):
        ending = (entry.time, entry.winner, entry.resigned, match.id)
        yield "UPDATE matches SET (ended, winner, resigned) = (?, ?, ?) WHERE id = ?", ending
    elif isinstance(entry, Credit) and match.source == "table":
        part = (entry.seat, entry.time, entry.deal is not None, entry.deal, entry.verdict)
        yield _PART, (match.id, match.game, *part, entry.member)
        total = (match.game, _text(entry.tally), entry.member)
        yield f"INSERT INTO totals SELECT player, ?, ? FROM members WHERE id = ? {ADD_TO_TOTALS}", total
        if entry.hinted is not None:
            yield _TO_GRADE, (entry.seat, match.game, _text(entry.hinted), entry.member)
    elif isinstance(entry, DailyBegun):
        yield _ATTEMPT, (entry.day, match.game, entry.number, match.room, match.id, entry.member)
    elif isinstance(entry, DailyPlayed):
        yield "UPDATE attempts SET points = ? WHERE match_id = ?", (entry.points, match.id)


def to_keep_file(deals: Iterable[DealPlayed], match_id: str, size: int) -> Iterator[Statement]:
    yield "DELETE FROM matches WHERE id = ? AND source = 'file'", (match_id,)
    for deal in deals:
        yield from to_enter(deal)
    yield "INSERT INTO files VALUES (?, ?, ?)", (match_id, size, time.time())


def to_keep_review(
    match_id: str, number: int, seat: int, version: str | None, decisions: int, loss: float
) -> Iterator[Statement]:
    review = (seat, version, decisions, loss, match_id, number)
    yield f"INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ?, ? FROM deals WHERE id = {_DEAL}", review
    yield (
        f"UPDATE parts SET (decisions, loss) = (SELECT total(decisions), total(loss) FROM {_OWN_DEALS}"
        " WHERE deals.match_id = parts.match_id AND stints.member = parts.member) WHERE match_id = ?",
        (match_id,),
    )


class Ledger(Access):
    def totals(self, player: str) -> dict[str, tally.Tally]:
        rows = self.query("SELECT game, tally FROM totals WHERE player = ?", player)
        return {game: from_json(total) for game, total in rows}

    def parts(self, player: str, game: str, limit: int, reviewed: bool = False) -> list[Part]:
        rows = self.query(
            "SELECT match_id, member, seat, updated, deals, first_deal, verdict, decisions, loss FROM parts "
            f"WHERE player = ? AND game = ? {'AND decisions > 0' if reviewed else ''} "
            "ORDER BY updated DESC LIMIT ?",
            player,
            game,
            limit,
        )
        return [Part(*row) for row in rows]

    def unreviewed(self, part: Part) -> list[int]:
        return self.column(
            f"SELECT number FROM {_OWN_DEALS} WHERE match_id = ? AND member = ? AND stints.seat = ?"
            " AND decisions IS NULL ORDER BY number",
            part.match,
            part.member,
            part.seat,
        )

    def grades(self, player: str, game: str, limit: int) -> list[tally.Tally]:
        sql = "SELECT tally FROM grades WHERE player = ? AND game = ? ORDER BY deal DESC LIMIT ?"
        return [from_json(found) for found in self.column(sql, player, game, limit) if found]

    def matches_of(self, player: str) -> list[str]:
        """All in which the player had any part, oldest first."""
        return self.column(
            "SELECT match_id FROM (SELECT match_id, ended AS time FROM stints JOIN deals ON deals.id = deal"
            " WHERE player = ?1 UNION ALL SELECT match_id, updated FROM parts WHERE player = ?1)"
            " GROUP BY match_id ORDER BY min(time)",
            player,
        )

    def heading(self, match_id: str) -> MatchHeading:
        for row in self.query("SELECT id, game, source, room, seat FROM matches WHERE id = ?", match_id):
            return MatchHeading(*row)
        raise Refusal("no_such_match")

    def ending(self, match_id: str, player: str) -> Json:
        verdict = "SELECT max(verdict) FROM parts WHERE match_id = ?1 AND player = ?2"
        [row] = self.query(
            f"SELECT ended, winner, resigned, ({verdict}) FROM matches WHERE id = ?1", match_id, player
        )
        return dict(zip(("ended", "winner", "resigned", "verdict"), row, strict=True))

    def deal(self, match_id: str, number: int) -> StoredDeal:
        match = self.heading(match_id)
        [last] = self.column("SELECT max(number) FROM deals WHERE match_id = ?", match_id)
        if not 1 <= number <= (last or 0):
            raise Refusal("no_such_deal")
        [record] = self.column(f"SELECT record FROM deals WHERE id = {_DEAL}", match_id, number)
        return StoredDeal(match, number, last, record)

    def records(self, match_id: str) -> list[str]:
        sql = "SELECT record FROM deals WHERE match_id = ? AND number > 0 ORDER BY number"
        return self.column(sql, match_id)

    def sitters(self, match_id: str, number: int) -> list[Sitter]:
        """Whoever made more of a seat's moves comes later."""
        rows = self.query(
            "SELECT seat, kind, player, name, level, version, steps, main "
            f"FROM stints LEFT JOIN players ON players.id = player WHERE deal = {_DEAL}",
            match_id,
            number,
        )
        found = [Sitter._make((*row[:6], from_json(row[6]), bool(row[7]))) for row in rows]
        return sorted(found, key=lambda sitter: len(sitter.steps))

    def steps_of_others(self, match_id: str, number: int, seat: int) -> set[int]:
        """The moves on a seat that its main player did not make."""
        sitters = self.sitters(match_id, number)
        return {
            step for sitter in sitters if sitter.seat == seat and not sitter.main for step in sitter.steps
        }

    def was_at(self, match: MatchHeading, player: str) -> tuple[bool, bool]:
        """Whether the player had a part in the match, and whether they are welcome at its table."""
        [(took_part, is_member)] = self.query(
            "SELECT EXISTS (SELECT 1 FROM parts WHERE match_id = ?1 AND +player = ?3),"
            " EXISTS (SELECT 1 FROM members WHERE room = ?2 AND +player = ?3 AND standing != 'sent_away')",
            match.id,
            match.room,
            player,
        )
        return bool(took_part), bool(is_member)

    async def keep_file(self, deals: list[DealPlayed], size: int) -> None:
        await self.writer.write(*to_keep_file(deals, deals[0].match.id, size))

    async def note_viewed(self, match_id: str) -> None:
        """An opened file is kept for as long as somebody looks at it."""
        now = time.time()
        if self.query("SELECT 1 FROM files WHERE match_id = ? AND viewed < ?", match_id, now - VIEWED_EVERY):
            await self.writer.write(("UPDATE files SET viewed = ? WHERE match_id = ?", (now, match_id)))

    async def keep_review(
        self, deal: StoredDeal, seat: int, version: str | None, losses: list[float]
    ) -> None:
        await self.writer.write(
            *to_keep_review(deal.match.id, deal.number, seat, version, len(losses), sum(losses))
        )
