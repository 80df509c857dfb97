"""Players. Each gets a view and returns a move."""

import reprlib
from pathlib import Path

from stammtisch.bots.base import Bot, SeededBot
from stammtisch.bots.chance import RandomBot
from stammtisch.bots.games import TUNINGS
from stammtisch.bots.ismcts import MAX_SIMULATIONS, Ismcts
from stammtisch.bots.levels import Careless, Expert, Stubborn
from stammtisch.bots.master import BUDGET, Master
from stammtisch.bots.weight_files import fingerprint, shipped_file
from stammtisch.core.checks import whole_number
from stammtisch.core.game import Game

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "bot", "version", "warm_up", "warm_up_search"]

LEVELS = ("novice", "regular", "expert", "master")
DEFAULT_LEVEL = "regular"
CARELESS = LEVELS[:2]


def bot(name: str, seed: int | None = None, *, effort: float = 1.0) -> SeededBot:
    """A built-in bot by name. An `effort` below 1 cuts a search short; at 0, `master` does not search."""
    kind, _, detail = (part.strip() for part in str(name).partition(":"))
    kind, word = kind.lower(), detail.lower()
    if kind in LEVELS and word in ("", "silent"):
        if kind in CARELESS:
            return Careless(seed, kind, silent=bool(word))
        if kind == "expert":
            return Expert(seed, silent=bool(word))
        return Master(seed, round(BUDGET * effort), silent=bool(word))
    if kind == "random" and not detail:
        return RandomBot(seed)
    if kind == "ismcts":
        return Ismcts(seed, max(1, round(_budget(kind, detail) * effort)))
    if kind == "master":
        return Master(seed, round(_budget(kind, detail) * effort))
    if kind == "network" and detail:
        return Expert(seed, weights=Path(detail).expanduser())
    if kind == "always" and any(word in tuning.habits for tuning in TUNINGS.values()):
        return Stubborn(seed, word)
    names = ", ".join(
        [*LEVELS, "LEVEL:silent", "master:N", "random", "ismcts:N", "always:HABIT", "network:FILE"]
    )
    raise ValueError(f"bot must be one of {names}, not {reprlib.repr(name)}")


def version(level: str, game: Game) -> str:
    """A short name for the inputs and weights with which a level plays a game. All levels share them."""
    return fingerprint(shipped_file(game.name, game.players))


def _budget(kind: str, typed: str) -> int:
    number = int(typed) if typed.isdecimal() and len(typed) < 20 else typed
    return whole_number(f"N in {kind}:N", number, 1, MAX_SIMULATIONS)


def warm_up(game: type[Game]) -> None:
    """Compile, or load from the disk cache, what a table needs to play, with no search."""
    deal, expert = game().deal(seed=0), Expert(seed=0)
    view = deal.view(deal.turn)
    view.legal_moves()
    expert.signs(view)
    deal.play(expert.choose(view))


def warm_up_search(game: type[Game]) -> None:
    """The same for the search of `master` and the coach, which takes longer to compile."""
    deal = game().deal(seed=0)
    Master(seed=0, budget=1).weigh(deal.view(deal.turn))
    deal.view(deal.turn).sample(0)
