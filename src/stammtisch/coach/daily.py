"""A day's deals and puzzle, all made from the day's seed."""

from collections.abc import Iterator

from stammtisch import bots
from stammtisch.coach.lore import lore_of
from stammtisch.coach.puzzles import Puzzle, looking_for
from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.match import derive_seed
from stammtisch.core.referee import Referee
from stammtisch.games import GAMES

DEALS = 3
SEAT = 0
LEVEL = "expert"  # of the other seats


def game_of_the_day(name: str) -> Game:
    return GAMES[name](preset=GAMES[name].first_preset)


def deal_of(name: str, seed: int, number: int) -> Deal:
    game = game_of_the_day(name)
    return game.deal(derive_seed(seed, "deal", number), dealer=(SEAT - number) % game.players)


def bot_seed(seed: int, number: int) -> int:
    return derive_seed(seed, "bots", number) % 2**32


def points_for(deal: Deal) -> int:
    return lore_of(deal.game).points(deal.result, deal.game.side_of(SEAT))


def masters_points(name: str, seed: int, number: int) -> Iterator[int | None]:
    """Small pieces of work. `master` sits where the player does, with the same bots, who catch no signs."""
    deal, first_seed = deal_of(name, seed, number), bot_seed(seed, number)
    seats = range(deal.game.players)
    seated = {seat: bots.bot("master" if seat == SEAT else LEVEL, first_seed + seat) for seat in seats}
    referee = Referee(seated, lambda *_: False)
    while deal.turn is not None:
        referee.advance(deal)
        yield None
    yield points_for(deal)


def puzzle_of(name: str, seed: int) -> Iterator[Puzzle | None]:
    return looking_for(game_of_the_day(name), derive_seed(seed, "puzzle"))
