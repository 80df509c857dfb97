"""The coach works here, on one thread beside the event loop, and gives way to bots."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from stammtisch.coach.replay import review_to_dict
from stammtisch.coach.review import Moment, Review, moments, stops
from stammtisch.core.deal import Deal
from stammtisch.core.sheet import Json
from stammtisch.table.bot_pool import BotPool
from stammtisch.table.refusal import Refusal

REVIEWS_KEPT = 200
GIVE_WAY_SECONDS = 0.1

Value = TypeVar("Value")


@dataclass(frozen=True)
class ReviewJob:
    found: list[Moment]  # grows until it has `total` items
    total: int
    task: asyncio.Task[Json]


class CoachPool:
    """Reviews run one at a time and in small pieces, so a hint waits for one piece at most."""

    def __init__(self, bots: BotPool, queue: int) -> None:
        self._bots = bots
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, "coach")
        self._unanswered = 0
        self._reviewing = asyncio.Lock()
        self._reviews: OrderedDict[Hashable, ReviewJob] = OrderedDict()

    async def run(self, work: Callable[..., Value], *arguments: Any) -> Value:
        """Does a short piece of work, unless too many are waiting."""
        if self._unanswered >= self._queue:
            raise Refusal("coach_busy")
        self._unanswered += 1
        try:
            return await self._on_thread(work, *arguments)
        finally:
            self._unanswered -= 1

    def review_of(self, key: Hashable) -> ReviewJob | None:
        """A review that is under way or was finished lately."""
        return self._reviews.get(key)

    def begin_review(
        self, key: Hashable, deal: Deal, seat: int, keep: Callable[[Review], Awaitable[None]]
    ) -> ReviewJob:
        if sum(not job.task.done() for job in self._reviews.values()) >= self._queue:
            raise Refusal("coach_busy")
        found: list[Moment] = []
        task = asyncio.create_task(self._review(key, deal, seat, found, keep))
        job = self._reviews[key] = ReviewJob(found, len(stops(deal)), task)
        if len(self._reviews) > REVIEWS_KEPT + self._queue:
            self._reviews.popitem(last=False)
        return job

    def close(self) -> None:
        for job in self._reviews.values():
            job.task.cancel()
        self._thread.shutdown(cancel_futures=True)

    async def _review(
        self,
        key: Hashable,
        deal: Deal,
        seat: int,
        found: list[Moment],
        keep: Callable[[Review], Awaitable[None]],
    ) -> Json:
        try:
            async with self._reviewing:
                pieces = moments(deal, seat)
                while moment := await self._on_thread(next, pieces, None):
                    found.append(moment)
                    if self._bots.effort < 1:
                        await asyncio.sleep(GIVE_WAY_SECONDS)
            await keep(Review(found))
        except Exception:
            self._reviews.pop(key, None)  # so that it can be asked for again
            raise
        return review_to_dict(deal, Review(found))

    async def _on_thread(self, work: Callable[..., Value], *arguments: Any) -> Value:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
