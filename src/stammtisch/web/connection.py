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
    **dict.fromkeys(("sent_away", "not_yours"), 4403),
    **dict.fromkeys(("no_such_table", "no_such_slate"), 4404),
    **dict.fromkeys(("table_damaged", "slate_damaged"), 4410),
}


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
        state = b",".join(b'"%s":%s' % named for named in parts.items())
        self.wire.send(b'%s,"state":{%s},"events":%s}' % (to_json(head)[:-1], state, events))

    def update(self, parts: Parts, events: bytes) -> None:
        shown, changed = self._shown, b""
        for name, part in parts.items():
            if part != shown[name]:
                shown[name] = part
                changed += b',"%s":%s' % (name, part)
        if changed or events != b"[]":
            self.wire.send(b'{"type":"update","state":{%s},"events":%s}' % (changed[1:], events))

    def warn(self, refusal: CodedError, request: int | None = None) -> None:
        error = {"type": "error", "id": request, "code": refusal.key, "arguments": refusal.arguments}
        # As ASCII, since arguments may quote text that is not Unicode.
        self.wire.send(json.dumps(error).encode())

    def send(self, message: dict[str, Any]) -> None:
        self.wire.send(to_json(message))

    def dismiss(self, refusal: Refusal) -> None:
        self.warn(refusal)
        self.wire.close(FINAL_CODES.get(refusal.code, TRY_AGAIN_LATER))
