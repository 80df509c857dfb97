"""One table of an evening: its pages, and a spectator who misses nothing and takes the minutes."""

import asyncio
from dataclasses import dataclass

from tests.simulation.clock import now
from tests.simulation.line import Line
from tests.simulation.page import Page
from tests.simulation.people import Phone
from tests.simulation.watch import Watch

LOOK_EVERY = 5
SECONDS_TO_FINISH = 3 * 3600
NEVER_EXPECTED = ("internal", "storage", "bad_message", "no_such_table", "table_damaged", "cookie_needed")


@dataclass
class Minute:
    """The table after one change. `cause` is the message that a person was given an `ok` for."""

    state: dict
    events: list
    cause: dict | None = None


class Table:
    def __init__(self, evening, table_id):
        self.evening, self.id = evening, table_id
        self.dice = evening.new_dice()
        self.pages, self.lines, self.minutes = [], [], []
        self.people = {}  # by their id as guests
        self.watch = Watch(self)
        self._spectator, self._last_visited = None, now()
        self._accepted = {}
        self._looking = evening.start(self._look_now_and_then())

    @property
    def shown(self):
        return self.minutes[-1].state["table"]

    def fault(self, text):
        self.evening.fault(f"table {self.evening.tables.index(self)}: {text}")

    def visit(self, phone, playful=True):
        self.pages.append(Page(self, phone, playful))
        return self.pages[-1]

    def connect(self, line):
        self._send_the_spectator()
        self.lines = [*(other for other in self.lines if other.connected), line]
        self.evening.server.accept(line, self.id)

    def _send_the_spectator(self):
        self._last_visited = now()
        if not (self._spectator and self._spectator.connected):
            self._spectator = Line(None, self._take_minutes)
            self.evening.server.accept(self._spectator, self.id)

    async def _look_now_and_then(self):
        while True:
            await asyncio.sleep(LOOK_EVERY)
            self.watch.look()
            if any(line.connected for line in self.lines):
                self._last_visited = now()
            elif self._spectator and now() - self._last_visited > 2 * LOOK_EVERY:
                self._spectator.cut()  # so that the table leaves memory

    def _take_minutes(self, line, message):
        if "state" in message:
            self.minutes.append(Minute(line.state, message["events"]))
            self._check_secrets(line.state)
        else:
            self.fault(f"the spectator was told {message}")

    def tap(self, line, message):
        if "state" in message:
            if line.state["you"]["seat"] is not None:
                self.people.setdefault(line.state["you"]["guest"], line.page.phone.person)
            self._check_secrets(line.state)
            self.watch.look()
        elif message["type"] == "ok":
            self._note_accepted(line, line.sent[message["id"]])
        else:
            self.evening.counts[message["code"]] += 1
            if message["code"].removeprefix("error.") in NEVER_EXPECTED:
                self.fault(f"{message['code']} for {message['id'] is not None and line.sent[message['id']]}")

    def _note_accepted(self, line, sent):
        self.evening.counts[f"ok {sent['type']}"] += 1
        if sent["type"] == "sit" and self.shown["phase"] == "between":
            self.evening.counts["seats taken during a match"] += 1
        if sent["type"] in ("move", "leave"):
            self.minutes[-1].cause = sent | {"guest": line.state["you"]["guest"]}
        if sent["type"] == "move":
            self.evening.counts["late moves accepted"] += sent["at"] + 1 < line.state["deal"]["at"]
            if id(sent) in self._accepted:
                self.fault(f"{sent} was sent again, and counted twice")
            self._accepted[id(sent)] = sent

    def _check_secrets(self, state):
        deal, deck, seat = state["deal"], state["deck"], state["you"]["seat"]
        if deal and (deal["view"]["seat"] != seat or (seat is None and deal["view"]["hand"])):
            self.fault(f"seat {seat} is shown the hand of seat {deal['view']['seat']}")
        if deck and deck["cards"] and not (deal and deal["view"]["result"]):
            self.fault("the deck is shown before its deal is over")

    def send_home(self):
        for page in self.pages:
            page.close(silently=self.dice.random() < 0.5)

    async def finish(self):
        """Some of the seated people stay, or a stranger comes to an empty table. They play a match out."""
        await self.evening.server.up.wait()
        self._send_the_spectator()
        await asyncio.sleep(2 * LOOK_EVERY)
        begun = len(self.minutes)
        seated = [self.people[seat["guest"]].current for seat in self.shown["seats"] if seat["guest"]]
        phones = [self.dice.choice(person.phones) for person in seated if not person.deleted] or [Phone()]
        for phone in self.dice.sample(phones, self.dice.randint(1, len(phones))):
            self.visit(phone, playful=False)
        deadline = now() + SECONDS_TO_FINISH
        while not any(_is_played_out(minute) for minute in self.minutes[begun:]):
            if now() > deadline:
                self.fault(f"those who stayed cannot finish: {self.shown}")
                break
            begun = len(self.minutes)
            await asyncio.sleep(1)
        else:
            self.evening.counts["tables finished"] += 1
        self.send_home()
        await asyncio.sleep(2 * LOOK_EVERY)


def _is_played_out(minute):
    return any(event["type"] == "match_over" and event["winner"] is not None for event in minute.events)
