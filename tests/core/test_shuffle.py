import random
from itertools import count

import numpy as np
import pytest

from stammtisch import Gaigel, Gilten


def chi_square_in_sigmas(game, decks):
    counts = np.zeros((len(game.pack.in_order), len(game.cards)))
    for deck in decks:
        counts[np.arange(len(deck)), [game.pack.numbers[card] for card in deck]] += 1
    freedom = (counts.shape[0] - 1) * (counts.shape[1] - 1)
    return (((counts - counts.mean()) ** 2 / counts.mean()).sum() - freedom) / (2 * freedom) ** 0.5


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_each_card_is_equally_likely_in_each_place(game, monkeypatch):
    assert abs(chi_square_in_sigmas(game, (game.deal(seed).deck for seed in range(10_000)))) < 4
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    assert abs(chi_square_in_sigmas(game, (game.shuffled_deck() for _ in range(10_000)))) < 4


def test_without_a_seed_every_deck_comes_from_the_operating_system(monkeypatch):
    calls = count()
    monkeypatch.setattr("os.urandom", lambda size: random.Random(next(calls)).randbytes(size))
    first = Gaigel().match(dealer=0).next_deal().deck
    calls = count()
    assert Gaigel().deal().deck == first != Gaigel().deal().deck


def test_a_seed_gives_the_same_deals():
    assert Gaigel().deal(2**64 - 1).deck == Gaigel().deal(2**64 - 1).deck != Gaigel().deal(0).deck
    assert Gilten().match(5).next_deal().deck == Gilten().match(5).next_deal().deck
    assert {Gilten().match(seed).first_dealer for seed in range(40)} == {0, 1, 2, 3}
