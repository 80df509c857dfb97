"""Fills the tables of format 3 from those of format 2, which knew a cookie at each table and no players.

Format 2 noted only who sat at a match last, so all its deals are credited to them. What cannot be read is
carried over as it is.
"""

import json
import logging
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import replace

from stammtisch.core import record
from stammtisch.core.deal import Deal, Step
from stammtisch.core.match import Match
from stammtisch.core.sheet import Json
from stammtisch.players.codes import new_id
from stammtisch.players.directory import PlayerRow
from stammtisch.players.ledger import Actor, MatchHeading, deals_of_file
from stammtisch.players.player import Player
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.slate.state import SlateState
from stammtisch.rooms.storage import RoomState
from stammtisch.rooms.table import course
from stammtisch.rooms.table.chance import SealedDeck
from stammtisch.rooms.table.document import MatchNotes, Outcome, Seat
from stammtisch.rooms.table.settings import Settings
from stammtisch.rooms.table.state import TableState
from stammtisch.scoring import ScoreBook
from stammtisch.store import ledger, players, rooms
from stammtisch.store.writer import Statement

log = logging.getLogger(__name__)

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, AssertionError)
OLD_TABLES = (
    *("tables", "table_people", "steps", "old_matches", "match_players"),
    *("slates", "records", "old_losses", "tallies"),
)


def convert(connection: sqlite3.Connection) -> None:
    connection.row_factory = sqlite3.Row
    Conversion(connection).run()
    connection.row_factory = None
    for table in OLD_TABLES:
        connection.execute(f"DROP TABLE {table}")


