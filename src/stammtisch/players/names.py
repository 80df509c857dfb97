"""What people type: names and lines of chat."""

import re
import unicodedata

from stammtisch.core.errors import Refusal

# Control characters, and those that hide text or turn the direction of what follows.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]")
# Letters and symbols that are drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"


def visible_part(text: str) -> str:
    """What the eye compares: two names are the same if this is."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", text).casefold()
        if unicodedata.category(character)[0] not in "MZ"
        and unicodedata.category(character) not in ("Cc", "Cf")
        and character not in _BLANKS
    )


def _one_line(text: str) -> str:
    words = (_UNPRINTABLE.sub("", word) for word in unicodedata.normalize("NFC", text).split())
    return " ".join(filter(None, words))


def clean_name(typed: str | None, limit: int) -> str | None:
    """None if nothing was typed."""
    if not typed or typed.isspace():
        return None
    name = _one_line(typed)
    if len(name) > limit:
        raise Refusal("name_too_long", limit=limit)
    if not visible_part(name):
        raise Refusal("name_invisible")
    return name


def clean_chat(typed: str, limit: int) -> str:
    text = _one_line(typed)
    if len(text) > limit:
        raise Refusal("chat_too_long", limit=limit)
    if not visible_part(text):
        raise Refusal("empty_chat")
    return text
