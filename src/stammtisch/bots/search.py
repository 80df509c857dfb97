"""Each move's winning chance, by letting the network play on in the same sampled worlds."""

import math
from typing import Any, NamedTuple

import numpy as np

from stammtisch.bots.belief import PLAYOUT, VIEW, WORLD, sample_world
from stammtisch.bots.games import TUNINGS
from stammtisch.bots.hooks import WAITING
from stammtisch.bots.network import THOUGHT, Network, Thought, guess_hands, think
from stammtisch.bots.playing import FAVOURITE, SEATING, new_styles, play_out
from stammtisch.bots.signing import HONEST, SILENT
from stammtisch.bots.vectors import aligned, copy_record
from stammtisch.core.dice import fraction, new_dice
from stammtisch.core.game import Game
from stammtisch.core.jit import entry
from stammtisch.core.layout import MAX_SEATS, NOBODY, States, Words
from stammtisch.core.view import View

NEAR = 2  # a short horizon, in the seat's own decisions
WAIT = "wait"  # names the move WAITING: the seat does nothing now, and play goes on
WORLD_COST = 1  # in evaluations, so that forced play uses up a budget too

# The columns of the tally, summed over worlds by their weight. The gain is over the first move.
CHANCE, CHANCE_SQUARED, GAIN, GAIN_SQUARED, WEIGHT, WEIGHT_SQUARED = range(6)


class Estimate(NamedTuple):
    move: str
    chance: float  # of winning the game's contest: the deal in Gaigel, the match in Gilten
    gain: float  # over the network's favourite, with the worth of marks or Augen included
    error: float  # the standard error of that gain
    prior: float  # how often the network alone makes the move
    chance_error: float = 0.0


class Courses(NamedTuple):
    """Worlds, and how each went after each move: a row for each world, a column for each move."""

    worlds: States
    weights: Any
    ends: States
    takers: Any  # of the trick that was being played, or NOBODY


@entry(nogil=True)
def tally_worlds(
    networks: Network,
    states: States,
    seat: int,
    moves: Any,
    history: Any,
    seatings: Any,
    horizon: int,
    budget: int,
    is_open: bool,
    thoughts: Thought,
    dice: States,
    tally: Any,
    kept: Courses,
) -> int:
    """Try all moves in world after world, until `budget` evaluations of the network are spent.

    If `kept` has any room, it ends when that is full. Returns the number of worlds that were played.
    """
    network, seating, worlds, played, total_weight = networks[0], seatings[0], 0, 0, 0.0
    trick, room = states[VIEW].tricks_played, len(kept.weights)
    think(network, states[VIEW], seat, 0, thoughts[1])
    guess_hands(network, thoughts[1])
    while budget > 0 and not 0 < room == played:
        if is_open:
            copy_record(states[WORLD], states[VIEW])
            weight, work = 1.0, 0
        else:
            weight, work = sample_world(network, states, seat, history, seating.sign_count, thoughts, dice[0])
        budget -= work + WORLD_COST
        worlds += 1
        total_weight += weight
        usual = total_weight / worlds
        if weight < usual * fraction(dice[0]):
            continue  # an unlikely world is seldom played, and then stands for its like
        weight = max(weight, usual)
        seating.luck, first_worth = dice[0].counter, 0.0
        for row in range(len(moves)):
            copy_record(states[PLAYOUT], states[WORLD])
            dice[0].counter, seating.takers[trick] = seating.luck, NOBODY
            chance, bonus, work = play_out(
                networks, states[PLAYOUT], seating, seat, moves[row], horizon, 1.0, thoughts[0], dice[0]
            )
            budget -= work
            first_worth = chance + bonus if row == 0 else first_worth
            gain = chance + bonus - first_worth
            tally[row, CHANCE] += weight * chance
            tally[row, CHANCE_SQUARED] += weight * chance * chance
            tally[row, GAIN] += weight * gain
            tally[row, GAIN_SQUARED] += weight * gain * gain
            tally[row, WEIGHT] += weight
            tally[row, WEIGHT_SQUARED] += weight * weight
            if room:
                copy_record(kept.ends[played, row], states[PLAYOUT])
                kept.takers[played, row] = seating.takers[trick]
        if room:
            copy_record(kept.worlds[played], states[WORLD])
            kept.weights[played] = weight
        played += 1
    return played


