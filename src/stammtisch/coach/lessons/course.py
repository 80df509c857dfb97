"""What a lesson file holds, and reading a game's lessons."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from stammtisch import locale
from stammtisch.core.sheet import Json

CARD_IN_TEXT = re.compile(r"\{(\w\w)\}")


def _in_every_language(words: dict[str, str]) -> dict[str, str]:
    if set(words) != set(locale.LANGUAGES):
        raise ValueError(f"a text needs exactly the languages {', '.join(locale.LANGUAGES)}")
    return words


Words = Annotated[dict[str, str], AfterValidator(_in_every_language)]
Names = Annotated[tuple[str, ...], BeforeValidator(str.split)]  # cards or moves: "HA meld:H"
Script = Annotated[  # moves with their seats: "1 HA, 0 H7"
    tuple[tuple[int, str], ...], BeforeValidator(lambda text: [step.split() for step in text.split(",")])
]


def spell(words: Words, speaker: locale.Speaker) -> str:
    """A lesson's text, with each card such as {HA} named."""
    return CARD_IN_TEXT.sub(
        lambda found: speaker.text("card", suit=found[1][0], rank=found[1][1]), words[speaker.language]
    )


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Mistake(_Data):
    moves: Names
    text: Words
    facts: Json = {}  # of the view after such a move


class Step(_Data):
    """A task, or without `right` moves something to read."""

    title: Words
    text: Words
    facts: Json = {}  # what the text claims of the view; the tests check it
    right: Names = ()
    point: bool = False  # at the first right move, before any mistake
    wrong: tuple[Mistake, ...] = ()
    then: Script = ()
    show: tuple[Literal["pack", "hands", "count", "sheet"], ...] = ()


class SetDeal(_Data):
    options: Json = {}
    earlier: tuple[Json, ...] = ()  # results that are on the sheet already
    dealer: int
    hands: tuple[Names, ...]
    turn_up: str
    stock: Names = ()  # its top cards
    before: Script = ()
    steps: tuple[Step, ...]


class Lesson(_Data):
    title: Words
    deals: tuple[SetDeal, ...]


class Course(_Data):
    version: Literal[1]
    game: str
    names: tuple[str, ...]  # by seat
    packets: tuple[int, ...]  # cards to each seat, round by round; 0 is the turn-up
    options: Json
    ranks: dict[str, int | Literal[""]]  # a card of each rank from high to low, with what it counts
    lessons: dict[str, Lesson]


def _read(game: str, name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / game / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def course_of(game: str) -> Course:
    """The lessons of a game in the registry, in order."""
    course = _read(game, "course")
    lessons = {name: _read(game, name) for name in course["lessons"]}
    return Course.model_validate(course | {"game": game, "lessons": lessons})
