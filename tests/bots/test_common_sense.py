"""Set positions in which any player would know what to do."""

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots import LEVELS
from stammtisch.bots.playing import choices_for
from tests.support.deals import melding_at_any_time, positions, set_deal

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
        return view.game.book.spell(choices_for(view.states, 1))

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


def considered(deal, seat=None):
    view = deal.view(deal.turn if seat is None else seat)
    return {
        move
        for move in deal.game.moves
        if choices_for(view.states, view.seat) >> deal.game.book.numbers[move] & 1
    }


def test_a_partners_safe_trick_is_trumped_only_for_want_of_another_card():
    assert considered(partner_has_the_trick("SA ST HK LU")) == {"HK", "LU", "L7"}


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_the_last_card_of_a_trick_never_passes_over_a_win(players):
    chances = 0
    for deal in positions("gaigel", players, 150):
        s, seat = deal.state(), deal.turn
        if seat is None or s.trick_size < players - 1 or s.sides_out or s.declarer >= 0:
            continue

        def wins(move, deal=deal, side=seat % s.sides):
            after = deal.copy()
            after.play(move)
            return after.state().sides_out >> side & 1

        if any(map(wins, deal.legal_moves())):
            chances += 1
            assert all(map(wins, considered(deal)))
    assert chances > 10


GILTEN_HANDS = ["HK EK L8 S9 HT", "HA EO L7 S8 E9", "H7 E8 L9 ST SU", "H8 LA LT SO SA"]


def test_a_seat_that_can_hold_answers_and_one_that_cannot_asks_its_partner():
    assert considered(set_deal(Gilten(), GILTEN_HANDS, "S7", moves="bet:gleich")) == {"pass"}
    deal = set_deal(Gilten(), GILTEN_HANDS, "S7", moves="bet:spiel")
    assert considered(deal) == {"gut", "hold", "bet:spiel"}
    assert considered(deal, seat=3) == {"hold", "bet:spiel"}


def test_a_bet_is_held_if_giving_it_up_would_lose_the_match():
    deal = set_deal(Gilten(betting="free"), GILTEN_HANDS, "S7", moves="bet:gleich", score=(10, 0))
    assert considered(deal) == {"hold", "bet:gleich"}


def test_a_visibly_beaten_figure_is_not_held():
    hands = ["HA EA L8 S9 HT", "H7 E7 L9 LT LU"]
    deal = set_deal(Gilten(players=2), hands, "S7", moves="HA H7 EA E7 bet:gleich")
    assert considered(deal) == {"gut", "bet:gleich"}


def test_in_gilten_a_partners_trick_is_not_trumped_and_a_deciding_one_is_taken():
    assert considered(set_deal(Gilten(), GILTEN_HANDS, "S7", moves="HT HA H7")) & {"H8", "SO", "SA"} == {"H8"}
    deal = set_deal(Gilten(players=2), ["HA EA L8 E9 HT", "H7 E7 L7 LT LU"], "S7", moves="HA H7 EA E7 L8")
    assert considered(deal) & {"L7", "LT", "LU"} == {"LT", "LU"}


def test_a_meld_out_of_turn_is_considered_only_where_the_rules_allow_it():
    assert considered(melding_at_any_time(), seat=2) == {"meld:L", "meld:S"}
    assert considered(melding_at_any_time(meld="turn"), seat=2) == set()
