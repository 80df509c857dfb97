"""What a client may send on a slate's websocket."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.room import Tap
from stammtisch.rooms.slate.slate import Slate
from stammtisch.rooms.slate.state import SlateState
from stammtisch.scoring import BadEntry, Entry
from stammtisch.web import reading
from stammtisch.web.conversation import Reply, Sender
from stammtisch.web.site import Site


class Plain(reading.Strict):
    type: Literal["ping", "delete"]
    id: int | None = None


class Edit(reading.Strict):
    id: int | None = None
    at: int

    def apply(self, state: SlateState, site: Site) -> Change:
        raise NotImplementedError


class Enter(Edit):
    type: Literal["enter"]
    entry: Entry

    def apply(self, state: SlateState, site: Site) -> Change:
        return state.enter(self.entry)


class Undo(Edit):
    type: Literal["undo"]

    def apply(self, state: SlateState, site: Site) -> Change:
        return state.undo()


class Rematch(Edit):
    type: Literal["rematch"]

    def apply(self, state: SlateState, site: Site) -> Change:
        return state.enter(None)


class Rename(Edit):
    type: Literal["rename"]
    names: list[str]

    def apply(self, state: SlateState, site: Site) -> Change:
        return state.rename(side_names(self.names, site))


Message = Plain | Enter | Undo | Rematch | Rename
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def side_names(typed: list[str], site: Site) -> list[str]:
    """Equal names are numbered, as the buttons would look the same."""
    names: list[str] = []
    for name in map(site.clean_name, typed):
        if name is None:
            raise BadEntry("name_needed")
        numbered = (name, *(f"{name} {number}" for number in range(2, len(typed) + 1)))
        names.append(next(option for option in numbered if option not in names))
    return names


async def answer(sender: Sender[Slate], fields: Any) -> Reply:
    message = reading.validate(MESSAGE, fields)

    def act(state: SlateState, member: Member) -> Change:
        state.require_owner(member)
        if not isinstance(message, Edit):
            return state.delete()
        if message.at != state.book.revision:
            raise BadEntry("stale")
        return message.apply(state, sender.site)

    if isinstance(message, Edit) or message.type == "delete":
        tap = Tap(message.model_dump(exclude={"id", "at"}), message.at) if isinstance(message, Edit) else None
        await sender.room.change_as(sender.connection.device.player, act, tap)
    return {}
