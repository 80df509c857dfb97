"""Network addresses: this computer's own, and listening on one."""

import errno
import ipaddress
import socket
import sys

import psutil

USUAL_PORT = 8101
PORTS_TRIED = 50
UNACKNOWLEDGED_MILLISECONDS = 60_000
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "tailscale")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest for a home network first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL_INTERFACES), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    return [address for *_, address in sorted(found) if not address.startswith(("127.", "169.254."))]


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. Without a port, the usual one or the next that is free."""
    if port is None:
        for candidate in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED):
            try:
                return listen(host, candidate)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port or 0), family=family, backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Closing a connection waits until its data is sent, which a stalled client never allows.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_MILLISECONDS)
    return listener
