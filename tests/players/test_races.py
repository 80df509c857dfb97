"""What people do while a link or a deletion is still on its way to the disk."""

import asyncio
from functools import partial

from stammtisch.rooms.table import guests, seating
from tests.support.server import new_secret
from tests.support.wire import lobby


def at_once(server, table_id, secret, *works):
    """Each work is given the table and the secret's device. Their writes queue up in this order."""

    async def run():
        with server.site.table(table_id) as table:
            device = server.site.players.device(secret)
            await asyncio.gather(*(work(table, device) for work in works))

    server.run(run())


def linking(server, secret):
    code = server.request("POST", "/api/me/link", secret).json()["code"]
    return lambda table, device: server.site.players.join(device, code)


def doing(action, **arguments):
    return lambda table, device: table.change_as(device.player, partial(action, **arguments))


def stored_name(server, secret):
    return server.site.store.players.owner_of_device(server.site.players.device(secret).key)[0].name


def named(server, name):
    secret = new_secret()
    server.request("POST", "/api/me", secret, json={"name": name})
    return secret


def test_a_seat_taken_while_linking_is_the_linked_players(server):
    (host,), phone, tablet = lobby(server), named(server, "Erna"), named(server, None)
    at_once(server, host.table["id"], tablet, linking(server, phone), doing(seating.sit, wanted=1))
    (listed,) = server.request("GET", "/api/tables", phone).json()["tables"]
    assert listed["names"] == ["Host", "Erna", None, None]


def test_a_name_given_just_before_or_after_linking_is_kept(server):
    (host,) = lobby(server)
    for order in (list, reversed):
        phone, tablet = named(server, None), named(server, "Tablet")
        works = [linking(server, phone), lambda table, device: server.site.players.rename(device, "Oma")]
        at_once(server, host.table["id"], tablet, *order(works))
        assert stored_name(server, phone) == server.request("GET", "/api/me", phone).json()["name"] == "Oma"


def test_being_forgotten_while_linking_deletes_the_name_and_chat(server):
    (host,), phone = lobby(server), named(server, None)
    host.send(type="chat", text="Prost")

    def forget(table, device):
        return server.site.players.forget(device.player)

    at_once(server, host.table["id"], host.secret, linking(server, phone), forget)
    assert stored_name(server, phone) is None
    assert server.site.store.rooms.load("table", host.table["id"]).chat == []


def test_a_table_goes_on_while_one_of_its_people_is_being_deleted(server):
    host, guest = lobby(server, guests=1)
    hosts_player = server.site.players.device(host.secret).player

    def delete(table, device):
        return server.site.players.delete(device.player)

    def swap(table, device):
        return table.change_as(hosts_player, partial(seating.swap, first=0, second=2))

    at_once(server, host.table["id"], guest.secret, delete, swap)
    assert [seat["kind"] for seat in host.sync().table["seats"]] == ["free", "free", "person", "free"]


def test_a_last_word_of_someone_being_deleted_is_not_kept(server):
    host, guest = lobby(server, guests=1)

    def delete(table, device):
        return server.site.players.delete(device.player)

    at_once(server, host.table["id"], guest.secret, delete, doing(guests.chat, text="Ade"))
    assert host.sync().state["chat"] == server.site.store.rooms.load("table", host.table["id"]).chat == []
