"""Opening a file: see web/src/engine/operations/reading.ts."""

from berger.api import reading
from berger.api.loading import Choices, choices_of
from berger.api.words import Json
from berger.bridge.request import Request


def read(request: Request) -> Json:
    return reading.view(
        request.data or b"",
        request.lang,
        file=request.get("file"),
        encoding=request.get("encoding"),
        event=request.get("event"),
        choices=_choices(request),
        progress=request.progress,
    )


def refused(request: Request) -> Json:
    return reading.refused(
        request.data or b"",
        request.lang,
        encoding=request.get("encoding"),
        event=request.get("event"),
        choices=_choices(request),
    )


def entrants(request: Request) -> Json:
    return reading.entrants(request["names"], request.lang)


def _choices(request: Request) -> Choices:
    return choices_of(
        request.get("columns", ()),
        request.get("skipLines", ()),
        request.get("scoring"),
        request.get("countRepeats", False),
        [(merge["keep"], merge["drop"]) for merge in request.get("merges", ())],
        teams=request.get("teams"),
    )


def encodings(request: Request) -> list[Json]:
    return reading.encodings(request.lang)
