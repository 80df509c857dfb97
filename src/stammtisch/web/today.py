"""What is the same for everyone on a day. Each part is made when it is first needed, and then stored."""

import asyncio
import datetime
import json
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from stammtisch.coach import daily
from stammtisch.core import record
from stammtisch.core.sheet import Json
from stammtisch.store.days import Days
from stammtisch.workers.coach_pool import THE_SERVER, CoachPool
from stammtisch.workers.warm_up import Stage


class Calendar:
    def __init__(self, days: Days, coach: CoachPool, search: Stage) -> None:
        self._days, self._coach, self._search = days, coach, search
        self._making: dict[tuple[str, str, str], asyncio.Task[None]] = {}

    def today(self) -> str:
        return datetime.date.today().isoformat()

    async def seed(self, day: str, game: str) -> int:
        async def make() -> int:
            return secrets.randbits(63)

        return int(await self._once(day, game, "seed", make))

    async def masters_points(self, day: str, game: str, number: int) -> int:
        async def make() -> int:
            await self._search.wait_for(game)
            pieces = daily.masters_points(game, await self.seed(day, game), number)
            return await self._coach.first_of(THE_SERVER, pieces)

        return int(await self._once(day, game, f"master {number}", make))

    async def puzzle(self, day: str, game: str) -> Json:
        """Its `record` ends at the position."""

        async def make() -> Json:
            await self._search.wait_for(game)
            found = await self._coach.first_of(THE_SERVER, daily.puzzle_of(game, await self.seed(day, game)))
            text = json.dumps(record.to_record(found.deal))
            return {"version": 1, "record": text, "seat": found.seat, "solution": found.solution}

        return dict(await self._once(day, game, "puzzle", make))

    async def _once(self, day: str, game: str, name: str, make: Callable[[], Awaitable[object]]) -> Any:
        key = day, game, name

        async def make_and_keep() -> None:
            try:
                await self._days.keep(*key, await make())
            finally:
                del self._making[key]

        if self._days.value(*key) is None:
            if key not in self._making:
                self._making[key] = asyncio.create_task(make_and_keep())
            await asyncio.shield(self._making[key])
        return self._days.value(*key)
