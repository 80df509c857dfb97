"""Times start-up, "my tables", My record, a replay and loading a table, with few and many stored matches.

    python benchmarks/storage.py --matches 20000

Every match is a whole match of Gilten at a table of its own, and the player who asks played every second.
Exits non-zero if the large database is clearly slower.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from serving import Player, ServerProcess

import stammtisch
from stammtisch.players import player
from stammtisch.players.codes import fingerprint, new_id
from stammtisch.players.directory import PlayerRow
from stammtisch.players.ledger import Actor
from stammtisch.rooms.change import Change
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.document import MatchNotes
from stammtisch.rooms.table.settings import Settings
from stammtisch.store.database import FILE_NAME, connect
from stammtisch.store.players import to_add
from stammtisch.store.rooms import LISTED, to_save
from stammtisch.web.identity import new_secret

FEW = 100
STARTS, REQUESTS = 5, 50
NOISE = 1.25


def whole_match():
    match, bot = stammtisch.Gilten().match(seed=1), stammtisch.bot("random", seed=1)
    while match.winner is None:
        deal = match.next_deal()
        while deal.result is None:
            deal.play(bot.choose(deal.view(deal.turn)))
    return match


def played_at_a_table(match):
    """The statements that store it, and the ids in them: of the player, table, match and member."""
    person = player.Player(stored=True)
    state = seating.new_table(match.game, {0: person}, Settings(), "random")
    course.take_up(state, MatchNotes(new_id(), match.first_dealer))
    change, actors = Change(members=True), [Actor(seat.guest, seat.level) for seat in state.seats]
    for deal in match.deals:
        change.entries = []
        course.lay_out(state, deal, change, actors)
    return list(to_save(state, change, time.time())), (person.id, state.id, state.notes.id, state.owner)


def with_ids(value, ids):
    if isinstance(value, str):
        for old, new in ids.items():
            value = value.replace(old, new)
    return value


def fill(folder, matches, secret):
    """Stores copies of one match. Returns the table and match of some of the player's, from all over."""
    (statements, first_ids), asker, theirs = played_at_a_table(whole_match()), new_id(), []
    folder.mkdir()
    with closing(connect(folder / FILE_NAME)) as database:
        database.execute("PRAGMA cache_size = -500000")
        database.execute("BEGIN")
        for number in range(matches):
            who, key = (asker, secret) if number % 2 else (new_id(), new_secret())
            ids = who, new_id(), new_id(), new_id()
            for statement in to_add(PlayerRow(who, "Uwe", 0), fingerprint(key), "", time.time()):
                database.execute(*statement)
            renamed = dict(zip(first_ids, ids, strict=True))
            for sql, values in statements:
                database.execute(sql, [with_ids(value, renamed) for value in values])
            if who == asker:
                theirs.append(ids[1:3])
        database.execute("COMMIT")
    return theirs[:: len(theirs) // REQUESTS][:REQUESTS]


def requests_to(server, secret, matches):
    def fetch(path):
        return json.loads(server.fetch(path, secret))

    def my_tables(table_id, match_id):
        assert len(fetch("/api/tables")["tables"]) == LISTED

    def my_record(table_id, match_id):
        assert fetch("/api/record")["total"] == matches // 2

    def a_replay(table_id, match_id):
        assert fetch(f"/api/replays/{match_id}/1")["own_seat"] == 0

    async def visit(table_id):
        visitor = Player(table_id)
        visitor.secret = secret
        await visitor.connect(server.url)
        assert visitor.state["table"]["phase"] == "over" and visitor.state["you"]["seat"] == 0
        await visitor.hang_up()

    def loading_a_table(table_id, match_id):
        asyncio.run(visit(table_id))

    return my_tables, my_record, a_replay, loading_a_table


def start_seconds(folder):
    with ServerProcess(folder) as server:
        server.fetch("/health")
        return time.perf_counter() - server.began


def measure(folders, samples, secret):
    """Seconds by size and by what was timed. The sizes take turns, so that a busy machine slows both."""
    seconds = {size: {"start": []} for size in folders}
    for _ in range(STARTS):
        for size, folder in folders.items():
            seconds[size]["start"].append(start_seconds(folder))
    with ExitStack() as stack:
        servers = {size: stack.enter_context(ServerProcess(folder)) for size, folder in folders.items()}
        for server in servers.values():
            server.wait_until_compiled()
        for number in range(REQUESTS):
            for size, server in servers.items():
                for request in requests_to(server, secret, size):
                    began = time.perf_counter()
                    request(*samples[size][number])
                    name = request.__name__.replace("_", " ")
                    seconds[size].setdefault(name, []).append(time.perf_counter() - began)
    return seconds


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=20_000)
    many, secret, medians = parser.parse_args().matches, new_secret(), {}
    if many <= FEW:
        parser.error(f"--matches must be more than {FEW}")
    with tempfile.TemporaryDirectory() as root:
        folders = {size: Path(root, str(size)) for size in (FEW, many)}
        samples = {size: fill(folder, size, secret) for size, folder in folders.items()}
        for size, seconds in measure(folders, samples, secret).items():
            medians[size] = {name: statistics.median(taken) for name, taken in seconds.items()}
            megabytes = (folders[size] / FILE_NAME).stat().st_size / 1e6
            figures = ", ".join(f"{name} {median * 1000:.2f} ms" for name, median in medians[size].items())
            print(f"{size} matches, {megabytes:.0f} MB: {figures}")
    if slower := [name for name, few in medians[FEW].items() if medians[many][name] > NOISE * few]:
        sys.exit(f"FAILED: with the large database, these are slower: {', '.join(slower)}")


if __name__ == "__main__":
    main()
