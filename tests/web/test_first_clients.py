"""A program written to the protocol page of 0.1.0 still plays. `Program` uses nothing but that page."""

import base64
import hashlib
import json
import os
import random

import httpx
import pytest
from websockets.sync.client import connect

from stammtisch import Gilten
from tests.support.client import TIMEOUT
from tests.support.wire import gilten_bet

TABLE = "id game options sides settings phase seats spectators signs hints match match_id deals_over sheet"
DOCUMENTED = {
    "table": f"{TABLE} outcome waiting_for cutter dealer",
    "you": "seat name host may_resign",
    "deal": "number at view may_hand_over",
    "deck": "hash size salt cards cut",
}
SEAT = "kind name level host present stand_in"
PHASES = ("lobby", "cut", "play", "between", "over")
EVENTS = {
    "umschlag": "turned",
    "shuffled": "dealer cutter",
    "cut": "seat knock",
    "match_over": "winner resigned",
    "chat": "name seat text",
    **dict.fromkeys(("sat", "left", "removed", "away", "back", "stand_in"), "seat name"),
}


def known(fields, names):
    """Only what was documented then, and all of that."""
    return fields and {name: fields[name] for name in names.split()}


class Program:
    def __init__(self, url, own_secret=False):
        self.http = httpx.Client(base_url=url, trust_env=False, verify=False, timeout=TIMEOUT)
        if own_secret:
            self.http.cookies["player"] = base64.urlsafe_b64encode(os.urandom(32)).decode().rstrip("=")
        else:
            self.http.get("/").raise_for_status()
        self.state, self.events, self.sent, self.updates = {}, [], [], 0
        self.hashes, self.decks_checked = set(), set()

    def connect(self, table_id):
        address = f"ws://{self.http.base_url.netloc.decode()}/ws/{table_id}"
        cookie = {"Cookie": f"player={self.http.cookies['player']}"}
        self.socket = connect(address, additional_headers=cookie, proxy=None, max_queue=None).__enter__()
        while (message := self.receive())["type"] == "preparing":
            pass
        assert (message["type"], message["protocol"]) == ("welcome", 1)
        return self

    def receive(self):
        message = json.loads(self.socket.recv(TIMEOUT))
        assert message["type"] in ("preparing", "welcome", "update", "ok", "error")
        for name, part in message.get("state", {}).items():
            if name == "chat":
                self.state[name] = [known(line, "name seat text") for line in part]
            elif name in DOCUMENTED:
                self.state[name] = known(part, DOCUMENTED[name])
        self.events += [
            {"type": event["type"], **known(event, EVENTS[event["type"]])}
            for event in message.get("events", [])
            if event["type"] in EVENTS
        ]
        if "state" in message:
            self.updates += 1
            assert self.table["phase"] in PHASES
            self._check_deck()
        return message

    def _check_deck(self):
        deck = self.state["deck"]
        if self.table["phase"] == "cut":
            self.hashes.add(deck["hash"])
        elif deck and deck["cards"]:
            opened = f"{deck['salt']}:{','.join(deck['cards'])}"
            assert hashlib.sha256(opened.encode()).hexdigest() == deck["hash"]
            assert len(deck["cards"]) == deck["size"] > deck["cut"]
            self.decks_checked |= self.hashes & {deck["hash"]}

    def ask(self, **message):
        self.sent.append(message["type"])
        self.socket.send(json.dumps(message | {"id": len(self.sent)}))
        while (answer := self.receive())["type"] not in ("ok", "error"):
            pass
        assert answer["id"] == len(self.sent)
        return answer

    def do(self, **message):
        answer = self.ask(**message)
        assert answer["type"] == "ok", answer
        return answer

    @property
    def table(self):
        return self.state["table"]

    def seats(self, field):
        self.do(type="ping")
        return [known(seat, SEAT)[field] for seat in self.table["seats"]]

    def take_turn(self, dice):
        """Whether the table was waiting for this program."""
        self.do(type="ping")
        table, deal, seat = self.table, self.state["deal"], self.state["you"]["seat"]
        if table["phase"] == "cut" and table["cutter"] == seat:
            self.do(type="cut", position=dice.randrange(1, self.state["deck"]["size"]))
        elif table["phase"] == "between" and seat in table["waiting_for"]:
            assert self.ask(type="ready").get("code") in (None, "error.not_now")  # the 30 s may be over
        elif table["phase"] == "play" and deal["may_hand_over"]:
            assert self.ask(type="hand_over").get("code") in (None, "error.not_now")
        elif table["phase"] == "play" and deal["view"]["turn"] == seat:
            moves = [move for move in deal["view"]["legal"] if move not in ("aus", "concede")]
            answer = self.ask(type="move", move=dice.choice(moves), at=deal["at"])
            assert answer.get("code") in (None, "error.stale")
        else:
            return False
        return True


