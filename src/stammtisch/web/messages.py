"""What a client can say on the websocket. To add a message, add a class here and to `AnyMessage`."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from stammtisch.coach.hint import hint, hint_without_search
from stammtisch.table import hints, people, play, seating
from stammtisch.table.chance import Chance
from stammtisch.table.coach_pool import CoachPool
from stammtisch.table.refusal import Refusal
from stammtisch.table.settings import Settings, Speed
from stammtisch.table.state import Event, TableState
from stammtisch.table.table import Table
from stammtisch.web import qr
from stammtisch.web.identity import new_secret
from stammtisch.web.limits import Client, Limits
from stammtisch.web.reading import Strict, clean_chat, clean_name

Reply = dict[str, Any]


@dataclass(frozen=True)
class Sender:
    table: Table
    identity: str | None
    limits: Limits
    link: str
    client: Client
    coach: CoachPool

    @property
    def player(self) -> str:
        if self.identity is None:
            raise Refusal("cookie_needed")
        return self.identity

    @property
    def chance(self) -> Chance:
        return self.table.house.chance


class Message(Strict):
    id: int | None = None

    async def answer(self, sender: Sender) -> Reply:
        """Carries the message out, and returns what its `ok` adds."""
        await sender.table.change(lambda state: self.act(state, sender))
        return {}

    def act(self, state: TableState, sender: Sender) -> list[Event]:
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
        await sender.table.move(sender.player, self.move, self.at)
        return {}


class Why(Message):
    type: Literal["why"]
    move: str

    async def answer(self, sender: Sender) -> Reply:
        async with sender.table.reading() as state:
            state.require_deal().check(self.move, state.require_seat(sender.player))
        return {}


class Hint(Message):
    type: Literal["hint"]

    async def answer(self, sender: Sender) -> Reply:
        async with sender.table.reading() as state:
            at, view = state.at, hints.view_for_hint(state, sender.player)
        sender.client.count("hints", sender.limits)
        advise = hint if view.game.name in sender.table.house.search_ready else hint_without_search
        return {"at": at, **(await sender.coach.run(advise, view)).to_dict()}


class Wait(Message):
    type: Literal["wait"]
    on: bool = True

    async def answer(self, sender: Sender) -> Reply:
        async with sender.table.reading() as state:
            state.require_seat(sender.player)
            sender.table.director.hold(state.at, self.on)
        return {}


class Sign(Message):
    type: Literal["sign"]
    name: str

    async def answer(self, sender: Sender) -> Reply:
        await sender.table.change(lambda state: self.act(state, sender), one_step=True)
        return {}

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.sign(state, state.require_seat(sender.player), self.name, sender.chance)


class HandOver(Message):
    type: Literal["hand_over"]

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.hand_over(state, sender.player)


class Cut(Message):
    type: Literal["cut"]
    position: int | None = None
    knock: bool = False

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.cut(state, state.require_seat(sender.player), self.position, self.knock, sender.chance)


class Ready(Message):
    type: Literal["ready"]

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.ready(state, sender.player)


class SetSpeed(Message):
    type: Literal["speed"]
    speed: Speed

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.set_speed(state, sender.player, self.speed)


class Resign(Message):
    type: Literal["resign"]

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return play.resign(state, sender.player)


class Sit(Message):
    type: Literal["sit"]
    name: str | None = None
    seat: int | None = None

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.sit(state, sender.player, clean_name(self.name, sender.limits), self.seat)


class Rename(Message):
    type: Literal["name"]
    name: str | None

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return people.rename(state, sender.player, clean_name(self.name, sender.limits))


class Chat(Message):
    type: Literal["chat"]
    text: str

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return people.chat(state, sender.player, clean_chat(self.text, sender.limits))


class StandIn(Message):
    type: Literal["stand_in"]
    seat: int
    on: bool = True

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.stand_in(state, sender.player, self.seat, self.on, sender.table.audience.present)


class Leave(Message):
    type: Literal["leave"]

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.leave(state, sender.player)


class Transfer(Message):
    type: Literal["transfer"]

    async def answer(self, sender: Sender) -> Reply:
        code = new_secret()
        await sender.table.change(lambda state: people.offer_transfer(state, sender.player, code))
        link = f"{sender.link}#claim={code}"
        return {"code": code, "link": link, "qr": await qr.as_data_url(link)}


class Claim(Message):
    type: Literal["claim"]
    code: str

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return people.claim(state, sender.player, self.code.strip())


class Configure(Message):
    type: Literal["configure"]
    preset: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    settings: Settings = Settings()

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.configure(state, sender.player, self.preset, self.options, self.settings)


class Swap(Message):
    type: Literal["swap"]
    seats: list[int] = Field(min_length=2, max_length=2)

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.swap(state, sender.player, *self.seats)


class SetBot(Message):
    type: Literal["bot"]
    seat: int
    level: str | None

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        level = sender.table.house.bots.check_level(self.level)
        return seating.set_bot(state, sender.player, self.seat, level)


class Remove(Message):
    type: Literal["remove"]
    seat: int

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.remove(state, sender.player, self.seat)


class Start(Message):
    type: Literal["start"]
    level: str | None = None

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        level = sender.table.house.bots.check_level(self.level)
        return play.start(state, sender.player, level, sender.chance)


class Reopen(Message):
    type: Literal["reopen"]

    def act(self, state: TableState, sender: Sender) -> list[Event]:
        return seating.reopen(state, sender.player)


InPlay = Move | Why | Hint | Wait | Sign | HandOver | Cut | Ready | SetSpeed | Resign
OfAnyGuest = Ping | Sit | Rename | Chat | StandIn | Leave | Transfer | Claim
OfTheHost = Configure | Swap | SetBot | Remove | Start | Reopen
AnyMessage = Annotated[InPlay | OfAnyGuest | OfTheHost, Field(discriminator="type")]
MESSAGE: TypeAdapter[Message] = TypeAdapter(AnyMessage)
