"""A training run in a folder: it writes checkpoints there, and resumes from them."""

import random
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from stammtisch.core.game import Game
from stammtisch.core.match import derive_seed
from stammtisch.core.sheet import Json
from stammtisch.lab.batch import Batch
from stammtisch.lab.training.company import Company
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.ppo import Learner, Recipe

VERSION = 1
CHECKPOINT_SECONDS = 60
OPTION_SETS = 1000
DEFAULT_RULES_SHARE = 0.4
COMMON_PLAYERS_WEIGHT = 3.5  # tables of two and four, beside 1 for each other size


@dataclass(frozen=True)
class Run:
    game: type[Game]
    options: Json  # these stay fixed; the others vary from deal to deal
    recipe: Recipe
    seed: int
    folder: Path
    device: str
    command: str
    start_from: Path | None = None
    rival: Path | None = None

    @property
    def weights(self) -> Path:
        return self.folder / f"{self.game.name}.safetensors"


def recipe_for(game: type[Game], samples: int) -> Recipe:
    """Small budgets need small batches. A game of bluffs keeps more entropy, which steadies mixed play."""
    deals = 512 if samples < 5e6 else 1024 if samples < 5e7 else 2048 if samples < 1e9 else 32768
    entropy = (0.06, 0.008) if game.bluffs else (0.04, 0.005)
    return Recipe(samples, deals, minibatch=min(4 * deals, 32768), entropy=entropy)


def option_mix(game: type[Game], fixed: Json, seed: int) -> list[Game]:
    """Option sets for deals to draw from: every size of table, under the default rules or random ones."""
    lots, sizes = random.Random(seed), game.OPTIONS["players"].values
    weights = [COMMON_PLAYERS_WEIGHT if size in (2, 4) else 1 for size in sizes]
    games = []
    for _ in range(OPTION_SETS):
        options = {name: lots.choice(option.values) for name, option in game.OPTIONS.items()}
        options = {} if lots.random() < DEFAULT_RULES_SHARE else options
        options = {} if "preset" in fixed else options
        games.append(game(**options | {"players": lots.choices(sizes, weights)[0]} | fixed))
    return games


def train(run: Run, report: Callable[[int, dict[str, float]], None]) -> None:
    """Train up to the recipe's number of samples, calling `report` with the count after each rollout."""
    recipe, checkpoint = run.recipe, run.folder / "checkpoint.pt"
    identity = {"version": VERSION, "game": run.game.name, "options": run.options, "rival": str(run.rival)}
    saved = torch.load(checkpoint, map_location=run.device) if checkpoint.exists() else None
    if saved and saved["identity"] != identity:
        raise ValueError(f"{run.folder} holds another run, {saved['identity']}: choose a new folder")
    samples = saved["samples"] if saved else 0
    learner = _new_learner(run, derive_seed(run.seed, samples, "training"))
    parts = [learner.model, *learner.optimisers]
    for part, state in zip(parts, saved["parts"] if saved else (), strict=False):
        part.load_state_dict(state)  # type: ignore[attr-defined]
    run.folder.mkdir(parents=True, exist_ok=True)
    next_save = time.monotonic() + CHECKPOINT_SECONDS
    while samples < recipe.samples:
        rollout = learner.rollout()
        figures = learner.learn(rollout, samples / recipe.samples)
        samples += len(rollout.actions) if run.rival else recipe.deals * recipe.steps
        if samples >= recipe.samples or time.monotonic() > next_save:
            states = [part.state_dict() for part in parts]  # type: ignore[attr-defined]
            torch.save({"identity": identity, "samples": samples, "parts": states}, run.folder / "new.pt")
            (run.folder / "new.pt").replace(checkpoint)
            notes = identity | {"samples": samples, "command": run.command, "recipe": asdict(recipe)}
            learner.model.save(run.weights, {name: str(note) for name, note in notes.items()})
            next_save = time.monotonic() + CHECKPOINT_SECONDS
        report(samples, figures)


def _new_learner(run: Run, seed: int) -> Learner:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # the chances of forbidden moves would slow the CPU down
    games = option_mix(run.game, run.options, seed)
    batch = Batch(games, run.recipe.deals, seed, sort_suits=True, skip_forced=True, signs=True)
    deals = Deals(batch)
    if run.device == "cuda":
        from stammtisch.lab.training.cuda import CudaDeals

        deals = CudaDeals(batch)
    model = Model.load(run.start_from) if run.start_from else Model(run.recipe.width, run.recipe.depth)
    rival = Model.load(run.rival).to(run.device) if run.rival else None
    return Learner(model.to(run.device), deals, run.recipe, Company(run.game, run.device), rival)


def choose_device(cpu_only: bool, threads: int | None) -> str:
    if threads:
        torch.set_num_threads(threads)
    return "cuda" if torch.cuda.is_available() and not cpu_only else "cpu"
