"""Measures one bot against another, on the same cards from both sides."""

from stammtisch.lab.arena.contest import Contest
from stammtisch.lab.arena.outcome import Outcome
from stammtisch.lab.arena.running import run_contest
from stammtisch.lab.bot_failure import BotFailure

__all__ = ["BotFailure", "Contest", "Outcome", "run_contest"]
