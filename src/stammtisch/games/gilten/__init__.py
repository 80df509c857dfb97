"""Tyrolean Gilten."""

from stammtisch.games.gilten import rules
from stammtisch.games.gilten.game import Gilten
from stammtisch.games.gilten.result import GiltenResult

# Importing `rules` registers the compiled functions.
__all__ = ["Gilten", "GiltenResult", "rules"]
