"""What a client can say at a table. To add a message, add a class here and to `AnyMessage`."""

from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from stammtisch.coach.hint import hint, hint_without_search
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.players.names import clean_chat
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.room import Tap
from stammtisch.rooms.table import course, guests, play, seating, waiting
from stammtisch.rooms.table.settings import Settings, Speed
from stammtisch.rooms.table.state import TableState
from stammtisch.rooms.table.table import Table
from stammtisch.web import conversation, linking, reading
from stammtisch.web.conversation import Reply
from stammtisch.workers.coach_pool import Asker

Sender = conversation.Sender[Table]


class Message(reading.Strict):
    id: int | None = None

    async def answer(self, sender: Sender) -> Reply:
        """Carries the message out, and returns what its `ok` adds."""
        await sender.room.change_as(sender.player, lambda state, member: self.act(state, member, sender))
        return {}

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        raise NotImplementedError


class Ping(Message):
    type: Literal["ping"]

    async def answer(self, sender: Sender) -> Reply:
        return {}


class Move(Message):
    type: Literal["move"]
    move: str
    at: int

    async def answer(self, sender: Sender) -> Reply:
        action = partial(play.move, typed=self.move, at=self.at)
        await sender.room.change_as(sender.player, action, Tap(self.move, self.at))
        return {}


class Why(Message):
    type: Literal["why"]
    move: str

    async def answer(self, sender: Sender) -> Reply:
        async with sender.room.reading_as(sender.player) as (state, member):
            state.require_live().deal.check(self.move, state.require_seat(member))
        return {}


class Hint(Message):
    type: Literal["hint"]

    async def answer(self, sender: Sender) -> Reply:
        async with sender.room.reading_as(sender.player) as (state, member):
            at, view = state.at, play.view_for_hint(state, member)
        sender.client.count("hints")
        await sender.room.change_as(sender.player, partial(play.note_hint, at=at))
        site, asker = sender.site, Asker(sender.client.address, sender.connection.device.key)
        advise = hint if view.game.name in site.warm_up.search.ready else hint_without_search

        async def advice() -> Json:
            return {"at": at, **(await site.coach.run(asker, advise, view)).to_dict()}

        return advice()


class Wait(Message):
    type: Literal["wait"]
    on: bool = True

    async def answer(self, sender: Sender) -> Reply:
        async with sender.room.reading_as(sender.player) as (state, member):
            state.require_seat(member)
            sender.room.director.hold(state.at, self.on)
        return {}


class Sign(Message):
    type: Literal["sign"]
    name: str

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return play.sign(state, member, self.name, sender.site.config.chance)


class Cut(Message):
    type: Literal["cut"]
    position: int | None = None
    knock: bool = False

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        seat = state.require_seat(member)
        return course.cut(state, seat, self.position, self.knock, sender.site.config.chance)


_PLAIN_ACTIONS = {
    "hand_over": play.hand_over,
    "ready": course.ready,
    "go_on": waiting.go_on,
    "reopen": course.reopen,
}


class Plain(Message):
    type: Literal["hand_over", "ready", "go_on", "reopen"]

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return _PLAIN_ACTIONS[self.type](state, member)


class GiveUp(Message):
    """Counted, as each match that is given up stays in the ledger for good."""

    type: Literal["resign", "leave"]

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        seat = state.require_seat(member)
        if state.in_match and (self.type == "leave" or course.may_resign(state, seat)):
            sender.client.count("give_ups")
        return (course.resign if self.type == "resign" else seating.leave)(state, member)


class SetSpeed(Message):
    type: Literal["speed"]
    speed: Speed

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.set_speed(state, member, self.speed)


class Sit(Message):
    type: Literal["sit"]
    name: str | None = None
    seat: int | None = None

    async def answer(self, sender: Sender) -> Reply:
        name = sender.site.clean_name(self.name)
        async with sender.room.reading_as(sender.player) as (state, member):
            seating.seat_for(state, member, self.seat)  # so that a refusal leaves the name as it is
        await sender.enrol()
        if name:
            await sender.site.players.rename(sender.connection.device, name)
        return await super().answer(sender)

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.sit(state, member, self.seat)


