"""Tables cut to the width of A4 in type of 8 pt, the smallest that is printed.

Widths are in ems, and generous enough for a wide face such as DejaVu Sans.
"""

from collections.abc import Iterator, Sequence

from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.papers import Part, Sheet

_EM_IN_MM = 8 * 25.4 / 72
UPRIGHT, ACROSS = 186 / _EM_IN_MM, 273 / _EM_IN_MM  # between margins of 12 mm
_LETTER, _HEADING_LETTER, _PADDING, _NARROWEST = 0.64, 0.7, 0.4, 1.8
_OTHER_LETTERS = {" ": 0.32, ".": 0.32, **dict.fromkeys("½¼¾−+×", 0.97)}
_LONGEST_WORD, _EASY_LINE = 16.0, 13.0  # what is longer may break
_REPEATED = 2  # the number or place, and the name


def _length(text: str) -> float:
    return sum(_OTHER_LETTERS.get(letter, _LETTER) for letter in text)


def _width(grid: Grid, column: int, line: float) -> float:
    """Words wrap at the length of the line, and figures never."""
    cells = {row[column] for row in grid.rows}
    width = max(map(_length, cells), default=0)
    words = [len(word) * _HEADING_LETTER for word in grid.head[column].split()]
    if column in grid.words:
        width = min(width, line)
        words += [_length(word) for cell in cells for word in cell.split()]
    return max(max(width, min(max(words, default=0), _LONGEST_WORD)) + _PADDING, _NARROWEST)


def _widths(grid: Grid, line: float = _EASY_LINE) -> list[float]:
    return [_width(grid, column, line) for column in range(len(grid.head))]


def _runs(widths: Sequence[float], room: float) -> list[list[int]]:
    runs: list[list[int]] = [[]]
    used = 0.0
    for column in range(_REPEATED, len(widths)):
        if runs[-1] and used + widths[column] > room:
            runs.append([])
            used = 0
        runs[-1].append(column)
        used += widths[column]
    return runs


def _neat_runs(grid: Grid, widths: Sequence[float], room: float) -> list[list[int]]:
    """The details apart from the results if that takes no more pieces, or else pieces of even widths."""
    count, results = len(_runs(widths, room)), max(grid.words, default=0) + 1
    if count == 2 and max(sum(widths[_REPEATED:results]), sum(widths[results:])) <= room:
        return [list(range(_REPEATED, results)), list(range(results, len(widths)))]
    while count > 1 and room > 0 and len(_runs(widths, room - 1)) == count:
        room -= 1
    return _runs(widths, room)


def _pieces(part: Part, grid: Grid, room: float, lang: Language) -> Iterator[Part]:
    if sum(_widths(grid, line=0)) <= room:  # wrapping every name is better than a split
        yield part
        return
    widths = _widths(grid)
    runs = _neat_runs(grid, widths, room - sum(widths[:_REPEATED]))
    count = len(runs)
    for number, run in enumerate(runs, start=1):
        columns = [*range(min(_REPEATED, len(widths))), *run]
        piece = Grid(
            [grid.head[column] for column in columns],
            [[row[column] for column in columns] for row in grid.rows],
            tuple(at for at, column in enumerate(columns) if column in grid.words),
            grid.cut,
        )
        counted = lang.text("part {number} of {count}", number=number, count=count) if count > 1 else ""
        heading = ", ".join(filter(None, (part.heading, counted)))
        yield Part(
            heading[:1].upper() + heading[1:] if count > 1 else heading,
            piece,
            part.lines if number == count else (),
        )


def is_wide(part: Part) -> bool:
    return part.grid is not None and sum(_widths(part.grid)) > UPRIGHT


def paged(sheet: Sheet, lang: Language) -> Sheet:
    """The sheet turns if a table needs that, and a table that is still too wide is split by columns."""
    if not sheet.across and not any(map(is_wide, sheet.parts)):
        return sheet
    parts = [
        piece
        for part in sheet.parts
        for piece in (_pieces(part, part.grid, ACROSS, lang) if part.grid else [part])
    ]
    return sheet._replace(parts=parts, across=True)
