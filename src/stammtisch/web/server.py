"""Runs the app under uvicorn."""

import asyncio
import socket
import sys
from contextlib import suppress
from functools import partial

import uvicorn

from stammtisch.web.app import create_app
from stammtisch.web.garbage import collect_when_needed
from stammtisch.web.handshake import ServedWire
from stammtisch.web.intake import Intake
from stammtisch.web.site import Site

FILES_BESIDES_CONNECTIONS = 1024
FRAME_LIMIT_FACTOR = 16  # a message over the limit gets an error; only one far over it costs the connection


def make_server(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        ws=partial(ServedWire, intake=Intake()),  # type: ignore[arg-type]
        ws_max_size=site.limits.message_bytes * FRAME_LIMIT_FACTOR,
        access_log=False,  # a table's address is its invitation
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def run(site: Site, listener: socket.socket) -> None:
    """Serves until a signal comes, with the whole process set up for thousands of connections."""
    server = make_server(site)

    async def serve() -> None:
        collecting = asyncio.create_task(collect_when_needed(lambda: site.clients.connections))
        await server.serve([listener])
        collecting.cancel()

    allow_open_files(site.limits.connections)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
        runner.run(serve())


def allow_open_files(connections: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, connections + FILES_BESIDES_CONNECTIONS)
        with suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard))
