"""One websocket, as a guest of a room."""

import json
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import to_json

from stammtisch.core.errors import CodedError, Refusal
from stammtisch.players.player import Device
from stammtisch.rooms.audience import Parts
from stammtisch.web.addresses import is_loopback
from stammtisch.web.wire import Wire

PROTOCOL = 1
TRY_AGAIN_LATER = 1013
FINAL_CODES = {
    "sent_away": 4403,
    **dict.fromkeys(("no_such_table", "no_such_slate"), 4404),
    **dict.fromkeys(("table_damaged", "slate_damaged"), 4410),
}


def _members(parts: Parts) -> bytes:
    """Joins values that are JSON already, as several guests share them."""
    return b",".join([b'"%s":%s' % (name.encode(), value) for name, value in parts.items()])


class Connection:
    def __init__(self, wire: Wire, device: Device, link: str) -> None:
        self.wire = wire
        self.device = device
        self.link = link
        self._shown: Parts = {}

    @property
    def connected(self) -> bool:
        return self.wire.connected

    def welcome(self, parts: Parts, events: bytes) -> None:
        self._shown = dict(parts)
        local_only = is_loopback(urlsplit(self.link).hostname)
        head = {"type": "welcome", "protocol": PROTOCOL, "link": self.link, "local_only": local_only}
        self.wire.send(b'%s,"state":{%s},"events":%s}' % (to_json(head)[:-1], _members(parts), events))

    def update(self, parts: Parts, events: bytes) -> None:
        shown, changed = self._shown, {}
        for name, part in parts.items():
            if part != shown[name]:
                shown[name] = changed[name] = part
        if changed or events != b"[]":
            self.wire.send(b'{"type":"update","state":{%s},"events":%s}' % (_members(changed), events))

    def warn(self, refusal: CodedError, request: int | None = None) -> None:
        error = {"type": "error", "id": request, "code": refusal.key, "arguments": refusal.arguments}
        self.wire.send(
            json.dumps(error).encode()
        )  # as ASCII, since arguments may quote text that is not Unicode

    def send(self, message: dict[str, Any]) -> None:
        self.wire.send(to_json(message))

    def dismiss(self, refusal: Refusal) -> None:
        self.warn(refusal)
        self.wire.close(FINAL_CODES.get(refusal.code, TRY_AGAIN_LATER))
