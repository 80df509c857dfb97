"""Positions to put on the table, taken from the recorded deals, which are steered towards the rare rules."""

import gzip
import json
from functools import cache
from pathlib import Path

from stammtisch.games import GAMES

CASES = Path(__file__).parents[1] / "games" / "cases"


@cache
def _cases(name):
    files = [CASES / f"{name}.jsonl.gz", *sorted(CASES.glob(f"{name}-*.jsonl.gz"))]
    return [json.loads(line) for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]


def positions(name, **options):
    """Every position of the recorded deals with these options. The deal is reused: copy what you keep."""
    for case in _cases(name):
        game = GAMES[name](**case["options"])
        if all(game.options[option] == value for option, value in options.items()):
            deal = game.deal(**case["deal"])
            yield deal
            for step in case["steps"]:
                deal.play(step["move"], step["seat"])
                yield deal


def position(name, condition, **options):
    """The first deal and seat for which `condition(view)` holds."""
    for deal in positions(name, **options):
        for seat in range(deal.game.players):
            if condition(deal.view(seat).to_dict()):
                return deal.copy(), seat
    raise LookupError(f"no recorded deal of {name} has such a position")


def on_turn(view):
    return view["turn"] == view["seat"]


def cards_in(moves):
    return [move for move in moves if move.isupper()]


def may_play_a_card(view):
    return on_turn(view) and bool(cards_in(view["legal"])) and len(view["hand"]) > 2
