"""Who sits where, and under which rules."""

from collections.abc import Mapping
from typing import Any

from stammtisch.core.errors import Refusal
from stammtisch.core.game import Game
from stammtisch.players.player import Player
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.rules import game_with
from stammtisch.rooms.table import course, credits, guests
from stammtisch.rooms.table.document import Outcome, Seat
from stammtisch.rooms.table.settings import Settings, Speed
from stammtisch.rooms.table.state import TableState


def new_table(game: Game, people: Mapping[int, Player], settings: Settings, level: str) -> TableState:
    """A table in the lobby with people on these seats. The first of them is its host."""
    members = {seat: Member(player, stored=True) for seat, player in people.items()}
    return TableState(
        game_name=game.name,
        options=game.options,
        settings=settings,
        level=level,
        owner=next(iter(members.values())).id,
        members=Members(members.values()),
        seats=[Seat(members[seat].id if seat in members else None) for seat in range(game.players)],
    )


def configure(
    state: TableState, member: Member, preset: str | None, options: Mapping[str, Any], settings: Settings
) -> Change:
    state.require_host(member)
    state.require_phase("lobby")
    kept = state.options if preset is None else {"players": len(state.seats)}
    game = game_with(state.game_name, preset, {**kept, **options})
    if sum(seat.guest is not None for seat in state.seats) > game.players:
        raise Refusal("too_few_seats")
    state.use_rules(game)
    state.settings = state.settings.updated(settings)
    _resize(state.seats, game.players)
    return Change(document=True, members=True)


def _resize(seats: list[Seat], count: int) -> None:
    seats.extend(Seat() for _ in range(count - len(seats)))
    while len(seats) > count:
        del seats[max(number for number, seat in enumerate(seats) if seat.guest is None)]


def set_speed(state: TableState, member: Member, speed: Speed) -> Change:
    state.require_seat(member)
    state.settings = state.settings.model_copy(update={"speed": speed})
    return Change(document=True)


def seat_for(state: TableState, member: Member, wanted: int | None) -> int:
    """The seat that `sit` would give."""
    guests.require_welcome(member)
    if state.seat_of(member) is not None and (wanted is None or state.phase != "lobby"):
        raise Refusal("already_seated")
    if wanted is None:
        wanted = next((number for number, seat in enumerate(state.seats) if state.is_open(seat)), None)
        if wanted is None:
            raise Refusal("table_full")
    if not state.is_open(state.seat(wanted)):
        raise Refusal("seat_taken")
    return wanted


def sit(state: TableState, member: Member, wanted: int | None) -> Change:
    seat, former = seat_for(state, member, wanted), state.seat_of(member)
    if not member.player.stored:
        raise Refusal("cookie_needed")
    change = Change(document=True, members=True, moves_up=True)
    guests.admit(state, member, change)
    if former is not None:
        state.seats[former] = Seat()
    state.seats[seat] = Seat(member.id)
    state.owner = state.owner or member.id
    return change.tell(state.seat_event("sat", seat))


def swap(state: TableState, member: Member, first: int, second: int) -> Change:
    state.require_host(member)
    state.require_phase("lobby")
    state.seats[first], state.seats[second] = state.seat(second), state.seat(first)
    return Change(document=True, members=True)


def set_bot(state: TableState, member: Member, seat: int, level: str | None) -> Change:
    state.require_host(member)
    if state.seat(seat).guest is not None:
        raise Refusal("seat_taken")
    if level is None:
        # Whoever sat down in the middle of a deal could look at a second hand.
        state.require_phase("lobby", "between", "over")
    state.seats[seat] = Seat(level=level)
    return Change(document=True, members=True)


def remove(state: TableState, member: Member, guest: str | None) -> Change:
    state.require_host(member)
    other = state.members.get(guest)
    if other is None or other is member:
        raise Refusal("no_guest_there")
    seat, change = state.seat_of(other), Change(members=True)
    if seat is None:
        guests.admit(state, other, change)
        other.standing = "sent_away"
        return change
    if other.id != state.owner:  # one who is host only for a while cannot keep the real one out
        other.standing = "removed"
    return _vacate(state, seat, "removed", change)


def leave(state: TableState, member: Member) -> Change:
    seat, change = state.require_seat(member), Change()
    if state.in_match:
        change.ledger += credits.for_leaving(state, seat)
    return _vacate(state, seat, "left", change)


def tidy(state: TableState) -> Change:
    """Frees the seats of deleted players, and the second seat of two who have become one."""
    change, members = Change(), state.members
    for member in [member for member in members if member.player.deleted]:
        members.drop(member)
    seated = sorted(
        filter(None, (members.get(seat.guest) for seat in state.seats)), key=lambda one: -one.joined
    )
    keepers = {member.player: member.id for member in seated}  # the one who came first is written last
    owner = members.get(state.owner)
    state.owner = keepers[owner.player] if owner else state.owner
    for number, seat in enumerate(state.seats):
        if seat.guest is not None and seat.guest not in keepers.values():
            _vacate(state, number, "left", change)
    return change


def _vacate(state: TableState, seat: int, how: str, change: Change) -> Change:
    change.tell(state.seat_event(how, seat))
    change.document = change.members = True
    guest, state.seats[seat] = state.seats[seat].guest, Seat()
    state.ready = [other for other in state.ready if other != seat]
    staying = [other.guest for other in state.seats if other.guest]
    if guest == state.owner:
        state.owner = next(iter(state.at_hand or staying), None)
    if staying and state.phase != "lobby":
        state.seats[seat] = Seat(level=state.level, vacated=True)
    elif state.in_match:
        course.end_match(state, Outcome(), change)
    return change
