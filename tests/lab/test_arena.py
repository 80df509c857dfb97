import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.lab.arena import Contest, run_contest


def score(outcome):
    return outcome.played, outcome.wins, outcome.interval


def test_a_seed_gives_the_same_result_whatever_the_workers():
    contest, done = Contest(Gaigel(), "ismcts:20", "random", 30, seed=4), []
    alone = run_contest(contest, 1)
    assert score(run_contest(contest, 2, done.append)) == score(alone) and sum(done) == 30
    others = [Contest(Gaigel(), "ismcts:20", "random", 30, seed=seed) for seed in (5, 6)]
    assert any(score(run_contest(other, 1)) != score(alone) for other in others)


@pytest.mark.parametrize(
    ("game", "matches"), [(Gaigel(players=3), False), (Gaigel(deals=2), True), (Gilten(), True)], ids=repr
)
def test_the_cards_cancel_out_between_equal_bots(game, matches):
    outcome = run_contest(Contest(game, "random", "random", 6, matches), 1)
    assert (outcome.played, outcome.wins, outcome.rate) == (6 * game.sides, 6, outcome.fair_share)


def test_the_stronger_bot_wins_with_an_interval_clear_of_a_fair_share():
    outcome = run_contest(Contest(Gaigel(players=2), "ismcts:100", "random", 60), 1)
    assert 0.5 < outcome.interval[0] < outcome.rate < outcome.interval[1] <= 1


def test_a_single_round_proves_nothing():
    low, high = run_contest(Contest(Gaigel(), "ismcts:100", "random", 1), 1).interval
    assert low < 0.5 < high
