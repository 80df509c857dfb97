import sys

import numpy as np
import pytest
import torch
from safetensors import safe_open
from typer.testing import CliRunner

from stammtisch import Gaigel
from stammtisch.bots.network import WEIGHTS, evaluate, new_thought, shipped
from stammtisch.cli import app
from stammtisch.games import GAMES
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.batch import Batch
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.run import option_mix


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments), "--threads", "1", "--cpu"])


def samples_in(path):
    with safe_open(path, "numpy") as weights:
        return int(weights.metadata()["samples"])


def test_a_short_run_resumes_and_learns_to_beat_chance(tmp_path):
    weights = tmp_path / "gaigel.safetensors"
    assert train("gaigel", "--players", 2, "--samples", "3e4", "--out", tmp_path).exit_code == 0
    assert samples_in(weights) == 32768
    assert train("gaigel", "--players", 2, "--samples", "1.6e5", "--out", tmp_path).exit_code == 0
    assert samples_in(weights) == 5 * 32768
    assert torch.load(tmp_path / "checkpoint.pt")["parts"][2]["state"][0]["step"] > 70
    outcome = run_contest(Contest(Gaigel(players=2), f"network:{weights}", "random", 200), workers=1)
    assert outcome.interval[0] > 0.6
    refused = train("gaigel", "--players", 4, "--out", tmp_path)
    assert refused.exit_code == 1
    assert "holds another run" in refused.output


def test_against_a_rival_only_the_learners_decisions_count(tmp_path):
    assert train("gilten", "--against", "expert", "--samples", 1, "--out", tmp_path).exit_code == 0
    assert 0.3 < samples_in(tmp_path / "gilten.safetensors") / 32768 < 0.6


@pytest.mark.parametrize("name", GAMES)
def test_the_compiled_network_agrees_with_pytorch(name):
    batch = Batch(GAMES[name](), 50, seed=1, sort_suits=True)
    for _ in range(9):
        batch.step(batch.masks.argmax(1))
    model, network = Model.load(WEIGHTS / f"{name}.safetensors"), shipped(name)
    logs, chances, _ = model(torch.from_numpy(batch.arrays.bits), torch.from_numpy(batch.arrays.choices))
    thought = new_thought(network)
    for row, seat in enumerate(batch.turns):
        evaluate(network, batch.arrays.states[row : row + 1], int(seat), 0, thought)
        outputs = thought.outputs[: len(batch.moves)][batch.masks[row]]
        policy = np.exp(outputs - outputs.max()) / np.exp(outputs - outputs.max()).sum()
        assert policy == pytest.approx(
            logs[row, : len(batch.moves)].exp().detach()[batch.masks[row]], abs=0.08
        )
        assert thought.outputs[-2] == pytest.approx(chances[row].item(), abs=0.1)


@pytest.mark.parametrize("game", GAMES.values())
def test_training_meets_every_value_of_every_option(game):
    games = option_mix(game, {}, seed=1)
    for name, option in game.OPTIONS.items():
        assert isinstance(option.values, range) or {one.options[name] for one in games} == set(option.values)


def test_without_pytorch_the_command_gives_the_install_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "stammtisch.lab.training")
    result = train("gaigel")
    assert result.exit_code == 1
    assert 'pip install ".[train]"' in result.output
