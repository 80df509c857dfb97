import json
import sys

import numpy as np
import pytest
import torch
from safetensors import safe_open
from typer.testing import CliRunner

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots.network import evaluate, new_thought, shipped, shipped_file
from stammtisch.cli import app
from stammtisch.games import GAMES
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.batch import Batch
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.ppo import thin_out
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
    assert torch.load(tmp_path / "checkpoint.pt")["parts"][2]["state"][0]["step"] > 30  # about 7 a rollout
    outcome = run_contest(Contest(Gaigel(players=2), f"network:{weights}", "random", 200), workers=1)
    assert outcome.interval[0] > 0.6
    refused = train("gaigel", "--players", 4, "--out", tmp_path)
    assert refused.exit_code == 1
    assert "holds another run, with other players" in refused.output
    refused = train("gaigel", "--players", 2, "--start-from", "expert", "--out", tmp_path)
    assert "holds another run, with another --start-from" in refused.output
    finished = train("gaigel", "--players", 2, "--samples", "1e5", "--out", tmp_path)
    assert "has had 163,840 samples already" in finished.output
    assert "expert --players 2" in finished.output


def test_a_checkpoint_that_names_only_game_options_and_rival_resumes(tmp_path):
    assert train("gilten", "--samples", 1, "--out", tmp_path).exit_code == 0
    identity = {"version": 1, "game": "gilten", "options": {}, "rival": "None"}
    torch.save(torch.load(tmp_path / "checkpoint.pt") | {"identity": identity}, tmp_path / "checkpoint.pt")
    assert "Resumed at 32,768 samples" in train("gilten", "--samples", "4e4", "--out", tmp_path).output


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        (shipped_file("gilten", 4), "trained for gilten"),
        ("tests", "Is a directory"),
        ("none.st", "No such file"),
    ],
)
def test_the_arena_names_weights_that_will_not_do(path, reason):
    result = CliRunner().invoke(app, ["arena", "gaigel", f"network:{path}", "random", "--workers", "1"])
    assert result.exit_code == 1
    assert reason in result.output
    assert "module" not in result.output


def test_against_a_rival_only_the_learners_decisions_count(tmp_path):
    assert train("gilten", "--against", "expert", "--samples", 1, "--out", tmp_path).exit_code == 0
    assert 0.3 < samples_in(tmp_path / "gilten.safetensors") / 32768 < 0.6


def test_a_network_beside_the_learner_is_named_in_the_weights_without_its_path(tmp_path):
    sizes = "--players", 3, "--players", 5
    assert train("gaigel", *sizes, "--beside", "expert", "--samples", 1, "--out", tmp_path).exit_code == 0
    with safe_open(tmp_path / "gaigel.safetensors", "numpy") as weights:
        notes = weights.metadata()
    assert json.loads(notes["guest"])["command"].startswith("stammtisch train gaigel")
    assert str(shipped_file("gaigel", 5)) not in str(notes)
    assert {game.players for game in option_mix(Gaigel, {}, 1, (3, 5))} == {3, 5}


def test_an_imitation_takes_on_its_models_habit(tmp_path):
    run = "gilten", "--players", 2, "--imitate", "always:hold", "--samples", 1, "--out", tmp_path
    assert train(*run).exit_code == 0
    imitation, answers = stammtisch.bot(f"network:{tmp_path / 'gilten.safetensors'}", 1), []
    for seed in range(40):
        deal = Gilten(players=2).deal(seed)
        deal.play("bet:spiel")
        answers.append(imitation.choose(deal.view(deal.turn)))
    assert answers == ["hold"] * 40


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("--beside", "expert", "--against", "expert"), "only one of"),
        (("--imitate", "nobody"), "bot must be one of"),
        (("--players", 2, "--players", 3), "players must be"),
        (("--beside", __file__), "is not a network"),
        (("--start-from", shipped_file("gaigel", 2)), "trained for gaigel"),
    ],
)
def test_a_run_that_makes_no_sense_is_refused(tmp_path, arguments, reason):
    result = train("gilten", *arguments, "--out", tmp_path)
    assert result.exit_code == 1
    assert reason in result.output


def test_thinning_keeps_the_instructive_decisions_and_changes_no_average():
    torch.manual_seed(1)
    advantages, chances = torch.randn(200_000), torch.rand(200_000) ** 0.2
    rows, weights = thin_out(advantages, chances, 0.25)
    assert len(rows) == pytest.approx(50_000, rel=0.05)
    assert advantages[rows].abs().mean() > 1.2 * advantages.abs().mean()
    for figure in (advantages.abs(), chances):
        assert (weights * figure[rows]).mean().item() == pytest.approx(figure.mean().item(), rel=0.02)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", GAMES)
def test_the_compiled_network_agrees_with_pytorch(name, players):
    batch = Batch(GAMES[name](players=players), 50, seed=1, sort_suits=True)
    for _ in range(9):
        batch.step(batch.masks.argmax(1))
    model, network = Model.load(shipped_file(name, players)), shipped(name, players)
    logs, chances, _ = model(torch.from_numpy(batch.arrays.bits), torch.from_numpy(batch.arrays.choices))
    thought = new_thought()
    for row, seat in enumerate(batch.turns):
        evaluate(network, batch.arrays.states[row : row + 1], int(seat), 0, thought)
        outputs = thought["outputs"][0, : len(batch.moves)][batch.masks[row]]
        policy = np.exp(outputs - outputs.max()) / np.exp(outputs - outputs.max()).sum()
        assert policy == pytest.approx(
            logs[row, : len(batch.moves)].exp().detach()[batch.masks[row]], abs=0.08
        )
        assert thought["outputs"][0, -2] == pytest.approx(chances[row].item(), abs=0.1)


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
