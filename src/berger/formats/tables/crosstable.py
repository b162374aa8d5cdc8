"""One crosstable: which kind it is, and what its title says."""

import re
from collections import Counter

from berger.formats.found import Reading
from berger.formats.spellings import is_bye
from berger.formats.tables.blocks import Block, Grid, NotATableError, is_name
from berger.formats.tables.by_round import read_by_round, round_cells
from berger.formats.tables.cells import is_crossed_out
from berger.formats.tables.dummies import without_dummies
from berger.formats.tables.notations import has_colour, likeliest_notation
from berger.formats.tables.square import read_square
from berger.formats.tables.summary import summary_in
from berger.formats.uses import Use
from berger.model.event import Info
from berger.model.problems import Problem
from berger.model.regulations import Scoring

_ROWS_SAMPLED = 30
# Lines above a table that are not the name of its event.
NO_TITLE = (
    r"(?i)https?:|last update|(?:final|starting) rank|crosstable after"
    r"|^(?:sheet|лист|tabelle|feuille) ?\d*$|^#"
    r"|^(?:export|generated|created|source|date|дата)\b| · "
    r"|^(?:provisional|предварительная таблица|места предварительные):"
)


def read_crosstable(block: Block, grid: Grid, use: Use, scoring: Scoring | None) -> Reading:
    cells = Counter(cell for row in block.rows[:_ROWS_SAMPLED] for cell in round_cells(row, grid) if cell)
    are_rounds_possible = all(isinstance(label, int) for label in grid.columns)
    if grid.are_rounds or (
        are_rounds_possible and 3 * sum(cells[c] for c in cells if has_colour(c)) > cells.total()
    ):
        reading = read_by_round(block, grid, use, scoring)
    else:
        try:
            reading = read_square(block, grid, use, scoring)
        except NotATableError:
            # Without colours, as in +12 or 12 1, only the missing diagonal tells the two kinds apart.
            others = sum(count for cell, count in cells.items() if not cell.isalpha())
            if not are_rounds_possible or 3 * likeliest_notation(cells)[1] <= others:
                raise
            use.rows = block.rows
            reading = read_by_round(block, grid, use, scoring)
    is_clear = grid.is_labelled and (are_rounds_possible or len(grid.columns) == len(reading.event.players))
    if not (is_clear or reading.event.games or reading.event.totals or _has_crosses(block, grid)):
        raise NotATableError(Problem("unknown-format"))  # words that happen to look like an empty table
    reading = reading._replace(event=reading.event._replace(info=Info(title_of(block))))
    if summary := summary_in(block.notes()):
        return summary.applied_to(reading)
    if any(is_bye(player.name) for player in reading.event.players):
        return without_dummies(reading)
    return reading


def _has_crosses(block: Block, grid: Grid) -> bool:
    return any(is_crossed_out(block.rows[0].cell(column)) for column in grid.all_columns())


def title_of(block: Block) -> str:
    """The first of the lines of text that stand right above the table, or else the sheet's name."""
    lines: list[str] = []
    for row in reversed(block.above):
        if sum(map(bool, row.cells)) == 1:
            lines.append(row.text().strip(" #*"))
        elif lines:
            break
    is_first = not block.above or block.above[0] is block.sheet.rows[0]
    titles = [line for line in [*(lines[::-1] if is_first else lines), block.sheet.name] if is_name(line)]
    return next((title[:200] for title in titles if not re.search(NO_TITLE, title)), "")
