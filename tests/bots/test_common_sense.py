"""Set positions in which any player would know what to do."""

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots import LEVELS
from stammtisch.core import kernel
from tests.support.deals import set_deal

strong = pytest.mark.parametrize("level", ["expert", "master"])
everyone = pytest.mark.parametrize(
    "level", ["random", "ismcts:50", "novice", "regular", "expert", "master:500"]
)


def choices(level, deal, seeds=3):
    return {stammtisch.bot(level, seed).choose(deal.view(deal.turn)) for seed in range(seeds)}


def after_winning_the_first_trick(players, own_hand, turn_up):
    hands = [own_hand, "H7 EA LK L7 HO", "HU EU LK HK HO", "H7 LT LO EO EK"][:players]
    moves = "open:elfen HA " + "H7 HU H7"[: 3 * players - 4]
    return set_deal(Gaigel(players=players), hands, turn_up, "EU", moves)


def partner_has_the_trick(own_hand):
    """Schellen is trumps. Seat 3 plays last to a trick that its partner, seat 1, is sure to win."""
    hands = ["HA E7 EK LO LU", "H7 EA LK L7 HO", "HU EU LK HK HO", f"H7 {own_hand}"]
    return set_deal(Gaigel(), hands, "SK", "EO EO EU L7", "open:elfen HA H7 HU H7 E7 EA EU")


@strong
def test_it_feeds_a_partners_safe_trick(level):
    assert choices(level, partner_has_the_trick("LT HU LU SU")) == {"LT"}


@strong
def test_it_does_not_trump_its_partners_trick(level):
    assert not choices(level, partner_has_the_trick("SA ST HK LU")) & {"SA", "ST"}


@strong
@pytest.mark.parametrize("players", [2, 4])
def test_it_melds_forty(level, players):
    deal = after_winning_the_first_trick(players, "HA SK SO E7 LU", turn_up="SU")
    assert choices(level, deal) == {"meld:S"}


@strong
@pytest.mark.parametrize("players", [2, 4])
def test_it_robs_an_ace_before_its_card(level, players):
    deal = after_winning_the_first_trick(players, "HA S7 EO E7 LU", turn_up="SA")
    assert choices(level, deal) == {"rob"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("score", [(0, 0), (0, 10), (9, 3)])
def test_it_holds_with_four_aces(level, players, score):
    hands = ["HK EK L8 S9 HT", "HA EA LA SA L7", "H7 E8 L9 ST SU", "H8 E9 LT SO EU"][:players]
    deal = set_deal(Gilten(players=players), hands, "S7", moves="bet:gleich", score=score)
    assert choices(level, deal, seeds=20) <= {"hold", "bet:gleich"}


def test_only_a_figure_that_no_hand_can_match_must_be_held():
    def considered(hand, bet):
        view = set_deal(Gilten(players=2), ["H7 E7 H8 L9 ST", hand], "S7", moves=bet).view(1)
        return view.game.book.spell(view.game.common_sense(view, kernel.choices_on_turn(view.states)))

    assert "gut" not in considered("HK EK LK SK LA", "bet:gleich")
    assert "gut" in considered("HK EK LK SK LO", "bet:gleich")  # four aces may be out
    assert "gut" in considered("HK EK LK SK LA", "bet:hanger")
    assert "gut" in considered("LA LK LO LU LT", "bet:hanger")  # another suit may make it stand


@everyone
def test_it_calls_aus_exactly_when_its_side_has_101(level):
    called = 0
    for seed in range(30):
        game = Gaigel(players=2 + seed % 5)
        deal, bot = game.deal(seed), stammtisch.bot(level, seed)
        while deal.result is None:
            for seat in range(game.players):
                view = deal.view(seat)
                is_out = view.to_dict()["augen"][game.side_of(seat)] >= 101 and "aus" in view.legal_moves()
                assert bot.interject(view) == ("aus" if is_out else None)
                if seat == deal.turn:
                    move = bot.choose(view)
                    assert (move == "aus") == is_out
            deal.play(move)
        assert deal.result.reason not in ("untergaigelt", "uebergaigelt")
        called += move == "aus"
    assert called > 5


@pytest.mark.parametrize("level", ["novice", "regular"])
def test_careless_levels_err_but_never_give_an_ace_that_the_expert_keeps(level):
    expert, bot, errors = stammtisch.bot("expert", 1), stammtisch.bot(level, 1), 0
    for seed in range(100):
        deal = Gaigel().deal(seed)
        while deal.result is None:
            view = deal.view(deal.turn)
            move, sound = bot.choose(view), expert.choose(view)
            assert move == sound or move not in ("EA", "LA", "HA", "SA")
            errors += move != sound
            deal.play(move)
    assert errors > 100
