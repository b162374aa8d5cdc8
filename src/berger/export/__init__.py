"""An event or a report as the bytes of a file."""

import json
from typing import NamedTuple

from berger.formats.event_file import to_document
from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.ranking import rank
from berger.ranking.binding import bound
from berger.report.labels import with_default_names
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
_MOST_GAMES_INDENTED = 20_000  # nobody reads more, and indenting is slow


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
    if format == "json":
        return Export(_event_file(bound(event)).encode(), *FORMATS[format], ())
    written, warnings = _written(with_default_names(event, lang), format, lang, berger_order)
    content = written if isinstance(written, bytes) else written.encode()
    return Export(content, *FORMATS[format], tuple(warnings))


def _event_file(event: Event) -> str:
    """Readable, unless it holds a control code that JSON would let through to a terminal."""
    document = to_document(event)
    is_harmless = json.dumps(document, ensure_ascii=False).isprintable()
    indent = 1 if len(event.games) <= _MOST_GAMES_INDENTED else None
    return json.dumps(document, ensure_ascii=not is_harmless, indent=indent) + "\n"


def _written(
    event: Event, format: str, lang: Language, berger_order: bool
) -> tuple[str | bytes, list[Problem]]:
    # Imported late: every command that prints a table comes through this package.
    from berger.export import losses, messenger, results_grid, tables, trf

    ranking = rank(event, lenient=True)
    if format in ("trf16", "trf26"):
        return trf.write(ranking, lang, is_26=format == "trf26", berger_order=berger_order)
    if format == "text":
        return messenger.text(ranking, lang), losses.of_message(event)
    blocks, warnings = results_grid.blocks(ranking, lang), losses.of_table(ranking, lang)
    if format == "xlsx":
        from berger.export.workbook import workbook

        return workbook(blocks, lang), warnings
    if format == "csv":
        blocks.sort(key=lambda block: isinstance(block, tables.Heading | str))  # the header row goes first
    return tables.render(blocks, format, lang), warnings