def play(programs, until):
    dice, first = random.Random(1), programs[0]
    while not until(first):
        heard = first.updates
        acted = any(program.take_turn(dice) for program in programs)
        if not acted and heard == first.updates:
            first.receive()


def is_over(program):
    return program.table["phase"] == "over"


@pytest.fixture
def program(server):
    made = []

    def make(**options):
        made.append(Program(server.url, **options))
        return made[-1]

    yield make
    for one in made:
        one.http.close()
        one.socket.close()


def two_in_a_lobby(program, game, **options):
    host, guest = program(), program(own_secret=True)
    wish = {"game": game, "options": {"players": 4, **options}, "name": "Hans-Jörg", "start": False}
    opened = host.http.post("/api/tables", json=wish)
    assert opened.status_code == 201
    host.connect(opened.json()["id"])
    guest.connect(opened.json()["id"]).do(type="sit", name="Resi", seat=1)
    return host, guest


@pytest.mark.parametrize(("game", "options"), [("gaigel", {"deals": 2, "out": "auto"}), ("gilten", {})])
def test_it_plays_a_match_checks_the_decks_and_starts_a_rematch(program, game, options):
    host, guest = two_in_a_lobby(program, game, **options)
    host.do(type="configure", settings={"speed": "fast"})
    host.do(type="bot", seat=2, level="novice")
    host.do(type="swap", seats=[2, 3])
    host.do(type="start", level="random")
    play([host, guest], is_over)
    assert guest.seats("kind") == ["person", "person", "bot", "bot"]
    for one in (host, guest):
        assert {"type": "match_over", **one.table["outcome"]} in one.events
        assert len(one.decks_checked) == one.table["deals_over"] > 0
    assert host.table["outcome"]["winner"] in (0, 1)
    (listed,) = guest.http.get("/api/tables").json()["tables"]
    assert known(listed, "id game phase names") == {
        "id": host.table["id"],
        "game": game,
        "phase": "over",
        "names": ["Hans-Jörg", "Resi", None, None],
    }
    for one in (guest, host):
        one.do(type="ready")
    while host.table["match"] != 2:
        host.receive()


def test_it_hands_a_bet_over_to_its_bot_partner(server, program):
    one = program(own_secret=True)
    one.connect(server.open_table(Gilten(), gilten_bet(), {3: one.http.cookies["player"]}))
    deal = one.state["deal"]
    assert deal["may_hand_over"] and deal["view"]["turn"] == 1
    one.do(type="hand_over")
    while one.state["deal"]["at"] == deal["at"]:
        one.receive()
    assert one.state["deal"]["view"]["history"][1][0] == 1


def test_it_moves_a_seat_lets_a_bot_stand_in_and_is_forgotten(program):
    host, guest = two_in_a_lobby(program, "gaigel", deals=1, out="auto")
    host.do(type="start", level="random")
    offer = guest.do(type="transfer")
    assert offer["link"].endswith(f"/t/{host.table['id']}#claim={offer['code']}")
    assert offer["qr"].startswith("data:image/")
    tablet = program(own_secret=True).connect(host.table["id"])
    tablet.do(type="claim", code=offer["code"])
    assert known(tablet.state["you"], "seat name") == {"seat": 1, "name": "Resi"}
    tablet.do(type="chat", text="Prost")
    for one in (guest, tablet):
        one.socket.close()
    while {"type": "away", "seat": 1, "name": "Resi"} not in host.events:
        host.receive()
    host.do(type="stand_in", seat=1)
    assert host.seats("stand_in") == [False, True, False, False]
    assert host.state["chat"] == [{"name": "Resi", "seat": 1, "text": "Prost"}]
    play([host], is_over)
    assert tablet.http.post("/api/forget").status_code == 204
    assert host.seats("name") == ["Hans-Jörg", None, None, None] and host.state["chat"] == []
    host.do(type="remove", seat=1)
    host.do(type="reopen")
    assert host.table["phase"] == "lobby"
