"""Plays one deal between bots under the referee, and times their thinking."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from stammtisch.bots import Bot
from stammtisch.core.deal import Deal
from stammtisch.core.referee import Referee, seeded_catches
from stammtisch.core.view import View
from stammtisch.lab.bot_failure import keeping_the_deal


@dataclass
class Player:
    """A bot whose `choose` is timed."""

    name: str
    bot: Bot
    seconds: list[float] = field(default_factory=list)  # of processor time, for each `choose`

    def __post_init__(self) -> None:
        optional: dict[str, Any] = {name: getattr(self.bot, name, None) for name in ("signs", "interject")}
        vars(self).update({name: method for name, method in optional.items() if method})

    def choose(self, view: View) -> str:
        start = time.thread_time()
        move = self.bot.choose(view)
        self.seconds.append(time.thread_time() - start)
        return move


def play_deal(deal: Deal, players: Sequence[Player], seed: int) -> None:
    referee = Referee(dict(enumerate(players)), seeded_catches(seed))
    with keeping_the_deal(deal):
        while deal.turn is not None:
            referee.advance(deal)
