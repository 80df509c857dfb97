"""Keeping score for games with real cards. Each game has a module here, named after it."""

from stammtisch.scoring.book import ScoreBook
from stammtisch.scoring.scorer import BadEntry, Entry
from stammtisch.scoring.scorers import SCORERS

__all__ = ["SCORERS", "BadEntry", "Entry", "ScoreBook"]
