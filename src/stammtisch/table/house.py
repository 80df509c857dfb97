"""What all the tables of one server share."""

from collections.abc import Container
from dataclasses import dataclass, field

from stammtisch.table.bot_pool import BotPool
from stammtisch.table.chance import Chance
from stammtisch.table.journal import Journal


@dataclass(frozen=True)
class House:
    journal: Journal
    bots: BotPool = field(default_factory=BotPool)
    chance: Chance = field(default_factory=Chance)
    pace: float = 1.0  # scales every pause
    search_ready: Container[str] = ()  # the games in which bots can search without compiling first
