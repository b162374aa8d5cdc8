"""The event as a file or a link: see web/src/engine/operations/export.ts."""

from berger.api import export
from berger.api.words import Json, messages
from berger.bridge.request import Download, Request


def file(request: Request) -> Download:
    written = export.write(
        request.stored_event(),
        request["format"],
        request.lang,
        berger_order=request.get("bergerOrder", False),
    )
    warnings = messages(written.warnings, request.lang)
    value = {"extension": written.extension, "mediaType": written.media_type, "warnings": warnings}
    return Download(value, written.content)


def share(request: Request) -> str:
    return export.shared(request.stored_event())


def receive(request: Request) -> Json:
    return export.received(request["data"])
