import numpy as np
import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.arena.luck import luck_in
from stammtisch.lab.arena.outcome import without_luck
from stammtisch.lab.arena.referee import Player, play_deal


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


@pytest.mark.parametrize("game", [Gaigel(players=2), Gaigel(players=3), Gilten()], ids=repr)
def test_luck_is_zero_on_average_however_the_seats_play(game):
    lucks = []
    for seed in range(1000):
        deal = game.deal(seed)
        names = ["expert", *["random"] * (game.players - 1)]
        play_deal(deal, [Player(name, stammtisch.bot(name, seed)) for name in names], seed)
        lucks.append(luck_in(deal, 0, seed))
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / len(lucks) ** 0.5


def test_taking_the_luck_out_narrows_the_interval_around_the_same_result():
    outcome = run_contest(Contest(Gaigel(players=2), "expert", "regular", 300), 1)
    assert np.ptp(outcome.interval_without_luck) < 0.85 * np.ptp(outcome.interval)
    assert outcome.interval[0] < outcome.rate_without_luck < outcome.interval[1]
    assert f"without the luck of the cards: {outcome.rate_without_luck:.1%}" in str(outcome)
    assert "luck" not in str(run_contest(Contest(Gaigel(players=2), "expert", "regular", 10), 1))


def test_a_rounds_own_result_does_not_set_how_much_its_luck_counts():
    luck, shares = np.random.default_rng(1).normal(size=(2, 20))
    changed = shares + np.eye(20)[0]
    assert without_luck(changed, luck)[0] - without_luck(shares, luck)[0] == pytest.approx(1)
