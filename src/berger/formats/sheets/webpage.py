"""The tables of a web page, and its text outside them."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from berger.formats.captions import round_heading
from berger.formats.sheets import Sheet, check_cells, rows_of, sheet_of_lines
from berger.formats.text import tidy, whole

_HIDDEN = frozenset({"script", "style", "template", "select", "sup", "svg"})
_HIDDEN_STYLE = re.compile(r"display: ?none|\b(?:sr-only|visually-hidden|mw-editsection|navbar)\b")
_VOID = frozenset({"img", "br", "hr", "input", "meta", "link", "col", "wbr"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "caption"})
_BREAKS = _HEADINGS | {"br", "p", "div", "li", "pre", "table", "tr", "hr", "title", "dt", "dd"}
_WIDEST_SPAN, _LONGEST_TITLE = 1000, 80
_NOTES_BEFORE, _NOTES_AFTER = 8, 30  # lines of text around a table
# A half set as a raised 1, a slash and a lowered 2.
_FRACTION = re.compile(
    r"(?i)<(sup|span)\b[^<>]{0,80}> ?([13]) ?</\1> ?(?:<span\b[^<>]{0,80}>)?(?:[⁄/]|&frasl;|&#8260;|&#x2044;)"
    r"(?:</span>)? ?(?:<(sub|span)\b[^<>]{0,80}> ?)?([24])(?(3) ?</\3>|\b)"
)
_FRACTIONS = {"12": "½", "14": "¼", "34": "¾"}
# Vega tells by a class what the parts of a cell are. These go from a player's cell to columns of their own.
_VEGA_DETAILS = {"idn": "SNo", "sort-num": "SNo", "title-box": "Title", "title": "Title", "rating": "Rtg"}
_VEGA_COLOURS = {"cw": "w", "cb": "b", "cf": ""}  # of the opponent's number; cf is a forfeit or a bye


class _Table:
    """Cells that span are kept in their first place, with the others empty, as in a workbook."""

    def __init__(self, titles: tuple[str, ...], start: int) -> None:
        self.titles = titles
        self.start = self.end = start  # among the lines of the page's text
        self.rows: list[tuple[int, list[list[str]]]] = []
        self.cell: list[str] | None = None
        self.is_row_open = False
        self.details: dict[tuple[int, str], dict[int, list[str]]] = {}  # by column and heading, then by row
        self.colours: dict[tuple[int, int], str] = {}  # by row and column
        self._taken_until: dict[int, int] = {}  # by column, the row before which a span ends

    def start_row(self, line: int) -> None:
        self.rows.append((line, []))
        self.cell, self.is_row_open = None, True

    def start_cell(self, columns: int, rows: int) -> int:
        """Returns the number of places that it added."""
        cells = self.rows[-1][1]
        before = len(cells)
        while self._taken_until.get(len(cells), 0) > len(self.rows):
            cells.append([])
        self._taken_until.update(
            dict.fromkeys(range(len(cells), len(cells) + columns), len(self.rows) + rows)
        )
        self.cell = []
        cells += [self.cell, *[[] for _ in range(columns - 1)]]
        return len(cells) - before

    def start_part(self, kind: str) -> list[str] | None:
        """Where the text of an element of this class goes, if not into its cell."""
        row, column = len(self.rows) - 1, len(self.rows[-1][1]) - 1
        if kind in _VEGA_COLOURS:
            self.colours[row, column] = _VEGA_COLOURS[kind]
        is_beside_name = kind not in ("rating", "title") or (column, "SNo") in self.details
        if kind in _VEGA_DETAILS and is_beside_name and row:
            return self.details.setdefault((column, _VEGA_DETAILS[kind]), {}).setdefault(row, [])
        return None

    def texts(self) -> list[tuple[int, list[str]]]:
        rows = [(line, ["".join(parts) for parts in cells]) for line, cells in self.rows]
        for (row, column), colour in self.colours.items():
            rows[row][1][column] = _vega_seat(rows[row][1][column], colour)
        width = max((len(cells) for _, cells in rows), default=0)
        for extra, ((_, heading), by_row) in enumerate(self.details.items(), start=width):
            values = {row: "".join(parts).strip().strip("-") for row, parts in by_row.items()}
            for row, value in {min(values) - 1: heading, **values}.items():
                rows[row][1].extend([*[""] * (extra - len(rows[row][1])), value])
        return rows


def _vega_seat(cell: str, colour: str) -> str:
    """The score and then the opponent, as 7w1."""
    score, _, opponent = tidy(cell).partition(" ")
    if not opponent.isdecimal():
        return f"{opponent} {score}" if opponent.upper() == "BYE" else cell
    return (
        f"{opponent}{colour}{score}"
        if colour
        else f"{opponent} {dict(zip('10', '+-', strict=True)).get(score, score)}"
    )


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.lines: list[list[str]] = [[]]
        self._open: list[_Table] = []
        self.outside: dict[int, int] = {}  # the lines of text outside tables, with their lines in the file
        self._titles: dict[str, str] = {}  # the headings in force, by their tags
        self._part: tuple[str, list[str]] | None = None  # an open element whose text leaves its cell
        self._last_row = 0
        self._hidden: list[str] = []  # the tag that hides, once for each level of it
        self._in_pre = False
        self._cell_count = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        if tag in ("td", "th", "tr") and self._hidden[:1] in (["span"], ["sup"]):  # it was never closed
            self._hidden.clear()
        if self._hidden or _hides(tag, values):
            if tag not in _VOID and self._hidden[:1] in ([], [tag]):
                self._hidden.append(tag)
            return
        self._break_at(tag)
        if tag == "pre":
            self._in_pre = True
        elif tag == "table":
            self._open.append(_Table(tuple(self._titles.values()), len(self.lines)))
            self.tables.append(self._open[-1])
        elif tag == "tr" and self._open:
            self._open[-1].start_row(self._next_row())
        elif tag in ("td", "th") and self._open:
            spans = (min(whole(values.get(key, "")) or 1, _WIDEST_SPAN) for key in ("colspan", "rowspan"))
            if not self._open[-1].is_row_open:
                self._open[-1].start_row(self._next_row())
            self._cell_count += self._open[-1].start_cell(*spans)
            check_cells(self._cell_count)
            self.lines[-1].append(" ")
            self._part = None
        elif tag in ("div", "span") and self._open and self._open[-1].cell is not None and not self._part:
            parts = self._open[-1].start_part(values.get("class", "").partition(" ")[0])
            self._part = None if parts is None else (tag, parts)

    def _next_row(self) -> int:
        """Rows that share a line of the file are numbered on, so that each can be named."""
        self._last_row = max(self.getpos()[0], self._last_row + 1)
        return self._last_row

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            if tag == self._hidden[-1]:
                self._hidden.pop()
            return
        if tag in _HEADINGS and (heading := tidy("".join(self.lines[-1]))):
            if tag == "caption" and self._open:
                self._open[-1].titles += (heading,)
            else:
                self._titles = {**{t: text for t, text in self._titles.items() if t < tag}, tag: heading}
        if self._part and tag == self._part[0]:
            self._part = None
        self._break_at(tag)
        if tag == "pre":
            self._in_pre = False
        elif tag == "table" and self._open:
            self._open.pop().end = len(self.lines) - 1
        elif tag in ("td", "th", "tr") and self._open:
            self._open[-1].cell = None
            self._open[-1].is_row_open &= tag != "tr"

    def _break_at(self, tag: str) -> None:
        if tag in _BREAKS:
            self.handle_data(" ")
            self.lines.append([])

    def handle_data(self, data: str) -> None:
        if self._hidden:
            return
        if self._open and self._open[-1].cell is not None:
            (self._part[1] if self._part else self._open[-1].cell).append(data)
        elif not self._open and not data.isspace() and len(self.lines) - 1 not in self.outside:
            self.outside[len(self.lines) - 1] = self._next_row()
        self.lines[-1].append(data if self._in_pre else re.sub(r"[ \t\r\n]+", " ", data))


def _hides(tag: str, attributes: dict[str, str]) -> bool:
    """Footnote marks, sort keys and text for screen readers are no part of a cell."""
    style = f"{attributes.get('style', '')} {attributes.get('class', '')}"
    return tag in _HIDDEN or (tag == "span" and bool(_HIDDEN_STYLE.search(style)))


def _drop_common_titles(tables: list[_Table]) -> None:
    """A heading such as "Results" under each of several groups names no event."""
    outer: dict[str, set[tuple[str, ...]]] = {}
    for table in tables:
        names = [title for title in table.titles if not round_heading(title, anywhere=True)]
        outer.setdefault("".join(names[-1:]), set()).add(tuple(names[:-1]))
    for table in tables:
        table.titles = tuple(title for title in table.titles if len(outer.get(title, ())) < 2)


class Page(NamedTuple):
    tables: list[Sheet]
    outside: Sheet  # the text around them
    shown: str  # all the text


def read_page(text: str) -> Page:
    page = _Parser()
    text = _FRACTION.sub(lambda match: _FRACTIONS.get(match[2] + match[4], match[0]), text)
    # Unfinished tags and marked sections are slow or fatal in the standard parser, and hold nothing of ours.
    # Vega leaves a div unfinished before the next, and browsers take the two for one tag.
    page.feed(re.sub(r"<(?![^<>]*+>|!--|div\b[^<>]*+<div\b[^<>]*+>)|<(?=!\[)", "&lt;", text))
    lines = ["".join(parts) for parts in page.lines]
    for table in page.tables:  # a round may be named in a plain line
        line = next(filter(None, map(tidy, reversed(lines[max(table.start - 4, 0) : table.start]))), "")
        if len(line) < _LONGEST_TITLE and round_heading(line) and line not in table.titles:
            table.titles += (line,)
    _drop_common_titles(page.tables)
    sheets = []
    for table in page.tables:
        around = (
            lines[max(table.start - _NOTES_BEFORE, 0) : table.start]
            + lines[table.end : table.end + _NOTES_AFTER]
        )
        notes = tuple(tidy(line[:500]) for line in around)
        sheets.append(Sheet(rows_of(table.texts()), "".join(table.titles[-1:]), notes, titles=table.titles))
    outside = sheet_of_lines((number, tidy(lines[index])) for index, number in page.outside.items())
    return Page(sheets, outside, "\n".join(lines))
