"""Many deals of self-play at once, in a company of seats that play unlike the learner."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.network import NETWORK, Network
from stammtisch.bots.playing import ALWAYS, AT_MOMENTS, FAVOURITE, NEVER, new_styles
from stammtisch.bots.vectors import aligned
from stammtisch.core.game import Game
from stammtisch.lab.training.recipe import Recipe
from stammtisch.lab.training.selfplay import (
    GUEST,
    LEARNER,
    LESSON,
    MAX_LESSONS,
    SUMMARY,
    Setup,
    desk_type,
    play_deals,
)

EAGER, SLOPPY, BLUFFING, FIRST_HABIT = range(GUEST + 1, GUEST + 5)
SLOPPY_TEMPERATURE = 4.0
BLUFFERS_LEANING = 20.0
INSISTENCE = 1e30  # more than any chance can outweigh
CHECKED_DEALS, ALIKE_SHARE = 64, 0.75

Records = NDArray[Any]


def new_setup(games: Sequence[Game], recipe: Recipe, guest: Network | None, is_rival: bool) -> Setup:
    """The company keeps the learner from private conventions, and teaches it to punish bad habits."""
    game, tuning = games[0], TUNINGS[games[0].name]
    styles = new_styles(FIRST_HABIT + len(tuning.habits), 1.0 if tuning.bluffs else FAVOURITE)
    shares = np.full(len(styles), recipe.habit_share)
    shares[EAGER], shares[SLOPPY], shares[BLUFFING] = (
        recipe.eager_share,
        recipe.sloppy_share,
        recipe.bluffing_share,
    )
    shares[GUEST] = 0 if guest is None else recipe.guest_share
    shares[LEARNER] = 1 - shares[GUEST:].sum()
    styles["learns"][[LEARNER, EAGER]] = True
    styles["cuts_in"][[EAGER, BLUFFING]] = ALWAYS
    styles["temperature"][[SLOPPY, BLUFFING]] = SLOPPY_TEMPERATURE, 2
    for number, move in enumerate(game.moves):
        styles["leaning"][BLUFFING, number] = BLUFFERS_LEANING if move.startswith("bet:") else 1
        for style, habit in enumerate(tuning.habits.values(), FIRST_HABIT):
            styles["leaning"][style, number] = INSISTENCE ** habit.liking(move)
    networks = aligned(NETWORK, 2)
    if guest is not None:
        networks[GUEST] = guest[0]
        styles["network"][GUEST], styles["cuts_in"][GUEST] = (
            GUEST,
            AT_MOMENTS if guest["cuts_in"].any() else NEVER,
        )
    blanks = game.layout.records(np.concatenate([game.blank for game in games]))
    return Setup(
        *(blanks, networks, styles, shares, is_rival, len(game.SIGNS)),
        *(recipe.kept, recipe.breadth, recipe.temper, recipe.horizon, recipe.trace),
    )


class Deals:
    """Plays a deal for each seed, on the CPU."""

    def __init__(self, setup: Setup, size: int, threads: int) -> None:
        self.setup, self.threads = setup, threads
        self.lessons, self.summaries = np.zeros((size, MAX_LESSONS), LESSON), np.zeros(size, SUMMARY)

    def play(self, network: Network, seeds: NDArray[np.uint64]) -> tuple[Records, Records]:
        """The lessons of all deals in one array, and a summary of each deal."""
        self.setup.networks[LEARNER] = network[0]
        self.fill(seeds)
        summaries = self.summaries[: len(seeds)].copy()
        rows = np.flatnonzero(np.arange(MAX_LESSONS) < summaries["lessons"][:, None])
        return self.lessons.reshape(-1).take(rows), summaries

    def fill(self, seeds: NDArray[np.uint64]) -> None:
        def play_share(rows: slice) -> None:
            desks = aligned(desk_type(self.setup.blanks.dtype))
            play_deals(self.setup, seeds[rows], desks, self.lessons[rows], self.summaries[rows])

        share = -(-len(seeds) // self.threads)
        with ThreadPoolExecutor(self.threads) as pool:
            list(pool.map(play_share, [slice(start, start + share) for start in range(0, len(seeds), share)]))

    def check_against(self, reference: "Deals", network: Network) -> None:
        """Refuse to go on unless both play a few deals alike. Rounding may tip the odd choice."""
        seeds = np.arange(min(CHECKED_DEALS, len(self.summaries)), dtype=np.uint64)
        own, expected = (deals.play(network, seeds)[1] for deals in (self, reference))
        alike = 0
        for row, (summary, wanted) in enumerate(zip(own, expected, strict=True)):
            ours, theirs = (deals.lessons[row, : wanted["lessons"]] for deals in (self, reference))
            alike += (
                np.allclose(summary.tolist(), wanted.tolist())
                and all(np.array_equal(ours[name], theirs[name]) for name in ("words", "choices", "hands"))
                and all(np.allclose(ours[name], theirs[name], atol=0.01) for name in ("worths", "returns"))
            )
        if alike < ALIKE_SHARE * len(seeds):
            raise ValueError(
                f"the GPU played only {alike} of {len(seeds)} deals as the CPU does. Train with --cpu"
            )
