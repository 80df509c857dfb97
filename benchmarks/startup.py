"""Times the start of the server: the very first, with nothing compiled, and a later one.

    python benchmarks/startup.py

The first card is played at a table of two people, so that no bot's pause is counted.
Exits non-zero if a figure is over its limit.
"""

import asyncio
import sys
import tempfile
import time

from serving import ServerProcess, next_to_act, open_table

from stammtisch.games import GAMES

PAGE_SECONDS = 3
CARD_SECONDS = {"first": 30, "later": 3}
IDLE_MEGABYTES = 250


async def play_a_card(server, game):
    players = await open_table(server, 2, game=game, options={"players": 2})
    while True:
        player, message = await next_to_act(players)
        if await player.send(**message) is None and message.get("move") in GAMES[game].cards:
            return


def measure(game, start, folder):
    with ServerProcess(f"{folder}/data", environment={"NUMBA_CACHE_DIR": f"{folder}/cache"}) as server:
        server.fetch("/")
        page = time.perf_counter() - server.began
        asyncio.run(play_a_card(server, game))
        card = time.perf_counter() - server.began
        server.wait_until_compiled()
        idle = server.megabytes()
    print(f"{game}, {start} start: first page {page:.1f} s, first card {card:.1f} s, idle {idle:.0f} MB")
    return page < PAGE_SECONDS and card < CARD_SECONDS[start] and idle < IDLE_MEGABYTES


def main():
    within_limits = []
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            within_limits += [measure(game, start, folder) for start in CARD_SECONDS]
    if not all(within_limits):
        sys.exit("FAILED: a figure is over its limit")


if __name__ == "__main__":
    main()
