"""A slate as a room: its owner writes, and anyone with the link follows."""

from collections.abc import Callable

from pydantic_core import to_json

from stammtisch.rooms.audience import Parts, Place
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Members
from stammtisch.rooms.room import Room
from stammtisch.rooms.slate.state import SlateState
from stammtisch.rooms.storage import SavedRoom


class Slate(Room[SlateState]):
    KIND = SlateState.KIND

    def restore(self, saved: SavedRoom, members: Members) -> SlateState:
        return SlateState.restore(saved, members)

    def tidy(self, state: SlateState) -> Change:
        owner = state.members.get(state.owner)
        return state.delete() if owner is None or owner.player.deleted else Change()

    def parts(self, change: Change) -> Callable[[Place], Parts]:
        shown = to_json(None if self.state.deleted else self.state.book.to_dict())
        return lambda place: {b"slate": shown, b"owner": to_json(place.seat is not None)}
