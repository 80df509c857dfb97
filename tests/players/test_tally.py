import statistics
from functools import reduce

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.players.tally import add, tallies
from tests.support.deals import set_deal
from tests.support.finished import match_of, miscalled, played_out


def tally(match, seat):
    sheet, total = match.game.sheet(), {}
    for deal in match.deals:
        before = sheet.to_dict()
        sheet.add(deal.result)
        total = add(total, tallies(deal, before, sheet.to_dict())[seat])
    return total


def test_a_gigackel_is_got_by_one_side_and_given_by_the_winner():
    deal = miscalled()
    mine, theirs = (tally(deal.game.match_from(deal), seat) for seat in (0, 1))
    assert (mine["feat.gigackel_got"], mine["feat.gigackel_given"]) == (1, 0)
    assert (theirs["feat.gigackel_got"], theirs["feat.gigackel_given"]) == (0, 1)


@pytest.mark.parametrize("preset", ["standard", "kitchen"])
def test_gigackel_are_those_on_the_slate(preset):
    match = match_of(Gaigel(preset=preset, deals=40), deals=44)
    chalked = [sum(mark["mark"] == 2 for mark in line) for line in match.sheet.to_dict()["lines"]]
    counted = tally(match, 2)
    assert [counted["feat.gigackel_got"], counted["feat.gigackel_given"]] == chalked and any(chalked)


def test_the_turn_up_is_left_out_of_what_chance_predicts():
    deal = played_out(set_deal(Gilten(players=2), ["H7 H8 EA LA S9", "E7 L7 S7 E8 L8"], "HA"))
    counted = tally(deal.game.match_from(deal), 0)
    assert (counted["trumps.dealt"], counted["aces.dealt"]) == (2, 2)
    assert counted["trumps.expected"] == pytest.approx(5 * 7 / 31)
    assert counted["aces.expected"] == pytest.approx(5 * 3 / 31)


@pytest.mark.parametrize("game", [Gaigel(players=6), Gilten()], ids=repr)
def test_fair_deals_come_out_as_predicted(game):
    counted = [tally(match_of(game, deals=1, seed=seed), 0) for seed in range(300)]
    total = reduce(add, counted)
    for cards in ("trumps", "aces"):
        surprise = [one[f"{cards}.dealt"] - one[f"{cards}.expected"] for one in counted]
        assert abs(sum(surprise)) < 3 * total[f"{cards}.variance"] ** 0.5
        assert statistics.variance(surprise) == pytest.approx(total[f"{cards}.variance"] / 300, rel=0.25)
