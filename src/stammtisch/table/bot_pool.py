"""Bots think here, off the event loop. They are handed views and nothing else."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from stammtisch.bots import DEFAULT_LEVEL, LEVELS, bot
from stammtisch.core.deal import Deal
from stammtisch.core.view import View
from stammtisch.table.refusal import Refusal

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Question:
    """What one bot is asked at one position."""

    seat: int
    level: str
    seed: int
    view: View
    moves: Sequence[str]  # those it may make now
    fallback: str | None  # on turn, the move made if it fails; None for any other seat
    may_sign: bool
    may_search: bool = True


@dataclass
class Decision:
    signs: list[tuple[int, str]] = field(default_factory=list)
    move: tuple[int, str] | None = None
    failures: list[tuple[str, Exception]] = field(default_factory=list)  # each with the bot's level


class BotPool:
    def __init__(
        self,
        make_bot: Callable[..., Any] = bot,
        levels: Sequence[str] = LEVELS,
        default_level: str = DEFAULT_LEVEL,
        on_failure: Callable[[str, Exception, Deal], None] = lambda level, error, deal: None,
    ) -> None:
        self.on_failure = on_failure
        self.levels = levels
        self.default_level = default_level
        self._make_bot = make_bot
        self._workers = max(1, (os.cpu_count() or 1) - 1)  # one core stays with the event loop
        self._threads = ThreadPoolExecutor(self._workers, "bot")
        self._unanswered = 0

    def check_level(self, level: str | None) -> str | None:
        """Only the levels on offer, as a client could otherwise ask for an endless search."""
        if level not in (None, "random", *self.levels):
            raise Refusal("no_such_level")
        return level

    @property
    def effort(self) -> float:
        """Shares out one full think among all that queue, so a long queue takes no longer."""
        return min(1.0, self._workers / max(1, self._unanswered))

    async def decide(self, questions: Sequence[Question]) -> Decision:
        self._unanswered += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, self._decide, questions)
        finally:
            self._unanswered -= 1

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _decide(self, questions: Sequence[Question]) -> Decision:
        decision = Decision()
        # Whoever wants to cut in comes before the seat on turn.
        for question in sorted(questions, key=lambda question: question.fallback is not None):
            try:
                self._ask(question, decision)
            except Exception as error:
                decision.failures.append((question.level, error))
                log.exception("The bot %s on seat %d failed", question.level, question.seat)
                if decision.move is None and question.fallback is not None:
                    decision.move = question.seat, question.fallback
        return decision

    def _ask(self, question: Question, decision: Decision) -> None:
        effort = self.effort if question.may_search else 0.0
        player = self._make_bot(question.level, question.seed, effort=effort)
        if question.may_sign and hasattr(player, "signs"):
            # One sign at a time, so that people can read them.
            decision.signs += [(question.seat, name) for name in player.signs(question.view)[:1]]
        if decision.move is not None or not question.moves:
            return
        if question.fallback is not None:
            move = player.choose(question.view)
        elif not hasattr(player, "interject") or (move := player.interject(question.view)) is None:
            return
        if move not in question.moves:
            raise ValueError(f"{move!r} is not a legal move")
        decision.move = question.seat, move
