"""Who sits where. Like every action, these check first, then change the state and return the events."""

from collections.abc import Collection, Mapping
from typing import Any

from stammtisch.core.game import Game
from stammtisch.games import GAMES
from stammtisch.table import people, play
from stammtisch.table.refusal import Refusal
from stammtisch.table.settings import Settings
from stammtisch.table.state import Event, Outcome, Person, Seat, TableState


def game_with(name: str, preset: str | None, options: Mapping[str, Any]) -> Game:
    if name not in GAMES:
        raise Refusal("no_such_game")
    culprit = "preset"
    try:
        chosen = GAMES[name](preset=preset or "standard").options
        for culprit, value in options.items():
            chosen[culprit] = GAMES[name].option(culprit).check(value)
    except ValueError as error:
        raise Refusal("bad_option", name=culprit[:40], reason=str(error)) from error
    return GAMES[name](**chosen)


def new_table(game: Game, host: str, name: str | None, settings: Settings, level: str) -> TableState:
    """A table in the lobby, with its host on seat 0."""
    return TableState(
        game_name=game.name,
        options=dict(game.options),
        settings=settings,
        level=level,
        host=host,
        people={host: Person(name=name)},
        seats=[Seat(player=host), *(Seat() for _ in range(1, game.players))],
    )


def configure(
    state: TableState, player: str, preset: str | None, options: Mapping[str, Any], settings: Settings
) -> list[Event]:
    state.require_host(player)
    state.require_phase("lobby")
    kept = state.options if preset is None else {"players": len(state.seats)}
    game = game_with(state.game_name, preset, {**kept, **options})
    if sum(seat.player is not None for seat in state.seats) > game.players:
        raise Refusal("too_few_seats")
    state.options = dict(game.options)
    state.settings = state.settings.updated(settings)
    _resize(state.seats, game.players)
    return []


def _resize(seats: list[Seat], count: int) -> None:
    seats.extend(Seat() for _ in range(count - len(seats)))
    while len(seats) > count:
        del seats[max(number for number, seat in enumerate(seats) if seat.player is None)]


def sit(state: TableState, player: str, name: str | None, wanted: int | None) -> list[Event]:
    people.require_welcome(state, player)
    former = state.seat_of(player)
    if former is not None and (wanted is None or state.phase != "lobby"):
        raise Refusal("already_seated")
    if wanted is None:
        wanted = next((number for number, seat in enumerate(state.seats) if seat.is_free), None)
        if wanted is None:
            raise Refusal("table_full")
    if not state.seat(wanted).is_free:
        raise Refusal("seat_taken")
    person = people.admit(state, player)
    person.name = name or person.name
    if former is not None:
        state.seats[former] = Seat()
    state.seats[wanted] = Seat(player=player)
    state.host = state.host or player
    return [state.seat_event("sat", wanted)]


def swap(state: TableState, player: str, first: int, second: int) -> list[Event]:
    state.require_host(player)
    state.require_phase("lobby")
    state.seats[first], state.seats[second] = state.seat(second), state.seat(first)
    return []


def set_bot(state: TableState, player: str, seat: int, level: str | None) -> list[Event]:
    state.require_host(player)
    if state.seat(seat).player is not None:
        raise Refusal("seat_taken")
    if level is None:
        # Whoever sat down in the middle of a deal could look at a second hand.
        state.require_phase("lobby", "between", "over")
    state.seats[seat] = Seat(level=level)
    return []


def remove(state: TableState, player: str, seat: int) -> list[Event]:
    state.require_host(player)
    guest = state.seat(seat).player
    if guest is None or guest == player:
        raise Refusal("no_guest_there")
    state.people[guest].removed = True
    return _vacate(state, seat, "removed")


def leave(state: TableState, player: str) -> list[Event]:
    return _vacate(state, state.require_seat(player), "left")


def _vacate(state: TableState, seat: int, how: str) -> list[Event]:
    event = state.seat_event(how, seat)
    player = state.seats[seat].player
    state.seats[seat] = Seat(level=None if state.phase == "lobby" else state.level)
    state.ready = [other for other in state.ready if other != seat]
    if player == state.host:
        state.host = next((other.player for other in state.seats if other.player), None)
    if state.host is None and state.phase not in ("lobby", "over"):
        play.end_match(state, Outcome())
    return [event]


def stand_in(state: TableState, player: str, seat: int, on: bool, present: Collection[str]) -> list[Event]:
    state.require_seat(player)
    state.require_phase("cut", "play", "between", "over")
    owner = state.seat(seat).player
    if owner is None:
        raise Refusal("no_guest_there")
    if owner != player and owner in present:
        raise Refusal("not_away")
    if state.seats[seat].stand_in == on:
        raise Refusal("already_done")
    state.seats[seat].stand_in = on
    return [state.seat_event("stand_in" if on else "back", seat)]


def come_back(state: TableState, seat: int) -> list[Event]:
    state.seats[seat].stand_in = False
    return []


def reopen(state: TableState, player: str) -> list[Event]:
    state.require_host(player)
    state.require_phase("over")
    state.phase = "lobby"
    state.match = state.match_id = state.deck = state.outcome = None
    state.ready = []
    for seat in state.seats:
        seat.stand_in = False
    return []
