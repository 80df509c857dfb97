"""Reasons compare moves, and what they say of the sampled deals comes true in real ones."""

import random
import statistics

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten, View
from stammtisch.bots.search import Estimate
from stammtisch.coach import weighing
from stammtisch.coach.analysis import with_open_cards
from stammtisch.coach.evidence import Evidence
from stammtisch.core.referee import Referee, seeded_catches
from tests.support.deals import TABLES, positions, set_deal
from tests.support.finished import strong_hand

QUICK = 400


def gaigel(**told):
    return View.from_dict({"game": "gaigel", "trump": "L", **told})


def choice(view, move):
    return next(one for one in stammtisch.analyse(view) if one.move == move)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_legal_move_is_listed_once_best_first_with_words_in_both_languages(name, players):
    lots = random.Random(players)
    for deal in positions(name, players, deals=2):
        if deal.turn is None or lots.random() > 0.1:
            continue
        seat = deal.turn if lots.random() < 0.7 else lots.randrange(players)
        view = deal.view(seat)
        analysis = stammtisch.analyse(view, budget=QUICK)
        assert sorted(one.move for one in analysis) == sorted(
            view.legal_moves() + ["wait"] * (seat != deal.turn)
        )
        chances = [one.chance for one in analysis]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1 + 1e-9
        assert analysis[0].move == stammtisch.hint(view, budget=QUICK).move and analysis[0].is_best
        assert all(one.error >= 0 and "{" not in one.reason.text("de") + str(one) for one in analysis)
        assert seat not in analysis.holdings and len(analysis.holdings) == players - 1


def test_an_ace_for_a_partner_who_has_signed_the_trump_ace_is_a_feed():
    view = gaigel(hand="HO ST SK EA EK", trick=["HK"], signs=[{"seat": 2, "sign": "trump_ace"}])
    analysis = stammtisch.analyse(view)
    assert analysis[0].move in ("EA", "ST") and analysis[0].reason.key == "reason.gaigel.feed_likely"
    assert analysis.holdings[2]["LA"] > 0.7


def test_keeping_a_pair_is_no_reason_where_the_next_best_card_keeps_it_too():
    analysis = stammtisch.analyse(gaigel(trump="H", hand="ET LO ST SK SO", opening="hoeher"))
    assert not {analysis[0].move, analysis[1].move} & {"SK", "SO"}
    assert "pair" not in analysis[0].reason.key


def test_after_a_meld_nothing_is_said_of_what_the_other_cards_could_beat():
    deal = set_deal(Gaigel(players=2), ["EA SK SO HA E7", "ET H7 LA SU S7"], "LU", "EU EU HU HU")
    for move in "open:elfen", "EA", "ET", "E7", "EU", "H7", "meld:S":
        deal.play(move)
    hint = stammtisch.hint(deal.view(0))
    assert "beat" not in str(hint) and "Aus" not in str(hint) and "more Augen" not in str(hint)


@pytest.mark.parametrize(
    ("chances", "margin"),
    [
        ((0.42, 0.41, 0.40), "About as good: Andere Alte and Ge-Elfen."),
        ((0.50, 0.43, 0.40), "About 7% better than Andere Alte."),
        ((0.02, 0.01, 0.00), "The deal is as good as lost."),
    ],
)
def test_a_hint_says_how_far_ahead_its_move_is(monkeypatch, chances, margin):
    moves = "open:hoeher", "open:alte", "open:elfen"
    found = [
        Estimate(move, chance, chance - chances[0], 0.01, 0.3)
        for move, chance in zip(moves, chances, strict=True)
    ]
    monkeypatch.setattr(weighing, "ranked", lambda *_: found)
    assert str(stammtisch.hint(strong_hand().at(0).view(0)).margin) == margin


def test_a_bet_or_an_answer_is_explained_by_how_often_the_figure_is_ahead():
    deal = set_deal(Gilten(players=2), ["E7 L7 H9 SU EK", "EA LA HA SA S8"], "HT")
    bluff = choice(deal.view(0), "bet:gleich").reason
    assert bluff.arguments["often"] <= 3 and bluff.key.endswith(("bluff", "gamble", "too_bold"))
    deal.play("bet:gleich")
    assert "ahead nearly always" in str(stammtisch.hint(deal.view(1)))
    assert str(choice(deal.view(1), "gut").reason) == "Too timid: in Gleich you are ahead nearly always."


def test_an_early_aus_is_told_that_101_were_not_reached():
    assert str(choice(strong_hand().view(0), "aus").reason) == "That is only 76 Augen, not 101."


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_tricks_are_won_about_as_often_as_the_coach_says(game):
    said_and_won = []
    for seed in range(40):
        deal, said = game.deal(seed), None
        referee = Referee({seat: stammtisch.bot("expert", seed) for seat in range(4)}, seeded_catches(seed))
        while deal.turn is not None:
            referee.give_signs(deal)
            view, tricks = deal.view(deal.turn), deal.state().tricks_played
            made = referee.advance(deal)[-1]
            if made.move in game.cards and said is None:
                said = Evidence([view], [made.move], worlds=40).after(made.move).takes / 10, made.seat % 2
            if said and deal.state().tricks_played > tricks:
                said_and_won.append((said[0], deal.state().leader % 2 == said[1]))
                said = None
    for part in [one for one in said_and_won if one[0] < 0.5], [one for one in said_and_won if one[0] >= 0.5]:
        foretold, won = map(statistics.fmean, zip(*part, strict=True))
        assert len(part) > 25 and abs(foretold - won) < 0.15


def test_with_open_cards_a_sound_move_can_be_bad_luck():
    deal = set_deal(Gilten(players=2), ["EK LK H9 SU E7", "EA LA HA S7 S8"], "HT", score=(9, 9))
    deal.play("bet:gleich", 1)
    as_they_lie = with_open_cards(deal, 0, ["hold", "gut"])
    assert as_they_lie["hold"] == 0 < choice(deal.view(0), "hold").chance - 0.2


def test_a_partly_remembered_position_states_nothing_that_only_an_invented_past_shows():
    view = gaigel(hand="LT LK E7 H7 S7", tricks_played=5)
    assert choice(view, "LT").reason.key != "reason.top_trump"
    assert stammtisch.hint(gaigel(hand="LT E7 E7 H7 S7", gone="LA LA", augen=[92, 60])).reason.key in (
        "reason.gaigel.trick_out",
    )
