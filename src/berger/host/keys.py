"""Ids and keys. They are random and long, so a fast hash keeps them safe."""

import hashlib
import hmac
import secrets
from enum import StrEnum


class Role(StrEnum):
    ORGANISER = "organiser"
    ARBITER = "arbiter"


def new_id() -> str:
    """96 bits, in letters that no messenger takes for markup or for the end of a link."""
    return secrets.token_hex(12)


def new_key() -> str:
    return secrets.token_hex(16)


def hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


def fits(key: str, stored: bytes | None) -> bool:
    return stored is not None and hmac.compare_digest(hashed(key), stored)