class Conversion:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute
        self._now = time.time()
        self._players: dict[str, Player] = {}  # by cookie

    def run(self) -> None:
        if matches := self._execute("SELECT count(*) FROM old_matches").fetchone()[0]:
            log.info("Upgrading the database, with its %d matches. This happens only once.", matches)
        last_played = "SELECT max(updated) FROM table_people WHERE table_id = id"
        for row in self._execute(f"SELECT *, ({last_played}) AS updated FROM tables ORDER BY updated"):
            self._table(row)
        for row in self._execute("SELECT * FROM old_matches WHERE id NOT IN (SELECT id FROM matches)"):
            self._earlier_match(row)
        for row in self._execute("SELECT * FROM slates"):
            self._slate(row)
        for row in self._execute("SELECT * FROM records"):
            self._file(row)
        for match_id, seat, deal, decisions, loss in self._execute("SELECT * FROM old_losses"):
            self._write(ledger.to_keep_review(match_id, deal, seat, None, decisions, loss))
        self._execute("UPDATE rooms SET touched = ?", (self._now,))  # nothing is pruned for its past

    def _write(self, statements: Iterable[Statement]) -> None:
        for sql, parameters in statements:
            self._execute(sql, parameters)

    def _member(self, cookie: str) -> Member:
        if cookie not in self._players:
            player = self._players[cookie] = Player(stored=True)
            self._write(players.to_add(PlayerRow(player.id, None, 0), cookie, "", self._now))
        return Member(self._players[cookie], stored=True)

    def _save(self, state: RoomState, change: Change, updated: float) -> None:
        change.document = change.members = True
        change.ledger = [replace(entry, time=updated) for entry in change.ledger]
        self._write(list(rooms.to_save(state, change, updated)))

    def _table(self, row: sqlite3.Row) -> None:
        try:
            old = json.loads(row["document"])
            members = {cookie: self._member(cookie) for cookie in old["people"]}
            state = _as_table(row["id"], old, members)
            change = self._match_on(state, old, members)
            chat = [
                state.members.say(members[line["player"]], line["seat"], line["text"]) for line in old["chat"]
            ]
        except UNREADABLE:
            sql = "SELECT player FROM table_people WHERE table_id = ? AND seated"
            seated = [cookie for (cookie,) in self._execute(sql, (row["id"],))]
            summary = {"phase": row["phase"], "seats": len(seated), "practice": False}
            self._as_it_is("table", row, summary, seated)
            return
        self._save(state, change, row["updated"] or self._now)
        for line in chat:
            self._write(rooms.to_save(state, Change(chat=line), self._now))
        for cookie, person in old["people"].items():
            if person["name"]:  # later tables come later, so the latest name stays
                self._execute(
                    "UPDATE players SET name = ? WHERE id = ?", (person["name"], members[cookie].player.id)
                )

    def _match_on(self, state: TableState, old: Json, members: dict[str, Member]) -> Change:
        """Plays the table's match again, up to where it stood."""
        change = Change()
        if old["match_id"] is not None:
            row = self._execute("SELECT * FROM old_matches WHERE id = ?", (old["match_id"],)).fetchone()
            match = _match(row)
            steps = "SELECT seat, move, seen_by FROM steps WHERE table_id = ? ORDER BY number"
            for seat, move, seen_by in self._execute(steps, (state.id,)):
                match.deals[-1].apply(Step(seat, move, seen_by and tuple(json.loads(seen_by))))
                old["at"] += seen_by is None
            seats, state.seats = state.seats, self._seats_of(row, members, state.members)
            change = _played_again(state, row, match)
            state.seats = seats
            if old["phase"] == "cut":
                course.put_deal_away(state, change)
                change.entries = []
        state.phase, state.ready, state.matches_begun = old["phase"], old["ready"], old["matches_begun"]
        state.deck = old["deck"] and SealedDeck(**old["deck"])
        state.outcome, state.handed_over_at = (
            old["outcome"] and Outcome(**old["outcome"]),
            old["handed_over_at"],
        )
        state.dealt_at += old["at"] - state.at
        return change

    def _seats_of(self, row: sqlite3.Row, known: dict[str, Member], members: Members) -> list[Seat]:
        """Who sat at a match, as far as format 2 says."""
        seats = [Seat(level=level) for level in json.loads(row["levels"])]
        for seat, cookie in self._execute(
            "SELECT seat, player FROM match_players WHERE match_id = ?", (row["id"],)
        ):
            seats[seat] = Seat((known.get(cookie) or members.add(self._member(cookie))).id)
        return seats

    def _earlier_match(self, row: sqlite3.Row) -> None:
        """One that lies on no table. It is played again at a table that exists only for that."""
        try:
            match, members = _match(row), Members()
            state = TableState(
                game_name=row["game"],
                options=match.game.options,
                settings=Settings(),
                level="",
                owner=None,
                seats=self._seats_of(row, {}, members),
                members=members,
            )
            change = _played_again(state, row, match)
        except UNREADABLE:
            self._unreadable_record(MatchHeading(row["id"], row["game"], "table"), row["record"])
            return
        sql = "SELECT max(updated) FROM match_players WHERE match_id = ?"
        self._save(state, change, self._execute(sql, (row["id"],)).fetchone()[0] or self._now)
        self._execute("DELETE FROM rooms WHERE id = ?", (state.id,))
        self._execute("UPDATE matches SET room = NULL WHERE id = ?", (row["id"],))

    def _slate(self, row: sqlite3.Row) -> None:
        try:
            book, owner = ScoreBook.model_validate_json(row["document"]), self._member(row["owner"])
        except UNREADABLE:
            self._as_it_is("slate", row, {"names": json.loads(row["names"])}, [row["owner"]])
            return
        state = SlateState(book, owner.id, Members([owner]), row["id"])
        self._save(state, state.as_written(), row["updated"])

    def _file(self, row: sqlite3.Row) -> None:
        heading = MatchHeading(row["id"], row["game"], "file")
        try:
            deals = deals_of_file(heading, _match(row))
        except UNREADABLE:
            self._unreadable_record(heading, row["record"])
            return
        self._write(ledger.to_keep_file(deals, row["id"], len(row["record"])))

    def _as_it_is(self, kind: str, row: sqlite3.Row, summary: Json, seated: list[str]) -> None:
        log.error("The %s %s… cannot be read, and is kept as it is", kind, row["id"][:4])
        room = (row["id"], kind, row["game"], self._now, json.dumps(summary), row["document"])
        self._execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", room)
        for seat, cookie in enumerate(seated):
            member = (
                new_id(),
                row["id"],
                self._member(cookie).player.id,
                kind,
                self._now,
                seat,
                row["updated"],
            )
            self._execute("INSERT INTO members VALUES (?, ?, ?, ?, ?, 'welcome', ?, ?)", member)
        steps = "SELECT table_id, number, json_array(seat, move, seen_by) FROM steps WHERE table_id = ?"
        self._execute(f"INSERT INTO entries {steps}", (row["id"],))

    def _unreadable_record(self, heading: MatchHeading, text: str) -> None:
        log.error("The match %s… cannot be read, and is kept as it is", heading.id[:4])
        self._execute("INSERT INTO matches (id, game, source, room, seat) VALUES (?, ?, ?, ?, ?)", heading)
        self._execute("INSERT INTO deals VALUES (NULL, ?, 0, ?, '', ?)", (heading.id, self._now, text))


def _match(row: sqlite3.Row) -> Match:
    played = record.loads(row["record"])
    return played.game.match_from(played) if isinstance(played, Deal) else played


def _as_table(table_id: str, old: Json, members: dict[str, Member]) -> TableState:
    if old["version"] != 1:
        raise ValueError("not a document of version 1")
    for cookie, person in old["people"].items():
        members[cookie].standing = "removed" if person["removed"] else "welcome"
    return TableState(
        id=table_id,
        game_name=old["game_name"],
        options=old["options"],
        settings=Settings(**old["settings"]),
        level=old["level"],
        owner=old["host"] and members[old["host"]].id,
        members=Members(members.values()),
        seats=[
            Seat(seat["player"] and members[seat["player"]].id, seat["level"], seat["stand_in"])
            for seat in old["seats"]
        ],
    )


def _played_again(state: TableState, row: sqlite3.Row, match: Match) -> Change:
    """Its ledger has the whole match, and its journal the last deal."""
    setup = match.deals[0].setup if match.deals else {}
    state.match = MatchNotes(row["id"], match.first_dealer, setup, bool(row["from_position"]))
    state.use_sheet(state.game.sheet(**setup))
    change = Change()
    actors = [Actor(seat.guest, seat.level) for seat in state.seats]
    for deal in match.deals:
        change.entries = []
        course.lay_out(state, deal, change, actors)
    if row["over"] and state.phase != "over":
        course.end_match(state, Outcome(row["winner"], row["resigned"]), change)
        change.entries = change.entries if state.live else []
    return change
