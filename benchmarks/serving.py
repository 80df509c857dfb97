"""What the server's benchmarks share: a real `stammtisch serve` process, and players on websockets."""

import asyncio
import json
import os
import re
import secrets
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import psutil
from pydantic_core import from_json, to_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

# Every player comes from one address here, which the limits for one client would stop.
ONE_ADDRESS = tuple(f"{kind}_per_client=1000000" for kind in ("tables", "connections", "messages"))
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ServerProcess:
    def __init__(self, data, *arguments, limits=ONE_ADDRESS, environment=None, **popen):
        command = [
            sys.executable,
            "-m",
            "stammtisch",
            "serve",
            "--port",
            "0",
            "--data",
            str(data),
            *arguments,
        ]
        command += [f"--limit={limit}" for limit in limits]
        self.began = time.perf_counter()
        popen = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True} | popen
        self.process = subprocess.Popen(command, env=os.environ | (environment or {}), **popen)
        address = re.search(r"http://\S+", self.process.stdout.readline())
        if address is None:
            raise RuntimeError(f"the server did not start: try {' '.join(command)}")
        self.url = address[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def fetch(self, path, secret=None, body=None):
        headers = {"Cookie": f"player={secret}"} if secret else {}
        request = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), headers)
        with NO_PROXY.open(request) as response:
            return response.read()

    def wait_until_compiled(self):
        games = json.loads(self.fetch("/api/games"))["games"]
        while len(json.loads(self.fetch("/health"))["search_ready"]) < len(games):
            time.sleep(0.1)

    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6


class Player(asyncio.Protocol):
    """Speaks websocket without a task or queue of its own, so that one core can drive thousands."""

    def __init__(self, table_id=None):
        self.table_id = table_id
        self.secret = secrets.token_urlsafe(32)
        self.state = {}
        self.connected = False
        self.on_update = lambda message: None
        self._requests = 0
        self._answers = {}
        self._waiting = []

    async def connect(self, url):
        address = parse_uri(f"{url.replace('http', 'ws', 1)}/ws/{self.table_id}")
        self._wire, self._greeting = ClientProtocol(address), None
        await asyncio.get_running_loop().create_connection(lambda: self, address.host, address.port)
        await self.until(lambda: self._greeting)
        if self._greeting["type"] == "error":
            raise RuntimeError(self._greeting["code"])

    async def hang_up(self):
        """As a phone does that loses its network: without a goodbye."""
        self._transport.abort()
        await self.closed()

    async def closed(self):
        with suppress(ConnectionError):
            await self.until(lambda: False)

    def connection_made(self, transport):
        self._transport, self.connected = transport, True
        request = self._wire.connect()
        request.headers["Cookie"] = f"player={self.secret}"
        self._wire.send_request(request)
        self._flush()

    def connection_lost(self, error):
        self.connected = False
        self._wake()

    def data_received(self, data):
        self._wire.receive_data(data)
        for frame in self._wire.events_received():
            if isinstance(frame, Frame) and frame.opcode is Opcode.TEXT:
                self._read(from_json(bytes(frame.data)))
        self._flush()
        self._wake()

    def _read(self, message):
        if "state" in message:
            self.state = self.state | message["state"]
            self.on_update(message)
        elif message.get("id") in self._answers:
            self._answers[message["id"]] = message
        if message["type"] in ("welcome", "error"):
            self._greeting = self._greeting or message

    def _flush(self):
        if data := b"".join(self._wire.data_to_send()):
            self._transport.write(data)

    def _wake(self):
        waiting, self._waiting = self._waiting, []
        for future in waiting:
            if not future.done():
                future.set_result(None)

    async def until(self, condition):
        while not condition():
            if not self.connected:
                raise ConnectionError("the server closed the connection")
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]

    def post(self, **message):
        if self.connected and self._wire.state is State.OPEN:
            self._wire.send_text(to_json(message))
            self._flush()

    async def send(self, **message):
        """Returns None if the message was accepted, else the error code."""
        self._requests += 1
        request = self._requests
        self._answers[request] = None
        self.post(id=request, **message)
        await self.until(lambda: self._answers[request])
        return self._answers.pop(request).get("code")

    @property
    def at(self):
        return self.state["deal"]["at"] if self.state["deal"] else None


async def open_table(server, people, **wishes):
    """Opens a table as the page does, seats this many people, fills it with bots and starts."""
    players = [Player() for _ in range(people)]
    body = {"name": "Host", "start": False, **wishes}
    answer = await asyncio.to_thread(server.fetch, "/api/tables", players[0].secret, body)
    for seat, player in enumerate(players):
        player.table_id = json.loads(answer)["id"]
        await player.connect(server.url)
        if seat and (code := await player.send(type="sit", name=f"Guest {seat}")):
            raise RuntimeError(code)
    if code := await players[0].send(type="start"):
        raise RuntimeError(code)
    return players


def next_message(state, rematch=False):
    """What a plain player sends when the table waits for them, else None. Never calls or bets."""
    table, deal, seat = state["table"], state["deal"], state["you"]["seat"]
    if table["phase"] == "cut" and table["cutter"] == seat:
        return {"type": "cut"}
    if seat in table["waiting_for"] and (rematch or table["phase"] == "between"):
        return {"type": "ready"}
    if table["phase"] == "play" and deal["may_hand_over"]:
        return {"type": "hand_over"}
    if table["phase"] == "play" and deal["view"]["turn"] == seat:
        quiet = [move for move in deal["view"]["legal"] if not move.startswith(("aus", "bet:", "concede"))]
        return {"type": "move", "move": quiet[0], "at": deal["at"]}
    return None


async def next_to_act(players):
    """Waits until the table needs one of its people, and returns that player with their message."""
    while True:
        for player in players:
            if message := next_message(player.state, rematch=True):
                return player, message
            if not player.connected:
                raise ConnectionError("the server closed the connection")
        await asyncio.sleep(0.01)
