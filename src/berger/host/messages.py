"""Reading a request's headers and body, and sending compressed content."""

import asyncio
import gzip
import re
from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response

from berger.api.words import LANGUAGES
from berger.host.limits import MEGABYTE, Limits
from berger.host.refusals import refusal

HTML = "text/html; charset=utf-8"
JSON = "application/json"


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def key_of(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise refusal(401, "host-key-missing")
    return key.strip()


def language_of(request: Request) -> str:
    """Browsers list their languages best first."""
    accepted = (part.strip()[:2].lower() for part in request.headers.get("accept-language", "").split(","))
    return next((code for code in (request.query_params.get("lang"), *accepted) if code in LANGUAGES), "en")


def tags_in(header: str) -> list[str]:
    """A proxy may have marked a tag as weak, and a person may have left out its quotes."""
    return re.findall(r'[^\s",]+', header.replace("W/", ""))


def check_length(request: Request, limits: Limits, received: int = 0) -> None:
    if max(received, int(request.headers.get("content-length", 0))) > limits.body_bytes:
        raise refusal(413, "host-too-big", limit=limits.body_bytes // MEGABYTE)


async def body_of(request: Request, limits: Limits) -> bytes:
    check_length(request, limits)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.upload_seconds):
            async for chunk in request.stream():
                body += chunk
                check_length(request, limits, len(body))
    except TimeoutError:
        raise refusal(408, "host-upload-stalled") from None
    return bytes(body)


def compressed(request: Request, gzipped: bytes, kind: str, tag: str, headers: Mapping[str, str]) -> Response:
    headers = {"ETag": f'"{tag}"', "Vary": "Accept-Encoding, Accept-Language", **headers}
    if tag in tags_in(request.headers.get("if-none-match", "")):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=kind)
    return Response(gzip.decompress(gzipped), headers=headers, media_type=kind)
