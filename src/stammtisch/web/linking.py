"""Offering and using the codes that link devices, for the routes and the websocket alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from stammtisch.core.sheet import Json
from stammtisch.players.codes import LINK_SECONDS, CodeKind
from stammtisch.players.player import Device
from stammtisch.web import qr
from stammtisch.web.limits import Client
from stammtisch.web.site import Site


async def offer(site: Site, client: Client, device: Device, kind: CodeKind, link_before_code: str) -> Json:
    await site.enrol(client, device)
    code = await site.players.make_code(device, kind)
    lifetime = {"seconds": LINK_SECONDS} if kind == "link" else {}
    return {"code": code, **await qr.to_share(link_before_code + code), **lifetime}


async def join(site: Site, client: Client, device: Device, code: str) -> None:
    with guessing(client):
        site.players.owner_of(code)
    await site.enrol(client, device)
    await site.players.join(device, code)


@contextmanager
def guessing(client: Client) -> Iterator[None]:
    """Counts a wrong code. A client that has tried too many is not even told whether the next is right."""
    client.count("guesses")
    yield
    client.give_back("guesses")
