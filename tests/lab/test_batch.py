import numpy as np
import pytest

from stammtisch import Deal, Gaigel, Gilten
from stammtisch.core import kernel
from stammtisch.lab import Batch
from stammtisch.lab.episode import Episode
from tests.lab.every_game import EVERY_GAME


def as_deal(batch, game, row):
    words = batch.arrays.states[row : row + 1].view(np.int64).copy()
    turn = int(batch.turns[row])
    legal = kernel.legal_for(game.layout.records(words), turn)
    return Deal.from_position(game, words, legal << kernel.TURN_BITS | turn + 1, ())


def play_and_claim(deal, move):
    deal.play(move)
    for seat in range(deal.game.players):
        if kernel.claim_for(deal.view(seat).states, seat) >= 0:
            deal.play("aus", seat)


@pytest.mark.parametrize("game", EVERY_GAME, ids=repr)
def test_masks_turns_and_rewards_agree_with_deal(game):
    batch, ended = Batch(game, 4, seed=1), 0
    deals = [as_deal(batch, game, row) for row in range(4)]
    for _ in range(100):
        masks, turns, actions = batch.masks, batch.turns, batch.random_actions()
        rewards, done = batch.step(actions)
        for row, deal in enumerate(deals):
            assert np.array(batch.moves)[masks[row]].tolist() == [m for m in deal.legal_moves() if m != "aus"]
            assert turns[row] == deal.turn
            play_and_claim(deal, batch.moves[actions[row]])
            assert done[row] == (deal.result is not None)
            if not done[row]:
                assert not rewards[row].any()
                continue
            sides = np.arange(game.players) % game.sides
            if deal.result.winner is None:
                assert np.sign(rewards[row, 0]) == np.sign(deal.result.score[0] - deal.result.score[1])
            else:
                assert rewards[row].tolist() == np.where(sides == deal.result.winner, 1, -1).tolist()
            deals[row], ended = as_deal(batch, game, row), ended + 1
    assert ended


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_an_observation_is_what_the_view_alone_gives(game):
    batch = Batch(game, 8, seed=2)
    alone = Episode(game, game.pack.in_order, 0, {})
    for _ in range(40):
        assert batch.observations.shape == (8, 1088) and batch.observations.max() == 1
        for row, seat in enumerate(batch.turns):
            alone.trace = [as_deal(batch, game, row).view(seat).words]
            assert np.array_equal(batch.observations[row], alone.features(seat))
        batch.step(batch.random_actions())


def test_a_seed_gives_the_same_deals_at_any_size_and_arrays_are_the_callers_own():
    small, large = Batch(Gaigel(), 3, seed=7), Batch(Gaigel(), 50, seed=7)
    first = large.observations
    kept = first.copy()
    for _ in range(80):
        assert np.array_equal(small.observations, large.observations[:3])
        for batch in small, large:
            batch.step(batch.masks.argmax(axis=1).tolist())
    assert np.array_equal(first, kept) and not np.array_equal(kept, Batch(Gaigel(), 50, seed=8).observations)


def test_random_actions_are_spread_evenly_over_the_mask():
    batch = Batch(Gilten(), 1, seed=0)
    counts = np.bincount([batch.random_actions()[0] for _ in range(4000)], minlength=len(batch.moves))
    assert np.allclose(counts / 4000, batch.masks[0] / batch.masks.sum(), atol=0.03)


def test_a_mix_of_options_pays_only_the_seats_that_play():
    batch = Batch([Gaigel(players=2), Gaigel(players=5)], 64, seed=0)
    paid = set()
    for _ in range(60):
        rewards, done = batch.step(batch.random_actions())
        paid |= set(np.count_nonzero(rewards[done], axis=1).tolist())
    assert paid == {2, 5}


def test_forced_moves_can_be_skipped_with_sorted_suits_and_signs():
    batch = Batch(Gaigel(), 64, seed=0, skip_forced=True, sort_suits=True, signs=True)
    for _ in range(60):
        assert batch.masks.sum(axis=1).min() > 1
        batch.step(batch.random_actions())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("gaigel", 4), "games must be"),
        (([], 4), "games must be"),
        (([Gaigel(), Gilten()], 4), "games must be"),
        ((Gaigel, 4), "games must be"),
        ((Gaigel(), 0), "size must be"),
        ((Gaigel(), 10**9), "size must be"),
        ((Gaigel(), 4, -1), "seed must be"),
    ],
)
def test_a_bad_batch_is_refused_by_name(arguments, message):
    with pytest.raises(ValueError, match=message):
        Batch(*arguments)


def test_one_bad_action_moves_no_deal():
    batch = Batch(Gilten(), 3, seed=0)
    before, good = batch.observations, batch.masks.argmax(axis=1)
    for bad in batch.masks[2].argmin(), -1, 64, 2**40:
        with pytest.raises(ValueError, match="not in the mask of deal 2"):
            batch.step([good[0], good[1], bad])
    for actions in good[:2], good.astype(float), "HA":
        with pytest.raises(ValueError, match="3 whole numbers"):
            batch.step(actions)
    assert np.array_equal(batch.observations, before)
