"""Formulas that were never calculated. A program wrote them, and the workbook holds no values for them."""

import io
import re
import zipfile

from berger.model.problems import Problem

# An XLSX cell with a formula: its attributes and its value. An empty text is a value, and has a type.
_FORMULA = re.compile(
    rb"<(?:\w++:)?c ([^<>]*+)><(?:\w++:)?f\b[^<>]*+>(?:[^<>]*+</[\w:]++>)?(?:<(?:\w++:)?v>([^<>]*+))?"
)
_ODS_CELL = re.compile(rb"<table:table-cell ([^<>]*+)>")


def uncalculated_formulas(data: bytes) -> tuple[Problem, ...]:
    """Of a workbook that has been read, and so is sound and not too large."""
    if not data.startswith(b"PK"):
        return ()
    archive = zipfile.ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():
        cells = _ODS_CELL.findall(archive.read("content.xml"))
        count = sum(b"table:formula=" in cell and b"value-type=" not in cell for cell in cells)
    else:
        count = _in_xlsx(archive)
    return (Problem("formulas-without-values", facts={"count": count}),) if count else ()


def _in_xlsx(archive: zipfile.ZipFile) -> int:
    sheets = (archive.read(name) for name in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+", name))
    cells = [cell for sheet in sheets if b"f>" in sheet for cell in _FORMULA.findall(sheet)]
    # XlsxWriter, which pandas uses, stores 0 for every formula and asks for them all to be calculated.
    has_book = "xl/workbook.xml" in archive.namelist()
    is_stale = has_book and b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    if is_stale and all(value == b"0" for _, value in cells):
        return len(cells)
    return sum(not value and b't="str"' not in attributes for attributes, value in cells)
