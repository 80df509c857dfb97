"""Keeping score for games with real cards. Each game has a module here, named after it."""

from stammtisch.coach.scorekeeping.book import ScoreBook
from stammtisch.coach.scorekeeping.scorer import BadEntry, Entry, scorer_of

__all__ = ["BadEntry", "Entry", "ScoreBook", "scorer_of"]
