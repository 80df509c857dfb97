"""Each game's scorer."""

from stammtisch.games.by_game import ByGame
from stammtisch.scoring import gaigel, gilten
from stammtisch.scoring.scorer import Scorer

SCORERS = ByGame[Scorer](gaigel=gaigel, gilten=gilten)