class Rename(Message):
    type: Literal["name"]
    name: str | None

    async def answer(self, sender: Sender) -> Reply:
        name = sender.site.clean_name(self.name)
        await sender.enrol()
        await sender.site.players.rename(sender.connection.device, name)
        return {}


class Chat(Message):
    type: Literal["chat"]
    text: str

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return guests.chat(state, member, clean_chat(self.text, sender.site.limits.chat_length))


class StandIn(Message):
    type: Literal["stand_in"]
    seat: int
    on: bool = True

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return waiting.stand_in(state, member, self.seat, self.on)


class Transfer(Message):
    type: Literal["transfer"]

    async def answer(self, sender: Sender) -> Reply:
        connection = sender.connection
        return await linking.offer(
            sender.site, sender.client, connection.device, "link", f"{connection.link}#claim="
        )


class Claim(Message):
    type: Literal["claim"]
    code: str

    async def answer(self, sender: Sender) -> Reply:
        await linking.join(sender.site, sender.client, sender.connection.device, self.code)
        return {}


class Configure(Message):
    type: Literal["configure"]
    preset: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    settings: Settings = Settings()

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.configure(state, member, self.preset, self.options, self.settings)


class Swap(Message):
    type: Literal["swap"]
    seats: list[int] = Field(min_length=2, max_length=2)

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.swap(state, member, *self.seats)


def _level_on_offer(level: str | None, sender: Sender) -> str | None:
    sender.site.searching.require_room(sender.site.config.bots.check_level(level), sender.room.state.id)
    return level


class SetBot(Message):
    type: Literal["bot"]
    seat: int
    level: str | None

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.set_bot(state, member, self.seat, _level_on_offer(self.level, sender))


class Start(Message):
    type: Literal["start"]
    level: str | None = None

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return course.start(state, member, _level_on_offer(self.level, sender), sender.site.config.chance)


class Remove(Message):
    type: Literal["remove"]
    guest: str | None = None
    seat: int | None = None

    async def answer(self, sender: Sender) -> Reply:
        if self.guest is None and self.seat is None:
            raise Refusal("bad_message", field="guest")
        async with sender.room.reading_as(sender.player) as (state, member):
            state.require_host(member)
            devices = [
                guest.device for guest, place in sender.room.audience.items() if place.member.id == self.guest
            ]
        for device in devices:
            if device.key is not None:  # or the table could not remember whom it has sent away
                await sender.site.enrol(sender.client, device)
        return await super().answer(sender)

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return seating.remove(state, member, self.guest or state.seat(self.seat or 0).guest)


class Readmit(Message):
    type: Literal["readmit"]
    guest: str

    def act(self, state: TableState, member: Member, sender: Sender) -> Change:
        return guests.readmit(state, member, self.guest)


InPlay = Move | Why | Hint | Wait | Sign | Cut | Plain | GiveUp | SetSpeed
OfAnyGuest = Ping | Sit | Rename | Chat | StandIn | Transfer | Claim
OfTheHost = Configure | Swap | SetBot | Start | Remove | Readmit
AnyMessage = Annotated[InPlay | OfAnyGuest | OfTheHost, Field(discriminator="type")]
MESSAGE: TypeAdapter[Message] = TypeAdapter(AnyMessage)
IN_A_DAILY_DEAL = {"move", "why", "wait", "sign", "hand_over", "speed", "ping", "name", "transfer", "claim"}


async def answer(sender: Sender, fields: Any) -> Reply:
    message = reading.validate(MESSAGE, fields)
    if sender.room.state.daily and fields["type"] not in IN_A_DAILY_DEAL:
        raise Refusal("not_in_daily")
    return await message.answer(sender)
