"""How the bots differ from game to game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from stammtisch.bots.inputs import Fields


class Habit(NamedTuple):
    """A stubborn way to play, by the beginnings of move names."""

    preferred: tuple[str, ...]  # the first that is possible
    avoided: tuple[str, ...]

    def liking(self, move: str) -> int:
        """A player of this habit makes one of the moves that it likes most."""
        for rank, beginning in enumerate(self.preferred):
            if move.startswith(beginning):
                return len(self.preferred) - rank
        return -move.startswith(self.avoided)


class Carelessness(NamedTuple):
    forgets: float  # this share of what it has seen
    blur: float  # of the network's logits


@dataclass(frozen=True)
class Tuning:
    inputs: type[Fields]
    bluffs: bool  # good play mixes its moves at random
    careless: Mapping[str, Carelessness]  # by level
    memory: tuple[str, ...]  # the fields of the state that a careless player partly forgets
    order_of_play: tuple[str, ...]  # those that it does not follow at all
    precious_moves: tuple[str, ...]  # even a careless player does not make these by chance
    horizon: int  # the searching seat's decisions in a playout, after which the network's value counts
    opponents_signs: tuple[Fields, ...] = ()  # inputs left unread, as a private code would turn them around
    habits: Mapping[str, Habit] = field(default_factory=dict)  # for the bots `always:NAME`
