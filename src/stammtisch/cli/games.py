"""Naming a game and its house rules on the command line."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from stammtisch.core.game import Game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="gaigel or gilten")]
Players = Annotated[int | None, typer.Option(help="How many play")]
Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help="A set of house rules, such as kitchen or fiss")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="NAME=VALUE", help="A house rule, such as out=auto; may be repeated"
    ),
]


def read_rules(
    name: str, players: int | None, preset: str | None, rules: list[str] | None
) -> tuple[type["Game"], dict[str, Any]]:
    """The game's class, and the options that were given for it. Raises ValueError."""
    from stammtisch.games import game_named

    game = game_named(name)
    options = {key: value for key, value in (("players", players), ("preset", preset)) if value is not None}
    for rule in rules or ():
        key, equals, value = rule.partition("=")
        if not equals:
            raise ValueError(f"write an option as NAME=VALUE, not {rule!r}")
        option = game.option(key.strip().lower())
        options[option.name] = option.parse(value)
    game(**options)  # type: ignore[arg-type]
    return game, options
