"""Seating the bots that `--bot` names at the browser's tables."""

import logging
from functools import lru_cache

from stammtisch.bots import Bot, bot
from stammtisch.cli.common import fail
from stammtisch.core.deal import Deal
from stammtisch.lab.bot_failure import BotFailure
from stammtisch.lab.own_bots import OwnBot, make_bot
from stammtisch.workers.bot_pool import BotPool

log = logging.getLogger(__name__)

SEATS_REMEMBERED = 64


def pool_of(names: list[str]) -> BotPool:
    """A pool that offers just these bots. No other name is ever imported, whoever sends or stored it."""
    names = list(dict.fromkeys(name.strip() for name in names))
    try:
        own = {name for name in names if isinstance(make_bot(name), OwnBot)}
    except BotFailure as failure:
        fail(failure.report())
    except ValueError as error:
        fail(error)
    seated = lru_cache(SEATS_REMEMBERED)(make_bot)  # a seat keeps its seed, and so its bot with its memory
    reported: set[tuple[str, ...]] = set()

    def make(name: str, seed: int) -> Bot:
        return seated(name, seed) if name in own else bot(name, seed)

    def keep_deal(name: str, error: Exception, deal: Deal) -> None:
        if isinstance(error, BotFailure) and (name, *deal.deck) not in reported:
            reported.add((name, *deal.deck))
            error.deal = deal
            log.error("%s", error.report())

    return BotPool(make, names, names[0], keep_deal)
