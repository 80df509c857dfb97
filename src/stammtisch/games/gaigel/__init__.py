"""Swabian Gaigel."""

from stammtisch.games.gaigel import rules
from stammtisch.games.gaigel.game import Gaigel
from stammtisch.games.gaigel.result import GaigelResult

# Importing `rules` registers the compiled functions.
__all__ = ["Gaigel", "GaigelResult", "rules"]
