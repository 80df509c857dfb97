"""QR codes for links. One takes several milliseconds, so they are drawn off the event loop."""

import asyncio
from urllib.parse import quote, urlsplit

import segno

from stammtisch.core.sheet import Json
from stammtisch.web.addresses import is_loopback

NAMESPACE = '<svg xmlns="http://www.w3.org/2000/svg" '


def _draw(link: str) -> str:
    code = segno.make_qr(link, error="m")
    return code.svg_inline(scale=6, light="#fff", omitsize=True).replace("<svg ", NAMESPACE, 1)


async def as_svg(link: str) -> str:
    return await asyncio.to_thread(_draw, link)


async def to_share(link: str) -> Json:
    image = "data:image/svg+xml," + quote(await as_svg(link))
    return {"link": link, "qr": image, "local_only": is_loopback(urlsplit(link).hostname)}
