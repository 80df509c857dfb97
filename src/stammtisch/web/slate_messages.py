"""What a client may send on a slate's websocket."""

from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from stammtisch.core.sheet import Json
from stammtisch.scoring import BadEntry, Entry, ScoreBook
from stammtisch.web import reading
from stammtisch.web.limits import Limits
from stammtisch.web.slate_room import SlateRoom


class Plain(reading.Strict):
    type: Literal["ping", "delete"]
    id: int | None = None


class Change(reading.Strict):
    id: int | None = None
    at: int

    def apply(self, limits: Limits, book: ScoreBook) -> ScoreBook:
        raise NotImplementedError


class Enter(Change):
    type: Literal["enter"]
    entry: Entry

    def apply(self, limits: Limits, book: ScoreBook) -> ScoreBook:
        return book.entered(self.entry)


class Undo(Change):
    type: Literal["undo"]

    def apply(self, limits: Limits, book: ScoreBook) -> ScoreBook:
        return book.undone()


class Rematch(Change):
    type: Literal["rematch"]

    def apply(self, limits: Limits, book: ScoreBook) -> ScoreBook:
        return book.wiped()


class Rename(Change):
    type: Literal["rename"]
    names: list[str]

    def apply(self, limits: Limits, book: ScoreBook) -> ScoreBook:
        return book.renamed(side_names(self.names, limits))


Message = Plain | Enter | Undo | Rematch | Rename
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def side_names(typed: list[str], limits: Limits) -> list[str]:
    """Equal names are numbered, as the buttons would look the same."""
    names: list[str] = []
    for name in (reading.clean_name(name, limits) for name in typed):
        if name is None:
            raise BadEntry("name_needed")
        numbered = (name, *(f"{name} {number}" for number in range(2, len(typed) + 1)))
        names.append(next(option for option in numbered if option not in names))
    return names


async def answer(room: SlateRoom, player: str | None, limits: Limits, fields: Any) -> Json:
    message = reading.validate(MESSAGE, fields)
    if isinstance(message, Change):
        wish = message.model_dump(exclude={"id", "at"})
        await room.change(player, message.at, wish, partial(message.apply, limits))
    elif message.type == "delete":
        await room.delete(player)
    return {}
