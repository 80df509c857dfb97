import random

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.coach import findings, puzzles, strength
from stammtisch.coach.grading import grading
from tests.support.deals import set_deal
from tests.support.finished import miscalled, played_out


def band_of(game, level, deals):
    shortfalls = []
    for seed in range(deals):
        deal, players = game.deal(seed), [stammtisch.bot(name, seed) for name in (level, "expert")]
        while deal.turn is not None:
            deal.play(players[deal.turn != 0].choose(deal.view(deal.turn)))
        shortfalls += [strength.shortfall(moment) for moment in findings.moments(deal, 0) if moment.move]
    return strength.band(strength.tally_of(game, shortfalls))


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_the_band_tells_chance_from_an_expert(game):
    careless, expert = band_of(game, "random", 20), band_of(game, "expert", 25)
    assert careless.high < strength.REGULAR and expert.low <= strength.EXPERT <= expert.high


def test_the_band_needs_some_decisions_and_narrows_with_more():
    lots, (novice, regular, *_) = random.Random(1), strength.scale_of(Gaigel())
    shortfalls = [lots.gauss(regular, 2 * novice) for _ in range(4000)]
    none, few, many = (
        strength.band(strength.tally_of(Gaigel(), shortfalls[:size])) for size in (20, 200, 4000)
    )
    assert none is None and many.low < strength.REGULAR < many.high
    assert many.high - many.low < (few.high - few.low) / 2


def test_a_grade_names_the_kind_of_a_fault_and_leaves_out_hints_and_others_moves():
    deal = miscalled()
    last = len(deal.steps) - 1
    *_, own = grading(deal, 0, (), ())
    *_, hinted = grading(deal, 0, (), {last})
    *_, shared = grading(deal, 0, {last}, ())
    assert own.tally["cost.aus"] > 0.8 and "cost.aus" not in hinted.tally | shared.tally
    assert hinted.tally["decisions"] == shared.tally["decisions"] == own.tally["decisions"] - 1
    assert len(own.losses) == len(hinted.losses) == len(shared.losses) + 1


def test_equal_moves_make_no_puzzle():
    deal = set_deal(Gilten(players=2), ["E7 L7 H9 SU EK", "EA LA HA SA S8"], "HT", score=(8, 8))
    deal.play("bet:gleich")
    assert puzzles.solution(deal.view(1)) is None  # holding and raising both keep the Gleich


@pytest.mark.parametrize("game", [Gaigel(preset="learner"), Gilten()], ids=repr)
def test_a_puzzles_solution_is_best_against_opponents_that_the_search_never_met(game):
    deal, seat, solution = next(filter(None, puzzles.looking_for(game, seed=1)))
    analysis = stammtisch.analyse(deal.view(seat))
    assert analysis[0].move == solution and not analysis[1].is_best

    def worth(move, seed):
        world = deal.view(seat).sample(seed)
        world.play(move)
        result = played_out(world, seed, "regular").result
        if game.name == "gaigel":
            return result.winner == seat % 2
        return result.score[seat % 2] - result.score[1 - seat % 2]

    assert sum(worth(solution, seed) - worth(analysis[1].move, seed) for seed in range(300)) > 0
