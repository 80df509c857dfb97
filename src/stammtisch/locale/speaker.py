"""Puts phrases into words. The page's `i18n.js` follows the same conventions.

- `suit`, `rank`, `figure`, `opening`, `card` and `cards` hold codes: suit="H" is shown as the text "suit.H".
- `often` and `often_else` hold tenths, shown as the text "often.7".
- An argument may be another phrase.
- `seat` fills `{name}`, and `side` fills `{whom}`, which in German is an accusative. If either is the
  reader's own, the text `KEY.you` is used where there is one.
- Cards go by the names of the pattern on the table, which has its own text `PATTERN.KEY` for some keys.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "de")
CODED_ARGUMENTS = ("suit", "rank", "figure", "opening", "often", "often_else")


@cache
def catalog(language: str) -> dict[str, str]:
    """All texts of a language by key."""
    if language not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    texts: dict[str, str] = {}
    for topic in sorted((Path(__file__).parent / language).glob("*.json")):
        texts |= json.loads(topic.read_bytes())
    return texts


class Phrase(NamedTuple):
    """Words in no language yet: a key of the catalog, with its arguments."""

    key: str
    arguments: dict[str, Any]

    def text(self, language: str = "en", pattern: str = "") -> str:
        return Speaker(language, pattern).say(self)

    def to_dict(self) -> dict[str, Any]:
        arguments = {
            name: value.to_dict() if isinstance(value, Phrase) else value
            for name, value in self.arguments.items()
        }
        return {"key": self.key, "arguments": arguments}

    def __str__(self) -> str:
        return self.text()


def phrase(key: str, /, **arguments: Any) -> Phrase:
    return Phrase(key, arguments)


@dataclass(frozen=True)
class Speaker:
    language: str = "en"
    pattern: str = ""
    names: Sequence[str] = ()  # by seat
    sides: int = 2
    you: int | None = None

    def text(self, key: str, /, **arguments: Any) -> str:
        texts, words = (
            catalog(self.language),
            {name: self._spell(name, arguments[name]) for name in arguments},
        )
        seat, side = arguments.get("seat"), arguments.get("side")
        if self.names and seat is not None:
            words["name"] = self.names[seat]
        if self.names and side is not None:
            words["whom"] = self.whom(side)
        is_yours = self.you is not None and (
            side == self.you % self.sides if seat is None else seat == self.you
        )
        if is_yours and f"{key}.you" in texts:
            key += ".you"
        return texts.get(f"{self.pattern}.{key}", texts[key]).format_map(words)

    def say(self, said: Phrase) -> str:
        return self.text(said.key, **said.arguments)

    def whom(self, side: int) -> str:
        members = self.names[side :: self.sides]
        if self.you is not None and self.you % self.sides == side:
            return self.text("whom.us" if len(members) > 1 else "whom.you")
        if self.you is not None and self.sides == 2 and len(members) > 1:
            return self.text("whom.opponents")
        return self._listed(members)

    def _listed(self, words: Sequence[str]) -> str:
        return self.text("list", most=", ".join(words[:-1]), last=words[-1]) if words[1:] else "".join(words)

    def _spell(self, name: str, value: Any) -> object:
        if isinstance(value, Phrase):
            return self.say(value)
        if name == "card":
            return self.text("card", suit=str(value)[0], rank=str(value)[1])
        if name == "cards" and isinstance(value, list):
            return self._listed([str(self._spell("card", card)) for card in value])
        return self.text(f"{name.partition('_')[0]}.{value}") if name in CODED_ARGUMENTS else value


def text(key: str, language: str = "en", /, **arguments: object) -> str:
    """The text for a key, with its arguments filled in."""
    return Speaker(language).text(key, **arguments)
