import pytest

from stammtisch import Gaigel, IllegalMove
from tests.support.deals import melding_at_any_time, positions, set_deal


def refusal(deal, move, seat=None):
    with pytest.raises(IllegalMove) as caught:
        deal.play(move, seat)
    return caught.value


def test_hoeher_hat_goes_to_the_highest_card_and_not_the_last_higher_one():
    hands = ["HU EA EK EO EU", "HA LA LK LO LU", "HK ET LT L7 E7", "SA SK SO SU ST"]
    assert set_deal(Gaigel(), hands, "S7", moves="open:hoeher HU HA HK SA").turn == 1


def test_face_down_cards_show_only_to_their_owner_until_all_are_turned_over():
    deal = set_deal(
        Gaigel(players=3),
        ["HA EA EK EO EU", "HA LA LK LO LU", "HK ET LT L7 E7"],
        "S7",
        moves="open:alte HA HA",
    )
    assert [played["card"] for played in deal.view(1).to_dict()["trick"]] == [None, "HA"]
    assert deal.view(2).history == [(0, "open:alte"), (0, "??"), (1, "??")]
    assert [event["card"] for event in deal.events(2) if event["type"] == "played"] == [None, None]
    deal.play("E7")
    assert [event["type"] for event in deal.events(start=3)] == ["played", "turned_over", "trick_won", "drew"]
    assert deal.turn == 1


def test_the_winner_of_a_trick_draws_first():
    deal = set_deal(
        Gaigel(players=2), ["HU EA EK EO EU", "HA LA LK LO LU"], "S7", "SA ST", "open:hoeher HU HA"
    )
    assert [hand[0] for hand in deal.hands()] == ["ST", "SA"]


def test_a_meld_may_lead_the_koenig_or_the_ober_and_nothing_else():
    deal = set_deal(
        Gaigel(players=2), ["HA SK SO EO EU", "H7 LA LK LO LU"], "SU", moves="open:elfen HA H7 meld:S"
    )
    assert sorted(deal.legal_moves()) == ["SK", "SO", "aus"]
    assert deal.events(1)[-1] == {"type": "melded", "seat": 0, "suit": "S", "augen": 40, "pairs": 1}
    assert refusal(deal, "EO").code == "play_melded"


def test_everyone_sees_both_cards_of_a_rob():
    deal = set_deal(
        Gaigel(players=2), ["HA S7 SO EO EU", "H7 LA LK LO LU"], "SA", moves="open:elfen HA H7 rob"
    )
    assert deal.events(1)[-1] == {"type": "robbed", "seat": 0, "gave": "S7", "took": "SA"}
    assert all("SA" in deal.view(1).sample(seed).hands()[0] for seed in range(20))


def test_five_sevens_win_at_once():
    deal = set_deal(Gaigel(players=2), ["HA SK SO EO EU", "H7 H7 L7 L7 E7"], "SA")
    assert (deal.turn, deal.result.reason, deal.result.winner, deal.result.marks) == (
        None,
        "sevens",
        1,
        (1, 0),
    )


def test_who_says_siebener_has_four_sevens_in_every_sampled_world():
    hands = ["HA SK SO EO EU", "H7 H7 L7 L7 EA", "LA LK LO LU LT"]
    deal = set_deal(Gaigel(players=3), hands, "SA", moves="open:elfen HA siebener")
    assert refusal(deal, "H7").code == "keep_sevens"
    assert {sum(card[1] == "7" for card in deal.view(2).sample(seed).hands()[1]) for seed in range(50)} == {4}


def test_calling_aus_short_of_101_costs_a_gigackel_even_out_of_turn():
    deal = set_deal(
        Gaigel(players=2), ["HA SK SO EO EU", "H7 LA LK LO LU"], "SU", moves="open:elfen HA H7 EU"
    )
    assert refusal(deal, "aus").code == "needs_trick"
    deal.play("aus", seat=0)
    assert (deal.result.reason, deal.result.winner, deal.result.marks) == ("untergaigelt", 1, (2, 0))


def test_the_duties_of_the_closed_stock_are_named():
    messages = set()
    for seed in range(40):
        deal = Gaigel(players=6, out="auto").deal(seed)
        while deal.result is None:
            refused = set(deal.view(deal.turn).hand) - set(deal.legal_moves())
            messages |= {str(refusal(deal, card)) for card in refused}
            deal.play(deal.legal_moves()[0])
    assert "You must follow Herz." in messages
    assert "You have no Laub, so you must play a trump." in messages
    assert any(message.startswith("You must beat the ") for message in messages)


def test_a_sign_reaches_the_partner_and_lapses_with_its_card():
    hands = ["HA EA EK EO EU", "H7 LA LK LO LU", "HK ET LT L7 E7", "SA SK SO SU ST"]
    deal = set_deal(Gaigel(), hands, "S7")
    unaware = deal.view(1), deal.events(1)
    deal.sign("herz", 0, seen_by=[3])
    assert deal.view(2).signs == deal.view(3).signs == [(0, "herz")]
    assert (deal.view(1), deal.events(1)) == unaware
    for move in ("open:alte", "HA", "H7", "HK"):
        deal.play(move)
    assert deal.view(2).signs == [(0, "herz")]  # or the face-down card would show
    deal.play("SU")
    assert deal.view(2).signs == []


def test_the_umschlag_skips_who_has_an_ace_and_seats_the_sides_alternately():
    deck = sorted(Gaigel.cards * 2, key=lambda card: card[1] == "A")
    deck[1], deck[5], deck[-1], deck[-2] = deck[-1], deck[-2], deck[1], deck[5]
    umschlag = Gaigel().umschlag(deck)
    assert [player for player, _ in umschlag.turned] == [0, 1, 2, 3, 0, 2]
    assert umschlag.seating == [1, 0, 2, 3]
    with pytest.raises(ValueError, match="no Umschlag"):
        Gaigel(players=6, six="pairs").umschlag()


def test_a_pair_melded_out_of_turn_is_owed_until_the_seats_next_card():
    deal = melding_at_any_time()
    assert deal.legal_moves(2) == ["meld:L", "meld:S", "aus"]
    assert refusal(deal, "meld:E", 3).code == "needs_trick"
    deal.play("meld:L", 2)
    seen = deal.view(1).to_dict()
    assert (deal.turn, seen["owed"], seen["melding"]) == (0, [None, None, "L", None], None)
    assert seen["augen"] == [35, 0]
    assert refusal(deal, "meld:S", 2).code == "pair_owed"
    deal.play("EA")
    deal.play("L7")
    assert deal.legal_moves() == ["LO", "LK", "aus"]
    assert {refusal(deal, move).code for move in ("SK", "meld:S", "rob")} == {"play_melded"}
    deal.play("LO")
    assert deal.view(1).to_dict()["owed"] == [None] * 4
    assert deal.legal_moves(2) == ["meld:S", "aus"]


@pytest.mark.parametrize(
    ("options", "code"), [({"meld": "turn"}, "not_your_turn"), ({"needs_trick": "own"}, "needs_own_trick")]
)
def test_a_meld_out_of_turn_needs_the_option_and_a_trick(options, code):
    assert refusal(melding_at_any_time(**options), "meld:L", 2).code == code


def test_a_meld_after_the_stock_has_closed_is_playable_in_every_sampled_world():
    melds = 0
    for deal in positions("gaigel", 6, 1500):
        s = deal.state()
        if deal.result is None and s.melding >= 0 and s.trick_size and s.stock_size < 6:
            melds += 1
            for seed in range(20):
                assert set(deal.view(None).sample(seed).legal_moves()) - {"aus"}
    assert melds > 3
