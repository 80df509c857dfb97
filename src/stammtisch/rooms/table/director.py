"""Whatever a table does by itself: bots cut, sign and move after a pause, and the next deal begins."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from stammtisch.core.errors import Refusal, StorageFailure
from stammtisch.core.referee import Referee
from stammtisch.rooms.change import Change
from stammtisch.rooms.room import Room
from stammtisch.rooms.table import course, pacing, play, waiting
from stammtisch.rooms.table.services import TableServices
from stammtisch.rooms.table.state import TableState
from stammtisch.workers.bot_pool import searches

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
Job = Callable[[], Awaitable[None]]


class Director:
    def __init__(self, room: Room[TableState], services: TableServices) -> None:
        self._room = room
        self._services = services
        self._pace = services.rooms.pace
        self._seed = room.state.daily.bot_seed if room.state.daily else services.chance.bot_seed()
        self._situation: object = None
        self._plan = 0  # counts them
        self._task: asyncio.Task[None] | None = None
        self._held_at: int | None = None
        self._hold: asyncio.Task[None] | None = None

    def review(self, change: Change) -> None:
        """Plans the next thing to do. Signs and chat leave the plan and its clock as they are."""
        state = self._room.state
        job, delay = self._next_job(state, change) if self._room.audience.has_player else (None, 0.0)
        hurry = state.phase in ("between", "over") and not delay
        situation = job and (state.phase, state.at, state.handed_over_at, state.bots, hurry)
        if self._hold and state.at != self._held_at:
            self._hold.cancel()
        if situation == self._situation:
            return
        self._situation, self._plan = situation, self._plan + 1
        if self._task is not None:
            self._task.cancel()
        self._task = job and self._room.start(self._run(job, delay * self._pace))

    def hold(self, at: int, on: bool) -> None:
        """Keeps the bots waiting at this position, once."""
        if self._hold and not on:
            self._hold.cancel()
        elif on and at != self._held_at:
            self._held_at, self._hold = at, self._room.start(asyncio.sleep(pacing.HOLD))

    def _next_job(self, state: TableState, change: Change) -> tuple[Job | None, float]:
        if state.phase in ("between", "over") and state.ready and not waiting.held_up(state):
            if not waiting.not_ready(state):
                return self._next_deal, 0.0
            if state.phase == "between":
                return self._next_deal, pacing.NEXT_DEAL_AT_THE_LATEST
        elif (bots := state.bots) and (state.phase == "play" or state.cutter in bots):
            pause = pacing.bot_pause((event.type for event in change.events), state.settings.speed)
            return self._let_bots_act if state.phase == "play" else self._cut, pause
        return None, 0.0

    async def _run(self, job: Job, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            try:
                return await job()
            except StorageFailure as failure:
                self._room.audience.warn(failure)
            except Exception:
                log.exception("A table could not go on by itself, and will try again")
            await asyncio.sleep(RETRY_SECONDS * max(self._pace, 0.01))

    async def _act(self, action: Callable[[TableState], Change]) -> None:
        """Applies the action unless the plan has changed meanwhile. Once begun, it is not cancelled."""
        plan = self._plan

        def unless_outdated(state: TableState) -> Change:
            if plan != self._plan:
                raise Refusal("stale")
            return action(state)

        async def apply() -> None:
            try:
                await self._room.change(unless_outdated)
            except Refusal:
                if plan == self._plan and not self._room.closed:
                    raise

        await asyncio.shield(apply())

    async def _next_deal(self) -> None:
        await self._act(partial(course.next_deal, chance=self._services.chance))

    async def _cut(self) -> None:
        chance = self._services.chance

        def cut(state: TableState) -> Change:
            assert state.cutter is not None
            return course.cut(state, state.cutter, None, state.game.can_knock and chance.bot_knocks(), chance)

        await self._act(cut)

    async def _let_bots_act(self) -> None:
        services = self._services
        async with self._room.reading() as state:
            deal, levels = state.require_live().deal.copy(), state.bots
            referee = Referee({}, services.chance.catches(state.settings.catch_chance), bool(state.signs))
            handed_over = state.handed_over_at == state.at
        if any(map(searches, levels.values())):
            await services.search_compiled(deal.game.name)
        steps = await services.bots.advance(referee, deal, levels, self._seed, handed_over)
        if signs := [step for step in steps if step.seen_by is not None]:
            await self._act(partial(play.steps_of_bots, steps=signs))
        if moves := steps[len(signs) :]:
            if self._hold:
                await asyncio.wait([self._hold])
            await self._act(partial(play.steps_of_bots, steps=moves))
