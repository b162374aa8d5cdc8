"""Text whose cells are parted by a sign: CSV, TSV, Markdown and tables drawn with bars."""

import csv
import re
from collections.abc import Iterator
from html import unescape

from berger.formats.sheets import Sheet, rows_of

_BARS = "|│║┃"
_LINES_SAMPLED = 2000


def delimited_sheets(lines: list[str]) -> Iterator[Sheet]:
    """A sheet for each sign that may be the separator, the likeliest first.

    Commas also stand in names and decimals, so they must be in twice as many lines to come first.
    """
    sample = lines[:_LINES_SAMPLED]
    weights = {
        sign: sum(sign in line for line in sample) * (1 if sign == "," else 2) for sign in f"\t;{_BARS},"
    }
    for sign in sorted(filter(weights.__getitem__, weights), key=lambda sign: -weights[sign]):
        yield Sheet(rows_of(_barred(lines) if sign in _BARS else _separated(lines, sign)))


def _separated(lines: list[str], sign: str) -> Iterator[tuple[int, list[str]]]:
    start = 0
    while start < len(lines):
        line, taken = lines[start], 1
        if '"' in line:
            cells, taken = _quoted_record(lines, start, sign)
        else:
            cells = [] if start == 0 and line.lower().startswith("sep=") else line.split(sign)
        if "---" not in line or not is_rule(line.replace(sign, " ").replace('"', " ")):
            yield start + 1, cells
        start += taken


def _quoted_record(lines: list[str], start: int, sign: str) -> tuple[list[str], int]:
    """A quoted cell may run over a few lines. A stray quote must not swallow the rest of the file."""
    record = ""
    for taken, line in enumerate(lines[start : start + 10], start=1):
        record += line
        if record.count('"') % 2 == 0:
            try:
                return next(csv.reader([record], delimiter=sign, skipinitialspace=True)), taken
            except csv.Error:
                break
        if taken == 1 and not re.search(f'(?:^|{sign}) ?"[^"]*(?:""[^"]*)*$', line[-2000:]):
            break
        record += " "
    return lines[start].split(sign), 1


def _barred(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines, start=1):
        line = line.strip()
        if '"|"' in line:  # saved by a spreadsheet with every cell in quotes
            line = line.replace('"|"', "|").removeprefix('"').removesuffix('"')
        if not is_rule(line):
            line = line[1:] if line.startswith(tuple(_BARS)) else line.lstrip("#")
            yield number, [_unmarked(cell.strip()) for cell in re.split(rf"(?<!\\)[{_BARS}]", line)]


def is_rule(line: str) -> bool:
    """A line drawn between rows."""
    return line.startswith(("|---", "| ---")) or (
        bool(line.strip()) and not line.strip(" \t-=+:|_~─━═│║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╞╡╪╟╢╫")
    )


def _unmarked(cell: str) -> str:
    """Without Markdown's emphasis, links and escapes."""
    if cell.isalnum() or len(cell) > 500:
        return cell
    cell = re.sub(r"(?<!\\)\[([^][]*)\]\([^()]*\)", r"\1", cell)
    cell = re.sub(r"(?<![\\\w])(\*\*|__|\*|_|`)(?![\s*_])([^*`]*?[^\s\\*_])\1(?!\w)", r"\2", cell)
    cell = re.sub(r"(?<!\\)<br ?/?>", " ", cell)
    if "&" in cell:
        cell = re.sub(r"(?<!\\)&#?\w{1,8};", lambda entity: unescape(entity[0]), cell)
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", cell)
