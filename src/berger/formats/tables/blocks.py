"""A table as it was found in a sheet, before its cells are read."""

import re
from functools import lru_cache
from typing import NamedTuple

from berger.formats.sheets import Row, Sheet
from berger.formats.tables.cells import holds_result, is_void
from berger.formats.tables.notations import has_colour
from berger.model.problems import InputError

MOST_COLUMNS_BEFORE_RESULTS = 16
TITLE_ROWS, NOTE_ROWS = 6, 40  # looked at above a table, and at its end


class NotATableError(InputError):
    """The shape is wrong, so the text may yet be read in another way."""


class Grid(NamedTuple):
    """The result columns under each label: an opponent's or a round's number, or an opponent's name."""

    columns: dict[int | str, list[int]]
    are_rounds: bool = False  # the labels say so
    is_labelled: bool = True

    def all_columns(self) -> list[int]:
        return sorted(column for group in self.columns.values() for column in group)


class Block(NamedTuple):
    """A header with the rows down to the next one."""

    sheet: Sheet
    above: list[Row]
    header: Row
    rows: list[Row]
    grid: Grid | None  # None in a list of games

    def notes(self) -> list[str]:
        """The lines of text around the table."""
        around = (*self.above, *self.rows[-NOTE_ROWS:])
        lines = [row.text() for row in around if sum(map(bool, row.cells)) <= 3]
        return lines + [note for note in self.sheet.notes if note not in lines]


@lru_cache(maxsize=4096)
def is_name(cell: str) -> bool:
    """Ann and D are names, though they may also be results. 12w1, 1F and 01.фев are not."""
    if not any(map(str.isalpha, cell)) or is_void(cell):
        return False
    if re.search(r"[^\W\d½]{2} [-–—] [^\W\d½]{2}", cell):  # a line of a chat, of which there may be many
        return True
    return not any(map(str.isnumeric, cell[:12])) or not (has_colour(cell) or holds_result(cell))
