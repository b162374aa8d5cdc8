"""One small event that the tests write in many ways, and short ways to look at what was read."""

import io
import zipfile
from fractions import Fraction
from pathlib import Path
from textwrap import dedent
from xml.sax.saxutils import escape

import pytest

from berger.formats.choices import Choices, line_ranges
from berger.formats.reading import read
from berger.model.integrity import check_integrity
from berger.model.problems import InputError
from berger.model.regulations import Scoring
from berger.report.language import LANGUAGES, language
from berger.report.problems import word_all

SAMPLES = Path(__file__).parent / "samples"
# Ann has 2½ points, Bob and Dan 1½, Cyd ½.
FOUR = ["Ann 1-0 Bob", "Ann 1-0 Dan", "Ann ½-½ Cyd", "Bob 1-0 Cyd", "Bob ½-½ Dan", "Cyd 0-1 Dan"]
_TURNED = {"1-0": "0-1", "0-1": "1-0", "+/-": "-/+", "-/+": "+/-", "½-0": "0-½", "0-½": "½-0"}


def _bytes(source):
    return dedent(source).lstrip("\n").encode() if isinstance(source, str) else source


def _read(source, *, merges=(), columns=None, skip=(), scoring=None, count_repeats=False, **options):
    points = scoring and Scoring(*map(Fraction, scoring))
    choices = Choices(merges, list((columns or {}).items()), line_ranges(skip), points, count_repeats)
    return read(_bytes(source), choices=choices, **options)


def opened(source, **options):
    """Whatever is read must be a sound event, and its warnings must have words."""
    reading = _read(source, **options)
    check_integrity(reading.event)
    for code in LANGUAGES:
        word_all(reading.warnings, language(code))
    return reading


def refusal(source, **options):
    """The message, in English."""
    with pytest.raises(InputError) as caught:
        _read(source, **options)
    word_all(caught.value.problems, language("ru"))
    return "\n".join(word_all(caught.value.problems, language("en")))


def names(reading):
    return [player.name for player in reading.event.players]


def results(reading, *, cycle=None):
    """Such as "Ann 1-0 Bob", with the names of each game, and then the games, in alphabetical order."""
    named = {player.id: player.name for player in reading.event.players}
    lines = []
    for game in reading.event.games:
        first, result, second = named[game.first], game.result.replace("1/2", "½"), named[game.second]
        if first > second:
            first, result, second = second, _TURNED.get(result, result), first
        if cycle in (None, game.cycle):
            lines.append(f"{first} {result} {second}")
    return sorted(lines)


def byes(reading):
    named = {player.id: player.name for player in reading.event.players}
    return [(named[bye.player], bye.outcome.value, bye.round) for bye in reading.event.byes]


def codes(reading):
    return [warning.code for warning in reading.warnings]


def xlsx(**sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def xls(rows):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            sheet.write(
                r, c, value, xlwt.easyxf(num_format_str="D-MMM" if hasattr(value, "year") else "General")
            )
    book.save(content := io.BytesIO())
    return content.getvalue()


def zipped(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def ods(rows, extra=""):
    """With the runs of empty cells and rows that LibreOffice writes."""

    def cell(value):
        if hasattr(value, "year"):
            return f'<table:table-cell office:value-type="date" office:date-value="{value.isoformat()}"/>'
        if isinstance(value, int | float):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f"<table:table-cell><text:p>{escape(value or '')}</text:p></table:table-cell>"

    blanks = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{blanks}</table:table-row>" for row in rows)
    body += f'{extra}<table:table-row table:number-rows-repeated="1048000">{blanks}</table:table-row>'
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
