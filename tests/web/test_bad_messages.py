"""Whatever a client sends wrongly gets an error, and no table changes or stalls."""

import json
import random

import pytest
from websockets.exceptions import ConnectionClosed

from stammtisch import locale
from stammtisch.web.limits import Limits
from tests.support.server import new_secret
from tests.support.wire import EVERY_KIND_OF_TABLE, lobby, random_move

JUNK = [None, True, -1, 2**70, 1.5, "", "HA", "\0", "ü" * 50, [], [[]], {}, {"type": "move"}]
NOT_JSON = [
    "",
    " ",
    "{",
    "NaN",
    '{"type":"ping"}x',
    '"\\ud800"',
    "[" * 2000,
    "9" * 2000,
    b"\xff\xfe",
    b"",
    "\ufeff{}",
]
NOT_DURING_A_DEAL = [
    *({"type": kind} for kind in ("start", "reopen", "ready", "cut", "hand_over", "sit", "configure")),
    {"type": "swap", "seats": [0, 1]},
    {"type": "bot", "seat": 1, "level": None},
    {"type": "bot", "seat": 1, "level": "ismcts:1000000"},
    {"type": "remove", "seat": -1},
    {"type": "stand_in", "seat": 99},
    {"type": "claim", "code": ""},
    {"type": "sign", "name": "sign:herz"},
    {"type": "speed", "speed": "warp"},
    {"type": "chat", "text": "x" * 301},
    {"type": "name", "name": "x" * 25},
]


def bad_message(dice, deal, seat, at, made):
    """One message that this seat must be refused."""
    legal = [] if seat is None else deal.legal_moves(seat)
    good = {"type": "move", "move": dice.choice(legal or deal.game.moves), "at": at}
    field = dice.choice(list(good))
    wrong = [value for value in JUNK if field != "move" or value not in legal]
    return dice.choice(
        [
            dice.choice(NOT_JSON),
            json.dumps(good)[: dice.randrange(1, 30)],
            json.dumps(dice.choice(JUNK)),
            good | {field: dice.choice(wrong)},
            good | {"seat": deal.turn},
            good | {"id": dice.choice(["1", [], 1.5])},
            {name: value for name, value in good.items() if name != field},
            json.dumps(good) + " " * dice.randrange(Limits().message_bytes, 30_000),
            good | {"at": at + dice.choice([-at - 1, -at, 1, 10_000])},
            dice.choice(made) if made else good | {"at": 0},
            good | {"move": dice.choice([move for move in deal.game.moves if move not in legal])},
            good | {"move": "sign:herz"},
            dice.choice(NOT_DURING_A_DEAL),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_bad_messages_get_an_error_and_change_nothing(server, seed):
    dice, game = random.Random(seed), EVERY_KIND_OF_TABLE[seed % len(EVERY_KIND_OF_TABLE)]
    deal, made = game.deal(seed=seed), []
    clients = server.seat_everyone(game, deal)
    table_id = clients[0].table["id"]
    everyone = [*clients, server.client(table_id, new_secret())]
    while deal.result is None:
        heard = [len(client.sync().received) for client in everyone]
        stored = server.site.store.rooms.load("table", table_id)
        for client in dice.choices(everyone, k=12):
            message = bad_message(dice, deal, client.seat, client.at, made)
            client.socket.send(json.dumps(message) if isinstance(message, dict) else message)
            answer = client.receive()
            assert answer["type"] == "error" and answer["code"] != "error.internal", message
            assert locale.text(answer["code"], "de", **answer["arguments"])
        for client, count in zip(everyone, heard, strict=True):
            assert not any('"state"' in text for text in client.sync().received[count:])
        assert server.site.store.rooms.load("table", table_id) == stored
        move, mover = random_move(deal, dice), clients[deal.turn]
        made.append({"type": "move", "move": move, "at": mover.at})
        mover.send(**made[-1])
        deal.play(move)
    assert clients[0].sync().view == deal.view(0).to_dict()


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_junk_as_a_rule_or_setting_changes_nothing(server, junk):
    (host,) = lobby(server)
    before = dict(host.state)
    for field in (
        {"options": {"players": junk}},
        {"options": {"deals": junk}},
        {"settings": {"catch_chance": junk}},
    ):
        assert host.refusal(type="configure", **field) in ("error.bad_option", "error.bad_message")
    assert host.state == before


@pytest.mark.parametrize(
    ("fields", "code", "arguments"),
    [
        ({"type": "chat", "text": "😀" * 300}, None, None),
        ({"type": "chat", "text": "😀" * 301}, "error.chat_too_long", {"limit": 300}),
        ({"type": "chat", "text": "😀" * 400}, "error.too_large", {"limit": 4096}),
        ({"type": "chat", "text": "\ud800"}, "error.bad_message", {"field": "chat.text"}),
        ({"type": "name", "name": "A\udfff"}, "error.bad_message", {"field": "name.name"}),
    ],
    ids=ascii,
)
def test_escaped_text_is_answered_with_its_id_and_cause(server, fields, code, arguments):
    (host,) = lobby(server)
    host.socket.send(json.dumps({"id": 77, **fields}))
    answer = host.answer(77)
    assert (answer.get("code"), answer.get("arguments")) == (code, arguments)


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "configure", "options": {"out": "\ud800"}},
        {"type": "configure", "options": {"\ud800": 1}},
        {"type": "\ud800"},
        {"type": "ping", "\ud800": 1},
    ],
    ids=ascii,
)
def test_a_lone_surrogate_anywhere_is_the_senders_fault(server, fields):
    (host,) = lobby(server)
    host.socket.send(json.dumps({"id": 77, **fields}))
    assert host.answer(77)["code"] in ("error.bad_message", "error.bad_option")


def test_a_huge_message_closes_only_that_socket(server):
    host, guest = lobby(server, guests=1)
    with pytest.raises(ConnectionClosed) as closed:
        guest.send(type="chat", text="x" * 70_000)
    assert closed.value.rcvd.code == 1009
    host.send(type="start")
    assert server.client(host.table["id"], guest.secret).seat == 1
