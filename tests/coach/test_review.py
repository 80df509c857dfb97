import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots.search import Estimate
from stammtisch.coach import weighing
from stammtisch.coach.replay import frames
from tests.support.deals import TABLES, positions, set_deal
from tests.support.finished import miscalled, played_out, strong_hand

QUICK = 300


def finished(name, players, deals):
    return [deal for deal in positions(name, players, deals) if deal.result is not None]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_each_choice_of_the_seat_is_one_item(name, players):
    for number, deal in enumerate(finished(name, players, deals=2)):
        seat = number % players
        review = stammtisch.review(deal, seat, budget=QUICK)
        choices = [
            (step, made.move)
            for step, made in enumerate(deal.steps)
            if made.seat == seat
            and made.seen_by is None
            and (len(deal.at(step).legal_moves(seat)) > 1 or deal.at(step).turn != seat)
        ]
        assert [(item.step, item.move) for item in review if item.move != "wait"] == choices
        for item in review:
            position = deal.at(item.step)
            assert item.best in position.legal_moves(seat) or (item.best == "wait" and position.turn != seat)
            assert 0 <= item.loss <= item.chance <= 1 + 1e-9
            assert (item.loss > 0) == (item.verdict in ("slip", "mistake", "blunder"))
            assert (item.move == item.best) == (item.verdict == "best")
        if deal.result.winner is not None:
            assert review.chances[len(deal.steps)] == (deal.result.winner == deal.game.side_of(seat))


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_a_decision_is_judged_the_same_whatever_was_hidden_or_came_later(game):
    start = game.deal(seed=4)
    move = start.legal_moves()[-1]
    firsts = set()
    for seed in range(3):
        deal = start.view(0).sample(seed)
        deal.play(move)
        first = stammtisch.review(played_out(deal, seed), 0, budget=QUICK)[0]
        firsts.add((first.move, first.best, first.loss, first.chance))
    assert len(firsts) == 1


@pytest.mark.parametrize("game", [Gaigel(players=2), Gilten()], ids=repr)
def test_following_the_hints_costs_nothing(game):
    deal, other = game.deal(seed=2), stammtisch.bot("random", 0)
    while deal.result is None:
        view = deal.view(deal.turn)
        deal.play(stammtisch.hint(view, budget=QUICK).move if deal.turn == 0 else other.choose(view))
    assert {item.verdict for item in stammtisch.review(deal, 0, budget=QUICK)} == {"best"}


def test_a_wrong_aus_costs_the_whole_chance():
    last = stammtisch.review(miscalled(), 0)[-1]
    assert (last.move, last.verdict) == ("aus", "blunder")
    assert last.loss == last.chance > 0.8 and str(last.objection) == "That is only 76 Augen, not 101."


def test_a_wrong_aus_out_of_turn_should_have_waited():
    deal = strong_hand()
    deal.play("S7")
    deal.play("aus", 0)
    last = stammtisch.review(deal, 0)[-1]
    assert (last.move, last.best, last.verdict) == ("aus", "wait", "blunder")


def with_101():
    deal = strong_hand()
    for move in ("HA", "SA", "HT", "ST"):
        deal.play(move)
    assert deal.state().augen[0] >= 101 > deal.at(len(deal.steps) - 1).state().augen[0]
    return deal


def test_a_missed_aus_costs_a_certain_win():
    deal = with_101()
    deal.play("HO")
    deal.play("LT")
    last = stammtisch.review(deal, 0, budget=QUICK)[-1]
    assert deal.result.reason == "uebergaigelt"
    assert (last.move, last.best, last.loss) == ("HO", "aus", 1)


def test_an_aus_that_comes_late_but_in_time_costs_nothing():
    deal = with_101()
    deal.play("HO")
    deal.play("aus", 0)
    *_, lead, call = stammtisch.review(deal, 0, budget=QUICK)
    assert (lead.best, lead.loss, call.verdict) == ("aus", 0, "best")


def test_giving_up_four_aces_is_a_fault():
    deal = set_deal(Gilten(players=2), ["E7 L7 H9 SU EK", "EA LA HA SA S8"], "HT", score=(8, 8))
    for move in ("bet:gleich", "gut"):
        deal.play(move)
    first = stammtisch.review(played_out(deal), 1)[0]
    assert first.move == "gut" and first.best in ("hold", "bet:gleich") and first.loss > 0.15


@pytest.mark.parametrize(
    ("prior", "error", "verdict"),
    [(0.3, 0.05, "sound"), (0.01, 0.05, "fine"), (0.01, 0.01, "mistake"), (0.9, 0.01, "mistake")],
)
def test_noise_is_no_mistake_and_a_habit_of_experts_is_no_excuse(monkeypatch, prior, error, verdict):
    deal = Gilten().deal(seed=1)
    estimates = [
        Estimate(deal.legal_moves()[0], 0.5, 0, 0, 1 - prior),
        Estimate("bet:spiel", 0.42, -0.08, error, prior),
    ]
    deal.play("bet:spiel")
    deal.play("gut")
    for name in ("ranked", "compare"):
        monkeypatch.setattr(weighing, name, lambda *_: estimates)
    (item,) = stammtisch.review(deal, 0, budget=QUICK)
    assert (item.verdict, item.loss) == (verdict, pytest.approx(0.08 if verdict == "mistake" else 0))


def test_an_ace_thrown_in_a_deal_that_was_lost_anyway_is_not_praised():
    hands = ["EA HK HO HA HT", "ET LA LT SA S7"]
    moves = "open:elfen EA ET meld:H HK LA HA SA"
    deal = set_deal(Gaigel(players=2, out="auto"), hands, "HU", "S7 EU L7 SU LU EO E7 SO", moves)
    last = next(item for item in stammtisch.review(played_out(deal, level="expert"), 1) if item.move == "SA")
    assert last.verdict == "decided" and str(last.objection) == "Your 11 Augen are lost nearly always."


def test_a_deal_that_was_over_when_dealt_has_no_decisions():
    deal = set_deal(Gaigel(players=2), ["E7 E7 L7 L7 S7", "EA LA HA SA ST"], "HK")
    review = stammtisch.review(deal, 0)
    assert (review, review.chances, review.mean_loss, len(frames(deal, 0))) == ([], {0: 1}, 0, 1)


def test_bad_arguments_are_refused_by_name():
    for arguments, cause in [
        ((strong_hand(), 0), "not over"),
        ((miscalled(), 2), "seat"),
        ((Gilten().match(), 0), "one deal"),
    ]:
        with pytest.raises(ValueError, match=cause):
            stammtisch.review(*arguments)
    with pytest.raises(ValueError, match="budget"):
        stammtisch.review(miscalled(), 0, budget=0)
    with pytest.raises(ValueError, match="not over"):
        frames(strong_hand(), 0)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_replay_shows_every_card_and_tells_every_event_once(name, players):
    for deal in finished(name, players, deals=3):
        shown = frames(deal, 1)
        told = [event for frame in shown for event in frame["events"]]
        assert [event["type"] for event in told] == [event["type"] for event in deal.events(1)[1:]][
            len(deal.at(0).events()) - 1 :
        ]
        assert [frame["next"]["move"] for frame in shown[:-1]] == [
            step.move for step in deal.steps if step.seen_by is None
        ]
        assert all(event["card"] for event in told if event["type"] == "played")
        for frame in shown:
            assert frame["hands"] == deal.at(frame["step"]).hands()
            assert all(played["card"] for played in frame["view"]["trick"])
