"""Headings, paragraphs and one grid as an XLSX sheet, with figures as numbers and words as text."""

import io
import re
from collections.abc import Iterator, Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from berger.export.layouts import Block, Heading
from berger.export.layouts.csv import cell_number
from berger.export.results_grid import DIAGONAL
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.plain import printable, width

_WIDEST_COLUMN = 45
_MARGIN = 0.47  # inches
_HALF_AS_A_SIGN = '[=0.5]"½";General'


def styles() -> list[NamedStyle]:
    line = Side("thin", color="999999")
    border = Border(left=line, right=line, top=line, bottom=line)
    centred, shade = Alignment(horizontal="center"), PatternFill("solid", fgColor="E4E4E4")
    plain, bold = Font(name="Calibri", size=11), Font(name="Calibri", size=11, bold=True)
    return [
        NamedStyle("heading", font=Font(name="Calibri", size=14, bold=True), number_format="@"),
        NamedStyle("paragraph", font=plain, number_format="@"),
        NamedStyle("shaded", font=bold, border=border, alignment=centred, fill=shade),
        NamedStyle("words", font=plain, border=border, number_format="@"),
        NamedStyle("figure", font=plain, border=border, alignment=centred),
        NamedStyle("result", font=plain, border=border, alignment=centred, number_format=_HALF_AS_A_SIGN),
    ]


def workbook(blocks: Sequence[Block], lang: Language) -> bytes:
    book = Workbook(write_only=True)
    book.properties.creator = "Berger"
    for style in styles():
        book.add_named_style(style)
    sheet = book.create_sheet(lang.text("Crosstable"))
    row, grid = next((row, block) for row, block in enumerate(blocks, start=1) if isinstance(block, Grid))
    _lay_out(sheet, grid, row)
    for block in blocks:
        if isinstance(block, Grid):
            for cells in grid_rows(sheet, block):
                sheet.append(cells)
        elif isinstance(block, Heading):
            sheet.append([styled(sheet, block.text, "heading")])
        else:
            sheet.append([styled(sheet, block, "paragraph")])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _lay_out(sheet: Worksheet, grid: Grid, head_row: int) -> None:
    columns = zip(grid.head, *grid.rows, strict=True)
    widths = [max(2, *(width(printable(text)) for text in set(column))) for column in columns]
    of_results = max((w for w, title in zip(widths, grid.head, strict=True) if title.isdecimal()), default=0)
    for index, title in enumerate(grid.head):
        needed = of_results if title.isdecimal() else widths[index]
        sheet.column_dimensions[get_column_letter(index + 1)].width = min(needed + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = f"C{head_row + 1}"
    fit_to_a4(sheet, 1, is_turned=True)


def fit_to_a4(sheet: Worksheet, pages_across: int, *, is_turned: bool) -> None:
    sheet.page_setup.paperSize = Worksheet.PAPERSIZE_A4
    sheet.page_setup.orientation = "landscape" if is_turned else "portrait"
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = pages_across, 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_margins = PageMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN, header=0, footer=0)


def grid_rows(sheet: Worksheet, grid: Grid) -> Iterator[list[Cell]]:
    numbered = [column for column, title in enumerate(grid.head) if title.isdecimal()]
    texts = {row[column] for row in grid.rows for column in numbered}
    # Beside a 2.5, as in a season or a team event, a ½ would be out of place.
    are_games = all((cell_number(text) or 0) <= 1 for text in texts)

    def cell(text: str, column: int) -> Cell:
        if column in grid.words:
            return styled(sheet, text, "words")
        if text == DIAGONAL:
            return styled(sheet, text, "shaded")
        number = cell_number(text)
        style = "result" if are_games and grid.head[column].isdecimal() else "figure"
        return styled(sheet, text if number is None else float(number), style)

    yield [styled(sheet, int(title) if title.isdecimal() else title, "shaded") for title in grid.head]
    for row in grid.rows:
        yield [cell(text, column) for column, text in enumerate(row)]


def styled(sheet: Worksheet, value: str | float, style: str) -> Cell:
    cell = WriteOnlyCell(sheet)
    cell.style = style
    if not isinstance(value, str):
        cell.value = value
    elif value:
        text = re.sub("[\ufffe\uffff]", "\ufffd", printable(value))  # XML has no place for these two
        cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)  # or Excel takes it for a character
        cell.data_type = "s"  # or openpyxl takes =1+1 for a formula and #N/A for an error
    return cell
