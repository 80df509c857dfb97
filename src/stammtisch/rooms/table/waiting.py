"""Whom a table waits for, and how it goes on without someone who is not there."""

from typing import Literal, NamedTuple

from stammtisch.core.errors import Refusal
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.table import course, play
from stammtisch.rooms.table.state import TableState


class HoldUp(NamedTuple):
    why: Literal["away", "free", "host"]
    seats: list[int]


def not_ready(state: TableState) -> list[int]:
    """The seats whose `ready` is awaited. Someone on a break is asked only if nobody else is here."""
    if state.phase not in ("between", "over"):
        return []
    asked = state.at_hand or state.presence.guests
    return [
        number for number, seat in enumerate(state.seats) if seat.guest in asked and number not in state.ready
    ]


def held_up(state: TableState) -> HoldUp | None:
    if state.phase in ("between", "over"):
        free = [number for number, seat in enumerate(state.seats) if seat.is_free]
        return HoldUp("free", free) if free else None
    present = state.presence.guests
    if all(seat.guest is None or seat.guest in present for seat in state.seats):
        return None
    awaited = _awaited(state)
    if awaited is None or not state.seats[awaited].person_plays or state.seats[awaited].guest in present:
        return None
    return HoldUp("host" if state.phase == "lobby" else "away", [awaited])


def _awaited(state: TableState) -> int | None:
    if state.deal is None:
        return state.seat_of_guest(state.host) if state.phase == "lobby" else state.cutter
    first = play.answers_first(state)
    return state.deal.turn if first is None else first


def go_on(state: TableState, member: Member) -> Change:
    state.require_seat(member)
    match held_up(state):
        case HoldUp("away", [seat]):
            return stand_in(state, member, seat, True)
        case HoldUp("free", _):
            course.fill_with_bots(state)
            state.ready = sorted({*state.ready, state.require_seat(member)})
            return Change(document=True)
        case HoldUp("host", _):
            state.presence.owner_missed = True
            return Change()
    raise Refusal("already_done")


def stand_in(state: TableState, member: Member, number: int, on: bool) -> Change:
    state.require_seat(member)
    state.require_phase("cut", "play", "between", "over")
    seat, own = state.seat(number), state.seat(number).guest == member.id
    if seat.guest is None:
        raise Refusal("no_guest_there")
    if not own and seat.guest in state.presence.guests:
        raise Refusal("not_away")
    if seat.stand_in == on:
        raise Refusal("already_done")
    seat.stand_in, seat.on_break = on, on and own
    return Change(document=True, members=True).tell(state.seat_event("stand_in" if on else "back", number))


def take_seats_back(state: TableState) -> Change:
    """A stand-in plays only until its person is back. A break lasts until they end it."""
    change = Change()
    for seat in state.seats:
        if seat.stand_in and not seat.on_break and seat.guest in state.presence.guests:
            seat.stand_in, change.document = False, True
    return change
