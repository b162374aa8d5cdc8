"""Opening a file: see web/src/engine/operations/reading.ts."""

from berger.api import reading
from berger.api.words import Json
from berger.bridge.request import Request


def read(request: Request) -> Json:
    return reading.view(
        request.data or b"",
        request.lang,
        file=request.get("file"),
        encoding=request.get("encoding"),
        event=request.get("event"),
        merges=[(merge["keep"], merge["drop"]) for merge in request.get("merges", ())],
        progress=request.progress,
    )


def encodings(request: Request) -> list[Json]:
    return reading.encodings(request.lang)
