import random
from itertools import islice

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten, locale
from stammtisch.coach.lore import name_in, name_of
from stammtisch.coach.reasons import facts
from stammtisch.games import GAMES
from tests.browser.positions import positions as recorded_positions
from tests.coach.facts import FACTS, Position
from tests.support.deals import TABLES, positions, set_deal

QUICK = 200


def varied_positions():
    for name, players in TABLES:
        yield from positions(name, players, deals=8 if name == "gaigel" else 30)
    # Random play seldom goes for sevens.
    yield from islice((deal for deal in recorded_positions("gaigel") if deal.state().declarer >= 0), 300)
    yield from (deal for deal in recorded_positions("gaigel", meld="any") if any(deal.state().owed))


def test_every_fact_for_every_legal_move_is_true():
    given, lots = set(), random.Random(0)
    for deal in varied_positions():
        for seat in {deal.turn, lots.randrange(deal.game.players)} - {None}:
            for move in deal.legal_moves(seat):
                position = Position(deal, seat, move)
                for reason in facts(deal.view(seat), move):
                    key = reason.key.removeprefix("reason.")
                    assert FACTS[key](position, **reason.arguments), f"{seat} {move}: {reason}\n{deal}"
                    assert "{" not in reason.text("de") + reason.text("en")
                    given.add(key)
    assert given == set(FACTS)


@pytest.mark.parametrize("language", locale.LANGUAGES)
def test_every_move_has_a_name_of_its_own(language):
    for game in GAMES.values():
        names = {name_of(game(), move).text(language) for move in (*game.moves, "wait")}
        assert len(names) == len(game.moves) + 1


def test_answers_to_a_bet_are_named_as_on_their_buttons_and_with_their_figure():
    deal = GAMES["gilten"]().deal(seed=1, dealer=0)
    assert str(name_in(deal.view(1), "bet:spiel")) == "Bet Spiel"
    deal.play("bet:spiel", 1)
    names = [str(name_in(deal.view(0), move)) for move in ("bet:spiel", "hold", "gut", "wait")]
    assert names == ["Raise Spiel", "Hold Spiel", "Say “Gut” to Spiel", "Let the partner answer"]
    assert str(name_in(deal.view(3), "wait")) == "Wait"


def test_a_partners_safe_trick_is_worded_as_players_say_it():
    hands = ["EA LA L7 S7 SU", "E7 EU L7 LU SO", "ET HU LK SK EO", "EU EK LO SO S7"]
    deal = set_deal(Gaigel(), hands, "HK", moves="open:elfen EA E7")
    assert str(next(facts(deal.view(2), "ET"))) == "Your partner has the trick: give 10 Augen."


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_hint_is_legal_and_the_same_whatever_is_hidden(name, players):
    asked = 0
    for number, deal in enumerate(positions(name, players, deals=2)):
        seat = number // 3 % players
        if deal.turn is None or number % 3:
            continue
        view = deal.view(seat)
        hint = stammtisch.hint(view, budget=QUICK)
        assert hint == stammtisch.hint(view.sample(number).view(seat), budget=QUICK)
        assert "{" not in hint.reason.text("de") + str(hint) + (hint.margin or hint.name).text("de")
        assert hint.move in deal.legal_moves(seat) or (hint.move == "wait" and seat != deal.turn)
        asked += 1
    assert asked > 2


def test_aus_is_advised_exactly_when_it_wins():
    wins = set()
    for number, deal in enumerate(positions("gaigel", 4, deals=6)):
        seat = number % 4
        if "aus" in deal.legal_moves(seat):
            has_101 = deal.state().augen[seat % 2] >= 101
            assert (stammtisch.hint(deal.view(seat), budget=QUICK).move == "aus") == has_101
            wins.add(has_101)
    assert wins == {True, False}


def test_waiting_is_explained_by_who_may_answer():
    deal = Gilten().deal(seed=1)
    deal.play("bet:spiel", 0)
    told = [next(facts(deal.view(seat), "wait")).key for seat in (3, 2)]
    assert told == ["reason.partner_answers", "reason.wait"]


def test_a_hint_refuses_anything_but_a_seats_view():
    deal = Gilten().deal(seed=1)
    for wrong in (deal, deal.view(None)):
        with pytest.raises(ValueError, match="seat's view"):
            stammtisch.hint(wrong)
