"""Ids and keys. They are random and long, so a fast hash keeps them safe."""

import hashlib
import hmac
import secrets
from enum import StrEnum

SHORTEST_ATTEMPT = 32  # a shorter one could be guessed, or chosen by two organisers


class Role(StrEnum):
    ORGANISER = "organiser"
    ARBITER = "arbiter"


def new_key() -> str:
    """In letters that no messenger takes for markup or for the end of a link."""
    return secrets.token_hex(16)


def id_and_keys(host_key: str, attempt: str) -> tuple[str, dict[Role, str]]:
    """Of a new event. Whoever lost the reply gets the same again, by naming the same random attempt."""
    secret = attempt if len(attempt) >= SHORTEST_ATTEMPT else new_key()

    def derived(purpose: str) -> str:
        return hmac.new(hashed(host_key), hashed(f"{purpose} {secret}"), "sha256").hexdigest()

    return derived("id")[:24], {role: derived(role)[:32] for role in Role}


def hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


def fits(key: str, stored: bytes | None) -> bool:
    return stored is not None and hmac.compare_digest(hashed(key), stored)
