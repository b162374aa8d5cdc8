"""The part of a share link after "#/share/": a version, a full stop and the packed event document."""

import base64
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from berger.model.limits import MAX_OTHER_BYTES, MEGABYTE
from berger.model.problems import InputError, Problem

VERSION = 2
# By columns these lists pack to half the size, which makes a QR code far easier to scan.
_BY_COLUMNS = ("players", "games")
_LEAST_GAME_BYTES = len('{"first":1,"second":2,"result":"*"}')
_DAMAGED = Problem("link-damaged")
_TOO_BIG = Problem("link-too-big", facts={"limit": MAX_OTHER_BYTES // MEGABYTE})


def packed(document: Mapping[str, Any]) -> str:
    compact = {key: _columns(value) if key in _BY_COLUMNS else value for key, value in document.items()}
    content = json.dumps(compact, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) > MAX_OTHER_BYTES:
        raise InputError(_TOO_BIG)
    return f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"


def unpacked(text: str) -> dict[str, Any]:
    """Parsed JSON, which is still to be checked as an event document."""
    # The match leaves out what a chat may add at the end, such as a bracket.
    match = re.match(r"([1-9][0-9]{0,5})\.([A-Za-z0-9_-]*)", text)
    if match is None:
        raise InputError(_DAMAGED)
    if int(match[1]) > VERSION:
        raise InputError(Problem("link-too-new"))
    content = _inflated(match[2])
    try:
        compact = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError(_DAMAGED) from None
    if not isinstance(compact, dict):
        raise InputError(_DAMAGED)
    return {key: _records(value) if key in _BY_COLUMNS else value for key, value in compact.items()}


def _inflated(letters: str) -> bytes:
    """zlib's checksum finds a changed or missing letter."""
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(base64.urlsafe_b64decode(letters + "=="), MAX_OTHER_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    if len(content) > MAX_OTHER_BYTES:
        raise InputError(_TOO_BIG)
    if not stream.eof:
        raise InputError(_DAMAGED)
    return content


def _columns(records: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    keys = dict.fromkeys(key for record in records for key in record)
    return {key: [record.get(key) for record in records] for key in keys}


def _records(columns: object) -> list[dict[str, Any]]:
    if not isinstance(columns, dict) or not all(isinstance(column, list) for column in columns.values()):
        raise InputError(_DAMAGED)
    lengths = set(map(len, columns.values()))
    if len(lengths) > 1:
        raise InputError(_DAMAGED)
    if sum(lengths) * _LEAST_GAME_BYTES > MAX_OTHER_BYTES:
        raise InputError(_TOO_BIG)
    rows = zip(*columns.values(), strict=True)
    return [
        {key: value for key, value in zip(columns, row, strict=True) if value is not None} for row in rows
    ]
