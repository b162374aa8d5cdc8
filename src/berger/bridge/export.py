"""The event as a file: see web/src/engine/operations/export.ts."""

from berger.api import export
from berger.api.words import messages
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
