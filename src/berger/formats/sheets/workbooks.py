"""The visible sheets of XLSX, XLS and ODS workbooks. Each library is imported only when needed."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from berger.formats.found import check_size
from berger.formats.sheets import Sheet, check_cells, rows_of
from berger.formats.sheets.opendocument import ods_sheets
from berger.model.limits import MAX_OTHER_BYTES, MAX_XLSX_UNPACKED_BYTES
from berger.model.problems import InputError, Problem

_ROWS_IN_EXCEL = 2**20
_STRICT = rb"http://purl\.oclc\.org/ooxml/(\w+)/"


@contextmanager
def _damage_refused() -> Iterator[None]:
    """A damaged workbook fails inside the libraries in too many ways to list."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, ImportError):
        raise
    except Exception as error:
        raise InputError(Problem("bad-workbook")) from error


def workbook_sheets(data: bytes) -> list[Sheet]:
    with _damage_refused():
        if not data.startswith(b"PK"):
            return _sheets(_xls(data))
        archive = zipfile.ZipFile(io.BytesIO(data))
        check_unpacked_size(archive)
        if "content.xml" in archive.namelist():
            return _sheets(ods_sheets(archive.read("content.xml")))
        return _sheets(_xlsx(_transitional(archive) or data))


def check_unpacked_size(archive: zipfile.ZipFile) -> None:
    """zipfile never unpacks more than the sizes declared. An ODS is held whole, and an XLSX row by row."""
    limit = MAX_OTHER_BYTES if "content.xml" in archive.namelist() else MAX_XLSX_UNPACKED_BYTES
    check_size(sum(part.file_size for part in archive.infolist()), limit, "workbook-too-large")


def _transitional(archive: zipfile.ZipFile) -> bytes | None:
    """A Strict Open XML workbook under the usual namespaces, which alone openpyxl knows."""
    if "_rels/.rels" not in archive.namelist() or not re.search(_STRICT, archive.read("_rels/.rels")):
        return None
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as usual:
        for name in archive.namelist():
            usual.writestr(
                name, re.sub(_STRICT, rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name))
            )
    return copy.getvalue()


RawSheets = Iterator[tuple[str, Iterable[Iterable[object]]]]


def _sheets(raw_sheets: RawSheets) -> list[Sheet]:
    count = 0

    def texts(rows: Iterable[Iterable[object]]) -> Iterator[tuple[int, list[str]]]:
        nonlocal count
        for number, values in enumerate(rows, start=1):
            cells = ["" if value is None else _text(value) for value in values]
            count += len(cells) + 1
            check_cells(count)
            yield number, cells

    return [Sheet(rows_of(texts(rows)), name, is_workbook=True) for name, rows in raw_sheets]


def _text(value: object) -> str:
    """Dates and times are written so that a 1/2 or a 1:0 can be recognised in them."""
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value)


def _xlsx(data: bytes) -> RawSheets:
    from openpyxl import load_workbook

    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some writers state them wrongly
            rows = _up_to_last_row(sheet.iter_rows(values_only=True))
            yield sheet.title, (map(_unescaped, row) for row in rows)


def _unescaped(value: object) -> object:
    """Excel writes a character that XML cannot hold as its code: _x000D_ for a carriage return."""
    if not isinstance(value, str) or "_x" not in value:
        return value
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), value)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins the halves of a pair


def _up_to_last_row(rows: Iterator[Iterable[object]]) -> Iterator[Iterable[object]]:
    """openpyxl makes up every row before one whose number is damaged."""
    yield from islice(rows, _ROWS_IN_EXCEL)
    if next(rows, None) is not None:
        raise InputError(Problem("bad-workbook"))


def _xls(data: bytes) -> RawSheets:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else moment
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    for sheet in book.sheets():
        if not sheet.visibility:
            yield sheet.name, (map(value, row) for row in sheet.get_rows())
