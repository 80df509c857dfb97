from itertools import combinations, groupby

import pytest

from stammtisch import Gilten, IllegalMove
from stammtisch.games.gilten.cards import gleich_of, hanger_of
from tests.support.deals import set_deal


def test_figures_rank_as_a_plain_count_of_the_cards_ranks_them():
    def strength(figures):
        length, top = max(figures)
        return 8 * (length - 2) + top + 1 if length > 1 else 0

    for hand in list(combinations(range(32), 5))[::23]:
        ranks = [card % 8 for card in hand]
        runs = [list(run) for _, run in groupby(hand, lambda card: (card - hand.index(card), card // 8))]  # noqa: B023
        cards = sum(1 << card for card in hand)
        assert gleich_of(cards) == strength((ranks.count(rank), rank) for rank in ranks)
        assert hanger_of(cards) == strength((len(run), run[-1] % 8) for run in runs)


def test_the_ladder_ends_at_spiel_aus_which_wins_the_match():
    deal = set_deal(Gilten(players=2), ["HA HK HO HU HT", "E7 L8 S9 ET LU"], "H7", moves="bet:spiel " * 7)
    assert deal.view(1).to_dict()["bet"] == {"figure": "spiel", "seat": 0, "value": 8}
    assert sorted(deal.legal_moves()) == ["gut", "hold"]
    for move in ["hold", "HA", "E7", "HK", "L8", "HO", "S9"]:
        deal.play(move)
    assert (deal.result.score, deal.result.winner) == ((11, 0), 0)


def test_a_side_that_is_gestrichen_cannot_bet():
    deal = set_deal(Gilten(players=2), ["HA HK EA L9 ST", "E7 L8 S9 ET LU"], "H7", score=(10, 3))
    with pytest.raises(IllegalMove, match="already worth enough"):
        deal.play("bet:gleich")
    assert deal.legal_moves(1) == ["bet:spiel"]


def test_with_both_gestrichen_three_of_a_kind_win_before_a_card_is_played():
    deal = set_deal(Gilten(players=2), ["HA HK HO L9 ST", "E7 L7 S7 ET LU"], "H7", score=(10, 10))
    assert (deal.result.score, deal.result.winner) == ((10, 11), 1)
    assert [event["type"] for event in deal.events()] == ["dealt", "scored", "deal_over"]


def test_a_dropped_figure_is_told_even_when_it_is_counted_in_the_same_move():
    moves = "HA E7 HK L8 HO S9 pass"
    deal = set_deal(Gilten(players=2, preset="fiss"), ["HA HK HO EA L7", "E7 L8 S9 ET LT"], "H7", moves=moves)
    assert deal.events()[-1] == {"type": "dropped", "side": 0, "figure": "gleich"}
    deal.play("pass")
    assert {"type": "dropped", "side": 1, "figure": "hanger"} in deal.events()
    assert deal.result.points == (("gleich", 1, 1), ("hanger", 0, 1), ("spiel", 0, 1))


WITHOUT_FIGURES = ["HA HO E9 L7 ST", "E7 L8 S9 ET LU"]


def test_a_free_bet_needs_no_figure_and_no_room_below_the_target():
    deal = set_deal(Gilten(players=2, preset="simple"), WITHOUT_FIGURES, "H7", score=(10, 3))
    deal.play("bet:gleich")
    assert sorted(deal.legal_moves()) == ["bet:gleich", "gut", "hold"]
    deal.play("gut")
    assert (deal.result.score, deal.result.winner) == ((11, 3), 0)


def test_a_free_bet_and_hold_reveal_nothing():
    deal = set_deal(Gilten(players=2, betting="free"), WITHOUT_FIGURES, "H7")
    before = [deal.view(None).sample(seed).hands() for seed in range(30)]
    for move in ("bet:gleich", "hold", "bet:hanger", "hold"):
        deal.play(move)
    assert [deal.view(None).sample(seed).hands() for seed in range(30)] == before


def test_a_free_bet_on_spiel_in_the_fifth_trick_says_nothing_of_the_fifth_card():
    moves = "HA E7 HK L8 E8 ET S9 S7 LU bet:spiel"
    deal = set_deal(
        Gilten(players=2, betting="free"), ["HA HK E8 S7 SA", "E7 L8 S9 ET LU"], "H7", moves=moves
    )
    assert {deal.view(1).sample(seed).hands()[0][0][0] for seed in range(60)} == set("ELHS")


def test_with_free_betting_both_gestrichen_play_as_usual():
    hands = ["HA HK HO L9 ST", "E7 L7 S7 ET LU"]
    deal = set_deal(Gilten(players=2, betting="free"), hands, "H7", score=(10, 10))
    assert deal.result is None
    assert deal.legal_moves(1) == ["bet:gleich", "bet:hanger", "bet:spiel"]
