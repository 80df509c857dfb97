"""Fills the disk cache for the stage and game named on the command line. Runs as a process of its own."""

import sys

from stammtisch.bots import warm_up, warm_up_search
from stammtisch.games import GAMES

STAGES = {"rules": warm_up, "search": warm_up_search}

if __name__ == "__main__":
    STAGES[sys.argv[1]](GAMES[sys.argv[2]])
