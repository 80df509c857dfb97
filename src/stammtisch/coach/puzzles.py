"""Positions with one clearly best move, which stays best against unlike opponents."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from stammtisch import bots
from stammtisch.bots.games import TUNINGS
from stammtisch.bots.master import Master
from stammtisch.bots.search import Search
from stammtisch.coach import weighing
from stammtisch.coach.analysis import Ranking
from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.referee import Referee, seeded_catches
from stammtisch.core.view import View

CLEAR = {"deal": 0.08, "match": 0.04}  # by the game's contest, the solution's lead over every other move
CONTENDERS = 3
BUDGET = 25_000  # for each kind of opponent
SLOPPY = 4.0  # as a temperature
INSISTENCE = 1e30
UNUSUAL = 0.2  # only a move that `expert` makes less often is looked into


class Puzzle(NamedTuple):
    deal: Deal  # at the position
    seat: int
    solution: str


def solution(view: View) -> str | None:
    """The one clearly best move of the seat on turn, if there is one."""
    if view.seat != view.turn or len(view.legal_moves()) < 2:
        return None
    if winning := weighing.claim(view):
        return winning
    ranking, clear = Ranking(view, None), CLEAR[view.game.contest]
    if ranking.best.chance - ranking.estimates[1].chance < clear:
        return None
    for search in _against_all_kinds(view, ranking.moves[: 1 + CONTENDERS]):
        best, *others = search.go_on(BUDGET)
        if any(best.chance - other.chance - other.error < clear / 2 for other in others):
            return None
    return ranking.best.move


def _against_all_kinds(view: View, moves: list[str]) -> Iterator[Search]:
    """Fresh worlds, played to the end against experts, sloppy players, and each of the game's habits."""
    game = view.game
    opponents = [seat for seat in range(game.players) if game.side_of(seat) != game.side_of(view.viewer)]
    habits = TUNINGS[game.name].habits.values()
    for number, kind in enumerate((None, SLOPPY, *habits)):
        search = weighing.search_of(view, moves, weighing.THIRD_LOOK + number, weighing.TO_THE_END)
        styles = search.seatings["styles"][0]
        if isinstance(kind, float):
            styles["temperature"][opponents] = kind
        elif kind:
            search.history = search.history[:0]  # the moves of such players tell nothing about their cards
            styles["leaning"][opponents, : len(game.moves)] = [
                INSISTENCE ** kind.liking(one) for one in game.moves
            ]
        yield search


def looking_for(game: Game, seed: int) -> Iterator[Puzzle | None]:
    """Small pieces of work, some of which find a puzzle: a position in which a `novice` went wrong."""
    lots = random.Random(seed)
    while True:
        seed, dealer = lots.getrandbits(63), lots.randrange(game.players)
        players = {seat: bots.bot("expert" if seat else "novice", seed) for seat in range(game.players)}
        deal, referee = game.deal(seed, dealer=dealer), Referee(players, seeded_catches(seed))
        while deal.turn is not None:
            made = referee.advance(deal)[-1]
            if made.seat == 0:
                position = deal.at(len(deal.steps) - 1)
                view = position.view(0)
                is_unusual = Master(0).priors(view)[game.book.numbers[made.move]] < UNUSUAL
                best = solution(view) if is_unusual else None
                yield Puzzle(position, 0, best) if best and best != made.move else None
