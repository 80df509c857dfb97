"""A game with the house rules that someone asks for."""

from collections.abc import Mapping
from typing import Any

from stammtisch.core.errors import Refusal
from stammtisch.core.game import Game
from stammtisch.games import GAMES


def game_with(name: str, preset: str | None, options: Mapping[str, Any]) -> Game:
    if name not in GAMES:
        raise Refusal("no_such_game")
    culprit = "preset"
    try:
        chosen = GAMES[name](preset=preset or "standard").options
        for culprit, value in options.items():
            chosen[culprit] = GAMES[name].option(culprit).check(value)
    except ValueError as error:
        raise Refusal("bad_option", name=culprit[:40], reason=str(error)) from error
    return GAMES[name](**chosen)
