"""Grades the deals that people have played, while the server has nothing better to do."""

import asyncio
import logging
import time
from contextlib import suppress

from stammtisch.coach.grading import Grade, grading
from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal
from stammtisch.store.coaching import Ungraded
from stammtisch.store.store import Store
from stammtisch.workers.bot_pool import version_of
from stammtisch.workers.coach_pool import THE_SERVER, CoachPool
from stammtisch.workers.warm_up import Stage

log = logging.getLogger(__name__)

LOOK_SECONDS, REST_SECONDS = 0.3, 2.0
IDLE_SHARE = 0.15  # of a core


class Grader:
    def __init__(self, store: Store, coach: CoachPool, search: Stage) -> None:
        self._store, self._coach, self._search = store, coach, search

    async def run(self) -> None:
        while True:
            before = time.process_time()
            await asyncio.sleep(LOOK_SECONDS)
            is_idle = self._coach.is_idle and time.process_time() - before < IDLE_SHARE * LOOK_SECONDS
            with suppress(Refusal):  # the database fails, and says so itself
                if is_idle and await self.grade_one():
                    continue
            await asyncio.sleep(REST_SECONDS)

    async def grade_one(self) -> bool:
        if (waiting := self._store.coaching.ungraded()) is None:
            return False
        await self._search.wait_for(waiting.game)
        try:
            version, grade = await self._grade(waiting)
        except Exception:
            log.exception("A deal could not be graded, and is left out")
            version, grade = None, Grade()
        await self._store.coaching.keep_grade(waiting, version, grade)
        return True

    async def _grade(self, waiting: Ungraded) -> tuple[str | None, Grade]:
        deal = await self._coach.run(THE_SERVER, record.loads, waiting.record)
        assert isinstance(deal, Deal)
        by_others = self._store.ledger.steps_of_others(waiting.match, waiting.number, waiting.seat)
        grade = await self._coach.first_of(THE_SERVER, grading(deal, waiting.seat, by_others, waiting.hinted))
        return version_of("master", deal.game), grade
