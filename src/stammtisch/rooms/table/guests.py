"""Who may sit, talk and watch at a table."""

import time

from stammtisch.core.errors import Refusal
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.table.state import TableState

ONLOOKERS_KEPT = 100


def require_welcome(member: Member) -> None:
    if member.standing != "welcome":
        raise Refusal("removed")


def admit(state: TableState, member: Member, change: Change) -> None:
    """Makes the table remember someone. The oldest onlooker who is not here makes room."""
    if member.stored or not member.player.stored:
        return
    onlookers = [other for other in state.members if other.stored and state.seat_of(other) is None]
    absent = [other for other in onlookers if other.id not in state.presence.guests]
    if len(onlookers) >= ONLOOKERS_KEPT and absent:
        change.dropped.append(min(absent, key=lambda other: other.joined))
        state.members.drop(change.dropped[-1])
    member.stored, member.joined, change.members = True, time.time(), True


def chat(state: TableState, member: Member, text: str) -> Change:
    require_welcome(member)
    seat, change = state.seat_of(member), Change(moves_up=True)
    if seat is None and not member.player.name:
        raise Refusal("name_needed")
    admit(state, member, change)
    change.chat = state.members.say(member, seat, text)
    return change.tell({"type": "chat", "seat": seat, "text": text, **state.shown(member.id)})


def readmit(state: TableState, member: Member, guest: str) -> Change:
    state.require_host(member)
    other = state.members.get(guest)
    if other is None or other.standing == "welcome":
        raise Refusal("already_done")
    other.standing = "welcome"
    return Change(members=True)
