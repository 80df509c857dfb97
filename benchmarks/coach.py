"""Times hints and reviews, ranks the levels by their mean loss, and checks the winning chances.

    python benchmarks/coach.py [--deals 200] [--budget N] [--only speed|ranking|calibration]

Speed and calibration use the coach's own budget. The ranking is made at `--budget`, to keep it short.
Exits non-zero if a figure misses its limit.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict
from itertools import islice, pairwise

import stammtisch
from stammtisch.bots import warm_up, warm_up_search
from stammtisch.coach import findings, weighing
from stammtisch.coach.review import GLANCE, stops
from stammtisch.core.referee import Referee, seeded_catches
from stammtisch.games import GAMES

LEVELS = ("novice", "regular", "expert")
FIRST_SEED = 7_000_000
REVIEW_SECONDS, HINT_SECONDS, ANALYSIS_SECONDS = 2.0, 0.3, 1.0
CALIBRATION_POINTS = 5
WELL_FILLED = 0.025  # a tenth whose share of wins has a larger standard error cannot show 5 points
RANKING_BUDGETS = {"gaigel": 1000, "gilten": 4000}  # a move changes a match's chance less than a deal's
MORE_DEALS, CHANCES_A_DEAL = 8, 8
CONTINUATIONS = 2  # of a match, after a deal whose chances are for the match


def play(deal, seed, seat=0, level="expert"):
    """Plays a deal out as a table would, with `level` on one seat and experts on the others."""
    seated = {
        one: stammtisch.bot(level if one == seat else "expert", seed) for one in range(deal.game.players)
    }
    referee = Referee(seated, seeded_catches(seed))
    while deal.result is None:
        referee.advance(deal)
    return deal


def play_match(match, seed):
    lots = random.Random(seed)
    cards = match.game.cards * match.game.pack.copies
    while match.winner is None:
        play(match.next_deal(lots.sample(cards, len(cards))), seed)
    return match


def fresh_deal(game, seed):
    """Where chances are for the match, at a score such as matches have."""
    if game.contest == "deal":
        return game.deal(seed)
    lots = random.Random(seed)
    progress = lots.randrange(game.target)
    return game.deal(seed, score=lots.sample([progress, lots.randint(progress // 3, progress)], 2))


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def speed(kind, deals):
    """Random play is the slowest to review, as most of its moves get a second look."""
    within_limits = True
    games = [kind(players=players) for players in sorted(kind.OPTIONS["players"].values)]
    for game in games + [kind(preset=name) for name in kind.PRESETS if name == "fiss"]:
        reviews, hints, analyses = [], [], []
        for seed in range(FIRST_SEED, FIRST_SEED + deals):
            deal = play(game.deal(seed), seed, level=("random", *LEVELS)[seed % 4])
            reviews.append(seconds(stammtisch.review, deal, 0))
            views = [position.view(position.turn) for position in map(deal.at, stops(deal)[:-1][::9])]
            hints += [seconds(stammtisch.hint, view) for view in views]
            analyses += [seconds(stammtisch.analyse, view) for view in views[:2]]
        print(
            f"  {game!r}: review {statistics.mean(reviews):.2f} s, at most {max(reviews):.2f} s;"
            f" hint {1000 * statistics.mean(hints):.0f} ms, at most {1000 * max(hints):.0f} ms;"
            f" analysis at most {max(analyses):.2f} s"
        )
        within_limits &= max(reviews) < REVIEW_SECONDS and max(hints) < HINT_SECONDS
        within_limits &= max(analyses) < ANALYSIS_SECONDS
    return within_limits


def ranking(game, deals, budget):
    starts = {seed: fresh_deal(game, seed) for seed in range(FIRST_SEED, FIRST_SEED + deals)}
    print(f"  {deals} deals, {budget} evaluations a decision")
    means = []
    for level in LEVELS:
        totals = []
        for seed, start in starts.items():
            seat = seed % game.players
            moments = findings.moments(play(start.copy(), seed, seat, level), seat)
            losses = [findings.judge(moment, budget).loss for moment in moments if moment.move]
            totals.append((len(losses), sum(losses)))
        mean, error = clustered_mean(totals)
        means.append((mean, 1.96 * error))
        print(f"  {level:<8} mean loss {100 * mean:.2f} ± {196 * error:.2f} points a decision")
    return all(worse - above > better + below for (worse, above), (better, below) in pairwise(means))


def clustered_mean(totals):
    """The mean and its standard error, from a count and a sum for each deal."""
    count = sum(size for size, _ in totals)
    mean = sum(total for _, total in totals) / count
    return mean, sum((total - mean * size) ** 2 for size, total in totals) ** 0.5 / count


def shares_won(deal, seed):
    """By side, how often it wins the contest after this finished deal."""
    game = deal.game
    if game.contest == "deal":
        winners = [deal.result.winner]
    else:
        winners = [
            play_match(game.match_from(deal), seed * CONTINUATIONS + n).winner for n in range(CONTINUATIONS)
        ]
    return [winners.count(side) / len(winners) for side in range(game.sides)]


def forecasts(start, seed, points):
    """Chances of random seats at random moments of a deal between experts, each with what came of it."""
    deal, lots = play(start.copy(), seed), random.Random(seed)
    won, moments = shares_won(deal, seed), stops(deal)[:-1]
    for step in lots.sample(moments, min(points, len(moments))):
        seat = lots.randrange(deal.game.players)
        view = deal.at(step).view(seat)
        yield weighing.chance(view, weighing.budget_for(view, None) // GLANCE), won[deal.game.side_of(seat)]


def calibration(game, deals):
    """Chances within one deal share its outcome, so a second, larger sample fills more tenths well."""
    seeds = range(FIRST_SEED, FIRST_SEED + MORE_DEALS * deals)
    found = {seed: list(forecasts(fresh_deal(game, seed), seed, CHANCES_A_DEAL)) for seed in seeds}
    misses = [compare(dict(islice(found.items(), size))) for size in (deals, len(found))]
    return bool(misses[-1]) and max(misses[0] + misses[1]) <= CALIBRATION_POINTS


def compare(found):
    """Prints each tenth, and returns by how many points the well-filled ones miss."""
    print(f"  {len(found)} deals")
    tenths = defaultdict(lambda: defaultdict(list))
    for seed, pairs in found.items():
        for chance, won in pairs:
            tenths[min(int(10 * chance), 9)][seed].append((chance, won))
    misses = []
    for tenth, by_deal in sorted(tenths.items()):
        pairs = [pair for found in by_deal.values() for pair in found]
        miss, error = clustered_mean(
            [(len(found), sum(won - chance for chance, won in found)) for found in by_deal.values()]
        )
        foretold = statistics.mean(chance for chance, _ in pairs)
        well_filled = error <= WELL_FILLED and len(by_deal) >= 30
        misses += [abs(100 * miss)] * well_filled
        print(
            f"  {10 * tenth:>2}–{10 * tenth + 10:<3} {len(pairs):>5} chances from {len(by_deal):>4} deals:"
            f" foretold {foretold:6.1%}, won {foretold + miss:6.1%} ± {196 * error:4.1f}"
            + ("" if well_filled else "  (too few)")
        )
    print(f"  worst of {len(misses)} well-filled tenths: {max(misses, default=0):.1f} points")
    return misses


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=200, help="of each game")
    parser.add_argument("--budget", type=int, help="evaluations for a decision in the ranking")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--only", choices=("speed", "ranking", "calibration"))
    wish = parser.parse_args()
    failed = []
    for kind in [GAMES[wish.game]] if wish.game else GAMES.values():
        warm_up(kind)
        warm_up_search(kind)
        game = kind()
        parts = {
            "speed": (speed, kind, min(wish.deals, 4)),
            "ranking": (ranking, game, wish.deals, wish.budget or RANKING_BUDGETS[game.name]),
            "calibration": (calibration, game, wish.deals),
        }
        for name in [wish.only] if wish.only else parts:
            print(f"{kind.title}, {name}", flush=True)
            measure, *arguments = parts[name]
            began = time.process_time()
            if not measure(*arguments):
                failed.append(f"{kind.title} {name}")
            print(f"  ({time.process_time() - began:.0f} s of CPU)")
    if failed:
        sys.exit(f"FAILED: {', '.join(failed)}")


if __name__ == "__main__":
    main()
