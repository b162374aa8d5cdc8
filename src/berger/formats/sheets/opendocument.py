"""The cells of an ODS workbook, from its content.xml."""

import re
from collections.abc import Iterator
from itertools import repeat
from xml.etree.ElementTree import Element

from berger.formats.sheets import check_cells

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "office", "text", "style")
)
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_BLANKS = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")


def ods_sheets(content: bytes) -> Iterator[tuple[str, Iterator[list[object]]]]:
    from defusedxml.ElementTree import fromstring

    document = fromstring(content)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    for table in document.iterfind(f"{_OFFICE}body/*/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            yield table.get(f"{_TABLE}name", ""), _rows(table)


def _rows(table: Element) -> Iterator[list[object]]:
    """A sheet ends in a million repeated empty rows and a row in empty cells, so blanks wait for a value."""
    empty_rows = 0
    for row in table.iter(f"{_TABLE}table-row"):
        values: list[object] = []
        empty_cells = 0
        for cell in (child for child in row if child.tag in _CELLS):
            count = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if (value := _value(cell)) == "":
                empty_cells += count
                continue
            check_cells(len(values) + empty_cells + count)
            values += [None] * empty_cells + [value] * count
            empty_cells = 0
        count = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if values:
            yield from repeat([], empty_rows)
            yield from repeat(values, count)
        empty_rows = 0 if values else empty_rows + count


def _value(cell: Element) -> object:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "float":
        return float(cell.get(f"{_OFFICE}value", ""))
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", "")[:10]
    if kind == "time":
        return ":".join(re.findall(r"\d+", cell.get(f"{_OFFICE}time-value", ""))[:2])
    return " ".join(map(_text, cell.findall(f"{_TEXT}p")))


def _text(element: Element) -> str:
    own = " " if element.tag in _BLANKS else element.text or ""
    return own + "".join(_text(child) + (child.tail or "") for child in element)