def number_of(game: Game, move: str) -> int:
    return WAITING if move == WAIT else game.book.numbers[move]


def imagined_seating(view: View) -> Any:
    """Everyone plays as `expert` does. The viewer's side gives signs if it has begun to."""
    game, seatings = view.game, np.zeros(1, SEATING)
    seatings["styles"] = new_styles(MAX_SEATS, 1 if TUNINGS[game.name].bluffs else FAVOURITE)
    seatings["sign_count"], seatings["evens_out_draws"] = len(game.SIGNS), True
    givers = {giver for giver, _ in view.signs}
    for seat in range(game.players):
        is_opponent = game.side_of(seat) != game.side_of(view.viewer)
        seatings["styles"]["manner"][0, seat] = (
            HONEST if seat in givers or (givers and is_opponent) else SILENT
        )
    return seatings


def without_opponents_signs(view: View) -> View:
    game, words, size = view.game, view.words.copy(), len(view.game.SIGNS)
    own_side = sum((1 << size) - 1 << seat * size for seat in (view.viewer, *game.partners(view.viewer)))
    words[game.layout.places["signs_seen"]] &= own_side
    return View(game, view.viewer, words, view.numbered_moves)


class Search:
    """Weighs the legal moves in `priors` against the network's favourite, a budget at a time."""

    def __init__(
        self, network: Network, view: View, priors: dict[int, float], seed: int, horizon: int
    ) -> None:
        game = view.game
        view = without_opponents_signs(view) if TUNINGS[game.name].opponents_signs else view
        self.network, self.view, self.priors, self.horizon = network, view, priors, horizon
        self.states = game.layout.records(np.concatenate([view.words, *[game.blank] * PLAYOUT]))
        self.history = np.array(view.numbered_moves, np.int64).reshape(-1, 2)
        self.seatings, self.thoughts, self.dice = imagined_seating(view), aligned(THOUGHT, 2), new_dice(seed)
        self.moves = np.array(sorted(priors, key=lambda move: -priors[move]))
        self.tally = np.zeros((len(priors), WEIGHT_SQUARED + 1))
        self.is_open = False

    def open_cards(self, words: Words) -> None:
        """From now on the only world is this whole state. Each seat still sees only its own cards."""
        self.states[VIEW], self.is_open = self.view.game.layout.records(words)[0], True
        self.seatings["evens_out_draws"] = False

    def go_on(self, budget: int) -> list[Estimate]:
        """Estimates from all the worlds so far, the favourite's first."""
        self._play(max(budget, 1), 0)
        return list(map(self._estimate, self.moves.tolist(), self.tally.tolist()))

    def courses(self, worlds: int, budget: int) -> Courses:
        """Up to so many more worlds, with how they went. The columns are in the order of `moves`."""
        return self._play(budget, worlds)

    def _play(self, budget: int, room: int) -> Courses:
        kind, shape = self.states.dtype, (room, len(self.moves))
        kept = Courses(np.empty(room, kind), np.empty(room), np.empty(shape, kind), np.empty(shape, np.int64))
        position = self.network, self.states, self.view.viewer, self.moves, self.history, self.seatings
        played = tally_worlds(
            *position, self.horizon, budget, self.is_open, self.thoughts, self.dice, self.tally, kept
        )
        return Courses._make(part[:played] for part in kept)

    def keep(self, wanted: list[bool]) -> None:
        """Spend no more on the other moves. The favourite stays, as gains are measured from it."""
        rows = [True, *wanted[1:]]
        self.moves, self.tally = self.moves[rows], self.tally[rows]

    def _estimate(self, move: int, sums: list[float]) -> Estimate:
        chance, chance_squared, gain, squared, weight, weight_squared = sums
        worlds = weight**2 / weight_squared
        # One imagined world with a gain of a half keeps a few lucky ones from looking certain.
        variance = max(squared / weight - (gain / weight) ** 2, 0) + 0.25 / worlds
        error = 0.0 if move == self.moves[0] else math.sqrt(variance / worlds)
        name = WAIT if move == WAITING else self.view.game.moves[move]
        spread = math.sqrt(max(chance_squared / weight - (chance / weight) ** 2, 0) / worlds)
        return Estimate(name, chance / weight, gain / weight, error, self.priors[move], spread)
