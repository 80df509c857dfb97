"""The real site and its routes, without sockets. It can be stopped, or killed in the middle of a write."""

import asyncio
from contextvars import ContextVar, copy_context
from dataclasses import fields
from unittest.mock import patch

import httpx

from stammtisch.core.errors import Refusal
from stammtisch.store.database import connect
from stammtisch.store.store import Store
from stammtisch.web import conversation, messages
from stammtisch.web.app import create_app
from stammtisch.web.limits import Limits
from stammtisch.web.site import Config, Site
from stammtisch.workers.warm_up import Stage

# These are counted by the real clock, on which an evening takes seconds.
RATES = [field.name for field in fields(Limits) if "_per_" in field.name or "burst" in field.name]
LIMITS = Limits(**dict.fromkeys(RATES, 10**9))

_TASKS = ContextVar("the tasks of a server", default=None)


def _note_task(loop, work, **options):
    """Whatever a task of the server starts belongs to the server too."""
    task, tasks = asyncio.Task(work, loop=loop, **options), _TASKS.get()
    if tasks is not None:
        tasks[task] = None
        task.add_done_callback(tasks.pop)
    return task


def _without_fsync(path):
    connection = connect(path)
    connection.execute("PRAGMA synchronous = OFF")
    return connection


class Server:
    def __init__(self, folder, counts):
        self._folder, self._counts = folder, counts
        self._tasks, self._lines, self._answering = {}, [], []
        self._app = None
        self.up = asyncio.Event()
        asyncio.get_running_loop().set_task_factory(_note_task)

    async def start(self):
        with patch("stammtisch.store.store.connect", _without_fsync):
            self.site = Site(Config(limits=LIMITS), Store(self._folder))
        self._app = self._app or create_app(self.site)
        self._app.state.site = self.site
        await Stage.run(self.site.warm_up)  # the rules, and not the search
        self.up.set()

    async def stop(self):
        """In uvicorn's order: sockets close, requests finish, the site stops."""
        self.up.clear()
        for line in self._lines:
            if line.secret:
                line.hang_up()
        await asyncio.gather(*self._answering)
        await self.site.stop()
        await asyncio.sleep(0.001)
        await self._end()

    async def kill(self):
        self.up.clear()
        self._counts["kills in a write"] += bool(asyncio.get_running_loop().in_threads)
        self.site.store.close()
        await self._end()

    async def _end(self):
        for line in self._lines:
            line.cut()
        self._lines, self._answering = [], []
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.sleep(0)

    def _run(self, work):
        context = copy_context()
        context.run(_TASKS.set, self._tasks)
        return context.run(asyncio.create_task, work)

    def accept(self, line, table_id):
        """What the websocket's route does."""

        async def visit():
            line.device = self.site.players.device(line.secret)
            try:
                with self.site.table(table_id) as table:
                    sender = conversation.Sender(self.site, table, line, self.site.clients.at("everyone"))
                    await conversation.attend(sender, messages.answer)
            except Refusal as refusal:
                line.dismiss(refusal)

        self._lines.append(line)
        task = self._run(visit())
        if line.secret:
            self._answering.append(task)

    async def request(self, method, path, secret, body=None):
        """The response, or None if the server was killed first."""
        await self.up.wait()
        request = httpx.Request(
            method, f"http://localhost{path}", headers={"Cookie": f"player={secret}"}, json=body
        )

        async def answer():
            response = await httpx.ASGITransport(self._app).handle_async_request(request)
            await response.aread()
            return response

        task = self._run(answer())
        self._answering.append(task)
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    async def insist(self, method, path, secret, body=None):
        while (response := await self.request(method, path, secret, body)) is None:
            pass
        return response
