"""What one guest is told of a table. Each part is built up from what that guest may know."""

from functools import cache

from pydantic_core import to_json

from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.rooms.audience import Parts, Place
from stammtisch.rooms.table import course, play, waiting
from stammtisch.rooms.table.live_deal import LiveDeal
from stammtisch.rooms.table.state import TableState
from stammtisch.rooms.table.views import Views

NO_DEAL: Parts = {b"deal": b"null", b"prompt": b"null", b"controls": b"[]"}


class DealParts:
    """The deal as each seat is shown it, in JSON, kept until the position changes."""

    def __init__(self, state: TableState, live: LiveDeal) -> None:
        self.live = live
        self._views = Views(live.deal, state.settings.counting_help or not state.game.players_count)
        self._position: object = None
        self._account, trump = b"null", live.deal.view(None).trump
        self.claims = _claims(state.game.name, trump)
        self._by_seat: dict[int | None, Parts] = {}

    def follow(self, state: TableState) -> None:
        self._answering = play.answers_first(state)
        if self._position != (position := (self.live.steps, self._answering)):
            self._position, self._by_seat = position, {}
            self._head = state.notes.deals_begun, state.at
            self._views.update(self.live.moves)
            if self.live.deal.turn is None:
                self._account = to_json(self.live.deal.account(state.sheet).to_dict())

    def of(self, seat: int | None) -> Parts:
        if (parts := self._by_seat.get(seat)) is None:
            may_hand_over = b"true" if seat is not None and seat == self._answering else b"false"
            fields = (*self._head, may_hand_over, self._account, self._views.of(seat))
            deal = b'{"number":%d,"at":%d,"may_hand_over":%s,"account":%s,"view":%s}' % fields
            prompt, controls = self._views.guide(seat)
            parts = self._by_seat[seat] = {b"deal": deal, b"prompt": prompt, b"controls": controls}
        return parts


@cache
def _claims(name: str, trump: str) -> bytes:
    game = GAMES[name]
    return to_json({sign: game.claim_of(sign, trump).to_dict() for sign in game.SIGNS})


def table_part(state: TableState, spectators: int) -> Json:
    match, sheet, deal, held_up = state.match, state.sheet, state.deal, waiting.held_up(state)
    return {
        "id": state.id,
        "game": state.game_name,
        "options": state.options,
        "settings": vars(state.settings),
        "phase": state.phase,
        "seats": _seats(state),
        "sides": state.game.sides,
        "spectators": spectators,
        "signs": state.signs,
        "hints": play.hints_allowed(state),
        "match": state.matches_begun,
        "match_id": match and match.id,
        "practice": state.practice,
        "retried": match and match.retried,
        "daily": state.daily and {"day": state.daily.day, "number": state.daily.number},
        "deals_over": len(sheet.results) if sheet else 0,
        "sheet": state.shown_sheet,
        "outcome": state.outcome and vars(state.outcome),
        "waiting_for": waiting.not_ready(state),
        "held_up": held_up and held_up._asdict(),
        "cutter": state.cutter,
        "dealer": deal.dealer if deal else match and state.next_dealer,
    }


def _seats(state: TableState) -> list[Json]:
    host, bots, names = state.host, state.bots, state.members.names()
    return [
        {
            "kind": "person" if seat.guest else "bot" if seat.level else "free",
            **(names.get(seat.guest or "") or {"guest": None, "name": None, "number": None}),
            "level": bots.get(number),
            "host": seat.guest is not None and seat.guest == host,
            "present": seat.level is not None or seat.guest in state.presence.guests,
            "stand_in": seat.stand_in,
            "on_break": seat.on_break,
            "vacated": seat.vacated,
        }
        for number, seat in enumerate(state.seats)
    ]


def you_part(state: TableState, place: Place) -> Json:
    member, seat = place
    return {
        "seat": seat,
        "guest": member.id,
        "name": member.player.name,
        "host": member.id == state.host,
        "may_resign": seat is not None and course.may_resign(state, seat),
        "removed": member.standing != "welcome",
    }


def guests_part(state: TableState) -> Json:
    """For the host alone."""
    names, present = state.members.names(), state.presence.guests
    unseated = [member for member in state.members if state.seat_of(member) is None]
    return {
        "watching": [names[member.id] for member in unseated if member.id in present],
        "removed": [names[member.id] for member in unseated if member.standing != "welcome"],
    }


def chat_part(state: TableState) -> list[Json]:
    names = state.members.names()
    return [{**names[line.member], "seat": line.seat, "text": line.text} for line in state.members.chat]


def deck_part(state: TableState) -> Json | None:
    deck, deal = state.deck, state.deal
    if deck is None:
        return None
    sealed = {"hash": deck.hash, "size": len(deck.cards)}
    if deal is None or deal.turn is not None:
        return sealed | {"salt": None, "cards": None, "cut": None}
    return sealed | {"salt": deck.salt, "cards": deck.cards, "cut": deck.cut}
