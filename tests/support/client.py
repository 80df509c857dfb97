"""A player on a real websocket, without a browser."""

import json

from websockets.sync.client import connect

from benchmarks.serving import next_message

TIMEOUT = 120  # the first test of a run may wait for the compiler


class Refused(Exception):
    def __init__(self, message):
        super().__init__(message["code"])
        self.code, self.arguments = message["code"], message["arguments"]


class Client:
    def __init__(self, url, table_id, secret=None, **options):
        self.secret = secret
        self.state, self.events, self.received = {}, [], []
        self._requests = 0
        headers = {"Cookie": f"player={secret}"} if secret else {}
        address = f"{url.replace('http', 'ws', 1)}/ws/{table_id}"
        opening = connect(address, additional_headers=headers, proxy=None, max_queue=None, **options)
        self.socket = opening.__enter__()
        while (message := self.receive())["type"] != "welcome":
            if message["type"] == "error":
                self.close()
                raise Refused(message)
        self.welcome = message

    def receive(self):
        self.received.append(self.socket.recv(TIMEOUT))
        message = json.loads(self.received[-1])
        if message["type"] == "welcome":
            self.events = []
        self.state |= message.get("state", {})
        self.events += message.get("events", [])
        return message

    def post(self, **message):
        """Sends without waiting, and returns the id to pass to `answer`."""
        self._requests += 1
        self.socket.send(json.dumps({"id": self._requests, **message}, ensure_ascii=False))
        return self._requests

    def answer(self, request):
        while (message := self.receive())["type"] not in ("ok", "error") or message["id"] != request:
            pass
        return message

    def send(self, **message):
        """Returns the `ok`, or raises Refused."""
        answer = self.answer(self.post(**message))
        if answer["type"] == "error":
            raise Refused(answer)
        return answer

    def refusal(self, **message):
        """The error code that a message gets, or None."""
        return self.answer(self.post(**message)).get("code")

    def sync(self):
        """Reads everything that was sent up to now."""
        self.send(type="ping")
        return self

    def until(self, condition):
        while not condition(self):
            self.receive()
        return self

    def move(self, move):
        return self.send(type="move", move=move, at=self.sync().at)

    def close(self):
        self.socket.close()

    @property
    def table(self):
        return self.state["table"]

    @property
    def phase(self):
        return self.table["phase"]

    @property
    def seat(self):
        return self.state["you"]["seat"]

    @property
    def view(self):
        return self.state["deal"]["view"]

    @property
    def at(self):
        return self.state["deal"]["at"]


def play_until(clients, condition):
    """Lets the clients play until the condition holds for the first of them."""
    first = clients[0]
    while not condition(first.sync()):
        for client in clients:
            if message := next_message(client.sync().state if client is not first else client.state):
                assert client.refusal(**message) in (None, "error.stale", "error.not_now")
                break
        else:
            first.receive()
