"""How a server is set up, and the parts that its routes share."""

import asyncio
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from starlette.requests import HTTPConnection

from stammtisch.players.directory import Directory
from stammtisch.players.names import clean_name
from stammtisch.players.player import Device
from stammtisch.rooms.change import Change
from stammtisch.rooms.registry import Registry
from stammtisch.rooms.room import RoomServices
from stammtisch.rooms.slate.slate import Slate
from stammtisch.rooms.slate.state import SlateState
from stammtisch.rooms.table.chance import Chance
from stammtisch.rooms.table.services import SearchingTables, TableServices
from stammtisch.rooms.table.state import TableState
from stammtisch.rooms.table.table import Table
from stammtisch.store.pruning import Pruner
from stammtisch.store.store import Store
from stammtisch.web.addresses import is_loopback
from stammtisch.web.grader import Grader
from stammtisch.web.limits import Client, Clients, Limits
from stammtisch.web.today import Calendar
from stammtisch.workers.bot_pool import BotPool
from stammtisch.workers.coach_pool import CoachPool
from stammtisch.workers.warm_up import WarmUp


@dataclass(frozen=True)
class Config:
    any_host: bool = False  # answer whatever name the server is called by
    public_url: str | None = None  # where others reach the server, without a final slash
    impressum: str | None = None
    privacy: str | None = None
    limits: Limits = field(default_factory=Limits)
    pace: float = 1.0
    grades_when_idle: bool = True
    bots: BotPool = field(default_factory=BotPool)
    chance: Chance = field(default_factory=Chance)


class Site:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        limits = self.limits = config.limits
        self.clients = Clients(limits)
        self.coach = CoachPool(config.bots, limits.coach_queue)
        self.warm_up = WarmUp()
        self.calendar = Calendar(store.days, self.coach, self.warm_up.search)
        self.grader = Grader(store, self.coach, self.warm_up.search)
        self.players = Directory(store.players)
        self.rooms = Registry(limits.tables, limits.idle_seconds)
        self.searching = SearchingTables(limits.master_tables)
        self.pruner = Pruner(store.file, store.writer, limits.record_megabytes * 1_000_000)
        self._for_rooms = RoomServices(store.rooms, self.players, limits.spectators, config.pace)
        self._for_tables = TableServices(
            self._for_rooms, config.bots, config.chance, self.searching, self.warm_up.search.wait_for
        )
        self._background: list[asyncio.Task[None]] = []

    def start(self) -> None:
        chores = [self.warm_up.run(), self.store.writer.scrub(), self.pruner.run(self.rooms, self.players)]
        chores += [self.grader.run()] if self.config.grades_when_idle else []
        self._background = [asyncio.create_task(chore) for chore in chores]

    async def stop(self) -> None:
        for task in self._background:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        self.rooms.close()
        self.coach.close()
        self.config.bots.close()
        await self.store.writer.finish()
        self.store.close()

    def table(self, table_id: str) -> AbstractContextManager[Table]:
        """The live table. Loading it replays its deal, so its game must be compiled."""
        self.store.rooms.game_of(Table.KIND, table_id)
        return self.rooms.visit(table_id, partial(Table, self._for_tables, table_id))

    def slate(self, slate_id: str) -> AbstractContextManager[Slate]:
        self.store.rooms.game_of(Slate.KIND, slate_id)
        return self.rooms.visit(slate_id, partial(Slate, self._for_rooms, slate_id))

    async def open_table(self, state: TableState, opening: Change) -> None:
        self.searching.require_room(state.level)
        opening.document = opening.members = True
        await self.rooms.open(state.id, partial(Table, self._for_tables, state), opening)

    async def open_slate(self, state: SlateState) -> None:
        await self.rooms.open(state.id, partial(Slate, self._for_rooms, state), state.as_written())

    async def enrol(self, client: Client, device: Device) -> None:
        if device.key is not None and not device.player.stored:
            client.count("players")
        await self.players.enrol(device)

    def clean_name(self, typed: str | None) -> str | None:
        return clean_name(typed, self.limits.name_length)

    def link(self, request: HTTPConnection, path: str) -> str:
        """The address under which other people can open a page."""
        if self.config.public_url and is_loopback(request.url.hostname):
            return self.config.public_url + path
        return f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}{path}"


def site_of(request: HTTPConnection) -> Site:
    return cast(Site, request.app.state.site)
