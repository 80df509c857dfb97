"""The bots' side of Gaigel."""

from stammtisch.bots.gaigel import sense, worlds
from stammtisch.bots.gaigel.inputs import Input
from stammtisch.bots.tuning import Carelessness, Tuning
from stammtisch.games.gaigel.cards import PACK

__all__ = ["TUNING", "sense", "worlds"]

TUNING = Tuning(
    inputs=Input,
    bluffs=False,
    careless={"novice": Carelessness(0.9, 14.0), "regular": Carelessness(0.4, 7.0)},
    memory=("gone", "shown", "lacks", "signs_seen"),
    order_of_play=("plays",),
    precious_moves=(*(card for card in PACK.cards if card[1] in "AT"), "open:dissle", "siebener"),
    horizon=3,
)
