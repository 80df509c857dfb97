"""The player's own page: name and settings, devices and codes, and deleting."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter
from ua_parser import parse as parse_agent

from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.players.codes import CodeKind
from stammtisch.players.directory import SETTINGS_BYTES, DeviceRow
from stammtisch.players.player import Device
from stammtisch.rooms.slate.slate import Slate
from stammtisch.rooms.slate.state import SlateState
from stammtisch.store.rooms import ALL
from stammtisch.web import identity, linking, reading
from stammtisch.web.rendering import about_me, private, render
from stammtisch.web.site import site_of

router = APIRouter()

Key = Annotated[str, Field(min_length=1, max_length=60)]


class Changes(reading.Strict):
    name: str | None = None
    settings: dict[Key, Any] = Field(default_factory=dict)
    lessons: list[Key] = Field(default_factory=list)


class Code(reading.Strict):
    code: str


CHANGES, CODE = TypeAdapter(Changes), TypeAdapter(Code)


@router.get("/me")
async def my_page(request: Request) -> Response:
    return await render(request, "me.html")


@router.get("/api/me")
async def me(request: Request) -> Response:
    identity.count_request(request)
    identity.give_secret(request)
    return identity.remember(request, private(describe(request, identity.device_of(request))))


def describe(request: Request, device: Device) -> Json:
    site = site_of(request)
    rows = site.store.players.devices(device.player.id)
    made = [int(row.made_recovery) for row in rows if row.made_recovery]
    devices = [_describe_device(row, device) for row in rows]
    return about_me(site, device) | {"devices": devices, "recovery": max(made, default=None)}


def _describe_device(row: DeviceRow, asking: Device) -> Json:
    agent = parse_agent(row.agent)
    return {
        "id": row.id,
        "label": " · ".join(part.family for part in (agent.os, agent.user_agent) if part),
        "added": int(row.added),
        "seen": int(row.seen),
        "this": row.key == asking.key,
        "made_recovery": row.made_recovery is not None,
    }


@router.post("/api/me")
async def change_me(request: Request) -> Response:
    site, wish = site_of(request), await reading.wish_of(request, CHANGES, SETTINGS_BYTES)
    name = site.clean_name(wish.name)
    identity.count_request(request)
    device = await identity.enrolled_device(request)
    if wish.settings or wish.lessons:
        await site.players.remember(device, wish.settings, wish.lessons)
    if "name" in wish.model_fields_set:
        await site.players.rename(device, name)
    return identity.remember(request, private(describe(request, device)))


@router.post("/api/me/link")
async def offer_link(request: Request) -> Response:
    return await _offer(request, "link")


@router.post("/api/me/recovery")
async def offer_recovery(request: Request) -> Response:
    return await _offer(request, "recovery")


async def _offer(request: Request, kind: CodeKind) -> Response:
    site = site_of(request)
    identity.count_request(request)
    device, link = await identity.enrolled_device(request), site.link(request, "/me#link=")
    offer = await linking.offer(site, identity.client_at(request), device, kind, link)
    return identity.remember(request, private(offer))


@router.post("/api/me/peek")
async def peek(request: Request) -> Response:
    wish = await reading.wish_of(request, CODE)
    identity.count_request(request)
    with linking.guessing(identity.client_at(request)):
        owner = site_of(request).players.owner_of(wish.code)
    return private({"name": owner.name, "mine": owner is identity.device_of(request).player})


@router.post("/api/me/join")
async def join(request: Request) -> Response:
    wish = await reading.wish_of(request, CODE)
    identity.count_request(request)
    identity.give_secret(request)
    device = identity.device_of(request)
    await linking.join(site_of(request), identity.client_at(request), device, wish.code)
    return identity.remember(request, private(describe(request, device)))


@router.delete("/api/me/devices/{device_id}")
async def remove_device(request: Request, device_id: str) -> Response:
    identity.count_request(request)
    await site_of(request).players.remove_device(identity.device_of(request), device_id)
    return Response(status_code=204)


@router.post("/api/forget")
async def forget_me(request: Request) -> Response:
    identity.count_request(request)
    site, player = site_of(request), identity.device_of(request).player
    if player.stored:
        for listed in site.store.rooms.of_player(Slate.KIND, player.id, ALL):
            try:
                with site.slate(listed.id) as slate:
                    await slate.change(SlateState.forget_names)
            except Refusal as refusal:
                if refusal.code not in ("slate_damaged", "no_such_slate"):
                    raise
        await site.players.forget(player)
    return Response(status_code=204)


@router.delete("/api/me")
async def delete_me(request: Request) -> Response:
    identity.count_request(request)
    if (player := identity.device_of(request).player).stored:
        await site_of(request).players.delete(player)
    response = Response(status_code=204)
    response.delete_cookie("language")
    return response
