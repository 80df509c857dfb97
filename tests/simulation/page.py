"""A table's page on one phone. It knows only what it was sent, and connects again by itself."""

import asyncio

from tests.simulation import habits
from tests.simulation.clock import now
from tests.simulation.line import PhoneLine

OFFLINE = {"type": "error", "code": "offline"}


class Page:
    def __init__(self, table, phone, playful):
        self.table, self.phone, self.playful = table, phone, playful
        self.dice = table.evening.new_dice()
        self.state, self.is_open = {}, True
        self.welcomed = asyncio.Event()
        self._line, self._unanswered, self._wakes = None, {}, 0.0
        self._lost, self._changed = asyncio.Event(), asyncio.Event()
        chores = [self._stay_connected(), self._do_duties(), *([self._follow_whims()] if playful else [])]
        self._tasks = [table.evening.start(chore) for chore in chores]

    def close(self, silently=False):
        self.is_open = False
        self.sleep(0, silently)
        for task in self._tasks:
            task.cancel()

    def sleep(self, seconds, silently):
        """A phone that is put away may hang up, or just stop answering."""
        self._wakes = now() + seconds
        if self._line and silently:
            self._line.go_silent()
        self.lose(self._line)

    def hear(self, line, message):
        if line is not self._line:
            return
        if "state" in message:
            self.state = self.state | message["state"]
            self.welcomed.set()
            self._changed.set()
        elif message["id"] is not None:
            self._settle(message["id"], message)
        elif message["code"] == "error.sent_away":
            self.close()

    def lose(self, line):
        if line and line is self._line:
            line.close()
            self._line = None
            self.welcomed.clear()
            self._lost.set()
            for request in list(self._unanswered):
                self._settle(request, OFFLINE)

    def _settle(self, request, answer):
        if not (waiting := self._unanswered.pop(request)).cancelled():
            waiting.set_result(answer)

    async def send(self, message):
        """Sends it at most once, and returns its `ok` or `error`."""
        if not self.welcomed.is_set() or (message["type"] == "sit" and self.phone.retired):
            return OFFLINE
        answer = self._unanswered[self._line.post(message)] = asyncio.get_running_loop().create_future()
        return await answer

    async def _deliver(self, message):
        """A move is sent until it is answered, whatever has happened since."""
        if message["type"] != "move":
            await self.send(message)
            return
        if self.playful and self.dice.random() < 0.03:
            self._tasks.append(self.table.evening.start(self.send(message)))  # a double tap
        while await self.send(message) is OFFLINE:
            await self.welcomed.wait()
            self.table.evening.counts["moves sent again"] += 1

    async def _stay_connected(self):
        while True:
            await asyncio.sleep(max(self._wakes - now(), self.dice.uniform(0.2, 2)))
            if self.table.evening.server.up.is_set() and now() >= self._wakes:
                self._lost.clear()
                self._line = PhoneLine(self, self.table.tap)
                self.table.connect(self._line)
                await self._lost.wait()

    async def _do_duties(self):
        while True:
            await self.welcomed.wait()
            self._changed.clear()
            if message := habits.duty(self.state, self.dice):
                await asyncio.sleep(habits.thinking_time(message, self.dice, self.playful))
                await self._deliver(message)
            else:
                await self._changed.wait()

    async def _follow_whims(self):
        while True:
            await asyncio.sleep(self.dice.expovariate(1 / habits.WHIM_EVERY))
            await self.welcomed.wait()
            if self.dice.random() < habits.SLEEP_CHANCE:
                self.table.evening.counts["sleeps"] += 1
                self.sleep(self.dice.choice((0, 2, 10, 30, 90)), silently=self.dice.random() < 0.5)
            elif message := habits.whim(self.state, self.dice):
                await asyncio.sleep(self.dice.uniform(0, 2))
                await self._deliver(message)
