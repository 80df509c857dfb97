"""The bots' side of Gilten."""

from stammtisch.bots.gilten import sense, worlds
from stammtisch.bots.gilten.inputs import Input
from stammtisch.bots.tuning import Carelessness, Habit, Tuning
from stammtisch.games.gilten.cards import PACK

__all__ = ["TUNING", "sense", "worlds"]

TUNING = Tuning(
    inputs=Input,
    bluffs=True,
    careless={"novice": Carelessness(0.9, 14.0), "regular": Carelessness(0.4, 7.0)},
    memory=("lacks", "claims", "signs_seen"),
    order_of_play=("passed_over", "led"),
    precious_moves=(*(card for card in PACK.cards if card[1] == "A"), "concede"),
    horizon=1000,
    opponents_signs=(Input.next_signs, Input.previous_signs),
    habits={
        "bet": Habit(preferred=("bet:", "hold"), avoided=("concede",)),
        "hold": Habit(preferred=("hold",), avoided=("bet:", "concede")),
    },
)
