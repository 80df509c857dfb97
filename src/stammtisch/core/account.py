"""Who got what in a deal, and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from stammtisch.core.sheet import Json, Sheet
from stammtisch.locale import Phrase, Speaker

if TYPE_CHECKING:
    from stammtisch.core.game import Game


@dataclass(frozen=True)
class Account:
    """The phrases' arguments are the facts: `side` got `augen`, `points`, or a mark of this `size`."""

    game: Game
    title: Phrase
    counted: list[Phrase]  # in order: tricks and melds, or each figure's fate
    ending: list[Phrase]  # why the deal ended as it did
    chalked: list[Phrase] = field(default_factory=list)  # what it did to the match

    def on(self, sheet: Sheet) -> Account:
        """With the lines of a sheet whose latest result is this deal's."""
        return replace(self, chalked=list(sheet.account()))

    def __iter__(self) -> Iterator[Phrase]:
        return iter([*self.counted, *self.ending, *self.chalked])

    def to_dict(self) -> Json:
        parts = {"counted": self.counted, "ending": self.ending, "chalked": self.chalked}
        lines = {name: [line.to_dict() for line in part] for name, part in parts.items()}
        return {"title": self.title.to_dict(), **lines}

    def text(self, language: str = "en") -> str:
        seats = [Speaker(language).text("terminal.seat", seat=seat) for seat in range(self.game.players)]
        speaker = Speaker(language, self.game.pattern, seats, self.game.sides)
        return "\n".join(map(speaker.say, [self.title, *self]))

    def __str__(self) -> str:
        return self.text()
