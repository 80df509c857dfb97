"""Our bots, and yours, as OpenSpiel bots."""

from typing import Any

import pyspiel

from stammtisch.bots import Bot
from stammtisch.lab.own_bots import make_bot


class SeatedBot(pyspiel.Bot):  # type: ignore[misc]
    """`SeatedBot("expert", seed=1)`, or any object with `choose`. It gets the view of the seat on turn."""

    def __init__(self, bot: Bot | str, seed: int | None = None) -> None:
        super().__init__()
        self.bot = make_bot(bot, seed) if isinstance(bot, str) else bot

    def step(self, state: Any) -> int:
        view = state.view(state.current_player())
        return int(view.game.book.number(self.bot.choose(view)))

    def restart(self) -> None:
        """A view holds the whole deal, so there is nothing to forget."""

    def restart_at(self, state: Any) -> None:
        self.restart()
