"""Whatever a table does by itself: bots cut, sign and move after a pause, and the next deal begins."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from stammtisch.core.errors import CodedError
from stammtisch.table import pacing, play
from stammtisch.table.audience import News
from stammtisch.table.bot_pool import Question
from stammtisch.table.refusal import Refusal, StorageFailure
from stammtisch.table.state import Event, TableState

if TYPE_CHECKING:
    from stammtisch.table.table import Action, Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
Job = Callable[[], Awaitable[None]]


class Director:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._house = table.house
        self._seed = table.house.chance.bot_seed()
        self._situation: object = None
        self._task: asyncio.Task[None] | None = None
        self._not_held = asyncio.Event()
        self._not_held.set()
        self._held_at: int | None = None
        self._hold_timer: asyncio.TimerHandle | None = None

    def review(self, state: TableState, news: News) -> None:
        """Plans the next thing to do. Signs and chat leave the plan and its clock as they are."""
        attended = self._table.audience.has_player
        waiting_for = play.waiting_for(state, self._table.audience.present)
        levels = [state.bot_level(seat) for seat in range(len(state.seats))]
        free = any(seat.is_free for seat in state.seats)
        agreed = (bool(state.ready) and not free, not waiting_for)
        situation = (attended, state.phase, state.at, state.handed_over_at, levels, agreed)
        if situation == self._situation:
            return
        self._situation = situation
        if state.at != self._held_at:
            self._release()
        if self._task is not None:
            self._task.cancel()
            self._task = None
        if not attended:
            return
        if state.phase == "play" and any(levels):
            self._plan(self._let_bots_act, self._pause(state, news))
        elif state.cutter is not None and levels[state.cutter]:
            self._plan(partial(self._cut, state.cutter), self._pause(state, news))
        elif agreed == (True, True):
            self._plan(self._go_on, 0)
        elif agreed[0] and state.phase == "between":
            self._plan(self._go_on, pacing.NEXT_DEAL_AT_THE_LATEST)

    def hold(self, at: int, on: bool) -> None:
        """Keeps the bots waiting at this position, once."""
        if not on:
            self._release()
        elif at != self._held_at:
            self._held_at = at
            self._not_held.clear()
            self._hold_timer = asyncio.get_running_loop().call_later(pacing.HOLD, self._release)

    def _release(self) -> None:
        if self._hold_timer is not None:
            self._hold_timer.cancel()
        self._not_held.set()

    def _pause(self, state: TableState, news: News) -> float:
        return pacing.bot_pause(news.as_seen_by(state, None), state.settings.speed)

    def _plan(self, job: Job, delay: float) -> None:
        self._task = asyncio.create_task(self._run(job, delay * self._house.pace))

    async def _run(self, job: Job, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            try:
                return await job()
            except StorageFailure as failure:
                self._table.audience.warn(failure)
            except Exception:
                log.exception("A table could not go on by itself, and will try again")
            await asyncio.sleep(RETRY_SECONDS * max(self._house.pace, 0.01))

    async def _act(self, action: "Action", one_step: bool = False) -> None:
        """Applies the action unless the plan has changed meanwhile. Once begun, it is not cancelled."""
        plan = self._task

        def unless_outdated(state: TableState) -> list[Event]:
            if plan is not self._task:
                raise Refusal("stale")
            return action(state)

        async def apply() -> None:
            try:
                await self._table.change(unless_outdated, one_step=one_step)
            except StorageFailure:
                if plan is self._task:
                    raise
            except CodedError as refusal:
                log.debug("A planned action was dropped: %s", refusal)

        await asyncio.shield(apply())

    async def _go_on(self) -> None:
        await self._act(partial(play.go_on, chance=self._house.chance))

    async def _cut(self, seat: int) -> None:
        chance = self._house.chance
        await self._act(
            lambda state: play.cut(state, seat, None, state.game.can_knock and chance.bot_knocks(), chance)
        )

    async def _let_bots_act(self) -> None:
        async with self._table.reading() as state:
            at, questions, deal = state.at, self._questions(state), state.require_deal().copy()
        decision = await self._house.bots.decide(questions)
        for level, error in decision.failures:
            self._house.bots.on_failure(level, error, deal)
        for seat, name in decision.signs:
            await self._act(partial(play.sign, seat=seat, name=name, chance=self._house.chance), True)
        if decision.move is not None:
            seat, move = decision.move
            await self._not_held.wait()
            await self._act(partial(play.move, seat=seat, move=move, at=at), True)

    def _questions(self, state: TableState) -> list[Question]:
        deal, questions = state.require_deal(), []
        may = {"may_sign": bool(state.signs), "may_search": state.game_name in self._house.search_ready}
        for seat in range(len(state.seats)):
            level = state.bot_level(seat)
            if level is None:
                continue
            on_turn = seat == deal.turn
            # A bot neither takes an answer out of its partner's mouth nor goes before a person's.
            waits = play.answers_first(state) is not None if on_turn else play.may_answer(deal, seat)
            moves = [] if waits else list(deal.legal_moves(seat))
            harmless = [move for move in moves if move not in deal.game.grave_moves] or moves
            fallback = harmless[0] if on_turn and harmless else None
            if moves or state.signs:
                view = deal.view(seat)
                questions.append(Question(seat, level, self._seed + seat, view, moves, fallback, **may))
        return questions
