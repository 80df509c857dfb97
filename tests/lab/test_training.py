import json
import sys

import numpy as np
import pytest
import torch
from safetensors import safe_open
from safetensors.torch import save_file
from typer.testing import CliRunner

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots.network import evaluate, new_thought
from stammtisch.bots.weight_files import notes_on, read_weights, shipped, shipped_file
from stammtisch.cli import app
from stammtisch.games import GAMES
from stammtisch.lab.arena import Contest, run_contest
from stammtisch.lab.batch import Batch
from stammtisch.lab.training.deals import Deals, new_setup
from stammtisch.lab.training.learner import policy_loss
from stammtisch.lab.training.model import Model, precision_for
from stammtisch.lab.training.recipe import Recipe
from stammtisch.lab.training.run import option_mix


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments), "--threads", "1", "--cpu"])


def samples_in(path):
    with safe_open(path, "numpy") as weights:
        return int(weights.metadata()["samples"])


def test_a_short_run_resumes_and_learns_to_beat_chance(tmp_path):
    weights = tmp_path / "gaigel.safetensors"
    assert train("gaigel", "--players", 2, "--samples", "3e4", "--out", tmp_path).exit_code == 0
    first = samples_in(weights)
    assert 3e4 <= first < 4e4
    resumed = train("gaigel", "--players", 2, "--samples", "1.6e5", "--out", tmp_path)
    assert f"Resumed at {first:,} samples" in resumed.output
    assert (notes_on(weights)["inputs"], notes_on(weights)["shape"]) == ("2", "1088 256 256 256 48")
    outcome = run_contest(Contest(Gaigel(players=2), f"network:{weights}", "random", 200), workers=1)
    assert outcome.interval[0] > 0.6
    refused = train("gaigel", "--players", 4, "--out", tmp_path)
    assert refused.exit_code == 1
    assert "holds another run, with other players" in refused.output
    refused = train("gaigel", "--players", 2, "--start-from", "expert", "--out", tmp_path)
    assert "holds another run, with another --start-from" in refused.output
    finished = train("gaigel", "--players", 2, "--samples", "1e5", "--out", tmp_path)
    assert f"has had {samples_in(weights):,} samples already" in finished.output
    assert "expert --players 2" in finished.output


def first_version_weights():
    """As the first release wrote them: 640 inputs, and no guesses."""
    torch.manual_seed(1)
    sizes = 640, 256, 256, 256, 48
    layers = torch.nn.ModuleDict({"layers": torch.nn.ModuleList(map(torch.nn.Linear, sizes, sizes[1:]))})
    return {name: 3 * tensor for name, tensor in layers.state_dict().items()}


@pytest.mark.parametrize(("game", "sharpness"), [(Gaigel(meld="any"), 1), (Gilten(), 2)], ids=repr)
def test_weights_of_the_first_version_play_as_they_did(tmp_path, game, sharpness):
    weights, path = first_version_weights(), tmp_path / "own.safetensors"
    save_file(weights, path, {"version": "1", "game": game.name})
    batch, bot = Batch(game, 20, seed=1, sort_suits=True, signs=True), stammtisch.bot(f"network:{path}", 1)
    for _ in range(6):
        batch.step(batch.random_actions())
    signal = torch.from_numpy(batch.observations[:, :640]).float()
    for layer in range(4):
        signal = signal.relu() @ weights[f"layers.{layer}.weight"].T + weights[f"layers.{layer}.bias"]
    thought = new_thought()
    for row, seat in enumerate(batch.turns):
        evaluate(bot.network(game.deal(1).view(0)), batch.arrays.states[row : row + 1], int(seat), 0, thought)
        assert thought["outputs"][0, :36] == pytest.approx(sharpness * signal[row, :36].numpy(), abs=0.03)
    assert not any(bot.interject(game.deal(seed).view(3)) for seed in range(50))


def test_a_checkpoint_of_the_first_version_resumes(tmp_path):
    identity = {"version": 1, "game": "gilten", "options": {}, "rival": "None"}
    weights = first_version_weights()
    torch.save(
        {"identity": identity, "samples": 32768, "parts": [weights, {}, {}]}, tmp_path / "checkpoint.pt"
    )
    assert "Resumed at 32,768 samples" in train("gilten", "--samples", 32769, "--out", tmp_path).output
    resumed = read_weights("gilten", tmp_path / "gilten.safetensors")["layers.1.weight"]
    assert resumed == pytest.approx(weights["layers.1.weight"].numpy(), abs=0.01)


@pytest.mark.parametrize(
    ("notes", "reason"), [({"inputs": "3"}, "needs a later Stammtisch"), ({"inputs": "2"}, "other shapes")]
)
def test_weights_that_do_not_fit_their_version_are_refused(tmp_path, notes, reason):
    save_file(first_version_weights(), tmp_path / "own.safetensors", notes)
    with pytest.raises(ValueError, match=reason):
        read_weights("gaigel", tmp_path / "own.safetensors")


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
    assert train("gilten", "--against", "expert", "--samples", 1, "--out", tmp_path / "one").exit_code == 0
    assert train("gilten", "--samples", 1, "--out", tmp_path / "all").exit_code == 0
    own, everyones = (samples_in(tmp_path / run / "gilten.safetensors") for run in ("one", "all"))
    assert 0.3 < own / everyones < 0.8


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


def test_trying_only_some_moves_gives_the_policy_gradient_on_average():
    torch.manual_seed(1)
    logits, worths = torch.randn(4, requires_grad=True), torch.rand(4)
    (-logits.softmax(0) @ worths).backward()
    exact, logits.grad = logits.grad, None
    chances = torch.tensor([1, 0.5, 0.3, 0.8])
    rarities = (torch.rand(100_000, 4) < chances) / chances
    policy_loss(logits.log_softmax(0), worths, rarities * logits.softmax(0).detach()).backward()
    assert logits.grad.tolist() == pytest.approx(exact.tolist(), abs=0.002)


def deals_of(game, threads=1, **recipe):
    return Deals(new_setup([game], Recipe(1, 64, 64, **recipe), None, is_rival=False), 64, threads)


def test_a_device_that_plays_unlike_the_cpu_is_refused():
    network = shipped("gilten", 4)
    deals_of(Gilten(), threads=3).check_against(deals_of(Gilten()), network)
    for faulty in deals_of(Gilten(target=15)), deals_of(Gilten(), trace=0.1):
        with pytest.raises(ValueError, match="of 64 deals as the CPU does"):
            faulty.check_against(deals_of(Gilten()), network)


def test_without_bfloat16_in_hardware_training_uses_float32(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert precision_for("cpu") == Model().optimisers[0].precision == torch.float32
    assert train("gaigel", "--samples", 1, "--out", tmp_path).exit_code == 0


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", GAMES)
def test_the_compiled_network_agrees_with_pytorch(name, players):
    batch = Batch(GAMES[name](players=players), 50, seed=1, sort_suits=True)
    for _ in range(9):
        batch.step(batch.masks.argmax(1))
    model, network = Model(), shipped(name, players)
    model.take(read_weights(name, shipped_file(name, players)))
    logs, chances, *_ = model(torch.from_numpy(batch.arrays.bits), torch.from_numpy(batch.arrays.choices))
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
