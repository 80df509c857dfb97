"""A user's folder with bots of their own, good and bad."""

import importlib
import sys

import pytest

SOURCE = """
import os, random, signal, sys

class Dice:
    def __init__(self, seed):
        self.lots = random.Random(seed)

    def choose(self, view):
        return self.lots.choice([move for move in view.legal_moves() if move != "aus"]).lower()

class Doomed(Dice):
    moves = 0

    def choose(self, view):
        Doomed.moves += 1
        if Doomed.moves > 30 and os.environ.get("DOOMED"):
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view)

class Raises:
    def choose(self, view):
        return {}["oops"]

class Exits:
    def choose(self, view):
        sys.exit(3)

class Revokes:
    def choose(self, view):
        return next(card for card in view.game.cards if card not in view.hand)

class Forgets:
    def choose(self, view):
        pass

class CutsIn(Dice):
    def interject(self, view):
        return "hold"

class Babbles(Dice):
    def signs(self, view):
        return ["wave"]

class Winks(Dice):
    def signs(self, view):
        return ["herz"]

class Needy:
    def __init__(self, size):
        pass

ready = Dice(0)
answer = 42
"""


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """The current folder, with `mine.py` and the package `club`."""
    (tmp_path / "club").mkdir()
    for file in "mine.py", "club/bots.py":
        (tmp_path / file).write_text(SOURCE)
    (tmp_path / "broken.py").write_text("import a_library_that_is_missing\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    importlib.invalidate_caches()
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if name == "club" or str(vars(module).get("__file__") if module else "").startswith(str(tmp_path)):
            del sys.modules[name]
