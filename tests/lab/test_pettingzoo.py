import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from stammtisch import Gaigel, Gilten, IllegalMove, bot
from stammtisch.lab.episode import Episode
from stammtisch.lab.pettingzoo import env
from tests.lab.every_game import EVERY_GAME


@pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably", "ignore:Action mask numpy array"
)
@pytest.mark.parametrize("game", EVERY_GAME, ids=repr)
def test_pettingzoos_own_checks_pass(game):
    api_test(env(game), num_cycles=200)
    seed_test(lambda: env(game), num_cycles=200)


@pytest.mark.parametrize("game", [Gaigel(players=3), Gaigel(), Gilten(preset="fiss")], ids=repr)
def test_an_episode_agrees_with_the_deal_and_rewards_its_winners(game):
    table, player, rewards = env(game), bot("random", 1), {}
    table.reset(seed=5)
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        deal, allowed = table.to_deal(), np.array(game.moves)[observation["action_mask"] == 1].tolist()
        assert allowed == [move for move in deal.legal_moves() if move != "aus"]
        assert over or table.view(agent) == deal.view(deal.turn)
        table.step(None if over else game.moves.index(player.choose(table.view(agent))))
    winners = [game.side_of(seat) == deal.result.winner for seat in range(game.players)]
    assert [rewards[agent] for agent in table.possible_agents] == [1 if won else -1 for won in winners]


@pytest.mark.parametrize("game", [Gaigel(), Gilten()], ids=repr)
def test_hidden_cards_do_not_change_an_observation(game):
    deck, setup = game.pack.in_order.copy(), game.check_setup()
    other = deck.copy()
    other[[4, -1]] = other[[-1, 4]]  # a card of a later seat, for one that nobody sees
    first, second = Episode(game, deck, 3, setup), Episode(game, other, 3, setup)
    assert first.to_deal().hands() != second.to_deal().hands()
    changed = [not np.array_equal(first.features(seat), second.features(seat)) for seat in range(4)]
    assert changed == [a != b for a, b in zip(first.to_deal().hands(), second.to_deal().hands(), strict=True)]


def test_a_refused_action_names_its_cause_and_changes_nothing():
    table = env("Gaigel", players=2)
    with pytest.raises(RuntimeError, match="reset"):
        table.step(0)
    table.reset(seed=1)
    before = table.view(table.agent_selection)
    with pytest.raises(IllegalMove, match="opening"):
        table.step(Gaigel.moves.index(before.hand[0]))
    for action in -1, 99, None, 1.0:
        with pytest.raises(ValueError, match="action must be"):
            table.step(action)
    assert table.view(table.agent_selection) == before


def test_it_renders_as_text(capsys):
    render_test(lambda render_mode="ansi": env("gilten", render_mode))
    assert "is trumps" in capsys.readouterr().out
    with pytest.raises(ValueError, match="render_mode"):
        env("gilten", "rgb_array")
