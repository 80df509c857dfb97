"""Where the tables' bots think. One that may take long does so in a thread, always with its whole budget."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from stammtisch import bots
from stammtisch.core.deal import Deal, Step
from stammtisch.core.errors import Refusal
from stammtisch.core.game import Game
from stammtisch.core.referee import Referee
from stammtisch.core.view import View

log = logging.getLogger(__name__)

SEARCHING = ("master", "ismcts")


def searches(level: str | None) -> bool:
    return level is not None and level.lower().partition(":")[0] in SEARCHING


def version_of(level: str, game: Game) -> str | None:
    """None for a bot that has no weights of ours."""
    return bots.version(level, game) if level.partition(":")[0] in bots.LEVELS else None


class _Guarded:
    """A bot that cannot stop its table: if it fails, it stays silent or makes a harmless move."""

    def __init__(self, make: Callable[[], Any], on_failure: Callable[[Exception], None]) -> None:
        self._make, self._on_failure = make, on_failure
        self._bot: Any = None

    def signs(self, view: View) -> list[str]:
        return self._ask("signs", view, lambda signs: set(signs) <= set(view.game.signs)) or []

    def interject(self, view: View) -> str | None:
        move: str | None = self._ask(
            "interject", view, lambda move: move is None or move in view.legal_moves()
        )
        return move

    def choose(self, view: View) -> str:
        legal = view.legal_moves()
        harmless = [move for move in legal if move not in view.game.grave_moves] or legal
        return self._ask("choose", view, legal.__contains__) or harmless[0]

    def _ask(self, method: str, view: View, is_allowed: Callable[[Any], bool]) -> Any:
        try:
            self._bot = self._bot or self._make()
            if not hasattr(self._bot, method):
                return None
            answer = getattr(self._bot, method)(view)
            if not is_allowed(answer):
                raise ValueError(f"{method} gave {answer!r}, which is not legal")
        except Exception as error:
            self._on_failure(error)
            return None
        return answer


class BotPool:
    def __init__(
        self,
        make_bot: Callable[[str, int], Any] = bots.bot,
        levels: Sequence[str] = bots.LEVELS,
        default_level: str = bots.DEFAULT_LEVEL,
        on_failure: Callable[[str, Exception, Deal], None] = lambda level, error, deal: None,
    ) -> None:
        self.levels = levels
        self.default_level = default_level
        self.thinking = 0
        self._on_failure = on_failure
        self._make_bot = make_bot
        workers = max(1, (os.cpu_count() or 1) - 1)  # one core stays with the event loop
        self._threads = ThreadPoolExecutor(workers, "bot")

    def check_level(self, level: str | None) -> str | None:
        """Only the levels on offer, as a client could otherwise ask for an endless search."""
        if level not in (None, "random", *self.levels):
            raise Refusal("no_such_level")
        return level

    async def advance(
        self, referee: Referee, deal: Deal, levels: Mapping[int, str], seed: int, handed_over: bool
    ) -> list[Step]:
        """Seats bots of these levels under the referee, and lets them go on in a copy of a deal."""
        seated = replace(referee, bots={seat: self._seat(seat, levels[seat], seed, deal) for seat in levels})
        if self._make_bot is bots.bot and not any(map(searches, levels.values())):
            return seated.advance(deal, handed_over)  # in less time than a thread takes to wake
        self.thinking += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._threads, seated.advance, deal, handed_over
            )
        finally:
            self.thinking -= 1

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _seat(self, seat: int, level: str, seed: int, deal: Deal) -> _Guarded:
        def report(error: Exception) -> None:
            log.error("The bot %s on seat %d failed", level, seat, exc_info=error)
            self._on_failure(level, error, deal.copy())

        return _Guarded(lambda: self._make_bot(level, seed + seat), report)
