"""`View.from_dict`, for whole histories and for what a player remembers."""

import json
import random
from collections import Counter

import pytest

from stammtisch import InvalidPosition, View, dumps, loads
from tests.browser.positions import positions as recorded_positions
from tests.support.deals import TABLES, positions


def over_the_wire(view):
    return json.loads(json.dumps(view.to_dict()))


@pytest.mark.parametrize("name", ["gaigel", "gilten"])
def test_the_rare_positions_of_the_recorded_deals_come_back_the_same(name):
    for number, deal in enumerate(recorded_positions(name)):
        if deal.turn is None or number % 23 == 0:
            view = deal.view(number % deal.game.players)
            assert View.from_dict(over_the_wire(view)) == view, deal


def remembered(deal, lots):
    """What the seat on turn might tell of the position. None where a description has no words for it."""
    seen = deal.view(deal.turn).to_dict()
    cards = [move for _, move in seen["history"] if move in deal.game.cards]
    earlier = cards[: sum(seen["tricks"]) * seen["players"]]
    told = {name: seen[name] for name in ("game", "options", "seat", "hand", "trump", "trick", "signs")}
    if seen["game"] == "gaigel":
        is_special = {"rob", "reserve", "siebener", "open:dissle"} & {move for _, move in seen["history"]}
        if is_special or any(seen["owed"]) or any(meld["augen"] > 20 for meld in seen["melds"]):
            return None
        told |= {"augen": seen["augen"], "melds": seen["melds"], "tricks_played": sum(seen["tricks"])}
        told["gone"] = [card for card in earlier if lots.random() < 0.3]
        told["opening"] = None if seen["last_trick"] else seen["opening"]
    else:
        if seen["phase"] != "tricks" or any(one["state"] == "void" for one in seen["figures"].values()):
            return None
        told |= {name: seen[name] for name in ("score", "figures", "bet", "tricks")}
        told["leader"] = seen["trick"][0]["seat"] if seen["trick"] else seen["to_play"]
        own = seen["seat"]
        told["rows"] = [row if seat == own else row[:1] for seat, row in enumerate(seen["rows"])]
    return told | ({"turn_up": seen["turn_up"]} if lots.random() < 0.7 else {})


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_real_position_is_accepted_and_its_samples_are_deals_that_fit_it(name, players):
    lots, tried = random.Random(players), 0
    for deal in positions(name, players, deals=12):
        if deal.turn is None or not deal.view(deal.turn).hand or lots.random() > 0.05:
            continue
        if not (told := remembered(deal, lots)):
            continue
        tried, view = tried + 1, View.from_dict(told)
        assert View.from_dict(over_the_wire(view)) == view and view.history == []
        world = loads(dumps(view.sample(tried)))
        seen = world.view(told["seat"]).to_dict()
        for field in {"hand", "trump", "augen", "score", "tricks", "bet", "turn_up"} & told.keys():
            assert seen[field] == told[field], (field, told)
        assert [one["seat"] for one in seen["trick"]] == [one["seat"] for one in told["trick"]]
        assert not Counter(told.get("gone")) - Counter(move for _, move in seen["history"])
    assert tried > 2


GAIGEL = {"game": "gaigel", "trump": "L", "hand": "HO ST SK EA EK", "trick": ["HK"]}
GILTEN = {"game": "gilten", "turn_up": "H9", "hand": "HA HK EA", "tricks": [1, 1], "score": [3, 5]}


@pytest.mark.parametrize(("augen", "suit"), [([45, 22], "H"), ([60, 22], "Laub")])
def test_a_number_of_tricks_that_was_only_guessed_refuses_nothing(augen, suit):
    view = View.from_dict(GAIGEL | {"trick": [], "augen": augen, "melds": [{"seat": 0, "suit": suit}]})
    assert view.sample(1).view(0).to_dict()["augen"] == augen


def test_what_is_not_told_stays_open():
    view = View.from_dict(GAIGEL | {"game": " Gaigel", "hand": "ho, st, sk, ea, ek", "trump": "l"})
    assert (view.seat, view.turn, sorted(view.hand)) == (0, 0, sorted(GAIGEL["hand"].split()))
    assert len({tuple(past.history) for past in view.pasts(5)}) == 5


@pytest.mark.parametrize(
    ("told", "code"),
    [
        (GAIGEL | {"gone": "EA EA"}, "too_often"),
        (GAIGEL | {"hand": "HO ST SK EA EK E7"}, "hand_length"),
        (GAIGEL | {"hand": "HO S9"}, "no_such_card"),
        (GAIGEL | {"turn_up": "EU"}, "turn_up_suit"),
        (GAIGEL | {"trump": None}, "no_trump"),
        (GAIGEL | {"trick": "HK H7 HU HA"}, "trick_length"),
        (GAIGEL | {"tricks_played": 1, "augen": [0, 70]}, "augen_range"),
        (GAIGEL | {"tricks_played": 1, "augen": [0, 1]}, "augen"),
        (GAIGEL | {"tricks_played": 9}, "hand_after"),
        (GAIGEL | {"tricks_played": 1, "gone": "E7 E7 L7 L7 H7"}, "too_many_gone"),
        (GAIGEL | {"tricks_played": 1, "tricks": [1, 0]}, "leader"),
        (GAIGEL | {"melds": [{"seat": 1, "suit": "S"}], "gone": "SK", "tricks_played": 1}, "melds"),
        (GAIGEL | {"opening": "elfen"}, "illegal_trick"),
        (GAIGEL | {"augen": [10, "viele"]}, "bad_number"),
        (GAIGEL | {"trumps": "L"}, "unknown_field"),
        (GAIGEL | {"options": {"players": 7}}, "bad_rules"),
        (GILTEN | {"tricks": [2, 1]}, "hand_after"),
        (GILTEN | {"hand": "HA HK", "tricks": [3, 0]}, "over"),
        (GILTEN | {"tricks": [1, 0], "trick": "EK E9"}, "who_led"),
        (GAIGEL | {"augen": [1, 2, 3]}, "bad_length"),
        (GILTEN | {"score": [11, 3]}, "score"),
        (GILTEN | {"score": [3, 10], "bet": {"figure": "spiel", "seat": 1}}, "bets"),
        (GILTEN | {"trick": "H9"}, "too_often"),
        ([], "bad_field"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(told, code):
    with pytest.raises(InvalidPosition) as refusal:
        View.from_dict(told)
    assert refusal.value.code == code


@pytest.mark.parametrize(("name", "players"), [("gaigel", 4), ("gilten", 4)])
def test_a_spoilt_view_is_refused_or_can_still_be_sampled(name, players):
    lots, refused = random.Random(1), 0
    junk = [None, -1, 3, "x", [], {}, [[0, "EA"]], ["EA"], [{"seat": 9}], True, [None], 2**70]
    for deal in positions(name, players, deals=10):
        told = over_the_wire(deal.view(0))
        spoilt = told if lots.random() < 0.5 or not told["history"] else lots.choice(told["history"])
        place = lots.choice(list(spoilt) if spoilt is told else [0, 1])
        spoilt[place] = lots.choice([*junk, *deal.game.cards[:6]])
        try:
            view = View.from_dict(told)
        except InvalidPosition:
            refused += 1
        else:
            assert view.sample(1).turn == view.turn
    assert refused > 50
