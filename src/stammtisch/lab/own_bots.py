"""Bots that users write, named `package.module:Name`.

Loading one runs its code, so only names from the command line or from Python may come here.
"""

import importlib
import inspect
import re
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from stammtisch.bots import Bot, bot
from stammtisch.core.checks import seed_or_random
from stammtisch.core.errors import CodedError
from stammtisch.core.view import View
from stammtisch.lab.bot_failure import BotFailure

# A shell completes `folder/module.py`, so that is read as `folder.module`.
_NAME = re.compile(r"\s*(?:\.[/\\])?(\w+(?:[./\\]\w+)*?)(?:\.py)?\s*:\s*([^\W\d]\w*)\s*")


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot, or a user's: a class or function that makes one, given `seed` if it takes that."""
    try:
        return bot(name, seed)
    except ValueError as error:
        parts = _NAME.fullmatch(str(name))
        is_about_a_file = error.__cause__ is not None
        refusal = str(error) if is_about_a_file else f"{error}; name a bot of your own as package.module:Name"
    if parts is None:
        raise ValueError(refusal)
    path, member = re.sub(r"[/\\]", ".", parts[1]), parts[2]
    module = sys.modules.get(path) or _import(name, path)
    if module is None and is_about_a_file:
        raise ValueError(refusal)
    if module is None:
        raise ValueError(f"there is no module {path}, in {Path.cwd()} or installed ({refusal})")
    if not hasattr(module, member):
        raise ValueError(f"{getattr(module, '__file__', None) or path} has no {member}")
    made = getattr(module, member)
    if inspect.isclass(made) or (callable(made) and not hasattr(made, "choose")):
        with _blaming(name, "while being made"):
            takes_seed = "seed" in inspect.signature(made).parameters
            made = made(seed=seed_or_random(seed)) if takes_seed else made()
    if not callable(getattr(made, "choose", None)):
        raise ValueError(f"{name} is no bot: it needs a method choose(view)")
    return OwnBot(name, made, module)


def _import(name: str, path: str) -> ModuleType | None:
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    with _blaming(name, "while being imported"):
        try:
            return importlib.import_module(path)
        except ModuleNotFoundError as error:
            if not f"{path}.".startswith(f"{error.name}."):
                raise  # something that the bot's module imports
    return None


@contextmanager
def _blaming(name: str, when: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise BotFailure.raised(name, when, error) from error


class OwnBot:
    """Checks all that a user's bot answers against its view, and names it when it fails."""

    def __init__(self, name: str, bot: Any, module: ModuleType) -> None:
        self.name, self.bot, self.module = name, bot, module
        # Callers skip the views for what a bot lacks.
        if hasattr(bot, "interject"):
            self.interject = partial(self._move, bot.interject, may_wait=True)
        if hasattr(bot, "signs"):
            self.signs = self._signs

    def choose(self, view: View) -> str:
        return str(self._move(self.bot.choose, view, may_wait=False))

    def _move(self, method: Callable[[View], Any], view: View, may_wait: bool) -> str | None:
        legal = view.legal_moves()
        with _blaming(self.name, f"on seat {view.seat}"):
            move = method(view)
        if (move is None and may_wait) or (isinstance(move, str) and move in legal):
            return move
        try:
            view.sample(0).check(move, view.seat)  # what a seat may do depends on its view alone
        except CodedError as error:
            played, allowed = reprlib.repr(move), " ".join(legal) or "none"
            raise BotFailure(
                f"{self.name} on seat {view.seat} played {played}: {error} Legal moves: {allowed}."
            ) from error
        return view.game.moves[view.game.book.number(move)]

    def _signs(self, view: View) -> list[str]:
        with _blaming(self.name, f"on seat {view.seat}"):
            signs = list(self.bot.signs(view) or ())
        if not all(sign in view.game.signs for sign in signs):
            raise BotFailure(
                f"{self.name} on seat {view.seat} gave the signs {reprlib.repr(signs)}."
                f" It must return a list out of: {' '.join(view.game.signs)}."
            )
        return [sign for sign in dict.fromkeys(signs) if (view.seat, sign) not in view.signs]
