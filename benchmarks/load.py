"""Many players on real websockets against one server process, on loopback.

    python benchmarks/load.py --players 12000 --seconds 120
    python benchmarks/load.py --players 6000 --source OTHER_CHECKOUT/src
    python benchmarks/load.py --players 16 --bots master

Half the tables play Gaigel and half Gilten, as `people.py` says. One player in a hundred sits alone with
three bots at the normal speed (with --bots, all do). The others sit in fours, with a move every 2 s.
They get a random head start, as real tables are not all at the same card.
Exits non-zero if, at the 99th percentile, a move takes 100 ms or more to reach all seats or a bot is that
late (`master` may think for 200 ms besides); if the server needs 1 GB; or if anything is refused, dropped or
falls behind.
"""

import argparse
import asyncio
import gc
import os
import random
import sys
import tempfile
import time

import numpy as np
import psutil
import uvloop
from people import MOVE_EVERY, Tally, keep_pinging, play_among_people, play_with_bots, take_a_step
from serving import ServerProcess, next_to_act, open_table

from stammtisch.web.server import allow_open_files

OPENING_AT_ONCE = 100
HEAD_START = 20  # steps, at most
ALONE = 100  # one in so many
MOST_MILLISECONDS = 100
THINKING_MILLISECONDS = {"master": 200}
MOST_MEGABYTES = 1000


async def sit_down(server, sizes, level, in_step):
    at_once = asyncio.Semaphore(OPENING_AT_ONCE)

    async def open_one(number, people):
        async with at_once:
            wishes = {"game": ("gaigel", "gilten")[number % 2], "settings": {"counting_help": True}}
            players = await open_table(server, people, level=level, **wishes)
            for _ in range(0 if people == 1 or in_step else random.randrange(HEAD_START)):
                await take_a_step(players, Tally())
            while people > 1 and (await next_to_act(players))[1]["type"] != "move":
                await take_a_step(players, Tally())
            return players

    began = time.perf_counter()
    seated = await asyncio.gather(*map(open_one, range(len(sizes)), sizes))
    print(f"{sum(sizes)} players sat down at {len(sizes)} tables in {time.perf_counter() - began:.0f} s")
    return seated


async def measure(server, sizes, options):
    seated, tally = await sit_down(server, sizes, options.bots, options.in_step), Tally()
    plays = [(play_among_people if len(players) > 1 else play_with_bots, players) for players in seated]
    tasks = [asyncio.create_task(play(server.url, players, tally)) for play, players in plays]
    for player in (player for players in seated for player in players):
        keep_pinging(player)
    process, megabytes = psutil.Process(server.process.pid), 0
    meters = (process, psutil.Process(), psutil)
    for meter in meters:
        meter.cpu_percent()
    end = time.perf_counter() + options.seconds
    while time.perf_counter() < end:
        await asyncio.sleep(0.5)
        megabytes = max(megabytes, server.megabytes())
    serving, driving, machine = (meter.cpu_percent() for meter in meters)
    others = max(0, machine * psutil.cpu_count() - serving - driving)
    moves = max(1, len(tally.latencies) + len(tally.bot_delays))
    print(", ".join(f"{count} {name}" for name, count in tally.counts.items()))
    print(f"server: at most {megabytes:.0f} MB and {serving:.0f}% of a core", end=": ")
    print(f"{1e4 * serving * options.seconds / moves:.0f} µs for each move, with all that goes with it")
    print(f"this script: {driving:.0f}% of a core; other programs: {others:.0f}%")
    tally.faults += [repr(task.exception()) for task in tasks if task.done()]
    for task in tasks:
        task.cancel()
    return tally, megabytes


def report(label, seconds):
    median, high, most = np.percentile(seconds, [50, 99, 100]) * 1000
    print(
        f"{len(seconds)} {label}: median {median:.1f} ms, 99th percentile {high:.1f} ms, most {most:.0f} ms"
    )
    return high


def keep_to_own_core(server):
    """Linux likes to put two processes that wake each other on one core, where they wait for each other."""
    own, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {own})
    for thread in psutil.Process(server.process.pid).threads():
        os.sched_setaffinity(thread.id, others or {own})


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, default=12000)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--bots", metavar="LEVEL", help="seat each player with three bots of this level")
    parser.add_argument("--in-step", action="store_true", help="no head starts: deals end in waves")
    parser.add_argument(
        "--source", metavar="FOLDER", help="run the server from this `src` folder, to compare"
    )
    options = parser.parse_args()
    fours = 0 if options.bots else (options.players - options.players // ALONE) // 4
    sizes = [4] * fours + [1] * (options.players - 4 * fours)
    allow_open_files(options.players)
    gc.disable()  # a pause in this process would be counted against the server
    environment = options.source and {"PYTHONPATH": options.source}
    with tempfile.TemporaryDirectory() as data, ServerProcess(data, environment=environment) as server:
        server.wait_until_compiled()
        if sys.platform == "linux" and not options.bots:  # bots need the second core more than this script
            keep_to_own_core(server)
        tally, megabytes = uvloop.run(measure(server, sizes, options))
    if not tally.latencies or not tally.bot_delays:
        sys.exit("FAILED: no person or no bot has moved")
    if report("moves reached all seats", tally.latencies) >= MOST_MILLISECONDS:
        tally.faults.append(f"the 99th percentile is not under {MOST_MILLISECONDS} ms")
    allowed = MOST_MILLISECONDS + THINKING_MILLISECONDS.get(options.bots, 0)
    if report("moves of bots came after their pause", tally.bot_delays) >= allowed:
        tally.faults.append("the bots are late")
    if megabytes >= MOST_MEGABYTES:
        tally.faults.append("the server needed 1 GB or more")
    if len(tally.latencies) < 0.99 * fours * (options.seconds // MOVE_EVERY):
        tally.faults.append("the tables fell behind")
    if tally.faults:
        sys.exit(f"FAILED ({len(tally.faults)} faults): {'; '.join(sorted(set(tally.faults)))}")


if __name__ == "__main__":
    main()
