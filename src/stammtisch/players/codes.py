"""Secrets and ids, and the codes that people type to link a device."""

import hashlib
import re
import secrets
from typing import Literal

CodeKind = Literal["link", "recovery"]

LINK_SECONDS = 600
_LENGTHS: dict[CodeKind, int] = {"link": 8, "recovery": 20}
_TYPED = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two characters that look alike
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = 4


def new_id() -> str:
    """An id that nobody can guess, and that survives being pasted into a chat."""
    return "".join("abcdefghijkmnpqrstuvwxyz23456789"[byte % 32] for byte in secrets.token_bytes(14))


def fingerprint(secret: str) -> str:
    """What is stored in place of a secret. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code(kind: CodeKind) -> str:
    groups = ("".join(secrets.choice(_TYPED) for _ in range(_GROUP)) for _ in range(_LENGTHS[kind] // _GROUP))
    return "-".join(groups)


def key_of(typed: str) -> str:
    """The fingerprint of a code, however it was typed."""
    return fingerprint(re.sub("[^0-9A-Z]", "", typed.upper()).translate(_LOOK_ALIKES))
