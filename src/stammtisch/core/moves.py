"""Moves as text and as numbers."""

from collections.abc import Sequence

from stammtisch.core.bits import members
from stammtisch.core.errors import InvalidMove

_CHUNK = 14
_CHUNK_BITS = (1 << _CHUNK) - 1


class _Spellings(dict[int, list[str]]):
    """The names for each set out of a few moves, worked out when first asked for."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def __missing__(self, moves: int) -> list[str]:
        self[moves] = [self.names[move] for move in members(moves)]
        return self[moves]


class MoveBook:
    """Numbers a game's moves. Its cards come first, so a card's number is also its move."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self.numbers = {name: number for number, name in enumerate(names)}
        self._any_case = {name.lower(): number for name, number in self.numbers.items()}
        self._low, self._middle, self._high = (_Spellings(names[part * _CHUNK :]) for part in range(3))

    def number(self, move: object) -> int:
        """The number of a move, whatever its letter case and spaces."""
        typed = str(move)[:40]
        number = self._any_case.get("".join(typed.split()).lower()) if isinstance(move, str) else None
        if number is None:
            raise InvalidMove("no_such_move", move=typed)
        return number

    def spell(self, moves: int) -> list[str]:
        return [
            *self._low[moves & _CHUNK_BITS],
            *self._middle[moves >> _CHUNK & _CHUNK_BITS],
            *self._high[moves >> 2 * _CHUNK],
        ]
