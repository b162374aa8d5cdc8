"""An event or a report as the bytes of a file."""

from typing import NamedTuple

from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.report.language import Language


class FileType(NamedTuple):
    extension: str
    media_type: str


FORMATS = {
    "json": FileType("json", "application/json"),
    "trf26": FileType("trf", "text/plain;charset=utf-8"),
    "trf16": FileType("trf", "text/plain;charset=utf-8"),
    "xlsx": FileType("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": FileType("csv", "text/csv;charset=utf-8"),
    "html": FileType("html", "text/html;charset=utf-8"),
    "markdown": FileType("md", "text/markdown;charset=utf-8"),
    "text": FileType("txt", "text/plain;charset=utf-8"),
}
_OTHER_NAMES = {
    **dict.fromkeys(("trf", "trf2026", "trf25", "trf2025"), "trf26"),
    **dict.fromkeys(("event", "berger"), "json"),
    **dict.fromkeys(("txt", "plain"), "text"),
    "trf2016": "trf16",
    "excel": "xlsx",
    "htm": "html",
    "md": "markdown",
}


class Export(NamedTuple):
    content: bytes
    extension: str
    media_type: str
    warnings: tuple[Problem, ...]  # whatever the file cuts, drops or makes up


def format_named(spelling: str) -> str:
    """A key of FORMATS, from a name or an extension in any case and with any punctuation."""
    name = "".join(filter(str.isalnum, spelling.lower()))
    name = _OTHER_NAMES.get(name, name)
    if name not in FORMATS:
        raise InputError(Problem("unknown-export", facts={"name": spelling, "known": ", ".join(FORMATS)}))
    return name


def write(event: Event, format: str, lang: Language, *, berger_order: bool = False) -> Export:
    """With berger_order, a TRF takes any rounds and colours that it lacks from the Berger tables."""
    format = format_named(format)
    # The writers would add a fifth to the time of every command that prints a table.
    from berger.export.writers import written

    content, warnings = written(event, format, lang, berger_order)
    return Export(content, *FORMATS[format], tuple(warnings))
