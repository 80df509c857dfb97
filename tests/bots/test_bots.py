from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from safetensors import safe_open

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots import LEVELS
from stammtisch.bots.master import Master
from stammtisch.bots.search import NEAR, Search
from stammtisch.bots.weight_files import WEIGHTS, shipped
from stammtisch.lab.arena import Contest, run_contest
from tests.support.deals import TABLES, positions, set_deal


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_bot_makes_a_legal_move_that_depends_on_seed_and_view_alone(name, players):
    names = ["random", "ismcts:1", "ismcts:20", "novice", "regular", "expert", "master:1", "master:100"]
    bots = {name: stammtisch.bot(name, 7) for name in names}
    for deal in islice(positions(name, players, 15), 0, None, 2):
        for level, bot in bots.items() if deal.result is None else ():
            view = deal.view(deal.turn)
            assert stammtisch.bot(level, 7).choose(view) == bot.choose(view) in deal.legal_moves()


def test_threads_can_share_a_bot():
    bot, views = stammtisch.bot("master:2000", 1), [Gilten().deal(seed).view(0) for seed in range(12)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(bot.weigh, views)) == list(map(bot.weigh, views))


@pytest.mark.parametrize(
    "game", [Gaigel(players=2), Gaigel(), Gilten(players=2), Gilten(preset="fiss")], ids=repr
)
def test_search_beats_chance_and_the_network_beats_search(game):
    whole = game.contest == "match"
    for challenger, rival in (("ismcts:200", "random"), ("expert", "ismcts:200")):
        assert (
            run_contest(Contest(game, challenger, rival, 60 if whole else 150, whole), workers=1).interval[0]
            > 0.5
        )


def test_gilten_bets_are_mixed():
    views = [Gilten(players=2).deal(seed).view(0) for seed in range(30)]
    kinds = [
        {stammtisch.bot("expert", seed).choose(view)[:3] == "bet" for seed in range(20)} for view in views
    ]
    assert kinds.count({True, False}) >= 3


def test_the_search_gives_each_legal_move_a_chance_and_none_to_a_false_aus():
    deal = set_deal(Gaigel(players=2), ["HA SK SO E7 LU", "H7 EA LK L7 HO"], "SU", "EU", "open:elfen HA H7")
    chances = {estimate.move: estimate.chance for estimate in Master(1, 5000).weigh(deal.view(0))}
    assert sorted(chances) == sorted(deal.legal_moves())
    assert chances["aus"] == 0 < chances["SK"] < chances["meld:S"] < 1


def test_the_search_believes_a_partners_sign_but_not_blindly():
    hands = ["H7 E8 L9 ST SU", "HK EK L8 S9 HT", "HA EA LA SA L7", "H8 E9 LT SO EU"]

    def chance(*signs):
        deal = set_deal(Gilten(), hands, "H9", score=(10, 9))
        for sign in signs:
            deal.sign(sign, 2)
        return Master(1).weigh(deal.view(0))[0].chance

    assert chance("poor") < chance("trump_ace", "gleich") < 0.97


@pytest.mark.parametrize("level", LEVELS)
def test_signs_are_true_and_given_once(level):
    hands = ["HA SA SK SO E7", "H7 EA LK L7 HO", "HU EU LK HK HO", "H7 LT LO EO EK"]
    deal, bot = set_deal(Gaigel(), hands, "SU"), stammtisch.bot(level, 1)
    assert bot.signs(deal.view(0)) == ["herz", "schellen", "trump_ace"]
    assert bot.signs(deal.view(2)) == stammtisch.bot(f"{level}:silent").signs(deal.view(0)) == []
    deal.sign("herz", 0)
    assert bot.signs(deal.view(0)) == ["schellen", "trump_ace"]


def test_stubborn_players_keep_their_habit():
    bettor, holder = stammtisch.bot("always:bet", 1), stammtisch.bot("always:hold", 1)
    for deal in positions("gilten", 4, 20):
        if deal.result is None:
            legal, view = deal.legal_moves(), deal.view(deal.turn)
            assert bettor.choose(view).startswith("bet") == any(move.startswith("bet") for move in legal)
            assert (holder.choose(view) == "hold") == ("hold" in legal)


def test_the_shipped_weights_are_small_and_say_what_made_them():
    files = sorted(WEIGHTS.glob("*.safetensors"))
    assert [file.stem for file in files] == ["gaigel-2", "gaigel", "gilten-2", "gilten"]
    assert sum(file.stat().st_size for file in files) < 10_000_000
    for file in files:
        with safe_open(file, "numpy") as weights:
            assert weights.metadata()["command"].startswith(f"stammtisch train {file.stem[:6]}")
            assert int(weights.metadata()["samples"]) > 10**7


def test_master_stops_searching_when_its_choice_is_clear(monkeypatch):
    budgets, go_on = [], Search.go_on
    monkeypatch.setattr(
        Search, "go_on", lambda search, budget: budgets.append(budget) or go_on(search, budget)
    )
    spent = []
    for seed in range(20):
        budgets.clear()
        deal = Gaigel(players=2).deal(seed)
        deal.play(stammtisch.bot("expert").choose(deal.view(deal.turn)))
        Master(1, 32_000).choose(deal.view(deal.turn))
        spent.append(sum(budgets))
    assert max(spent) <= 32_000
    assert any(0 < budget < 16_000 for budget in spent)


def test_a_search_in_stages_grows_surer_and_keeps_its_favourite():
    view = Gilten(players=2).deal(1).view(0)
    priors = {view.game.book.numbers[move]: 1 / (place + 1) for place, move in enumerate(view.hand[:3])}
    search = Search(shipped("gilten", 2), view, priors, seed=1, horizon=NEAR)
    early = search.go_on(500)
    search.keep([False, False, True])
    late = search.go_on(20_000)
    assert [estimate.move for estimate in late] == [view.hand[0], view.hand[2]]
    assert late[1].error < early[2].error / 2
