"""Many players on real websockets against one server process, on loopback.

    python benchmarks/load.py --players 6000 --seconds 120
    python benchmarks/load.py --players 500 --seconds 40 --bots master

Half the tables play Gaigel and half Gilten. Four people sit at each and one moves every 2 s; with
--bots, one person plays with three bots at the normal speed. Every player also pings, as the page does.
Tables of people get a random head start, as real tables are not all at the same card.
Exits non-zero if a move takes 100 ms or more to reach all seats at the 99th percentile, the server
needs 1 GB, or anything is refused, dropped or falls behind.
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
from serving import ServerProcess, next_message, next_to_act, open_table

from stammtisch.rooms.table.pacing import bot_pause
from stammtisch.web.server import allow_open_files

MOVE_EVERY = 2.0
PING_EVERY = 15.0
OPENING_AT_ONCE = 20
HEAD_START = 20  # moves, at most
MOST_MILLISECONDS = 100
MOST_MEGABYTES = 1000


class Tally:
    def __init__(self):
        self.latencies, self.bot_delays, self.faults = [], [], []

    async def send(self, players, player, message):
        """Sends a message, and times a move until every seat has it."""
        began = time.perf_counter()
        code = await player.send(**message)
        if code == "error.stale" and len(players) == 1:
            return  # a bot cut in
        if code:
            self.faults.append(code)
        elif message["type"] == "move":
            for other in players:
                await other.until(lambda other=other: other.at != message["at"])
            self.latencies.append(time.perf_counter() - began)


async def play_among_people(players, tally):
    due = time.perf_counter() + random.uniform(0, MOVE_EVERY)
    while True:
        player, message = await next_to_act(players)
        if message["type"] == "move":  # cutting and getting ready happen in between
            await asyncio.sleep(due - time.perf_counter())
            due += MOVE_EVERY
        await tally.send(players, player, message)


async def play_with_bots(players, tally):
    (player,) = players
    last = {"at": player.at, "due": None}

    def time_the_bots(update):
        if player.at == last["at"]:
            return
        now, deal = time.perf_counter(), player.state["deal"]
        history = deal["view"]["history"] if deal else []
        if history and history[-1][0] != player.state["you"]["seat"] and last["due"]:
            tally.bot_delays.append(now - last["due"])
        waits_for_bots = deal and not deal["may_hand_over"]
        last.update(at=player.at, due=waits_for_bots and now + bot_pause(update["events"], "normal"))

    player.on_update = time_the_bots
    while True:
        await player.until(lambda: next_message(player.state, rematch=True))
        await asyncio.sleep(random.uniform(0.5, 1.5) * MOVE_EVERY)
        if message := next_message(player.state, rematch=True):
            await tally.send(players, player, message)


async def ping(player):
    await asyncio.sleep(random.uniform(0, PING_EVERY))
    while True:
        await player.send(type="ping")
        await asyncio.sleep(PING_EVERY)


async def measure(server, tables, seconds, bots, in_step):
    at_once = asyncio.Semaphore(OPENING_AT_ONCE)

    async def open_one(number):
        async with at_once:
            game = ("gaigel", "gilten")[number % 2]
            players = await open_table(server, 1 if bots else 4, game=game, level=bots)
            for _ in range(0 if bots or in_step else random.randrange(HEAD_START)):
                player, message = await next_to_act(players)
                await Tally().send(players, player, message)
            return players

    began = time.perf_counter()
    seated = await asyncio.gather(*map(open_one, range(tables)))
    print(
        f"{sum(map(len, seated))} players sat down at {tables} tables in {time.perf_counter() - began:.0f} s"
    )
    tally, play = Tally(), play_with_bots if bots else play_among_people
    tasks = [asyncio.create_task(play(players, tally)) for players in seated]
    tasks += [asyncio.create_task(ping(player)) for players in seated for player in players]
    process, megabytes = psutil.Process(server.process.pid), 0
    meters = (process, psutil.Process(), psutil)
    for meter in meters:
        meter.cpu_percent()
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        await asyncio.sleep(0.5)
        megabytes = max(megabytes, server.megabytes())
    serving, driving, machine = (meter.cpu_percent() for meter in meters)
    others = max(0, machine * psutil.cpu_count() - serving - driving)
    print(f"server: at most {megabytes:.0f} MB and {serving:.0f}% of a core")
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
    parser.add_argument("--players", type=int, default=6000)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--bots", metavar="LEVEL", help="seat each player with three bots of this level")
    parser.add_argument("--in-step", action="store_true", help="no head starts: deals end in waves")
    options = parser.parse_args()
    tables = options.players if options.bots else options.players // 4
    allow_open_files(options.players)
    gc.disable()  # a pause in this process would be counted against the server
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server:
        server.wait_until_compiled()
        if sys.platform == "linux" and not options.bots:  # bots need the second core more than this script
            keep_to_own_core(server)
        tally, megabytes = uvloop.run(measure(server, tables, options.seconds, options.bots, options.in_step))
    if not tally.latencies:
        sys.exit("FAILED: no move was made")
    if report("moves reached all seats", tally.latencies) >= MOST_MILLISECONDS:
        tally.faults.append(f"the 99th percentile is not under {MOST_MILLISECONDS} ms")
    if tally.bot_delays:
        report("moves of bots came after their pause", tally.bot_delays)
    if megabytes >= MOST_MEGABYTES:
        tally.faults.append("the server needed 1 GB or more")
    if not options.bots and len(tally.latencies) < 0.99 * tables * (options.seconds // MOVE_EVERY):
        tally.faults.append("the tables fell behind")
    if tally.faults:
        sys.exit(f"FAILED ({len(tally.faults)} faults): {'; '.join(sorted(set(tally.faults)))}")


if __name__ == "__main__":
    main()
