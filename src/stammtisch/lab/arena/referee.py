"""Plays one deal between bots, with signs and moves out of turn."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from stammtisch.bots import Bot
from stammtisch.core.deal import Deal
from stammtisch.core.match import derive_seed
from stammtisch.lab.bot_failure import keeping_the_deal

CATCH_ONE_IN = 3  # signs, for each opponent


@dataclass
class Player:
    name: str
    bot: Bot
    seconds: list[float] = field(default_factory=list)  # of processor time, for each `choose`


def play_deal(deal: Deal, players: Sequence[Player], seed: int) -> None:
    bots = {seat: player.bot for seat, player in enumerate(players)}
    with keeping_the_deal(deal):
        while (turn := deal.turn) is not None:
            give_signs(deal, bots, seed)
            if not let_cut_in(deal, bots, turn):
                player, view, start = players[turn], deal.view(turn), time.thread_time()
                move = player.bot.choose(view)
                player.seconds.append(time.thread_time() - start)
                deal.play(move)


def give_signs(deal: Deal, bots: Mapping[int, Bot], seed: int) -> None:
    for seat, bot in bots.items() if deal.game.signs else ():
        for sign in bot.signs(deal.view(seat)) if hasattr(bot, "signs") else ():
            give_sign(deal, seat, sign, seed)


def give_sign(deal: Deal, seat: int, sign: str, seed: int) -> None:
    seats = range(deal.game.players)
    deal.sign(
        sign, seat, [other for other in seats if not derive_seed(seed, seat, sign, other) % CATCH_ONE_IN]
    )


def let_cut_in(deal: Deal, bots: Mapping[int, Bot], turn: int) -> bool:
    """Let the seats after the turn cut in, in order, until one does."""
    players = deal.game.players
    for steps in range(1, players):
        seat = (turn + steps) % players
        interject = getattr(bots.get(seat), "interject", None)
        if interject and (move := interject(deal.view(seat))) is not None:
            deal.play(move, seat)
            return True
    return False
