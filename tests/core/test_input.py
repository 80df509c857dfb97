"""Bad input is refused by name before it reaches compiled code, and input as people type it works."""

import pickle

import numpy as np
import pytest

import stammtisch
from stammtisch import Gaigel, Gilten

DECK = list(Gilten.cards)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Gaigel(players=7), "players must be one of 2, 3, 4, 5, 6, not 7"),
        (lambda: Gaigel(players=4.0), "players"),
        (lambda: Gaigel(must_beat=1), "must_beat"),
        (lambda: Gaigel(last_trick=False), "last_trick"),
        (lambda: Gaigel(deals=100), "deals must be a whole number from 1 to 99"),
        (lambda: Gaigel(player=4), "no option 'player'"),
        (lambda: Gilten(preset="kitchen"), "preset must be one of 'fiss', 'simple', 'standard'"),
        (lambda: Gilten().deal(deck=DECK[1:]), "32 cards, not 31"),
        (lambda: Gilten().deal(deck=["HA", *DECK[1:]]), "HA 2 times"),
        (lambda: Gilten().deal(deck=["H6", *DECK[1:]]), "'H6'"),
        (lambda: Gilten().deal(deck=5), "deck"),
        (lambda: Gilten().deal(1, deck=DECK), "not both"),
        (lambda: Gilten().deal(dealer=4), "dealer"),
        (lambda: Gilten().deal(score=(11, 0)), "score"),
        (lambda: Gilten().deal(score=3), "score"),
        (lambda: Gilten().deal(knock=True), "not 'knock'"),
        (lambda: Gaigel().deal(knock="no"), "knock"),
        *((lambda seed=seed: Gaigel().deal(seed), "seed") for seed in (-1, 2**64, 1.5, "1", True)),
        (lambda: Gaigel().match(seed=-1), "seed"),
        (lambda: Gaigel().deal().view(-1), "seat"),
        (lambda: Gaigel().deal().legal_moves(4), "seat"),
        (lambda: Gaigel().deal().play("aus", 10**30), "seat"),
        (lambda: Gilten().match().next_deal(score=(1, 1)), "score comes from"),
        (lambda: stammtisch.bot("grandmaster"), "bot must be one of"),
        (lambda: stammtisch.bot("ismcts:0"), "N in ismcts:N"),
        (lambda: stammtisch.bot("ismcts"), "N in ismcts:N"),
        (lambda: stammtisch.bot("network:nowhere"), "nowhere is not a network"),
        (lambda: stammtisch.bot("expert", seed="x"), "seed"),
        (lambda: stammtisch.bot("expert").choose(Gaigel().deal(1).view(2)), "seat on turn"),
        (lambda: stammtisch.bot("expert").choose(Gaigel().deal(1)), "needs a view"),
    ],
)
def test_bad_input_is_refused_by_name(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


@pytest.mark.parametrize(
    "move", ["H9", "", "bet:spiel", None, 3, ["HA"], "x" * 10**6], ids=lambda move: str(move)[:9]
)
def test_what_is_no_move_is_invalid(move):
    with pytest.raises(stammtisch.InvalidMove) as caught:
        Gaigel().deal(1).play(move)
    assert len(str(caught.value)) < 100
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_case_spaces_and_numpy_numbers_work():
    assert Gaigel(preset=" Kitchen", out="AUTO ", players=np.int64(2)) == Gaigel(
        preset="kitchen", out="auto", players=2
    )
    deal = Gilten().deal(deck=", ".join(DECK).lower(), dealer=np.int8(3))
    deal.play(" Bet: Spiel\r\n")
    assert (deal.deck, deal.steps[0].move) == (DECK, "bet:spiel")


def test_options_are_frozen_and_survive_a_pickle():
    game = Gaigel(preset="strict", players=5)
    with pytest.raises(AttributeError, match="frozen"):
        game.players = 2
    assert pickle.loads(pickle.dumps(game)) == game != Gaigel(players=5)
    assert eval(repr(game)) == game


def test_a_match_starts_no_deal_before_the_last_is_over():
    match = Gaigel().match(1)
    match.next_deal()
    with pytest.raises(ValueError, match="not over"):
        match.next_deal()
    assert len(match.deals) == 1


def test_a_deal_prints_all_hands_and_a_view_only_its_own():
    deal = Gaigel().deal(1)
    own, other = (" ".join(hand) for hand in deal.hands()[:2])
    assert own in repr(deal) and other in repr(deal)
    assert own in repr(deal.view(0)) and other not in repr(deal.view(0))
    assert deal._repr_svg_().startswith("<svg") and deal.view(0)._repr_svg_().startswith("<svg")
