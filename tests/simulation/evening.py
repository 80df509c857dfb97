"""One seeded run: a server and a few tables. All sorts of things happen, and then most people go home."""

import asyncio
import logging
import random
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from stammtisch import bots
from stammtisch.games import GAMES
from tests.simulation import errands
from tests.simulation.audit import Audit
from tests.simulation.clock import VirtualLoop, now
from tests.simulation.people import Phone
from tests.simulation.server import Server

RESTART_EVERY = 90  # seconds, on average
ERRAND_EVERY = 2


class Evening(logging.Handler):
    """Any error that is logged is a fault too."""

    def __init__(self, seed, tables):
        super().__init__(logging.ERROR)
        self.dice, self._size = random.Random(seed), tables
        self.counts, self.faults = Counter(), []
        self.tables, self.phones, self.removed_phones = [], [], []
        self._tasks = []

    def run(self):
        for game in GAMES.values():
            bots.warm_up(game)
        entropy = self.new_dice().randbytes  # for decks, ids and codes
        logging.getLogger().addHandler(self)
        try:
            with (
                patch("os.urandom", entropy),
                patch("random._urandom", entropy),
                tempfile.TemporaryDirectory() as folder,
                asyncio.Runner(loop_factory=lambda: VirtualLoop(self.new_dice())) as runner,
            ):
                runner.run(self._pass(Path(folder)))
        finally:
            logging.getLogger().removeHandler(self)
        return self

    def emit(self, record):
        self.faults.append(self.format(record))

    def fault(self, text):
        self.faults.append(f"at {now():.1f} s, {text}")

    def new_dice(self):
        return random.Random(self.dice.getrandbits(64))

    def start(self, work):
        self._tasks.append(self._group.create_task(work))
        return self._tasks[-1]

    def any_phone(self, new=0.7):
        """A newcomer's, or that of somebody who may be at another table too."""
        known = [phone for phone in self.phones if not phone.retired]
        if known and self.dice.random() >= new:
            return self.dice.choice(known)
        self.phones.append(Phone())
        return self.phones[-1]

    async def _pass(self, folder):
        self.server = Server(folder, self.counts)
        await self.server.start()
        async with asyncio.TaskGroup() as self._group:
            over = asyncio.Event()
            restarts = self._group.create_task(self._restart_until(over, self.new_dice()))
            await self._play(self.new_dice())
            for table in self.tables:
                table.send_home()
            await asyncio.sleep(errands.IN_FLIGHT_SECONDS)
            await asyncio.gather(*(table.finish() for table in self.tables))
            over.set()
            await restarts
            for task in self._tasks:
                task.cancel()
        self.counts["virtual seconds"] += round(now())
        await Audit(self).run()
        await self.server.stop()

    async def _play(self, dice):
        for _ in range(self._size):
            await errands.open_table(self, dice)
        end = now() + dice.uniform(30, 200)
        while now() < end:
            await asyncio.sleep(dice.expovariate(1 / ERRAND_EVERY))
            await dice.choices(list(errands.WEIGHTS), errands.WEIGHTS.values())[0](self, dice)

    async def _restart_until(self, over, dice):
        while not over.is_set():
            await asyncio.sleep(dice.expovariate(1 / RESTART_EVERY))
            is_kill = dice.random() < 0.6
            for _ in range(dice.choice((0, 200)) if is_kill else 0):  # half of the kills wait for a write
                if asyncio.get_running_loop().in_threads:
                    break
                await asyncio.sleep(dice.uniform(0.005, 0.015))
            self.counts["kills" if is_kill else "clean restarts"] += 1
            await (self.server.kill() if is_kill else self.server.stop())
            await asyncio.sleep(dice.uniform(0.5, 8))
            await self.server.start()
