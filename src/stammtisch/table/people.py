"""Names, chat, and moving a seat to another device."""

import hashlib
import time

from stammtisch.table.refusal import Refusal
from stammtisch.table.state import ChatLine, Event, Person, TableState

CHAT_LINES_KEPT = 50
ONLOOKERS_KEPT = 100
TRANSFER_SECONDS = 600


def fingerprint(secret: str) -> str:
    """What is stored in place of a secret. Secrets are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def require_welcome(state: TableState, player: str) -> None:
    if player in state.people and state.people[player].removed:
        raise Refusal("removed")


def admit(state: TableState, player: str) -> Person:
    """The player's entry at this table. The oldest onlooker makes room for a new one."""
    if player not in state.people:
        onlookers = [other for other in state.people if state.seat_of(other) is None]
        if len(onlookers) >= ONLOOKERS_KEPT:
            forget(state, onlookers[0])
            state.people.pop(onlookers[0], None)
        state.people[player] = Person()
    return state.people[player]


def rename(state: TableState, player: str, name: str | None) -> list[Event]:
    require_welcome(state, player)
    admit(state, player).name = name
    return []


def chat(state: TableState, player: str, text: str) -> list[Event]:
    require_welcome(state, player)
    seat = state.seat_of(player)
    if seat is None and not (player in state.people and state.people[player].name):
        raise Refusal("name_needed")
    line = ChatLine(player=player, seat=seat, text=text)
    state.chat = [*state.chat, line][-CHAT_LINES_KEPT:]
    return [{"type": "chat", **shown_line(state, line)}]


def shown_line(state: TableState, line: ChatLine) -> dict[str, object]:
    return {"name": state.people[line.player].name, "seat": line.seat, "text": line.text}


def forget(state: TableState, player: str) -> list[Event]:
    """Deletes the player's name and chat. A seat stays theirs."""
    state.chat = [line for line in state.chat if line.player != player]
    if player in state.people:
        state.people[player].name = None
    return []


def offer_transfer(state: TableState, player: str, code: str) -> list[Event]:
    state.require_seat(player)
    person = state.people[player]
    person.transfer_hash = fingerprint(code)
    person.transfer_until = time.time() + TRANSFER_SECONDS
    return []


def claim(state: TableState, player: str, code: str) -> list[Event]:
    """Gives the player the seat, name and chat of whoever was handed this code."""
    wanted = fingerprint(code)
    former = next((key for key, person in state.people.items() if person.transfer_hash == wanted), None)
    seat = state.seat_of(former)
    if former is None or seat is None or state.people[former].transfer_until < time.time():
        raise Refusal("bad_code")
    if state.seat_of(player) is not None:
        raise Refusal("already_seated")
    state.people[player] = Person(name=state.people.pop(former).name)
    state.seats[seat].player = player
    state.seats[seat].stand_in = False
    if state.host == former:
        state.host = player
    for line in state.chat:
        if line.player == former:
            line.player = player
    return []
