"""How other folders find their part for a game."""

from typing import Generic, TypeVar

from stammtisch.games import GAMES

Part = TypeVar("Part")


class ByGame(dict[str, Part], Generic[Part]):
    """One part for each game, by its name. mypy checks each part, and a missing one fails at import."""

    def __init__(self, **parts: Part) -> None:
        if parts.keys() != GAMES.keys():
            raise LookupError(
                f"there must be one part for each of {', '.join(GAMES)}, not {', '.join(parts)}"
            )
        super().__init__(parts)
