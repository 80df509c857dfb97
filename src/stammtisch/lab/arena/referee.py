"""Plays one deal between bots, with signs and moves out of turn."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from stammtisch.bots import Bot
from stammtisch.core.deal import Deal
from stammtisch.core.match import derive_seed

CATCH_ONE_IN = 3  # signs, for each opponent


@dataclass
class Player:
    name: str
    bot: Bot
    seconds: list[float] = field(default_factory=list)  # of processor time, for each `choose`


def play_deal(deal: Deal, players: Sequence[Player], seed: int) -> None:
    while (turn := deal.turn) is not None:
        if deal.game.signs:
            _give_signs(deal, players, seed)
        if not _interject(deal, players, turn):
            player, view, start = players[turn], deal.view(turn), time.thread_time()
            move = player.bot.choose(view)
            player.seconds.append(time.thread_time() - start)
            deal.play(move)


def _give_signs(deal: Deal, players: Sequence[Player], seed: int) -> None:
    for seat, player in enumerate(players):
        for sign in player.bot.signs(deal.view(seat)) if hasattr(player.bot, "signs") else ():
            seats = range(len(players))
            deal.sign(
                sign,
                seat,
                [other for other in seats if not derive_seed(seed, seat, sign, other) % CATCH_ONE_IN],
            )


def _interject(deal: Deal, players: Sequence[Player], turn: int) -> bool:
    """Let the seats after the turn cut in, in order, until one does."""
    for steps in range(1, len(players)):
        seat = (turn + steps) % len(players)
        interject = getattr(players[seat].bot, "interject", None)
        if interject and (move := interject(deal.view(seat))) is not None:
            deal.play(move, seat)
            return True
    return False
