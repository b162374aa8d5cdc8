"""A printed sheet as a workbook to edit: a worksheet for each section, set up for A4 and signed."""

import io
import re
from collections.abc import Iterator, Sequence
from math import ceil

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from berger.export.sheets import SIGNATURE_LINE
from berger.export.workbook import grid_rows, styled, styles
from berger.report.grid import Grid
from berger.report.papers import Part, Sheet
from berger.report.plain import printable, width

# Widths are in digits of 11 pt. Shrunk to 8 pt, so many fit across an upright A4 and a turned one.
_UPRIGHT, _ACROSS = 125, 180
_NARROWEST_TEXT, _WIDEST_COLUMN = 80, 42
_LINE_HEIGHT = 15  # points
_MARGIN = 0.47  # inches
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


def _column_widths(grid: Grid) -> list[int]:
    """A heading may break between its words."""
    columns = zip(grid.head, *grid.rows, strict=True)
    needed = [
        max(width(printable(text)) for text in {*head.split(), *cells, "00"}) for head, *cells in columns
    ]
    return [min(letters + 2, _WIDEST_COLUMN) for letters in needed]


class _Page:
    def __init__(self, worksheet: Worksheet, parts: Sequence[Part]) -> None:
        self.worksheet, self.parts, self.row = worksheet, parts, 0
        each = [_column_widths(part.grid) for part in parts if part.grid]
        count = max(map(len, each), default=0)
        self.widths = [max(widths[at] for widths in each if at < len(widths)) for at in range(count)]
        if (missing := _NARROWEST_TEXT - sum(self.widths)) > 0:
            self.widths.append(missing)  # room for the lines of text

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

    def _paragraph(self, text: str, style: str = "paragraph") -> None:
        """Over the columns of the first page. A merged cell does not grow by itself."""
        self.worksheet.append([styled(self.worksheet, text, style)])
        self.row += 1
        room = _ACROSS // self._pages()
        span = max(at for at in range(1, len(self.widths) + 1) if at == 1 or sum(self.widths[:at]) <= room)
        if text:
            self.worksheet.merge_cells(start_row=self.row, start_column=1, end_row=self.row, end_column=span)
            size = 1.4 if style == "heading" else 1.1
            lines = ceil(len(text) * size / sum(self.widths[:span]))
            self.worksheet.row_dimensions[self.row].height = lines * _LINE_HEIGHT * size

    def _grid(self, grid: Grid) -> None:
        if len(self.parts) == 1:
            self.worksheet.print_title_rows = f"{self.row + 1}:{self.row + 1}"
        for cells in grid_rows(self.worksheet, grid):
            self.worksheet.append(cells)
            self.row += 1

    def _pages(self) -> int:
        """Across. The first two columns stand on each."""
        if sum(self.widths) <= _ACROSS:
            return 1
        return ceil(sum(self.widths[2:]) / (_ACROSS - sum(self.widths[:2])))

    def _set_up_printing(self) -> None:
        worksheet = self.worksheet
        for column, letters in enumerate(self.widths, start=1):
            worksheet.column_dimensions[get_column_letter(column)].width = letters
        worksheet.sheet_view.showGridLines = False
        worksheet.page_setup.paperSize = worksheet.PAPERSIZE_A4
        worksheet.page_setup.orientation = "landscape" if sum(self.widths) > _UPRIGHT else "portrait"
        worksheet.page_setup.fitToWidth, worksheet.page_setup.fitToHeight = self._pages(), 0
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_margins.left = worksheet.page_margins.right = _MARGIN
        if self._pages() > 1:
            worksheet.print_title_cols = "A:B"
