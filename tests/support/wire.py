"""Fixtures and positions for tests that talk to a server."""

import random
import re

import pytest

from stammtisch import Gaigel, Gilten
from tests.support.server import LiveServer, new_secret

EVERY_KIND_OF_TABLE = [
    Gaigel(),
    Gaigel(players=3, preset="kitchen"),
    Gilten(),
    Gilten(players=2, preset="fiss"),
]


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def server(running_server):
    """One server for many tests. A test that restarts it, or sets it up differently, starts its own."""
    yield running_server
    running_server.close_clients()
    running_server.stack()


def lobby(server, guests=0, **wishes):
    """The host of a new table in the lobby, and guests who have sat down."""
    secret = new_secret()
    table_id = server.create(secret, **{"game": "gaigel", "name": "Host", "start": False} | wishes)
    clients = [server.client(table_id, secret)]
    for number in range(1, guests + 1):
        clients.append(server.client(table_id, new_secret()))
        clients[-1].send(type="sit", name=f"Guest {number}")
    return [client.sync() for client in clients]


def without_ids(texts, table):
    """What was sent, less the random ids of this table, its match and its people."""
    guests = re.sub(r'"guest":"\w+"', "", "\n".join(texts))
    return guests.replace(table["id"], "").replace(table["match_id"], "")


def random_move(deal, dice):
    moves = deal.legal_moves()
    return dice.choice([move for move in moves if move not in deal.game.grave_moves] or moves)


def find_deal(game, condition):
    """The first position in seeded random play that meets the condition."""
    for seed in range(5000):
        deal, dice = game.deal(seed=seed), random.Random(seed)
        while deal.result is None:
            if condition(deal):
                return deal
            deal.play(random_move(deal, dice))
    raise AssertionError("no such position")


def gilten_bet(**options):
    """Seat 0 has bet on Spiel, and seat 1 is to answer."""
    deal = Gilten(**options).deal(seed=1)
    deal.play("bet:spiel", 0)
    return deal
