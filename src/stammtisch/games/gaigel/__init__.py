"""Swabian Gaigel."""

from stammtisch.games.gaigel import features, rules
from stammtisch.games.gaigel.game import Gaigel
from stammtisch.games.gaigel.result import GaigelResult

# Importing `rules` and `features` registers the compiled functions.
__all__ = ["Gaigel", "GaigelResult", "features", "rules"]
