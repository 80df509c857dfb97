"""How a server is set up, and the parts that its routes share."""

from dataclasses import dataclass, field
from typing import cast

from starlette.requests import HTTPConnection

from stammtisch.store.store import Store
from stammtisch.table.bot_pool import BotPool
from stammtisch.table.chance import Chance
from stammtisch.table.coach_pool import CoachPool
from stammtisch.table.hall import Hall
from stammtisch.table.house import House
from stammtisch.table.warm_up import WarmUp
from stammtisch.web.addresses import is_loopback
from stammtisch.web.limits import Clients, Limits
from stammtisch.web.slate_room import SlateRooms


@dataclass(frozen=True)
class Config:
    any_host: bool = False  # answer whatever name the server is called by
    public_url: str | None = None  # where others reach the server, without a final slash
    impressum: str | None = None
    privacy: str | None = None
    limits: Limits = field(default_factory=Limits)
    pace: float = 1.0
    bots: BotPool = field(default_factory=BotPool)
    chance: Chance = field(default_factory=Chance)


class Site:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.limits = config.limits
        self.clients = Clients(config.limits)
        self.coach = CoachPool(config.bots, config.limits.coach_queue)
        warm_up = WarmUp()
        house = House(store, config.bots, config.chance, config.pace, warm_up.search.ready)
        self.hall = Hall(house, warm_up, config.limits.tables, config.limits.idle_seconds)
        self.slates = SlateRooms(store, config.pace, config.limits.spectators)

    def link(self, request: HTTPConnection, path: str) -> str:
        """The address under which other people can open a page."""
        if self.config.public_url and is_loopback(request.url.hostname):
            return self.config.public_url + path
        return f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}{path}"


def site_of(request: HTTPConnection) -> Site:
    return cast(Site, request.app.state.site)
