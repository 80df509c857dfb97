"""A room in memory. Changes happen one at a time, and each is on disk before anyone hears of it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from stammtisch.core.errors import CodedError, Refusal, StorageFailure
from stammtisch.players.directory import Directory
from stammtisch.players.player import Player
from stammtisch.rooms.audience import Audience, Guest, Parts, Place, as_seen_by
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.storage import RoomState, RoomStore, SavedRoom

log = logging.getLogger(__name__)

DOUBLE_TAP_SECONDS = 0.4
AWAY_AFTER_SECONDS = 3.0  # a reload takes less

State = TypeVar("State", bound=RoomState)


@dataclass(frozen=True)
class RoomServices:
    """What all the rooms of one server share."""

    store: RoomStore
    players: Directory
    spectators: int
    pace: float = 1.0  # scales every pause


class Tap(NamedTuple):
    """What somebody wished, and the position or revision that they saw."""

    wish: object
    at: int


class Room(ABC, Generic[State]):
    KIND: ClassVar[str]

    def __init__(self, services: RoomServices, origin: State | str) -> None:
        """`origin` is the state of a new room, or the id of a stored one."""
        self.services = services
        self.audience = Audience()
        self.lock = asyncio.Lock()
        self.closed = False
        self._taps: dict[str, tuple[Tap, float]] = {}  # each member's latest
        self._watched: set[Player] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self.state = self._load(origin) if isinstance(origin, str) else origin
        self._watch_players()

    # What each kind of room supplies.

    @abstractmethod
    def restore(self, saved: SavedRoom, members: Members) -> State:
        """Raises ValueError if what was stored makes no sense."""

    @abstractmethod
    def parts(self, change: Change) -> Callable[[Place], Parts]:
        """Gives each place those parts of the state that the change may have touched."""

    def past_events(self, seat: int | None) -> bytes:
        return b"[]"

    def needs_welcome(self, before: Place, now: Place) -> bool:
        return before.seat != now.seat

    def admits(self, player: Player) -> bool:
        return True

    def tidy(self, state: State) -> Change:
        """Sets right what the joining or deletion of players has left."""
        return Change()

    async def note_presence(self, change: Change) -> None:
        """Adds what follows from who is here now."""

    def after_telling(self, change: Change) -> None:
        """A room that acts by itself makes its plans here."""

    # What callers use.

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[State]:
        """The state as it is on disk. The room waits meanwhile, so take what you need and let go."""
        async with self.lock:
            yield self.state

    @asynccontextmanager
    async def reading_as(self, player: Player) -> AsyncIterator[tuple[State, Member]]:
        async with self.lock:
            yield self.state, self._member_for(player.current)

    async def change(self, action: Callable[[State], Change]) -> None:
        """Applies an action, saves and tells everyone; or raises, and nothing has changed."""
        async with self.lock:
            await self._tell(await self.commit(action))

    async def change_as(
        self, player: Player, action: Callable[[State, Member], Change], tap: Tap | None = None
    ) -> None:
        """The same for a person. The second half of a double tap is refused."""
        async with self.lock:
            member, now = self._member_for(player.current), asyncio.get_running_loop().time()
            last, when = self._taps.get(member.id, (None, 0.0))
            # A fast network answers between the two taps, so the second may be for a later position.
            is_quick = now - when < DOUBLE_TAP_SECONDS * self.services.pace
            if tap and last and tap.wish == last.wish and (is_quick or tap.at == last.at):
                raise Refusal("double_tap")
            change = await self.commit(lambda state: action(state, member))
            if tap:
                self._taps[member.id] = tap, now
            await self._tell(change)

    async def join(self, guest: Guest) -> None:
        async with self.lock:
            self._require_open()
            member = self.state.member_of(guest.device.player)
            limit = self.services.spectators
            if member and member.standing == "sent_away":
                raise Refusal("sent_away")
            if not self.admits(guest.device.player):
                raise Refusal("not_yours")
            if (not member or self.state.seat_of(member) is None) and self.audience.spectators >= limit:
                raise Refusal("too_many_spectators", limit=limit)
            await self._tell(await self._tidied(), newcomer=guest)

    def leave(self, guest: Guest) -> None:
        """Someone with a seat shows as present a moment longer, in case they are only reloading."""
        place = self.audience.get(guest)
        delay = 0 if place is None or place.seat is None else AWAY_AFTER_SECONDS * self.services.pace

        async def linger() -> None:
            async with self.lock:
                self.after_telling(Change())
            await asyncio.sleep(delay)
            async with self.lock:
                if self.audience.pop(guest, None):
                    await self._tell(Change())

        if not self.closed:
            self.start(linger())

    async def player_changed(self, player: Player, forgotten: bool) -> None:
        async with self.lock:
            if self.closed:
                return
            theirs = [member for member in self.state.members if forgotten and member.player is player]
            for member in theirs:
                self.state.members.drop_chat(member)
            change = await self._tidied()
            await self._tell(change.tell(*({"type": "forgotten", "guest": member.id} for member in theirs)))

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs something in the background, for as long as the room is open."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        self.closed = True
        for task in self._tasks:
            task.cancel()
        self._watch_players()

    # With the lock held.

    def _member_for(self, player: Player) -> Member:
        return self.state.member_of(player) or self.state.members.add(Member(player))

    async def commit(self, action: Callable[[State], Change]) -> Change:
        self._require_open()
        try:
            change = action(self.state)
            if change.writes:
                await self.services.store.save(self.state, change)
        except Exception as error:
            # An action refuses before it changes anything. Any other failure may have left a change.
            if isinstance(error, StorageFailure) or not isinstance(error, CodedError):
                self._roll_back()
            raise
        return change

    async def _tidied(self) -> Change:
        with suppress(StorageFailure):  # people can still look at their cards, and the next visit tries again
            return await self.commit(self.tidy)
        return Change()

    async def _tell(self, change: Change, newcomer: Guest | None = None) -> None:
        fresh = set()
        if change.touches_people:
            fresh = self._place_guests(newcomer)
            await self.note_presence(change)
        parts_for, events_for = self.parts(change), as_seen_by(change.events)
        for guest, place in self.audience.items():
            if guest in fresh:
                guest.welcome(parts_for(place), self.past_events(place.seat))
            else:
                guest.update(parts_for(place), events_for(place.seat))
        self.after_telling(change)
        if change.deleted:
            self.close()

    def _place_guests(self, newcomer: Guest | None) -> set[Guest]:
        """Finds each guest's member and seat anew, and returns those who must be shown everything."""
        state, before, fresh = self.state, dict(self.audience), {newcomer} if newcomer else set()
        for guest in (*before, *fresh):
            member = self._member_for(guest.device.player)
            place = self.audience[guest] = Place(member, state.seat_of(member))
            if (is_sent_away := member.standing == "sent_away") or not self.admits(member.player):
                del self.audience[guest]
                guest.dismiss(Refusal("sent_away" if is_sent_away else "not_yours"))
            elif guest in before and self.needs_welcome(before[guest], place):
                fresh.add(guest)
        present = self.audience.present
        for member in [member for member in state.members if not member.stored and member.id not in present]:
            state.members.drop(member)
        self._watch_players()
        return fresh

    def _watch_players(self) -> None:
        wanted = set() if self.closed else {member.player for member in self.state.members}
        if wanted != self._watched:
            for player in {player.current for player in self._watched}:
                player.watchers = [watcher for watcher in player.watchers if watcher is not self]
            for player in wanted:
                player.watchers.append(self)
            self._watched = wanted

    def _require_open(self) -> None:
        if self.closed:
            raise Refusal(f"no_such_{self.KIND}")

    def _load(self, room_id: str) -> State:
        saved, player = self.services.store.load(self.KIND, room_id), self.services.players.player
        members = (Member(player(row.player), *row[1:], stored=True) for row in saved.members)
        try:
            return self.restore(saved, Members(members, saved.chat))
        except (ValueError, TypeError, LookupError) as error:
            # Only the kind of error, as its text might quote names.
            cause = type(error).__name__
            log.error("The %s %s… cannot be read (%s), and is left as it is", self.KIND, room_id[:4], cause)
            raise Refusal(f"{self.KIND}_damaged") from error

    def _roll_back(self) -> None:
        """Goes back to what is on disk. If even that cannot be read, everyone has to connect again."""
        try:
            self.state = self._load(self.state.id)
        except Refusal:
            for guest in self.audience:
                guest.dismiss(StorageFailure("storage"))
            self.close()
        else:
            self._place_guests(None)
