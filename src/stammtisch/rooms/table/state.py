"""All that a table remembers, and who is there now."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json, Sheet
from stammtisch.games import make_game
from stammtisch.players.codes import new_id
from stammtisch.players.ledger import MatchHeading, Source
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.storage import RoomState, RoomStore, SavedRoom
from stammtisch.rooms.table.document import DOCUMENT, MatchNotes, Phase, Seat, TableDocument
from stammtisch.rooms.table.live_deal import LiveDeal


@dataclass
class Presence:
    guests: set[str] = field(default_factory=set)
    owner_missed: bool = False  # they have been away for so long that another is host


@dataclass(kw_only=True)
class TableState(TableDocument, RoomState):
    KIND = "table"

    id: str = field(default_factory=new_id)
    members: Members = field(default_factory=Members)
    presence: Presence = field(default_factory=Presence)
    sheet: Sheet | None = None
    shown_sheet: Json | None = None  # it grows with the match, so it is made once for each deal
    live: LiveDeal | None = None

    def __post_init__(self) -> None:
        self.use_rules(_game(self.game_name, tuple(self.options.items())))

    @classmethod
    def restore(cls, saved: SavedRoom, members: Members, store: RoomStore) -> "TableState":
        state = cls(**vars(DOCUMENT.validate_json(saved.document)), id=saved.id, members=members)
        game = state.game
        if state.match:
            sheet = game.sheet(**state.match.setup)
            for result in store.results(state.match.id):
                sheet.add(game.read_result(result))
            state.use_sheet(sheet)
        if dealt := state.dealt:
            state.live = LiveDeal(game.deal(deck=dealt.deck, dealer=dealt.dealer, **dealt.setup))
            for entry in saved.entries:
                state.live.make_again(entry)
        return state

    def use_rules(self, game: Game) -> None:
        self.game, self.options = game, game.options

    def use_sheet(self, sheet: Sheet | None) -> None:
        self.sheet, self.shown_sheet = sheet, sheet.to_dict() if sheet else None

    def document(self) -> str:
        return DOCUMENT.dump_json(self).decode()

    def summary(self) -> Json:
        facts = {"phase": self.phase, "seats": len(self.seats), "practice": self.practice}
        return facts | {
            "deal": self.match.deals_begun if self.match else 0,
            "options": self.game.changed_options,
        }

    @property
    def practice(self) -> bool:
        return self.match is not None and self.match.practice

    @property
    def heading(self) -> MatchHeading:
        source: Source = "daily" if self.daily else "practice" if self.practice else "table"
        return MatchHeading(self.notes.id, self.game_name, source, self.id)

    @property
    def listed_as(self) -> str:
        return "daily" if self.daily else self.KIND

    @property
    def notes(self) -> MatchNotes:
        assert self.match is not None
        return self.match

    @property
    def deal(self) -> Deal | None:
        return self.live.deal if self.live else None

    @property
    def at(self) -> int:
        """Names the position: it grows with every move and deal, and never with a sign."""
        return self.dealt_at + (len(self.live.moves) if self.live else 0)

    @property
    def in_match(self) -> bool:
        return self.phase in ("cut", "play", "between")

    @property
    def next_dealer(self) -> int:
        return (self.notes.first_dealer + self.notes.deals_begun) % len(self.seats)

    @property
    def cutter(self) -> int | None:
        return self.game.cutter(self.next_dealer) if self.phase == "cut" else None

    @property
    def signs(self) -> tuple[str, ...]:
        return self.game.signs if self.settings.signs else ()

    @property
    def bots(self) -> dict[int, str]:
        """The level of each seat that a bot plays now."""
        seats = enumerate(self.seats)
        return {number: seat.level or self.level for number, seat in seats if seat.level or seat.stand_in}

    @property
    def at_hand(self) -> list[str]:
        """The seated guests who are here and not on a break."""
        present = self.presence.guests
        return [
            seat.guest for seat in self.seats if seat.guest in present and seat.guest and not seat.on_break
        ]

    @property
    def host(self) -> str | None:
        return next(iter(self.at_hand), self.owner) if self.presence.owner_missed else self.owner

    def seat_of(self, member: Member) -> int | None:
        return self.seat_of_guest(member.id)

    def seat_of_guest(self, guest: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if guest is not None and seat.guest == guest:
                return number
        return None

    def is_open(self, seat: Seat) -> bool:
        """Whether a person may sit down there now. In the middle of a deal they could see a second hand."""
        return seat.is_free or (seat.vacated and self.phase != "play")

    def shown(self, guest: str | None) -> Json:
        """A person as others see them."""
        return self.members.names().get(guest or "") or {"guest": guest, "name": None, "number": 1}

    def seat_event(self, kind: str, seat: int) -> Json:
        return {"type": kind, "seat": seat, **self.shown(self.seats[seat].guest)}

    def require_seat(self, member: Member) -> int:
        seat = self.seat_of(member)
        if seat is None:
            raise Refusal("not_seated")
        return seat

    def require_host(self, member: Member) -> None:
        if member.id != self.host:
            raise Refusal("not_host")

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal("not_now")

    def require_live(self) -> LiveDeal:
        if self.live is None or self.phase != "play":
            raise Refusal("not_now")
        return self.live

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("no_such_seat")
        return self.seats[number]


@lru_cache(maxsize=256)
def _game(name: str, options: tuple[tuple[str, Any], ...]) -> Game:
    return make_game(name, **dict(options))
