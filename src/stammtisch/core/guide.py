"""What a seat is told at a position: a prompt, and a control for each move other than a card."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal, NamedTuple, Protocol

from stammtisch.core.sheet import Json
from stammtisch.locale import Phrase, phrase


class Question(NamedTuple):
    """Asked before a move that may throw a deal or a match away."""

    title: Phrase
    text: Phrase
    yes: Phrase


class Control(NamedTuple):
    """One that is not legal is there as a player would look for it. Its hint says what is missing."""

    move: str
    legal: bool
    label: Phrase
    hint: Phrase
    slot: int | Literal["figure"] | None = None  # its place, which it keeps from one position to the next
    tone: Literal["primary", "grave", "quiet"] | None = None
    suit: str | None = None
    question: Question | None = None


class Prompt(NamedTuple):
    title: Phrase
    detail: Phrase | None = None
    custom: str | None = None  # in play now, and to be explained to whoever has not met it


class Guide(NamedTuple):
    prompt: Prompt
    controls: list[Control]

    def to_dict(self) -> Json:
        return {"prompt": _plain(self.prompt), "controls": list(map(_plain, self.controls))}


class Situation(Hashable, Protocol):
    """The few facts that a guide is made from, so that a server can keep the guides that recur."""

    def guide(self) -> Guide: ...


def question(key: str, yes: Phrase, /, **arguments: object) -> Question:
    return Question(phrase(f"{key}.title"), phrase(f"{key}.text", **arguments), yes)


def _plain(fields: Prompt | Control | Question) -> Json:
    return {
        name: value.to_dict() if isinstance(value, Phrase) else _plain(value) if name == "question" else value
        for name, value in fields._asdict().items()
        if value is not None
    }
