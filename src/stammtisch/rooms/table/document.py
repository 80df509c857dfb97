"""The part of a table that is stored as one document. The moves of its deal are in the room's journal."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from stammtisch.rooms.table.chance import SealedDeck
from stammtisch.rooms.table.settings import Settings

Phase = Literal["lobby", "cut", "play", "between", "over"]


@dataclass
class Seat:
    """A person's if it has a guest, else a bot's if it has a level, else free."""

    guest: str | None = None
    level: str | None = None
    stand_in: bool = False  # a bot plays for the guest
    on_break: bool = False  # by their own wish, so that it lasts until they say so
    vacated: bool = False  # its bot came only because a person left, and makes way for another

    @property
    def is_free(self) -> bool:
        return self.guest is None and self.level is None

    @property
    def person_plays(self) -> bool:
        return self.guest is not None and not self.stand_in


@dataclass
class MatchNotes:
    """The match on the table. Its finished deals are in the ledger."""

    id: str
    first_dealer: int
    setup: dict[str, Any] = field(default_factory=dict)  # the score that it began with
    practice: bool = False  # it began in the middle of a given deal
    retried: str | None = None  # the address of that deal's replay
    umschlag: dict[str, Any] | None = None  # the event, for those who arrive before the first deal
    deals_begun: int = 0
    played: list[str] = field(default_factory=list)  # guests who have played a deal of it
    gave_up: list[str] = field(default_factory=list)  # and those who have left it, and so lost


@dataclass
class Dealt:
    deck: str
    dealer: int
    setup: dict[str, Any]
    hinted: list[tuple[int, int]] = field(default_factory=list)  # a seat, and the moves before its hint


@dataclass
class Daily:
    """The table is one player's own, for one of a day's deals."""

    day: str
    number: int
    bot_seed: int


@dataclass
class Outcome:
    winner: int | None = None
    resigned: int | None = None


@dataclass(kw_only=True)
class TableDocument:
    version: Literal[2] = 2
    game_name: str
    options: dict[str, Any]
    settings: Settings
    level: str  # of the bots that fill seats and stand in
    owner: str | None  # the host, while they are there
    seats: list[Seat]
    phase: Phase = "lobby"
    matches_begun: int = 0
    match: MatchNotes | None = None
    deck: SealedDeck | None = None
    dealt: Dealt | None = None
    dealt_at: int = 0  # what `at` was before the deal's first move
    ready: list[int] = field(default_factory=list)
    handed_over_at: int | None = None
    outcome: Outcome | None = None
    daily: Daily | None = None


DOCUMENT = TypeAdapter(TableDocument)
