"""Keeping score for games with real cards. Each game has a module here, named after it."""

from stammtisch.scoring.book import ScoreBook
from stammtisch.scoring.scorer import BadEntry, Entry, scorer_of

__all__ = ["BadEntry", "Entry", "ScoreBook", "scorer_of"]
