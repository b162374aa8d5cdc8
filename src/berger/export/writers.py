"""Each format's bytes, with a warning for whatever it cuts, drops or makes up."""

import json
from functools import partial

from berger.export import losses, messenger, results_grid, trf
from berger.export.layouts import Heading, render
from berger.export.reopening import place_warnings, size_warnings
from berger.formats.event_file import to_document
from berger.model.event import Event
from berger.model.problems import Problem
from berger.ranking import Ranking, rank
from berger.ranking.binding import bound
from berger.report.labels import with_default_names
from berger.report.language import Language

_MOST_GAMES_INDENTED = 20_000  # nobody reads more, and indenting is slow


def written(event: Event, format: str, lang: Language, berger_order: bool) -> tuple[bytes, list[Problem]]:
    warnings: list[Problem] = []
    if format == "json":
        content = _event_file(bound(event)).encode()
    else:
        ranking = rank(with_default_names(event, lang), lenient=True)
        if format == "text":
            return messenger.text(ranking, lang).encode(), losses.of_message(ranking.event)
        if format in ("trf16", "trf26"):
            text, warnings = trf.write(ranking, lang, is_26=format == "trf26", berger_order=berger_order)
            content, warnings = text.encode(), [*place_warnings(ranking, lambda: text), *warnings]
        else:
            content, warnings = _table(ranking, format, lang)
    return content, [*size_warnings(content), *warnings]


def _event_file(event: Event) -> str:
    """Readable, unless it holds a control code that JSON would let through to a terminal."""
    document = to_document(event)
    is_harmless = json.dumps(document, ensure_ascii=False).isprintable()
    indent = 1 if len(event.games) <= _MOST_GAMES_INDENTED else None
    return json.dumps(document, ensure_ascii=not is_harmless, indent=indent) + "\n"


def _table(ranking: Ranking, format: str, lang: Language) -> tuple[bytes, list[Problem]]:
    blocks = results_grid.blocks(ranking, lang)
    header_first = sorted(blocks, key=lambda block: isinstance(block, Heading | str))
    as_csv = partial(render, header_first, "csv", lang)  # every kind of table holds the same
    warnings = [*place_warnings(ranking, as_csv), *losses.of_table(ranking, lang)]
    if format == "xlsx":
        from berger.export.workbook import workbook  # it loads openpyxl

        return workbook(blocks, lang), warnings
    return (as_csv() if format == "csv" else render(blocks, format, lang)).encode(), warnings
