"""Run by `make test`: installs Chromium if there is none, and compiles both games side by side."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

from stammtisch import bots
from stammtisch.games import GAMES
from tests.browser.visitor import installed_chromium


def install_chromium():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium-headless-shell"], env=quiet, check=False)
    if not installed_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def compile_game(game):
    bots.warm_up(game)
    bots.warm_up_search(game)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        compiled = pool.map(compile_game, GAMES.values())
        if not installed_chromium():
            install_chromium()
        list(compiled)
