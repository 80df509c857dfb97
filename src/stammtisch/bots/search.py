"""Each move's winning chance, by letting the network play on in the same sampled worlds."""

import math
from typing import Any, NamedTuple

import numpy as np

from stammtisch.bots.belief import PAST, PLAYOUT, VIEW, WORLD, likelihood, sample_world
from stammtisch.bots.network import Network, Thought, expected_bonus, new_thought, think, winning_chance
from stammtisch.core import kernel
from stammtisch.core.bits import count, lowest
from stammtisch.core.dice import Dice, fraction, new_dice
from stammtisch.core.game import Game
from stammtisch.core.jit import entry, inner, large
from stammtisch.core.layout import NOBODY, State, States
from stammtisch.core.view import View

# After a horizon's decisions, a playout ends on the network's value at its side's next one.
NEAR, FAR, TO_THE_END = 6, 12, 1000
WAIT = "wait"  # names the move NOBODY: the seat does nothing now, and play goes on
WORLD_COST = 1  # in evaluations, so that forced play uses up a budget too

# The columns of the tally, summed over worlds by their weight. The gain is over the first move.
CHANCE, GAIN, GAIN_SQUARED, WEIGHT, WEIGHT_SQUARED = range(5)


class Estimate(NamedTuple):
    move: str
    chance: float  # of winning the game's contest: the deal in Gaigel, the match in Gilten
    gain: float  # over the network's favourite, with the worth of marks or Augen included
    error: float  # the standard error of that gain
    prior: float  # how often the network alone makes the move


@inner
def draw_move(thought: Thought, choices: int, mixes: bool, dice: Dice) -> int:
    best, lot = lowest(choices), fraction(dice)
    while choices:
        move = lowest(choices)
        choices &= choices - 1
        lot -= thought.policy[move]
        if mixes and lot < 0:
            return move
        best = move if thought.policy[move] > thought.policy[best] else best
    return best


@large
def play_on(
    network: Network, s: State, side: int, mixes: bool, horizon: int, thought: Thought, dice: Dice
) -> tuple[float, float, int]:
    """The side's winning chance and bonus, and the evaluations that they took."""
    work = 0
    while s.turn != NOBODY:
        choices = kernel.choices(s)
        if count(choices) > 1:
            think(network, s, s.turn, choices, thought)
            work += 1
            if work > horizon and s.turn % s.sides == side:
                return winning_chance(thought), expected_bonus(thought), work
        kernel.advance(s, draw_move(thought, choices, mixes, dice) if count(choices) > 1 else lowest(choices))
    return kernel.payoff(s, side), kernel.bonus(s, side), work


@entry(nogil=True)
def tally_worlds(
    networks: Network,
    states: States,
    seat: int,
    moves: Any,
    history: Any,
    sign_count: int,
    mixes: bool,
    horizon: int,
    budget: int,
    thoughts: Thought,
    dice: States,
    tally: Any,
) -> None:
    """Try all moves in world after world, until `budget` evaluations of the network are spent."""
    network, thought = networks[0], thoughts[0]
    side, worlds, total_weight = seat % states[VIEW].sides, 0, 0.0
    while budget > 0:
        if sample_world(states, seat, sign_count, dice[0]):
            weight, work = likelihood(network, states[PAST], seat, history, thought)
        else:
            weight, work = kernel.plausibility(states[WORLD], seat), 0
        budget -= work + WORLD_COST
        worlds += 1
        total_weight += weight
        usual = total_weight / worlds
        if weight < usual * fraction(dice[0]):
            continue  # an unlikely world is seldom played, and then stands for its like
        weight = max(weight, usual)
        luck, first_worth = dice[0].counter, 0.0
        for row in range(len(moves)):
            dice[0].counter = luck
            states[PLAYOUT] = states[WORLD]
            if moves[row] != NOBODY:
                kernel.apply(states[PLAYOUT], seat, moves[row])
            kernel.settle_claims(states[PLAYOUT])
            chance, bonus, work = play_on(network, states[PLAYOUT], side, mixes, horizon, thought, dice[0])
            budget -= work
            first_worth = chance + bonus if row == 0 else first_worth
            gain = chance + bonus - first_worth
            tally[row, CHANCE] += weight * chance
            tally[row, GAIN] += weight * gain
            tally[row, GAIN_SQUARED] += weight * gain * gain
            tally[row, WEIGHT] += weight
            tally[row, WEIGHT_SQUARED] += weight * weight


def horizon_for_choosing(game: Game) -> int:
    """Looking further is truer but noisier, and most worth it where no more cards are drawn, as in Gilten."""
    return TO_THE_END if game.bluffs else NEAR if game.players == 2 else FAR


class Search:
    """Weighs the legal moves in `priors` against the network's favourite, a budget at a time."""

    def __init__(
        self, network: Network, view: View, priors: dict[int, float], seed: int, horizon: int
    ) -> None:
        self.horizon = horizon
        self.network, self.view, self.priors, self.dice = network, view, priors, new_dice(seed)
        self.moves = np.array(sorted(priors, key=lambda move: -priors[move]))
        self.tally = np.zeros((len(priors), WEIGHT_SQUARED + 1))

    def go_on(self, budget: int) -> list[Estimate]:
        """Estimates from all the worlds so far, the favourite's first."""
        view, game = self.view, self.view.game
        states = game.layout.records(np.concatenate([view.words, *[game.blank] * PLAYOUT]))
        history = np.array(view.numbered_moves, np.int64).reshape(-1, 2)
        tally_worlds(
            *(self.network, states, view.viewer, self.moves, history, len(game.SIGNS), game.bluffs),
            *(self.horizon, max(budget, 1), new_thought(), self.dice, self.tally),
        )
        return list(map(self._estimate, self.moves.tolist(), self.tally.tolist()))

    def keep(self, wanted: list[bool]) -> None:
        """Spend no more on the other moves. The favourite stays, as gains are measured from it."""
        rows = [True, *wanted[1:]]
        self.moves, self.tally = self.moves[rows], self.tally[rows]

    def _estimate(self, move: int, sums: list[float]) -> Estimate:
        chance, gain, squared, weight, weight_squared = sums
        worlds = weight**2 / weight_squared
        # One imagined world with a gain of a half keeps a few lucky ones from looking certain.
        variance = max(squared / weight - (gain / weight) ** 2, 0) + 0.25 / worlds
        error = 0.0 if move == self.moves[0] else math.sqrt(variance / worlds)
        name = WAIT if move == NOBODY else self.view.game.moves[move]
        return Estimate(name, chance / weight, gain / weight, error, self.priors[move])
