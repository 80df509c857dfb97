import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from benchmarks.openspiel_match import InOpenSpiel
from stammtisch import Gaigel, Gilten, IllegalMove, dumps, loads
from stammtisch.lab import openspiel
from stammtisch.lab.arena import run_contest
from stammtisch.lab.arena.contest import MOVES, RIVAL_MOVES, WINS
from tests.lab.every_game import EVERY_GAME
from tests.support.deals import set_deal

every_game = pytest.mark.parametrize("game", EVERY_GAME, ids=repr)


def after(spiel, actions):
    state = spiel.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def dealt(game, hands, turn_up, moves="", stock=""):
    """Two-player Gaigel after a knock, with these hands, top of the stock and moves."""
    deck = set_deal(game, hands, turn_up, stock).deck
    return after(openspiel.load(game, knock=True), map(game.moves.index, deck + moves.split()))


def decisions(spiel, lots):
    """Plays at random, but mostly as the rarer moves allow, since they show the most."""
    state, cards = spiel.new_initial_state(), spiel.max_chance_outcomes()
    while not state.is_terminal():
        actions = state.legal_actions()
        if not state.is_chance_node():
            yield state
        calls = [action for action in actions if action >= cards]
        state.apply_action(lots.choice(calls if calls and lots.random() < 0.5 else actions))


def all_it_gets(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.information_state_tensor(seat),
        state.observation_tensor(seat),
        state.legal_actions(seat),
    )


@every_game
def test_open_spiels_own_checks_pass(game):
    pyspiel.random_sim_test(openspiel.load(game), num_sims=2, serialize=True, verbose=False)


@every_game
def test_a_resampled_state_is_a_real_one_that_the_seat_cannot_tell_apart(game):
    lots, spiel, changed = random.Random(repr(game)), openspiel.load(game), 0
    for _ in range(3):
        for state in decisions(spiel, lots):
            seat, seed = lots.randrange(game.players), lots.random()
            other = state.resample_from_infostate(seat, lambda seed=seed: seed)
            assert all_it_gets(other, seat) == all_it_gets(state, seat)
            assert after(spiel, other.history()).to_deal().view(seat) == state.to_deal().view(seat)
            again = other.resample_from_infostate(seat, lambda seed=seed: seed)
            assert again.history() == other.history(), "the hidden cards had a say"
            changed += other.to_deal().hands() != state.to_deal().hands()
    assert changed


@pytest.mark.parametrize("game", [Gaigel(players=2), Gaigel(), Gilten(), Gilten(players=2)], ids=repr)
def test_a_seat_tells_two_decks_apart_exactly_when_its_views_have_differed(game):
    lots, spiel, alike = random.Random(1), openspiel.load(game), Counter()
    for _ in range(150):
        history = [state.history() for state in decisions(spiel, lots)][-1][: lots.randint(22, 70)]
        swapped, (one, two) = history.copy(), lots.sample(range(spiel.max_chance_nodes_in_history()), 2)
        try:
            swapped[one], swapped[two] = swapped[two], swapped[one]
            states = after(spiel, history), after(spiel, swapped)
            deals = [state.to_deal() for state in states]
        except (ValueError, IndexError):
            continue
        seat = lots.randrange(game.players)
        views = [[deal.at(n).view(seat) for n in range(len(deal.steps) + 1)] for deal in deals]
        if not states[1].is_terminal():
            first, second = (all_it_gets(state, seat) for state in states)
            same = views[0] == views[1]
            assert (first[0] == second[0], first[2] == second[2]) == (same, same)
            assert first == second or not same
            alike[same] += 1
    assert alike[True] and alike[False]


def test_the_information_state_reads_as_the_deal_went():
    hands = "HA EK EO L7 S7", "LA LK SU ST EU"
    with pytest.raises(IllegalMove, match="must lead an ace"):
        dealt(Gaigel(players=2), hands, "SO", "open:alte EK")
    state = dealt(Gaigel(players=2), hands, "SO", "open:alte HA", "SA SK")
    assert (
        state.information_state_string(1) == "seat 1 | dealt ST SU EU LA LK | turn-up SO | 0:open:alte 0:??"
    )
    for move in "EU", "meld:E":
        state.apply_action(Gaigel.moves.index(move))
    assert state.information_state_string(1).endswith("| 0:open:alte 0:HA 1:EU(SK) 0:meld:E(EO EK)")


def test_resampling_keeps_what_a_hand_has_given_away_and_spreads_the_rest():
    game, lots = Gaigel(players=2, first_trumps="barred"), random.Random(0)
    moves = "open:elfen EA HU EK H7 HK L7"  # the barred trump shows five trumps
    state = dealt(game, ("EA EK L7 LU SU", "HU H7 HK HO HT"), "HA", moves, "S7 SO SK LO LK LT")
    firsts = [state.resample_from_infostate(0, lots.random).to_deal().at(0).hands()[1] for _ in range(200)]
    assert {card for hand in firsts for card in hand} == {card for card in game.cards if card[0] == "H"}


