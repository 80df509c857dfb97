"""Stands in for a websocket. Messages take a while and keep their order, until the line goes silent."""

import asyncio
import json

from pydantic_core import from_json

from tests.simulation.clock import later, now

LOSS_CHANCE = 0.01  # for each message to the server, and for each answer


class Line:
    """To the server it is a `Connection` and its wire. `tap` hears all that it says, even what is lost."""

    link = "http://localhost/t/any"

    def __init__(self, secret, tap):
        self.secret, self.device, self.connected = secret, None, True
        self.state, self.wire, self.has_more = {}, self, False
        self._tap, self._shown, self._inbox = tap, {}, asyncio.Queue()

    def welcome(self, parts, events):
        self._shown = {}
        self._show("welcome", parts, events)

    def update(self, parts, events):
        self._show("update", parts, events)

    def _show(self, kind, parts, events):
        news = parts.items() - self._shown.items()
        changed = {name.decode(): from_json(part) for name, part in sorted(news)}
        self._shown |= parts
        self.state = self.state | changed
        if changed or events != b"[]":
            self.send({"type": kind, "state": changed, "events": from_json(events)})

    def warn(self, refusal, request=None):
        self.send({"type": "error", "id": request, "code": refusal.key})

    def send(self, message):
        self._tap(self, message)

    def dismiss(self, refusal):
        self.warn(refusal)
        self.hang_up()

    async def receive(self):
        return await self._inbox.get() if self.connected else None

    def hang_up(self):
        self.connected = False
        self._inbox.put_nowait(None)

    def cut(self):
        """The server is gone, and says nothing more."""
        self.hang_up()
        self._tap = lambda line, message: None


class PhoneLine(Line):
    def __init__(self, page, tap):
        super().__init__(page.phone.secret, tap)
        self.page, self.sent, self.silent = page, [], False
        self._dice = page.dice
        self._delay = self._dice.choice((0.02, 0.05, 0.1, 0.4))
        self._due = 0.0

    @property
    def works(self):
        return self.connected and not self.silent

    def post(self, message):
        """Sends it to the server, and returns its id."""
        self.sent.append(message)
        self._may_lose("messages lost")
        if not self.silent:
            self._carry(self._inbox.put_nowait, json.dumps(message | {"id": len(self.sent) - 1}).encode())
        return len(self.sent) - 1

    def close(self):
        """The page hangs up, which the server hears only on a line that works."""
        if not self.silent:
            self._carry(self.hang_up)

    def go_silent(self):
        if self.works:
            self.silent = True
            self.page.table.watch.look()
            later(self._dice.uniform(20, 40), self.hang_up)  # the server's ping has no answer
            later(self._dice.uniform(6, 21), self.page.lose, self)  # and nor has the page's

    def send(self, message):
        super().send(message)
        if "id" in message:
            self._may_lose("answers lost")
        if self.works:
            self._carry(self._arrive, message)

    def hang_up(self):
        if self.works:
            self._carry(self.page.lose, self)
        super().hang_up()
        self.page.table.watch.look()

    def cut(self):
        super().cut()
        self.silent = True  # what was on its way is lost

    def _arrive(self, message):
        if not self.silent:
            self.page.hear(self, message)

    def _may_lose(self, what):
        if self.works and self._dice.random() < LOSS_CHANCE:
            self.page.table.evening.counts[what] += 1
            self.go_silent()

    def _carry(self, arrive, *arguments):
        self._due = max(self._due + 1e-6, now() + self._delay)
        later(self._due - now(), arrive, *arguments)
