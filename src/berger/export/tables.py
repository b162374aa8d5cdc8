"""Headings, paragraphs and grids as text, CSV, Markdown or HTML. Users' text stays text in each."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from html import escape
from typing import NamedTuple

from berger.model.numbers import parse_number
from berger.ranking import Ranking
from berger.report import standings as report
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language
from berger.report.plain import printable, width

BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads a CSV in the local code page

_FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")
_MARKDOWN_INLINE = re.compile(r"[\\`*_\[\]<>|~&$]")
_MARKDOWN_BLOCK = re.compile(r"^[#+=-]|(?<=[0-9])[.)](?= |$)")
_STYLE = (
    ":root{color-scheme:light dark}body{font:1rem/1.4 system-ui,sans-serif;margin:1rem}"
    "table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}"
    "th,td{border:1px solid #8888;padding:.25rem .5rem;text-align:center;white-space:nowrap}"
    "th{background:#8882}.words{text-align:left}"
)


class Heading(NamedTuple):
    text: str
    level: int = 1


Block = Heading | str | Grid


def render(blocks: Sequence[Block], format: str, lang: Language) -> str:
    """A whole document, with its last line end. Empty headings and paragraphs are left out."""
    return _WRITERS[format](_shown(blocks), lang)


def _shown(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if isinstance(block, Grid) or _words(block)]


def annotated(grid: Grid, title: str, text: str) -> Grid:
    """With the same text at the end of every row: a CSV for programs has no other place for it."""
    rows = [[*row, text] for row in grid.rows]
    return Grid([*grid.head, title], rows, (*grid.words, len(grid.head)), grid.cut)


def basis(ranking: Ranking, lang: Language) -> str:
    """The system and the edition, and whether the table is provisional."""
    return " · ".join(filter(None, [report.summary(ranking, lang), report.status(ranking, lang)]))


def standings_blocks(ranking: Ranking, lang: Language) -> list[Block]:
    above: list[Block] = [Heading(ranking.event.info.name), basis(ranking, lang)]
    return [*above, report.grid(ranking, lang), *report.notes(ranking, lang)]


def standings(ranking: Ranking, format: str, lang: Language, extra_blocks: Sequence[Block] = ()) -> str:
    if format != "csv":
        return render([*standings_blocks(ranking, lang), *extra_blocks], format, lang)
    grid = report.grid(ranking, lang)
    ranks = [str(row.rank or "") for row in report.rows(ranking, lang)]  # 1, 2, 2, 4: numbers sort
    rows = [[rank, *row[1:]] for rank, row in zip(ranks, grid.rows, strict=True)]
    for index, column in enumerate(ranking.columns, start=len(grid.head) - len(ranking.columns)):
        if column.criterion and column.is_among_tied:
            places = ranking.tree.places_given_by(column.criterion)  # one number, which programs rely on
            for player, row in zip(ranking.places, rows, strict=False):
                row[index] = str(places.get(player, NO_VALUE))
    grid = grid._replace(rows=rows)
    return render([annotated(grid, lang.text("Basis"), basis(ranking, lang)), *extra_blocks], format, lang)


def _words(block: Heading | str) -> str:
    return block.text if isinstance(block, Heading) else block


def _text(blocks: Sequence[Block], _: Language) -> str:
    def lines(block: Block) -> str:
        if isinstance(block, Grid):
            return "\n".join(block.lines())
        return printable(_words(block))

    return "\n\n".join(map(lines, blocks)) + "\n"


def _csv_words(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text. A lone sign is a forfeit, and harmless."""
    text = printable(text)
    return f"'{text}" if len(text) > 1 and _FORMULA.match(text) else text


@lru_cache(maxsize=1024)
def cell_number(text: str) -> Fraction | None:
    """The figure in a cell. "1 ½" is none: it is two games."""
    return None if "/" in text or " " in text else parse_number(text.replace("\N{NO-BREAK SPACE}", ""))


def _csv_figure(text: str, lang: Language) -> str:
    number = cell_number(text)
    if number is None:
        return "" if text == NO_VALUE else _csv_words(text)
    return lang.decimal(number, 6)