def test_chance_picks_each_card_as_often_as_it_is_left():
    state = after(pyspiel.load_game("stammtisch_gaigel"), [0, 0, 1])
    chances = dict(state.chance_outcomes())
    assert 0 not in chances and (chances[1], chances[2]) == (1 / 45, 2 / 45)
    with pytest.raises(ValueError, match="no such card is left"):
        state.apply_action(0)
    assert len(state.resample_from_infostate(0, random.random).history()) == 3


@pytest.mark.parametrize(
    ("name", "game", "dealer", "setup"),
    [
        ("gaigel", Gaigel(), 3, {"knock": False}),
        ("gaigel(players=3,knock=True,dealer=0)", Gaigel(players=3), 0, {"knock": True}),
        (
            "gaigel(preset=kitchen,must_beat=True)",
            Gaigel(preset="kitchen", must_beat=True),
            3,
            {"knock": False},
        ),
        ("gaigel(meld=any,putzen=False)", Gaigel(meld="any", putzen=False), 3, {"knock": False}),
        ("gilten(preset=simple)", Gilten(betting="free"), 3, {"score": (0, 0)}),
        ("gilten(preset=simple,betting=bound)", Gilten(), 3, {"score": (0, 0)}),
        ("gilten(preset=fiss,score_1=7)", Gilten(preset="fiss"), 3, {"score": (0, 7)}),
    ],
)
def test_parameters_are_the_options_and_the_setup(name, game, dealer, setup):
    spiel = pyspiel.load_game(f"stammtisch_{name}")
    for loaded in spiel, pyspiel.load_game(str(spiel)), pickle.loads(pickle.dumps(spiel)):
        deal = next(decisions(loaded, random.Random(0))).to_deal()
        assert (deal.game, deal.dealer, deal.setup) == (game, dealer, setup)


@pytest.mark.parametrize("name", ["gaigel(players=7)", "gilten(score_0=11)", "gaigel(dealer=4)"])
def test_a_bad_parameter_is_named(name):
    with pytest.raises(ValueError, match=name[7:12]):
        pyspiel.load_game(f"stammtisch_{name}")


def test_an_observer_of_everyones_cards_is_refused():
    kind = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS)
    with pytest.raises(ValueError, match="one seat's cards"):
        make_observation(openspiel.load(Gilten()), kind)
    assert "moves" in make_observation(openspiel.load(Gilten()), INFO_STATE_OBS_TYPE).dict


@pytest.mark.parametrize("players", [2, 3, 4])
def test_our_bots_play_in_open_spiels_loop_and_the_deal_agrees(players):
    spiel = openspiel.load(Gaigel(players=players))
    for seed in range(5):
        state, bots = spiel.new_initial_state(), [openspiel.SeatedBot("random", seed) for _ in range(players)]
        returns = pyspiel.evaluate_bots(state, bots, seed)
        deal = loads(dumps(state.to_deal()))
        assert returns == [
            1 if deal.game.side_of(seat) == deal.result.winner else -1 for seat in range(players)
        ]


@pytest.mark.parametrize("game", [Gaigel(players=2), Gilten(players=2)], ids=repr)
def test_open_spiels_search_plays_through_the_adapter_reproducibly(game):
    contest = InOpenSpiel(game, "random", "ISMCTSBot:5", 1, game.contest == "match")
    rows = [contest.play_rounds(range(1)) for _ in range(2)]
    assert np.array_equal(*(row[:, [WINS, MOVES, RIVAL_MOVES]] for row in rows))
    assert run_contest(contest, 1).played == 2


def test_open_spiels_learning_tools_run():
    spiel = openspiel.load(Gilten(players=2))
    solver = OutcomeSamplingSolver(spiel)
    solver.iteration()
    state = next(decisions(spiel, random.Random(0)))
    assert sum(solver.average_policy().action_probabilities(state).values()) == pytest.approx(1)
    table = rl_environment.Environment(spiel)
    step = table.reset()
    while not step.last():
        step = table.step(step.observations["legal_actions"][step.current_player()][:1])
    assert sum(step.rewards) == pytest.approx(0)


def test_a_state_unpickles_in_a_fresh_process_which_ends_cleanly():
    state = next(decisions(openspiel.load(Gilten()), random.Random(0)))
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(0))"
    child = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True)
    assert (child.returncode, child.stdout.decode().strip()) == (0, state.information_state_string(0))
