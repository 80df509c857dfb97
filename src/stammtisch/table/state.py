"""All that a table remembers. A player is named by the hash of their secret."""

import secrets
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.match import Match
from stammtisch.games import make_game
from stammtisch.table.chance import SealedDeck
from stammtisch.table.refusal import Refusal
from stammtisch.table.settings import Settings

Phase = Literal["lobby", "cut", "play", "between", "over"]
Event = dict[str, Any]


def new_id() -> str:
    """An id that nobody can guess, and that survives being pasted into a chat."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(14))


class Seat(BaseModel):
    """A person's if it has a player, else a bot's if it has a level, else free."""

    player: str | None = None
    level: str | None = None
    stand_in: bool = False

    @property
    def is_free(self) -> bool:
        return self.player is None and self.level is None

    @property
    def person_plays(self) -> bool:
        return self.player is not None and not self.stand_in


class Person(BaseModel):
    name: str | None = None
    removed: bool = False
    transfer_hash: str | None = None
    transfer_until: float = 0


class ChatLine(BaseModel):
    player: str
    seat: int | None
    text: str


class Outcome(BaseModel):
    winner: int | None = None
    resigned: int | None = None


class TableState(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    version: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    game_name: str
    options: dict[str, Any]
    settings: Settings
    level: str  # of the bots that fill seats and stand in
    host: str | None
    people: dict[str, Person]
    seats: list[Seat]
    chat: list[ChatLine] = []
    phase: Phase = "lobby"
    matches_begun: int = 0
    at: int = 0  # names the position: it grows with every move and deal, and never with a sign
    match_id: str | None = None
    match: Match | None = Field(default=None, exclude=True)  # stored apart, as a record
    from_position: bool = False  # the match began in the middle of a given deal
    deck: SealedDeck | None = None
    ready: list[int] = []
    handed_over_at: int | None = None
    outcome: Outcome | None = None

    @property
    def game(self) -> Game:
        return _game(self.game_name, tuple(self.options.items()))

    @property
    def deal(self) -> Deal | None:
        """The deal that lies on the table. One that was given up is put away unseen."""
        if self.match is None or self.phase == "cut":
            return None
        deal = self.match.deal
        given_up = self.phase == "over" and deal is not None and deal.result is None
        return None if given_up else deal

    @property
    def cutter(self) -> int | None:
        if self.match is None or self.phase != "cut":
            return None
        return self.game.cutter(self.match.next_dealer)

    @property
    def signs(self) -> tuple[str, ...]:
        return tuple(self.game.signs) if self.settings.signs else ()

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player is not None and seat.player == player:
                return number
        return None

    def name_at(self, seat: int) -> str | None:
        player = self.seats[seat].player
        return None if player is None else self.people[player].name

    def bot_level(self, seat: int) -> str | None:
        """The level of the bot that plays this seat now, if one does."""
        return self.level if self.seats[seat].stand_in else self.seats[seat].level

    def roll_call(self) -> list[tuple[str, bool, bool]]:
        """Each player known here, whether they have a seat, and whether they have left a name or chat."""
        seated, talkers = {seat.player for seat in self.seats}, {line.player for line in self.chat}
        return [
            (player, player in seated, person.name is not None or player in talkers)
            for player, person in self.people.items()
        ]

    def seat_event(self, kind: str, seat: int) -> Event:
        return {"type": kind, "seat": seat, "name": self.name_at(seat)}

    def require_seat(self, player: str) -> int:
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal("not_seated")
        return seat

    def require_host(self, player: str) -> None:
        if player != self.host:
            raise Refusal("not_host")

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal("not_now")

    def require_deal(self) -> Deal:
        deal = self.deal
        if deal is None or self.phase != "play":
            raise Refusal("not_now")
        return deal

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("no_such_seat")
        return self.seats[number]


@lru_cache(maxsize=256)
def _game(name: str, options: tuple[tuple[str, Any], ...]) -> Game:
    return make_game(name, **dict(options))
