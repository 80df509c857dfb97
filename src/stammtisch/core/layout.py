"""The state of a deal: a flat record of 64-bit words, divided by who may know them."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

State = Any  # one record in compiled code; in Python, what `Layout.unpack` returns
States = NDArray[Any]  # an array of such records
Words = NDArray[np.int64]

MAX_SEATS = 6
NOBODY = -1


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


class Layout:
    """Names the words of a state. A size of 1 makes a number, and any other an array.

    Everyone knows the `public` fields. A `private` field has a word for each seat, known to that
    seat alone. Nobody knows the `secret` ones.
    """

    def __init__(
        self, public: Mapping[str, int], private: tuple[str, ...], secret: Mapping[str, int]
    ) -> None:
        public = {"players": 1, "sides": 1, "dealer": 1, "turn": 1, **public}
        private = ("hand", "signs_seen", *private)
        sizes = {**public, **dict.fromkeys(private, MAX_SEATS), **secret, "signing": 1}
        self.dtype = np.dtype([(name, "i8", (size,) if size > 1 else ()) for name, size in sizes.items()])
        self.places: dict[str, int | slice] = {}
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, size in sizes.items():
            self.starts[name] = self.size
            self.places[name] = self.size if size == 1 else slice(self.size, self.size + size)
            self.size += size
        fields = {name: property(itemgetter(place)) for name, place in self.places.items()}
        self._unpacked = type("State", (list,), {"__slots__": (), **fields})
        # For each seat, picks the words that it alone knows out of a state.
        numbers = self._unpacked(range(self.size))
        self.own_words = [
            itemgetter(*(getattr(numbers, name)[seat] for name in private)) for seat in range(MAX_SEATS)
        ]
        # One window for each seat; the last is a spectator's, so that NOBODY finds it.
        self.windows = np.zeros((MAX_SEATS + 1, self.size), np.int64)
        for name in public:
            self.windows[:, self.places[name]] = ~0
        for name in private:
            self.windows[:MAX_SEATS, self.places[name]] = -np.eye(MAX_SEATS, dtype=np.int64)

    def records(self, words: Words) -> States:
        """The same memory as an array of one record, for compiled code."""
        return np.frombuffer(words, self.dtype)

    def unpack(self, words: Words) -> State:
        """A copy to read, with plain numbers and lists, on which the rules also run as plain Python."""
        return self._unpacked(words.tolist())
