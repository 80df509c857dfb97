"""A training run in a folder: it writes checkpoints there, and resumes from them."""

import json
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.weight_files import from_version_1, load_network, notes_on, read_weights
from stammtisch.core.game import Game
from stammtisch.core.match import derive_seed
from stammtisch.core.sheet import Json
from stammtisch.lab.training.deals import Deals, new_setup
from stammtisch.lab.training.imitation import Imitator
from stammtisch.lab.training.learner import Learner
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.recipe import Recipe

VERSION = 2
CHECKPOINT_SECONDS = 60
OPTION_SETS = 1000
DEFAULT_RULES_SHARE = 0.4
COMMON_PLAYERS_WEIGHT = 3.5  # tables of two and four, beside 1 for each other size

# What a resumed run must keep, and how to name a change in it.
DIFFERENCES = {
    "game": "another game",
    "options": "other players or rules",
    "sizes": "other --players",
    "start_from": "another --start-from",
    "rival": "another --against",
    "beside": "another --beside",
    "imitate": "another --imitate",
}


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
    beside: Path | None = None
    imitate: str | None = None
    sizes: tuple[int, ...] = ()  # of the tables, if `options` leave them open; none stands for all

    @property
    def weights(self) -> Path:
        return self.folder / f"{self.game.name}.safetensors"


def option_mix(game: type[Game], fixed: Json, seed: int, sizes: Sequence[int] = ()) -> list[Game]:
    """Option sets for deals to draw from: every size of table, under the default rules or random ones."""
    lots, sizes = random.Random(seed), sizes or game.OPTIONS["players"].values
    weights = [COMMON_PLAYERS_WEIGHT if size in (2, 4) else 1 for size in sizes]
    games = []
    for _ in range(OPTION_SETS):
        options = {name: lots.choice(option.values) for name, option in game.OPTIONS.items()}
        options = {} if lots.random() < DEFAULT_RULES_SHARE else options
        options = {} if "preset" in fixed else options
        options["players"] = lots.choices(sizes, weights)[0]
        games.append(game(**options | fixed))
    return games


def train(run: Run, report: Callable[[int, dict[str, float]], None]) -> int:
    """Train up to the recipe's samples, with a `report` after each round. Returns the count at the start."""
    recipe, checkpoint = run.recipe, run.folder / "checkpoint.pt"
    identity: Json = {"game": run.game.name, "options": run.options, "rival": str(run.rival)}
    extras = {"start_from": run.start_from, "beside": run.beside, "imitate": run.imitate, "sizes": run.sizes}
    identity |= {name: str(extra or None) for name, extra in extras.items()}
    saved = _read_checkpoint(checkpoint, run) if checkpoint.exists() else None
    for name, earlier in saved["identity"].items() if saved else ():
        if name != "version" and earlier != identity.get(name):
            raise ValueError(f"{run.folder} holds another run, with {DIFFERENCES[name]}: choose a new --out")
    identity["version"] = VERSION
    samples = before = int(saved["samples"]) if saved else 0
    learner = _new_learner(run, derive_seed(run.seed, samples, "training"))
    parts = [learner.model, *learner.model.optimisers]
    for part, state in zip(parts, saved["parts"] if saved else (), strict=False):
        part.load_state_dict(state)  # type: ignore[attr-defined]
    sources = {"start": _origin(run.start_from), "guest": _origin(run.rival or run.beside)}
    run.folder.mkdir(parents=True, exist_ok=True)
    next_save = time.monotonic() + CHECKPOINT_SECONDS
    while samples < recipe.samples:
        decisions, figures = learner.round(samples / recipe.samples)
        samples += decisions
        if samples >= recipe.samples or time.monotonic() > next_save:
            states = [part.state_dict() for part in parts]  # type: ignore[attr-defined]
            torch.save({"identity": identity, "samples": samples, "parts": states}, run.folder / "new.pt")
            (run.folder / "new.pt").replace(checkpoint)
            notes = {name: identity[name] for name in ("version", "game", "options")} | sources
            notes |= {"samples": samples, "command": run.command} | (
                {} if run.imitate else {"recipe": asdict(recipe)}
            )
            learner.model.save(run.weights, {name: str(note) for name, note in notes.items()})
            next_save = time.monotonic() + CHECKPOINT_SECONDS
        report(samples, figures)
    return before


def _read_checkpoint(path: Path, run: Run) -> Json:
    """Of version 1 the weights and the count go on, and the optimisers begin anew."""
    saved: Json = torch.load(path, map_location="cpu")
    if saved["identity"]["version"] > VERSION:
        raise ValueError(f"{run.folder} holds a run of a later Stammtisch: choose a new --out")
    if saved["identity"]["version"] == 1:
        grown = from_version_1(
            run.game.name, {name: part.numpy() for name, part in saved["parts"][0].items()}
        )
        saved["parts"] = [{name: torch.from_numpy(part) for name, part in grown.items()}]
    return saved


def _origin(weights: Path | None) -> str:
    """What made a network, and the networks that it came from, as JSON."""
    if weights is None:
        return "null"
    notes = notes_on(weights)
    sources = {name: json.loads(notes.get(name, "null")) for name in ("start", "guest")}
    return json.dumps({name: notes.get(name) for name in ("command", "samples", "recipe")} | sources)


def _new_learner(run: Run, seed: int) -> Learner | Imitator:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # the chances of forbidden moves would slow the CPU down
    name, games = run.game.name, option_mix(run.game, run.options, seed, run.sizes)
    # A network that is made to beat one rival, or to move as another bot does, may use all it sees.
    model = Model(run.device, unread=() if run.rival or run.imitate else TUNINGS[name].opponents_signs)
    if run.start_from:
        model.take(read_weights(name, run.start_from))
    if run.imitate:
        return Imitator(model, run.imitate, games, seed)
    guest = run.rival or run.beside
    setup = new_setup(games, run.recipe, load_network(name, guest) if guest else None, bool(run.rival))
    deals = Deals(setup, run.recipe.deals, torch.get_num_threads())
    if run.device == "cuda":
        from stammtisch.lab.training.cuda import CudaDeals

        deals, on_cpu = CudaDeals(setup, run.recipe.deals), deals
        deals.check_against(on_cpu, model.network())
    return Learner(model, deals, run.recipe, seed)


def choose_device(cpu_only: bool, threads: int | None) -> str:
    if threads:
        torch.set_num_threads(threads)
    return "cuda" if torch.cuda.is_available() and not cpu_only else "cpu"
