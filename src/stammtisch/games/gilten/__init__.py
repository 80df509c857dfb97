"""Tyrolean Gilten."""

from stammtisch.games.gilten import features, rules
from stammtisch.games.gilten.game import Gilten
from stammtisch.games.gilten.result import GiltenResult

# Importing `rules` and `features` registers the compiled functions.
__all__ = ["Gilten", "GiltenResult", "features", "rules"]
