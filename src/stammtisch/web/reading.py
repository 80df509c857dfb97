"""Reading what clients send: JSON of a limited size and a declared shape."""

import json
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, Request

from stammtisch.core.errors import Refusal
from stammtisch.web.site import site_of

Shape = TypeVar("Shape")


class Strict(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, frozen=True, str_min_length=0
    )  # checks for Unicode


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_DECODER = json.JSONDecoder(parse_constant=_no_constant)


def parse(data: bytes) -> Any:
    """Text that is not Unicode passes, so that `validate` can name the field that holds it."""
    try:
        return _DECODER.decode(data.decode())
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_message", field="JSON") from error


def require_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise Refusal("too_large", limit=limit)


def validate(shape: TypeAdapter[Shape], fields: Any) -> Shape:
    try:
        return shape.validate_python(fields)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refusal("bad_message", field=place[:60] or "type") from error


async def body_of(request: Request, limit: int) -> bytes:
    """The request's body. Reading stops as soon as it passes the limit."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise Refusal("too_large", limit=limit)
    except ClientDisconnect as error:
        raise Refusal("bad_message", field="JSON") from error
    return bytes(body)


async def wish_of(request: Request, shape: TypeAdapter[Shape], limit: int | None = None) -> Shape:
    return validate(shape, parse(await body_of(request, limit or site_of(request).limits.message_bytes)))
