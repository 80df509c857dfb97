"""Each game's tuning. Importing a game's folder also registers its `hooks`."""

from stammtisch.bots import gaigel, gilten
from stammtisch.games.by_game import ByGame

TUNINGS = ByGame(gaigel=gaigel.TUNING, gilten=gilten.TUNING)
