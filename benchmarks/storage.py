"""Times start-up and "my tables" with few and with many stored matches.

    python benchmarks/storage.py --matches 100000

Every match is a whole match of Gilten at a table of its own, and the player who asks sat at every second.
Exits non-zero if the large database is clearly slower.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from serving import ServerProcess
from stammtisch.table import play, seating
from stammtisch.table.people import fingerprint
from stammtisch.table.settings import Settings
from stammtisch.table.state import new_id

import stammtisch
from stammtisch.store.database import FILE_NAME, connect
from stammtisch.store.store import TABLES_LISTED, statements_to_save
from stammtisch.web.identity import new_secret

FEW = 100
STARTS, REQUESTS = 5, 100
NOISE = 1.25


def whole_match():
    match, bot = stammtisch.Gilten().match(seed=1), stammtisch.bot("random", seed=1)
    while match.winner is None:
        deal = match.next_deal()
        while deal.result is None:
            deal.play(bot.choose(deal.view(deal.turn)))
    return match


def fill(folder, matches, secret):
    match = whole_match()
    record = stammtisch.dumps(match)
    folder.mkdir()
    with closing(connect(folder / FILE_NAME)) as database:
        database.execute("BEGIN")
        for number in range(matches):
            player = fingerprint(secret if number % 2 else new_id())
            state = seating.new_table(match.game, player, "Uwe", Settings(), "random")
            play.start_from(state, match)
            for statement in statements_to_save(state, state.model_dump_json(), record):
                database.execute(*statement)
        database.execute("COMMIT")


def time_once(folder, secret):
    with ServerProcess(folder) as server:
        server.fetch("/health")
        start = time.perf_counter() - server.began
        server.wait_until_compiled()
        began = time.perf_counter()
        for _ in range(REQUESTS):
            assert len(json.loads(server.fetch("/api/tables", secret))["tables"]) == TABLES_LISTED
        return start, (time.perf_counter() - began) / REQUESTS


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=100_000)
    sizes, secret, medians = (FEW, parser.parse_args().matches), new_secret(), []
    with tempfile.TemporaryDirectory() as root:
        folders = [Path(root, name) for name in ("few", "many")]
        for folder, size in zip(folders, sizes, strict=True):
            fill(folder, size, secret)
        rounds = [[time_once(folder, secret) for folder in folders] for _ in range(STARTS)]
        for folder, size, timings in zip(folders, sizes, zip(*rounds, strict=True), strict=True):
            start, listing = map(statistics.median, zip(*timings, strict=True))
            megabytes = (folder / FILE_NAME).stat().st_size / 1e6
            print(
                f"{size} matches, {megabytes:.0f} MB: start {start:.2f} s, my tables {listing * 1000:.2f} ms"
            )
            medians.append((start, listing))
    if any(many > NOISE * few for few, many in zip(*medians, strict=True)):
        sys.exit("FAILED: the large database is slower")


if __name__ == "__main__":
    main()
