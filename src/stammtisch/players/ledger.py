"""The ledger: who really played each finished deal, and how each match ended. Rooms only add to it.

People appear as members of the room that writes, so an entry reaches the right player even while that
player is being joined with another.
"""

import time
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stammtisch.core.match import Match
from stammtisch.core.record import to_record
from stammtisch.core.sheet import Json
from stammtisch.players.tally import Tally

Source = Literal["table", "practice", "daily", "file"]  # only matches played at a table count for a record
Verdict = Literal["won", "lost"]


class MatchHeading(NamedTuple):
    id: str
    game: str
    source: Source
    room: str | None = None
    seat: int | None = None  # from which a file was saved


class Actor(NamedTuple):
    """A person if there is only a member, a stand-in if there is a bot's level too, else a bot."""

    member: str | None = None
    level: str | None = None

    @property
    def kind(self) -> str:
        return "bot" if self.member is None else "person" if self.level is None else "stand_in"


class Stint(NamedTuple):
    """What one actor did on one seat in a deal."""

    seat: int
    actor: Actor
    version: str | None  # of the bot
    steps: list[int]  # the numbers of its moves among the deal's steps
    main: bool  # it made most of the seat's moves, so the deal is its own


@dataclass(frozen=True)
class Entry:
    match: MatchHeading
    time: float = field(default_factory=time.time, kw_only=True)


@dataclass(frozen=True)
class DealPlayed(Entry):
    number: int
    record: Json
    result: Json
    stints: list[Stint]


@dataclass(frozen=True)
class MatchEnded(Entry):
    winner: int | None
    resigned: int | None


@dataclass(frozen=True)
class Credit(Entry):
    """What a person's record gains: a deal, or how the match ended for them."""

    member: str
    seat: int
    tally: Tally
    deal: int | None = None
    verdict: Verdict | None = None
    hinted: list[int] | None = None  # the deal's steps that followed a hint, if that is known


@dataclass(frozen=True)
class DailyBegun(Entry):
    member: str
    day: str
    number: int


@dataclass(frozen=True)
class DailyPlayed(Entry):
    points: int


def deals_of_file(heading: MatchHeading, match: Match) -> list[DealPlayed]:
    """The finished deals of a record that somebody has brought. Nobody here played them."""
    finished = enumerate((deal for deal in match.deals if deal.result is not None), 1)
    return [
        DealPlayed(heading, number, to_record(deal), deal.result.to_dict(), []) for number, deal in finished
    ]
