"""What one client, and all together, may ask of the server."""

import ipaddress
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from time import monotonic

from stammtisch.core.errors import Refusal

CLIENTS_REMEMBERED = 50_000


@dataclass(frozen=True)
class Limits:
    """A client is a network address, which a family or a whole club may share."""

    message_bytes: int = 4096
    messages_per_second: int = 10  # on one socket
    message_burst: int = 40
    messages_per_client: int = 100  # a second, on all of its sockets
    client_burst: int = 1000
    name_length: int = 24
    chat_length: int = 300
    tables_per_client: int = 60  # opened in an hour
    tables: int = 5000  # and slates, in memory at once
    master_tables: int = 16  # of those, with bots that search
    connections_per_client: int = 200
    connections: int = 15_000
    spectators: int = 50  # at one table
    hints_per_client: int = 120  # in a minute
    positions_per_client: int = 30  # entered by hand, in a minute
    reviews_per_client: int = 300  # deals in an hour
    records_per_client: int = 30  # opened in an hour
    record_kilobytes: int = 500
    record_megabytes: int = 200  # of all opened records together
    guesses_per_client: int = 20  # wrong codes in an hour
    exports_per_client: int = 20  # downloads of a player's data in an hour
    coach_queue: int = 32  # requests of one device that wait for the coach
    idle_seconds: int = 60  # until a table that nobody watches leaves memory

    @classmethod
    def parse(cls, assignments: Iterable[str]) -> "Limits":
        """Limits from texts such as "name_length=30"."""
        known, changes = [field.name for field in fields(cls)], {}
        for assignment in assignments:
            name, _, value = (part.strip() for part in assignment.lower().replace("-", "_").partition("="))
            if name not in known:
                raise ValueError(f"there is no limit {name!r}; the limits are {', '.join(known)}")
            if not value.isdecimal() or int(value) < 1:
                raise ValueError(f"write {name}=N, where N is a whole number from 1")
            changes[name] = int(value)
        return cls(**changes)


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._counted = float(burst), monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._counted) * self._per_second)
        self._counted = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


def client_of(address: str) -> str:
    """One household gets a whole IPv6 /64, so that counts as one client."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


HOUR = 3600
# What a client may do only so often: the limit that says how often, and in how many seconds.
COUNTED = {
    "tables": ("tables_per_client", HOUR),
    "give_ups": ("tables_per_client", HOUR),
    "players": ("connections_per_client", HOUR),
    "hints": ("hints_per_client", 60),
    "positions": ("positions_per_client", 60),
    "reviews": ("reviews_per_client", HOUR),
    "records": ("records_per_client", HOUR),
    "guesses": ("guesses_per_client", HOUR),
    "exports": ("exports_per_client", HOUR),
}


class Client:
    def __init__(self, address: str, limits: Limits) -> None:
        self.address = address
        self.connections = 0
        self.messages = Allowance(limits.messages_per_client, limits.client_burst)
        self._limits = limits
        self._allowances: dict[str, Allowance] = {}

    def count(self, work: str) -> None:
        """Counts one more of a kind in `COUNTED`, or refuses it."""
        name, seconds = COUNTED[work]
        limit = getattr(self._limits, name)
        if not self._allowances.setdefault(work, Allowance(limit / seconds, limit)).take():
            raise Refusal(f"too_many_{work}", limit=limit)

    def give_back(self, work: str) -> None:
        self._allowances[work].give_back()


class Clients:
    def __init__(self, limits: Limits) -> None:
        self.connections = 0
        self._limits = limits
        self._recent: OrderedDict[str, Client] = OrderedDict()

    def at(self, address: str) -> Client:
        if address not in self._recent:
            self._recent[address] = Client(address, self._limits)
            if len(self._recent) > CLIENTS_REMEMBERED:
                self._recent.popitem(last=False)
        self._recent.move_to_end(address)
        return self._recent[address]

    def count_request(self, address: str) -> None:
        if not self.at(address).messages.take():
            raise Refusal("too_fast")

    @contextmanager
    def connected(self, address: str) -> Iterator[Client]:
        self.count_request(address)
        client = self.at(address)
        if client.connections >= self._limits.connections_per_client:
            raise Refusal("too_many_connections", limit=self._limits.connections_per_client)
        if self.connections >= self._limits.connections:
            raise Refusal("server_full")
        self.connections += 1
        client.connections += 1
        try:
            yield client
        finally:
            self.connections -= 1
            client.connections -= 1
