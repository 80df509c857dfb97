"""Importing this registers `stammtisch_gaigel` and `stammtisch_gilten` with OpenSpiel."""

from stammtisch.lab.extras import require

require("pyspiel", "openspiel")

from stammtisch.games import GAMES  # noqa: E402
from stammtisch.lab.openspiel.game import load, register  # noqa: E402
from stammtisch.lab.openspiel.seated_bot import SeatedBot  # noqa: E402

__all__ = ["SeatedBot", "load"]

for _kind in GAMES.values():
    register(_kind)
