"""Measures the scale of My record's strength, and how often a level's band is right.

    python benchmarks/strength.py [--runs 10] [--game GAME] [--players 4]

Each level plays `--runs` times 100 deals on one seat, beside and against `expert`s. It prints the mean
shortfalls for `coach/strength.py`. Exits non-zero unless the band contains its own level 9 times in 10, and
excludes the level two away as often.
"""

import argparse
import statistics
import sys

from coach import FIRST_SEED, clustered_mean, fresh_deal, play

from stammtisch.coach import findings, strength
from stammtisch.games import GAMES

DEALS = 100
LEVELS = {"novice": strength.NOVICE, "regular": strength.REGULAR, "expert": strength.EXPERT}
ENOUGH = 0.9


def shortfalls(game, seed, level):
    seat = seed % game.players
    deal = play(fresh_deal(game, seed), seed, seat, level)
    return [strength.shortfall(moment) for moment in findings.moments(deal, seat) if moment.move]


def measure(game, level, runs, first_seed):
    deals = [shortfalls(game, seed, level) for seed in range(first_seed, first_seed + runs * DEALS)]
    mean, error = clustered_mean([(len(deal), sum(deal)) for deal in deals])
    pieces = [
        [one for deal in deals[start : start + DEALS] for one in deal]
        for start in range(0, len(deals), DEALS)
    ]
    bands, own = [strength.band(strength.tally_of(game, piece)) for piece in pieces], LEVELS[level]
    right = sum(band.low <= own <= band.high for band in bands)
    sharp = sum(own - 2 < band.low and band.high < own + 2 for band in bands)
    width = statistics.fmean(band.high - band.low for band in bands)
    print(
        f"  {level:<8} shortfall {mean:.5f} ± {1.96 * error:.5f}; of {runs} bands, {width:.1f} levels wide,"
        f" {right} contain it and {sharp} exclude the level two away",
        flush=True,
    )
    return right, sharp


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--level", choices=LEVELS, action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the scale was measured from seed 0")
    wish, counts = parser.parse_args(), []
    for kind in [GAMES[wish.game]] if wish.game else GAMES.values():
        print(game := kind(players=wish.players))
        counts += [measure(game, level, wish.runs, wish.seed) for level in wish.level or LEVELS]
    if min(map(min, counts)) < ENOUGH * wish.runs:
        sys.exit("FAILED: too many bands miss")


if __name__ == "__main__":
    main()
