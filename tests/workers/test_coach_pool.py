import asyncio

import pytest

from stammtisch.core.errors import Refusal
from stammtisch.workers.bot_pool import BotPool
from stammtisch.workers.coach_pool import Asker, CoachPool

GREEDY, NEIGHBOUR, STRANGER = Asker("here", "a"), Asker("here", "b"), Asker("there", "c")


def order_of(askers, queue=32):
    async def ask():
        pool, done = CoachPool(BotPool(), queue), []
        await asyncio.gather(*(pool.run(asker, done.append, asker) for asker in askers))
        return done

    return asyncio.run(ask())


def test_addresses_take_turns_and_so_do_the_devices_behind_one():
    assert order_of([GREEDY] * 24 + [NEIGHBOUR, STRANGER])[:4] == [GREEDY, STRANGER, NEIGHBOUR, GREEDY]


def test_many_devices_behind_one_address_get_no_more_turns():
    assert order_of([*(Asker("here", str(number)) for number in range(50)), STRANGER])[1] == STRANGER


def test_only_the_one_who_asks_too_much_is_refused():
    assert len(order_of([GREEDY] * 3 + [NEIGHBOUR] * 3, queue=3)) == 6
    with pytest.raises(Refusal, match="busy"):
        order_of([GREEDY] * 4, queue=3)
