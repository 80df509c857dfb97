"""Runs the app under uvicorn."""

import gc
import sys
from contextlib import suppress

import uvicorn

from stammtisch.web.app import create_app
from stammtisch.web.site import Site

# A message over the limit gets an error. Only one far over it costs the connection.
FRAME_LIMIT_FACTOR = 16
FILES_BESIDES_CONNECTIONS = 1024


def make_server(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        ws="websockets-sansio",
        ws_max_size=site.limits.message_bytes * FRAME_LIMIT_FACTOR,
        ws_per_message_deflate=False,
        access_log=False,  # a table's address is its invitation
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def tune_process(connections: int) -> None:
    """Settings of the whole process that thousands of connections need."""
    gc.freeze()
    gc.set_threshold(5000, 10, 100)  # a full collection stops every table, so make them rare
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, connections + FILES_BESIDES_CONNECTIONS)
        with suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard))
