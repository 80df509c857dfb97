"""Kills the server with SIGKILL at random moments during play, and checks that nothing was lost.

    python benchmarks/crash.py --kills 100

After each restart, every player must find all that they had been told, and every table must accept
a further move. Exits non-zero otherwise.
"""

import argparse
import asyncio
import random
import sys
import tempfile

from serving import ONE_ADDRESS, ServerProcess, next_to_act, open_table

TABLES = (
    (4, {"game": "gaigel", "options": {"deals": 2}}),
    (2, {"game": "gaigel", "preset": "kitchen", "options": {"players": 2, "deals": 1}}),
    (6, {"game": "gaigel", "preset": "learner", "options": {"players": 6}}),
    (4, {"game": "gilten"}),
    (2, {"game": "gilten", "preset": "fiss", "options": {"players": 2}}),
    (3, {"game": "gaigel", "level": "random", "settings": {"speed": "fast"}}),
)
LIMITS = (*ONE_ADDRESS, "messages_per_second=100000")
PHASES = ("cut", "play", "between", "over")
RESUME_SECONDS = 60


def progress(state):
    table, deal = state["table"], state["deal"]
    sheet = table["sheet"]
    finished = sheet["played"] if "played" in sheet else len(sheet["rows"])
    number = deal["number"] if deal else finished + 1
    return table["match"], number, PHASES.index(table["phase"]), deal["at"] if deal else 0


def loss(before, after):
    """What a player had been told before the kill and does not find after it."""
    if after["you"] != before["you"] and after["table"]["phase"] == before["table"]["phase"]:
        return "their seat"
    if after["table"]["options"] != before["table"]["options"]:
        return "the house rules"
    if progress(after) < progress(before):
        return f"moves: at {progress(after)}, after being at {progress(before)}"
    if progress(after) == progress(before):
        return None if (after["deal"], after["deck"]) == (before["deal"], before["deck"]) else "their cards"
    if progress(after)[:2] == progress(before)[:2] and before["deal"]:
        pairs = zip(before["deal"]["view"]["history"], after["deal"]["view"]["history"], strict=False)
        if any(old not in (new, [new[0], "??"]) for old, new in pairs):
            return "the order of the moves"
    return None


async def play(players, moved, acknowledged):
    while True:
        player, message = await next_to_act(players)
        if await player.send(**message) is not None:
            await asyncio.sleep(0.01)
        elif message["type"] == "move":
            acknowledged.append(message)
            moved.set()


async def play_and_kill(server, tables, acknowledged):
    moved = [asyncio.Event() for _ in tables]
    tasks = [asyncio.create_task(play(*table, acknowledged)) for table in zip(tables, moved, strict=True)]
    try:
        await asyncio.wait_for(asyncio.gather(*(event.wait() for event in moved)), RESUME_SECONDS)
    except TimeoutError:
        sys.exit("FAILED: a table did not resume")
    await asyncio.sleep(random.uniform(0, 0.3))
    server.process.kill()
    await asyncio.gather(
        *tasks, *(player.closed() for table in tables for player in table), return_exceptions=True
    )


async def reconnect(server, tables):
    for players in tables:
        for player in players:
            before = player.state
            await player.connect(server.url)
            if lost := loss(before, player.state):
                sys.exit(f"FAILED: a player at table {player.table_id} lost {lost}")


async def run(data, kills):
    tables, acknowledged = [], []
    for start in range(kills + 1):
        with ServerProcess(data, limits=LIMITS) as server:
            if start == 0:
                tables = [await open_table(server, people, **wishes) for people, wishes in TABLES]
                await asyncio.gather(*(player.send(type="ping") for table in tables for player in table))
            else:
                await reconnect(server, tables)
            await play_and_kill(server, tables, acknowledged)  # the last kill is not counted
        print(f"\r{start} of {kills} kills survived", end="", file=sys.stderr)
    matches = sum(players[0].state["table"]["match"] for players in tables)
    print(
        f"\n{kills} kills, {len(acknowledged)} acknowledged moves, {matches} matches: none lost, all resumed"
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=100)
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(run(data, parser.parse_args().kills))


if __name__ == "__main__":
    main()