def _csv(blocks: Sequence[Block], lang: Language) -> str:
    output = io.StringIO()
    writer = csv.writer(output, delimiter=";" if lang.decimal_mark == "," else ",")
    for index, block in enumerate(blocks):
        if index and (isinstance(block, Grid) or isinstance(blocks[index - 1], Grid)):
            writer.writerow([])
        if not isinstance(block, Grid):
            writer.writerow([_csv_words(_words(block))])
            continue
        writer.writerow(map(_csv_words, block.head))
        for row in block.rows:
            writer.writerow(
                _csv_words(cell) if column in block.words else _csv_figure(cell, lang)
                for column, cell in enumerate(row)
            )
    return BYTE_ORDER_MARK + output.getvalue()


def _markdown_inline(text: str) -> str:
    return _MARKDOWN_INLINE.sub(r"\\\g<0>", printable(text).strip())


def _markdown_table(grid: Grid) -> str:
    rows = [[_markdown_inline(cell) for cell in row] for row in (grid.head, *grid.rows)]
    widths = [max(2, *map(width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, column: int) -> str:
        padding = " " * (widths[column] - width(cell))
        return cell + padding if column in grid.words else padding + cell

    rule = [f":{'-' * size}-" if c in grid.words else f"-{'-' * size}:" for c, size in enumerate(widths)]
    lines = [[f" {padded(cell, column)} " for column, cell in enumerate(row)] for row in rows]
    return "\n".join(f"|{'|'.join(cells)}|" for cells in (lines[0], rule, *lines[1:]))


def _markdown(blocks: Sequence[Block], _: Language) -> str:
    def written(block: Block) -> str:
        if isinstance(block, Grid):
            return _markdown_table(block)
        if isinstance(block, Heading):
            return "#" * block.level + " " + _markdown_inline(block.text).replace("#", r"\#")
        return _MARKDOWN_BLOCK.sub(r"\\\g<0>", _markdown_inline(block), count=1)

    return "\n\n".join(map(written, blocks)) + "\n"


def _html_text(text: str) -> str:
    return escape(printable(text))


def _html_table(grid: Grid) -> str:
    classes = [' class="words"' if column in grid.words else "" for column in range(len(grid.head))]

    def row(cells: Sequence[str], tag: str) -> str:
        pairs = zip(classes, cells, strict=True)
        return "<tr>" + "".join(f"<{tag}{kind}>{_html_text(cell)}</{tag}>" for kind, cell in pairs) + "</tr>"

    body = [row(cells, "td") for cells in grid.rows]
    return "\n".join(
        ["<table>", f"<thead>{row(grid.head, 'th')}</thead>", "<tbody>", *body, "</tbody></table>"]
    )


def _html_block(block: Block, levels_down: int = 0) -> str:
    if isinstance(block, Grid):
        return _html_table(block)
    if isinstance(block, Heading):
        tag = f"h{block.level + levels_down}"
        return f"<{tag}>{_html_text(block.text)}</{tag}>"
    return f"<p>{_html_text(block)}</p>"


def html_fragment(blocks: Sequence[Block], lang: Language) -> str:
    """For somebody else's page, which has its own first heading and its own style."""
    body = [_html_block(block, levels_down=1) for block in _shown(blocks)]
    return "\n".join([f'<div class="berger" lang="{lang.code}">', *body, "</div>", ""])


def html_page(title: str, body: Sequence[str], lang: Language, style: str = "") -> str:
    """The body is HTML already."""
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_html_text(title)}</title><style>{_STYLE}{style}</style>"
    )
    start = ["<!doctype html>", f'<html lang="{lang.code}">', f"<head>{head}</head>", "<body>"]
    return "\n".join([*start, *body, "</body></html>", ""])


def _html(blocks: Sequence[Block], lang: Language) -> str:
    title = next((block.text for block in blocks if isinstance(block, Heading)), "Berger")
    return html_page(title, [_html_block(block) for block in blocks], lang)


_WRITERS: dict[str, Callable[[Sequence[Block], Language], str]] = {
    "text": _text,
    "csv": _csv,
    "markdown": _markdown,
    "html": _html,
}
