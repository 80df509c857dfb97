"""The bot `random`."""

from stammtisch.bots.base import SeededBot
from stammtisch.core.bits import count, nth
from stammtisch.core.view import View


class RandomBot(SeededBot):
    def decide(self, view: View, choices: int) -> int:
        return nth(choices, self.seed_for(view) % count(choices))
