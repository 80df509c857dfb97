"""A real server on loopback, in a thread of the test process, with no pauses and decks that can be set."""

import asyncio
import threading
import time
from concurrent.futures import Future

import httpx

from stammtisch.players.codes import new_id
from stammtisch.players.ledger import Actor
from stammtisch.rooms.change import Change
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.chance import Chance
from stammtisch.rooms.table.document import MatchNotes
from stammtisch.rooms.table.settings import Settings
from stammtisch.store.store import Store
from stammtisch.web.addresses import listen
from stammtisch.web.identity import new_secret
from stammtisch.web.limits import Limits
from stammtisch.web.server import make_server
from stammtisch.web.site import Config, Site
from stammtisch.workers.bot_pool import BotPool
from tests.support.client import TIMEOUT, Client

__all__ = ["LiveServer", "new_secret", "wait_until"]

# Tests play much faster than people.
GENEROUS = dict.fromkeys(
    (
        "messages_per_second",
        "message_burst",
        "messages_per_client",
        "tables_per_client",
        "connections_per_client",
        "records_per_client",
    ),
    100_000,
)


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


class StackedChance(Chance):
    """Deals the given decks next, uncut, and lets `dealer` deal first."""

    def __init__(self):
        super().__init__()
        self.decks, self.dealer = [], None
        self._stacked = set()

    def shuffle(self, game):
        sealed = super().shuffle(game)
        if self.decks:
            sealed.cards = list(self.decks.pop(0))
            self._stacked.add(sealed.salt)
        return sealed

    def cut(self, deck, position):
        return 0 if deck.salt in self._stacked else super().cut(deck, position)

    def bot_knocks(self):
        return not self._stacked and super().bot_knocks()

    def first_dealer(self, game):
        return super().first_dealer(game) if self.dealer is None else self.dealer


def _as_played(state, match):
    course.take_up(state, MatchNotes(new_id(), match.first_dealer, match.deals[0].setup))
    change, actors = Change(), [Actor(seat.guest, seat.level) for seat in state.seats]
    for deal in match.deals:
        change.entries = []
        course.lay_out(state, deal, change, actors)
    return change


class LiveServer:
    """`pace=1.0` gives the real pauses. `share=True` answers to any Host, but still only on loopback."""

    def __init__(self, folder, pace=0.0, share=False, limits=None, make_bot=None, **config):
        self.folder = folder
        self.port = 0
        self.chance = StackedChance()
        self._make_bot = [make_bot] if make_bot else []
        limits = Limits(**GENEROUS | (limits or {}))
        self._config = {"pace": pace, "any_host": share, "limits": limits, "chance": self.chance}
        self._config |= {"grades_when_idle": False, **config}
        self._thread = None
        self._clients = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.site = Site(Config(bots=BotPool(*self._make_bot), **self._config), Store(self.folder))
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self._server, loop = make_server(self.site), Future()

        async def serve():
            loop.set_result(asyncio.get_running_loop())
            await self._server.serve([listener])

        def run():
            with asyncio.Runner(loop_factory=self._server.config.get_loop_factory()) as runner:
                runner.run(serve())

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self._loop = loop.result(TIMEOUT)
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=TIMEOUT)
        wait_until(lambda: self._server.started)
        return self

    def stop(self):
        if self._thread is None:
            return
        self.http.close()
        self._server.should_exit = True
        self._thread.join()
        self._thread = None
        self.close_clients()

    def close_clients(self):
        while self._clients:
            self._clients.pop().close()

    def restart(self):
        self.stop()
        self.start()

    def run(self, coroutine):
        """Runs a coroutine on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(TIMEOUT)

    def stack(self, *decks, dealer=None):
        """Makes these the next shuffled decks, and optionally sets the first dealer of new matches."""
        self.chance.decks += decks
        self.chance.dealer = dealer

    def request(self, method, path, secret=None, **options):
        self.http.cookies.clear()
        headers = ({"Cookie": f"player={secret}"} if secret else {}) | options.pop("headers", {})
        return self.http.request(method, path, headers=headers, **options)

    def create(self, secret, **body):
        """Opens a table as the page does, and returns its id."""
        response = self.request("POST", "/api/tables", secret, json={"level": "random", **body})
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def open_table(self, game, deal=None, people=None, level="random", settings=None, match=None, names=None):
        """Opens a table whose seats are `people` ({seat: secret}, the first is host) and bots.

        It goes on from `deal`, for practice, or from `match`, as if they had played that. With neither, it
        starts with the cut.
        """

        async def open_it():
            players = {}
            for seat, secret in people.items():
                device = self.site.players.device(secret)
                players[seat] = await self.site.players.enrol(device)
                if names and seat in names:
                    await self.site.players.rename(device, names[seat])
            state = seating.new_table(game, players, Settings(**settings or {}), level)
            await self.site.warm_up.wait_for(game.name)
            if match:
                opening = _as_played(state, match)
            else:
                opening = course.start_from(state, deal) if deal else course.new_match(state, self.chance)
            await self.site.open_table(state, opening)
            return state.id

        return self.run(open_it())

    def client(self, table_id, secret=None, **options):
        self._clients.append(Client(self.url, table_id, secret, **options))
        return self._clients[-1]

    def seat_everyone(self, game, deal=None, **table):
        """A table of people only, with a client for each seat."""
        people = {seat: new_secret() for seat in range(game.players)}
        table_id = self.open_table(game, deal, people, **table)
        clients = [self.client(table_id, secret) for secret in people.values()]
        return [client.sync() for client in clients]
