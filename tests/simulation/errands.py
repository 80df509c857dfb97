"""What people do apart from playing. They insist until they have an answer, so they know how it ended."""

import asyncio

from tests.simulation import habits
from tests.simulation.table import Table

IN_FLIGHT_SECONDS = 4


async def open_table(evening, dice):
    game, phone = dice.choice(("gaigel", "gilten")), evening.any_phone()
    wish = {
        "game": game,
        "options": habits.house_rules(game, dice),
        "settings": habits.settings(dice),
        "name": dice.choice((*habits.NAMES, None)),
        "level": dice.choice(habits.LEVELS),
        "start": dice.random() < 0.1,
    }
    table = await _open(evening, phone, "/api/tables", wish)
    for _ in range(dice.randint(0, wish["options"]["players"])):
        table.visit(evening.any_phone())
    evening.counts["tables"] += 1


async def _open(evening, phone, path, wish):
    response = await evening.server.insist("POST", path, phone.secret, wish)
    assert response.status_code == 201, response.text
    table = Table(evening, response.json()["id"])
    evening.tables.append(table)
    await table.visit(phone).welcomed.wait()
    return table


async def practise(evening, dice):
    state = dice.choice(evening.tables).minutes[-1].state
    if state["deal"] and state["deal"]["view"]["result"]:
        path = f"/api/replays/{state['table']['match_id']}/{state['table']['deals_over']}/retry"
        position = {"seat": dice.randrange(2), "step": dice.randrange(len(state["deal"]["view"]["history"]))}
        await _open(evening, evening.any_phone(), path, position)
        evening.counts["practice tables"] += 1


async def arrive_late(evening, dice):
    dice.choice(evening.tables).visit(evening.any_phone())


async def go_home(evening, dice):
    dice.choice(dice.choice(evening.tables).pages).close(silently=dice.random() < 0.5)


async def link(evening, dice):
    """With a new phone, with one from another table, or with one that may have a seat at the same."""
    table = dice.choice(evening.tables)
    here = [page for page in table.pages if not page.phone.retired]
    if not here:
        return
    first = dice.choice(here)
    second = dice.choice(here) if dice.random() < 0.25 else table.visit(evening.any_phone())
    await asyncio.sleep(dice.uniform(0, 4))
    while not await dice.choice((_link_at_table, _link_by_code))(evening, first, second, dice):
        pass
    first.phone.person.take_in(second.phone.person)
    evening.counts["links"] += 1


async def _link_at_table(evening, first, second, dice):
    offer = await first.send({"type": "transfer"})
    if offer["type"] != "ok":
        return False
    return (await second.send({"type": "claim", "code": offer["code"]}))["type"] == "ok"


async def _link_by_code(evening, first, second, dice):
    server, kind = evening.server, dice.choice(("link", "recovery"))
    code = (await server.insist("POST", f"/api/me/{kind}", first.phone.secret)).json()["code"]
    response = await server.request("POST", "/api/me/join", second.phone.secret, {"code": code})
    assert response is None or response.status_code == 200, response.text
    return response is not None


async def remove_phone(evening, dice):
    linked = [phone for phone in evening.phones if not phone.retired and len(phone.person.phones) > 1]
    if not linked:
        return
    server, (lost, kept) = evening.server, dice.sample(dice.choice(linked).person.phones, 2)
    await _retire([lost])
    devices = (await server.insist("GET", "/api/me", lost.secret)).json()["devices"]
    (device,) = [device["id"] for device in devices if device["this"]]
    await server.insist("DELETE", f"/api/me/devices/{device}", kept.secret)
    kept.person.phones.remove(lost)
    evening.removed_phones.append(lost)
    evening.counts["phones removed"] += 1


async def delete_oneself(evening, dice):
    person = evening.any_phone(new=0).person
    await _retire(person.phones)
    response = await evening.server.insist("DELETE", "/api/me", person.phones[0].secret)
    assert response.status_code == 204, response.text
    person.deleted = True
    evening.counts["people deleted"] += 1


async def forget_name(evening, dice):
    await evening.server.insist("POST", "/api/forget", evening.any_phone(new=0).secret)


async def _retire(phones):
    for phone in phones:
        phone.retired = True
    await asyncio.sleep(IN_FLIGHT_SECONDS)


WEIGHTS = {
    arrive_late: 8,
    link: 8,
    go_home: 4,
    remove_phone: 3,
    delete_oneself: 2,
    forget_name: 1,
    practise: 6,
}
