"""Checks the reasons of many hints, in deals between `regular`s at tables of every size.

    python benchmarks/hints.py [--hints 2000] [--game GAME]

Each "so often in 10" is counted again in fresh worlds, and may be off by two tenths. Facts that are certain
are checked on the true cards by `tests/coach`. Exits non-zero if a figure misses its limit.
"""

import argparse
import random
import sys
from collections import Counter

from coach import FIRST_SEED, fresh_deal

import stammtisch
from stammtisch.coach import reasons
from stammtisch.coach.analysis import Ranking
from stammtisch.coach.evidence import Evidence
from stammtisch.coach.gilten import comparing
from stammtisch.coach.lore import lore_of
from stammtisch.core.referee import Referee, seeded_catches
from stammtisch.games import GAMES

FRESH_SEED, TOLERANCE, ASKED_SHARE, MOST_FALLBACKS = 99, 2, 0.25, 0.05
VAGUE = ("reason.promising", "reason.level")


def views(kind):
    lots, sizes = random.Random(1), kind.OPTIONS["players"].values
    for seed in range(FIRST_SEED, sys.maxsize):
        game = kind(players=lots.choice([4, *sizes]))
        players = {seat: stammtisch.bot("regular", seed) for seat in range(game.players)}
        deal, referee = fresh_deal(game, seed), Referee(players, seeded_catches(seed))
        while deal.turn is not None:
            referee.give_signs(deal)
            if len(set(deal.legal_moves()) - {"aus"}) > 1 and lots.random() < ASKED_SHARE:
                yield deal.view(deal.turn)
            referee.advance(deal)


def counted_again(reason, case):
    """For each of the reason's frequencies, what fresh worlds give."""
    name, own, other = reason.key.rpartition(".")[2], case.own, case.other
    if name in ("takes", "card", "bring_home", "add", "ace") or reason.key == "reason.gaigel.gamble":
        return own.takes, other.takes
    if name in ("save", "save_all"):
        return (10 - own.takes,)
    if name == "feed_likely":
        return (own.often(own.is_ours & (own.takers != own.view.seat)),)
    if name == "meld_later":
        melded = [one.ends["meld_augen"] != one.worlds["meld_augen"] for one in (own, other)]
        return [own.often(one[:, own.view.seat]) for one in melded]
    if name == "wins_spiel":
        return [one.often(one.ends["spiel_winner"] == own.side) for one in (own, other)]
    if name == "bet_later":
        return (comparing.given_up(case, case.rival),)
    ahead = comparing.ahead(case, reason.arguments["figure"])
    return (ahead, comparing.given_up(case, case.move)) if "often_else" in reason.arguments else (ahead,)


def check(view):
    ranking, lore = Ranking(view, None), lore_of(view.game)
    move, rivals = ranking.best.move, ranking.rivals
    evidence, fresh = (Evidence([view], [move, *rivals], **how) for how in ({}, {"seed": FRESH_SEED}))
    reason = ranking.reason(evidence, move)
    yield from (name for name in VAGUE if reason.key == name)
    if reason in lore.merits(reasons.case_of(evidence, rivals[0], move)):
        yield "shared with a level move" if ranking.level else "shared with a worse move"
    if stated := [reason.arguments[name] for name in ("often", "often_else") if name in reason.arguments]:
        against = next(
            (one for one in rivals if reason in lore.merits(reasons.case_of(evidence, move, one))), rivals[0]
        )
        found = counted_again(reason, reasons.case_of(fresh, move, against))
        miss = max(abs(one - other) for one, other in zip(stated, found, strict=False))
        yield f"off by {miss}" if miss <= TOLERANCE else "wrong"
    if move in view.game.cards and move[1] in ("AT" if view.game.name == "gaigel" else "A"):
        yield "staked without a word" if reason.key in VAGUE else "staked with a reason"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hints", type=int, default=2000, help="of each game")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    wish, failed = parser.parse_args(), False
    for kind in [GAMES[wish.game]] if wish.game else GAMES.values():
        asked = zip(range(wish.hints), views(kind), strict=False)
        counts = Counter(finding for _, view in asked for finding in check(view))
        print(
            f"{kind.title}, {wish.hints} hints:",
            ", ".join(f"{counts[name]} {name}" for name in sorted(counts)),
        )
        failed |= counts[VAGUE[0]] > MOST_FALLBACKS * wish.hints
        failed |= any(counts[name] for name in ("wrong", "shared with a worse move", "staked without a word"))
    if failed:
        sys.exit("FAILED")


if __name__ == "__main__":
    main()
