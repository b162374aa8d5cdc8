"""A printed sheet as a workbook to edit: a worksheet for each section, set up for A4 and signed."""

import io
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import ceil

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from berger.export.sheets import SIGNATURE_LINE
from berger.export.workbook import fit_to_a4, grid_rows, styled, styles
from berger.report.grid import Grid
from berger.report.papers import Part, Sheet
from berger.report.plain import printable, width

# Widths are in digits of 11 pt. Shrunk to 8 pt, so many fit across an upright A4 and a turned one.
_UPRIGHT, _ACROSS = 125, 180
_NARROWEST_TEXT, _WIDEST_COLUMN = 80, 42
_LINE_HEIGHT = 15  # points
_TYPE_SIZES = {"heading": 1.4, "section": 1.2}  # against the plain type, with the bold face
_BOLD = 1.1  # how much wider a heading is
_REPEATED = 2  # the number or place, and the name
_LONGEST_NAME = 28  # of a worksheet; Excel allows 31, and a repeated one gets a number


def sheet_workbook(sheet: Sheet) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Berger"
    for style in _styles():
        book.add_named_style(style)
    for parts in _sections(sheet.parts):
        _Page(book.create_sheet(_name(parts[0].heading or sheet.title)), parts).fill(sheet)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _styles() -> Iterator[NamedStyle]:
    section = NamedStyle("section", font=Font(name="Calibri", size=12, bold=True), number_format="@")
    for style in (*styles(), section):
        style.alignment = Alignment(style.alignment.horizontal, vertical="center", wrap_text=True)
        yield style


def _sections(parts: Sequence[Part]) -> list[list[Part]]:
    sections: list[list[Part]] = []
    for part in parts or [Part()]:
        if part.heading or not sections:
            sections.append([])
        sections[-1].append(part)
    return sections


def _name(heading: str) -> str:
    name = re.sub(r"[\\/?*\[\]:'\ufffe\uffff]", " ", printable(heading))
    return name[:_LONGEST_NAME].strip() or "1"


def _column_widths(grid: Grid, widest: int) -> list[int]:
    """Headings and words may break between words, and figures never."""

    def needed(column: int, head: str, cells: set[str]) -> int:
        whole = max(width(printable(text)) for text in {*cells, "00"})
        words = (width(printable(word)) for cell in cells for word in cell.split())
        bold = (round(width(printable(word)) * _BOLD) for word in head.split())
        return max([min(whole, widest) if column in grid.words else whole, *words, *bold])

    columns = enumerate(zip(grid.head, *grid.rows, strict=True))
    return [min(needed(at, head, set(cells)) + 2, _WIDEST_COLUMN) for at, (head, *cells) in columns]


def _widths(grids: Sequence[Grid]) -> list[int]:
    """Wrapping the words is better than a second page across."""
    tried = []
    for widest in (_WIDEST_COLUMN, 32, 24, 16):
        each = [_column_widths(grid, widest) for grid in grids]
        tried.append([max(column) for column in zip_longest(*each, fillvalue=0)])
        if sum(tried[-1]) <= _ACROSS:
            return tried[-1]
    return tried[0]


def _line_count(text: str, room: float) -> int:
    return 1 if len(text) <= room else len(textwrap.wrap(text, max(int(room), 1)))


class _Page:
    """Rows get their heights here: a merged cell never grows by itself, nor any cell in LibreOffice."""

    def __init__(self, worksheet: Worksheet, parts: Sequence[Part]) -> None:
        self.worksheet, self.parts, self.row = worksheet, parts, 0
        self.widths = _widths([part.grid for part in parts if part.grid])
        if (missing := _NARROWEST_TEXT - sum(self.widths)) > 0:
            self.widths.append(missing)  # room for the lines of text
        self.pages_across = 1
        if sum(self.widths) > _ACROSS:
            repeated = sum(self.widths[:_REPEATED])
            self.pages_across = ceil((sum(self.widths) - repeated) / (_ACROSS - repeated))

    def fill(self, sheet: Sheet) -> None:
        self._paragraph(sheet.title, "heading")
        for line in sheet.lines:
            self._paragraph(line)
        for part in self.parts:
            if part.heading:
                self._paragraph("")
                self._paragraph(part.heading, "section")
            if part.grid:
                self._grid(part.grid)
            for line in part.lines:
                self._paragraph(line)
        for signature in sheet.signatures:
            self._paragraph("")
            self._paragraph(f"{signature} {SIGNATURE_LINE}")
        self._set_up_printing()

    def _append(self, cells: list[Cell], lines: float) -> None:
        self.worksheet.append(cells)
        self.row += 1
        if lines > 1:
            self.worksheet.row_dimensions[self.row].height = lines * _LINE_HEIGHT

    def _paragraph(self, text: str, style: str = "paragraph") -> None:
        """Over the columns that stand on every page."""
        span = len(self.widths) if self.pages_across == 1 else _REPEATED
        size = _TYPE_SIZES.get(style, 1)
        lines = _line_count(text, sum(self.widths[:span]) / size)
        self._append([styled(self.worksheet, text, style)], lines * size)
        if text:
            self.worksheet.merge_cells(start_row=self.row, start_column=1, end_row=self.row, end_column=span)

    def _grid(self, grid: Grid) -> None:
        if len(self.parts) == 1:
            self.worksheet.print_title_rows = f"{self.row + 1}:{self.row + 1}"
        for texts, cells in zip((grid.head, *grid.rows), grid_rows(self.worksheet, grid), strict=True):
            rooms = zip(texts, self.widths, strict=False)
            self._append(cells, max(_line_count(text, room - 2) for text, room in rooms))

    def _set_up_printing(self) -> None:
        worksheet = self.worksheet
        for column, letters in enumerate(self.widths, start=1):
            worksheet.column_dimensions[get_column_letter(column)].width = letters
        worksheet.sheet_view.showGridLines = False
        fit_to_a4(worksheet, self.pages_across, is_turned=sum(self.widths) > _UPRIGHT)
        if self.pages_across > 1:
            worksheet.print_title_cols = f"A:{get_column_letter(_REPEATED)}"
