"""The coach works here, on one thread beside the event loop. Clients take turns, and bots go first."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from stammtisch.coach.replay import review_to_dict
from stammtisch.coach.review import Point, Review, points, stops
from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.workers.bot_pool import BotPool

REVIEWS_KEPT = 200
GIVE_WAY_SECONDS = 0.1

Value = TypeVar("Value")
Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class Asker(NamedTuple):
    """Addresses take turns, and so do the devices behind one address."""

    address: str
    device: str | None


THE_SERVER = Asker("", None)


@dataclass(frozen=True)
class ReviewJob:
    asker: Asker
    found: list[Point]  # grows until it has `total` items
    total: int
    task: asyncio.Task[Json]


class CoachPool:
    def __init__(self, bots: BotPool, queue: int) -> None:
        self._bots = bots
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, "coach")
        self._waiting: dict[str, dict[str | None, deque[Job]]] = {}  # next to be served first
        self._serving: asyncio.Task[None] | None = None
        self._reviews: OrderedDict[Hashable, ReviewJob] = OrderedDict()

    async def run(self, asker: Asker, work: Callable[..., Value], *arguments: Any) -> Value:
        """Does a short piece of work in the asker's turn, unless too many of theirs are waiting."""
        if len(self._waiting.get(asker.address, {}).get(asker.device, ())) >= self._queue:
            raise Refusal("coach_busy")
        return await self._in_turn(asker, partial(work, *arguments))

    async def first_of(self, asker: Asker, pieces: Iterator[Value | None]) -> Value:
        """Takes a turn for each piece of a long work, until one gives something."""
        while (found := await self._in_turn(asker, pieces.__next__)) is None:
            await self._give_way()
        return found

    @property
    def is_idle(self) -> bool:
        return self._serving is None and not self._bots.thinking

    async def _give_way(self) -> None:
        if self._bots.thinking > 1:
            await asyncio.sleep(GIVE_WAY_SECONDS)

    def review_of(self, key: Hashable) -> ReviewJob | None:
        """A review that is under way or was finished lately."""
        return self._reviews.get(key)

    def begin_review(
        self, asker: Asker, key: Hashable, deal: Deal, seat: int, keep: Callable[[Review], Awaitable[None]]
    ) -> ReviewJob:
        theirs = [job.task for job in self._reviews.values() if job.asker == asker and not job.task.done()]
        if len(theirs) >= self._queue:
            raise Refusal("coach_busy")
        found: list[Point] = []

        async def review() -> Json:
            try:
                if theirs:  # one at a time, so that a hint waits for one piece at most
                    await asyncio.wait(theirs)
                await self._find_points(asker, deal, seat, found)
                await keep(Review(found))
            except Exception:
                del self._reviews[key]  # so that it can be asked for again
                raise
            return review_to_dict(deal, Review(found))

        job = self._reviews[key] = ReviewJob(asker, found, len(stops(deal)), asyncio.create_task(review()))
        for old in [old for old, kept in self._reviews.items() if kept.task.done()][:-REVIEWS_KEPT]:
            del self._reviews[old]
        return job

    def close(self) -> None:
        for task in (self._serving, *(job.task for job in self._reviews.values())):
            if task is not None:
                task.cancel()
        self._thread.shutdown(cancel_futures=True)

    async def _find_points(self, asker: Asker, deal: Deal, seat: int, found: list[Point]) -> None:
        next_piece = partial(next, points(deal, seat), None)
        while point := await self._in_turn(asker, next_piece):
            found.append(point)
            await self._give_way()

    def _in_turn(self, asker: Asker, work: Callable[[], Value]) -> asyncio.Future[Value]:
        answer: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker.address, {}).setdefault(asker.device, deque()).append((work, answer))
        self._serving = self._serving or asyncio.create_task(self._serve())
        return answer

    async def _serve(self) -> None:
        while self._waiting:
            address, devices = next(iter(self._waiting.items()))
            device, jobs = next(iter(devices.items()))
            work, answer = jobs.popleft()
            if not answer.cancelled():
                await self._do(work, answer)
            _send_to_the_back(devices, device)
            _send_to_the_back(self._waiting, address)
        self._serving = None

    async def _do(self, work: Callable[[], Any], answer: asyncio.Future[Any]) -> None:
        done = asyncio.get_running_loop().run_in_executor(self._thread, work)
        await asyncio.wait([done])
        error = done.exception()
        if not answer.cancelled():
            answer.set_exception(error) if error else answer.set_result(done.result())


def _send_to_the_back(line: dict[Any, Any], key: object) -> None:
    if rest := line.pop(key):
        line[key] = rest
