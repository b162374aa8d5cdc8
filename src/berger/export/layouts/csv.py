"""For a spreadsheet, with the language's own separators."""

import csv
import io
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from berger.export.layouts import Block, words
from berger.model.numbers import parse_number
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language
from berger.report.plain import printable

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads a CSV in the local code page
_FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")


def _as_words(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text. A lone sign is a forfeit, and harmless."""
    text = printable(text)
    return f"'{text}" if len(text) > 1 and _FORMULA.match(text) else text


@lru_cache(maxsize=1024)
def cell_number(text: str) -> Fraction | None:
    """The figure in a cell. "1 ½" is none: it is two games."""
    return None if "/" in text or " " in text else parse_number(text.replace("\N{NO-BREAK SPACE}", ""))


def _as_figure(text: str, lang: Language) -> str:
    number = cell_number(text)
    if number is None:
        return "" if text == NO_VALUE else _as_words(text)
    return lang.decimal(number, 6)


def write(blocks: Sequence[Block], lang: Language) -> str:
    output = io.StringIO()
    writer = csv.writer(output, delimiter=";" if lang.decimal_mark == "," else ",")
    for index, block in enumerate(blocks):
        if index and (isinstance(block, Grid) or isinstance(blocks[index - 1], Grid)):
            writer.writerow([])
        if not isinstance(block, Grid):
            writer.writerow([_as_words(words(block))])
            continue
        writer.writerow(map(_as_words, block.head))
        for row in block.rows:
            writer.writerow(
                _as_words(cell) if column in block.words else _as_figure(cell, lang)
                for column, cell in enumerate(row)
            )
    return _BYTE_ORDER_MARK + output.getvalue()
