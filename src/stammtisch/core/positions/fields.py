"""Reading a position's fields, as programs write them and as people type them."""

from __future__ import annotations

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from stammtisch.core.cards import COVERED, SUIT_SIGNS, SUITS
from stammtisch.core.errors import InvalidPosition

if TYPE_CHECKING:
    from stammtisch.core.game import Game

UNSEEN = -1  # in place of a card that lies face down
LONGEST_LIST = 500


class Fields:
    """One object of a position. A field that is None counts as left out."""

    def __init__(self, game: Game, given: object, name: str = "position") -> None:
        if not isinstance(given, Mapping):
            raise InvalidPosition("bad_field", field=name)
        self.game = game
        self.given: dict[str, Any] = {key: value for key, value in given.items() if value is not None}

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def allow_only(self, names: Iterable[str]) -> None:
        for name in self.given.keys() - set(names):
            raise InvalidPosition("unknown_field", field=str(name)[:40])

    def need(self, *names: str) -> None:
        for name in names:
            if name not in self:
                raise InvalidPosition("bad_field", field=name)

    def number(self, name: str, most: int, default: int | None = None) -> int:
        return self._checked(name, self.given.get(name, default), most)

    def seat(self, name: str, default: int | None = None) -> int:
        return self.number(name, self.game.players - 1, default)

    def numbers(self, name: str, most: int, *lengths: int) -> list[int]:
        if len(values := self.items(name)) not in lengths:
            raise InvalidPosition("bad_length", field=name, count=min(lengths))
        return [self._checked(name, value, most) for value in values]

    def choice(self, name: str, choices: Sequence[str]) -> int:
        typed = str(self.given.get(name)).strip().lower()
        for number, choice in enumerate(choices):
            if choice.lower() == typed:
                return number
        raise InvalidPosition("bad_field", field=name)

    def suit(self, name: str) -> int:
        """By its letter or its name."""
        return self.choice(name, (*SUITS, *SUIT_SIGNS)) % len(SUITS)

    def items(self, name: str) -> Sequence[Any]:
        values = self.given.get(name, ())
        if not isinstance(values, list | tuple) or len(values) > LONGEST_LIST:
            raise InvalidPosition("bad_field", field=name)
        return values

    def part(self, name: str) -> Fields:
        return Fields(self.game, self.given.get(name, {}), name)

    def parts(self, name: str) -> list[Fields]:
        return [Fields(self.game, item, name) for item in self.items(name)]

    def cards(self, name: str, covered: bool = False) -> list[int]:
        """A list, or one text. A played card may come with its seat, as `{seat, card}`."""
        typed = self.given.get(name)
        items = typed.replace(",", " ").split()[:LONGEST_LIST] if isinstance(typed, str) else self.items(name)
        cards = [item.get("card") if isinstance(item, Mapping) else item for item in items]
        return [UNSEEN if covered and card in (None, COVERED) else self.card(card) for card in cards]

    def cards_by_seat(self, name: str) -> list[list[int]]:
        rows = self.items(name)
        if rows and len(rows) != self.game.players:
            raise InvalidPosition("bad_field", field=name)
        return [Fields(self.game, {name: row}).cards(name) for row in rows]

    def card(self, typed: object) -> int:
        number = self.game.pack.numbers.get(str(typed).strip().upper())
        if number is None:
            raise InvalidPosition("no_such_card", text=reprlib.repr(typed))
        return number

    def signs(self) -> list[tuple[int, int]]:
        return [(sign.seat("seat"), sign.choice("sign", self.game.signs)) for sign in self.parts("signs")]

    def require_in_pack(self, cards: Iterable[int]) -> None:
        pack = self.game.pack
        for card, copies in Counter(cards).items():
            if card != UNSEEN and copies > pack.copies:
                raise InvalidPosition("too_often", card=pack.cards[card], count=copies, limit=pack.copies)

    @staticmethod
    def _checked(name: str, value: object, most: int) -> int:
        if type(value) is not int or not 0 <= value <= most:
            raise InvalidPosition("bad_number", field=name, limit=most)
        return value
