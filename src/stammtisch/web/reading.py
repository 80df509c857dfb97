"""Reading what clients send: JSON of a limited size, names and chat."""

import re
import unicodedata
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request

from stammtisch.table.refusal import Refusal
from stammtisch.web.limits import Limits

Shape = TypeVar("Shape")

# Control characters, and those that hide text or turn the direction of what follows.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def parse(data: bytes, limit: int) -> Any:
    if len(data) > limit:
        raise Refusal("too_large", limit=limit)
    try:
        return from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal("bad_message", field="JSON") from error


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


def one_line(text: str) -> str:
    words = (UNPRINTABLE.sub("", word) for word in unicodedata.normalize("NFC", text).split())
    return " ".join(filter(None, words))


def clean_name(name: str | None, limits: Limits) -> str | None:
    name = one_line(name or "")
    if len(name) > limits.name_length:
        raise Refusal("name_too_long", limit=limits.name_length)
    return name or None


def clean_chat(text: str, limits: Limits) -> str:
    text = one_line(text)
    if len(text) > limits.chat_length:
        raise Refusal("chat_too_long", limit=limits.chat_length)
    if not text:
        raise Refusal("empty_chat")
    return text
