"""`stammtisch` and `stammtisch serve`"""

import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from stammtisch.cli.common import Data, fail

if TYPE_CHECKING:
    from stammtisch.web.limits import Limits
    from stammtisch.workers.bot_pool import BotPool

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


def _web_address(url: str | None) -> str | None:
    if url is not None and not url.strip().lower().startswith(("http://", "https://", "/")):
        raise typer.BadParameter("it must begin with https:// or http://")
    return url and url.strip()


def _origin(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise typer.BadParameter("write it like https://cards.example.org, with no path")


Host = Annotated[str | None, typer.Option(metavar="ADDRESS", help=f"Listen here [default: {LOOPBACK}]")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="[default: 8101, or the next free one]")]
Share = Annotated[bool, typer.Option("--share", help="Let phones on the local network in, by a QR code")]
Url = Annotated[str | None, typer.Option(callback=_origin, help="The public address, behind a proxy")]
Impressum = Annotated[
    str | None, typer.Option(metavar="URL", callback=_web_address, help="Link an Impressum")
]
Privacy = Annotated[
    str | None, typer.Option(metavar="URL", callback=_web_address, help="Link a privacy notice")
]
Limit = Annotated[list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit; may be repeated")]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="BOT", help="Offer only this bot, such as module:Name; may be repeated"),
]


def open_in_browser(
    context: typer.Context,
    share: Share = False,
    host: Host = None,
    port: Port = None,
    data: Data = None,
    bots: Bots = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version and stop")] = False,
) -> None:
    """Gaigel and Gilten. Without a command, starts the server and opens it in your browser."""
    if version:
        from importlib import metadata

        typer.echo(f"Stammtisch {metadata.version('stammtisch')}")
        raise typer.Exit
    data_source = context.get_parameter_source("data")
    if context.invoked_subcommand is None:
        _run(host, port, data, share, _limits([]), _pool(bots), browser=True)
    elif share or host or bots or port is not None or (data_source and data_source.name == "COMMANDLINE"):
        fail(f"write options after the command: stammtisch {context.invoked_subcommand} --option")


def serve(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    share: Share = False,
    url: Url = None,
    impressum: Impressum = None,
    privacy: Privacy = None,
    limit: Limit = None,
    bots: Bots = None,
) -> None:
    """Start the server without opening a browser."""
    limits = _limits(limit or [])
    _run(host, port, data, share, limits, _pool(bots), url=url, impressum=impressum, privacy=privacy)


def _pool(names: list[str] | None) -> "BotPool":
    from stammtisch.workers.bot_pool import BotPool

    if not names:
        return BotPool()
    from stammtisch.cli.own_table import pool_of

    return pool_of(names)


def _limits(assignments: list[str]) -> "Limits":
    from stammtisch.web.limits import Limits

    try:
        return Limits.parse(assignments)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--limit") from error


def _run(
    host: str | None,
    port: int | None,
    data: Path | None,
    share: bool,
    limits: "Limits",
    bots: "BotPool",
    *,
    browser: bool = False,
    url: str | None = None,
    impressum: str | None = None,
    privacy: str | None = None,
) -> None:
    from stammtisch.store.database import DataError, data_folder
    from stammtisch.store.store import Store
    from stammtisch.web import addresses, server
    from stammtisch.web.site import Config, Site

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    host = host or (EVERYWHERE if share else LOOPBACK)
    try:
        store = Store(data_folder(data))
    except DataError as error:
        fail(error)
    try:
        listener = addresses.listen(host, port)
    except OSError as error:
        store.close()
        fail(f"Cannot listen on {host}{'' if port is None else f', port {port}'}: {error.strerror}")
    port = listener.getsockname()[1]
    everywhere = host in (EVERYWHERE, "::")
    here = addresses.http_url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)
    others = addresses.local_network_addresses() if everywhere else []
    links = [url] if url else [addresses.http_url(address, port) for address in others]
    any_host = url is None and not addresses.is_loopback(host)
    config = Config(any_host, links[0] if links else None, impressum, privacy, limits, bots=bots)
    typer.echo(f"Stammtisch is open at {here}  (Ctrl+C stops it; games are kept in {data_folder(data)})")
    if share:
        _invite(links if links or everywhere else [here])
    if browser:
        _open_browser(here)
    server.run(Site(config, store), listener)


def _open_browser(url: str) -> None:
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # it may not return


def _invite(links: list[str]) -> None:
    import segno

    if not links:
        typer.echo("This computer is on no network, so nobody else can join. Connect it and start again.")
        return
    typer.echo(f"Others on this network can open {' or '.join(links)}, or scan:")
    segno.make_qr(links[0]).terminal(compact=True, border=2)
