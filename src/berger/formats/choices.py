"""What the user has settled about a file, where it could be read in more than one way."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from berger.formats.sheets import Row, Sheet, column_letters
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.regulations import Scoring

Merges = Sequence[tuple[str, str]]  # the spelling to keep, and the one that it replaces
Column = str | int  # a heading, a spreadsheet's letter, or a position from 1

PLAYER_ROLES = ("name", "rating", "club", "birth", "points", "rank", "detail")
GAME_ROLES = ("white", "black", "result", "white-score", "black-score", "winner", "round")
ROLES = (*PLAYER_ROLES, *GAME_ROLES, "ignore")
_ROWS_WITH_HEADINGS, _WIDEST = 60, 1100


class Lines(NamedTuple):
    first: int
    last: int
    sheet: str = ""  # of a workbook; empty for any


class Choices(NamedTuple):
    merges: Merges = ()
    columns: Sequence[tuple[Column, str]] = ()  # each with one of ROLES
    skip_lines: Sequence[Lines] = ()
    scoring: Scoring | None = None  # the results may be written in these points
    count_repeats: bool = False  # a game that a list gives again is another game
    teams: bool | None = None  # True: a table or a list holds match scores. False: leave any teams out

    def skips(self, line: int, sheet: str = "") -> bool:
        return any(
            lines.first <= line <= lines.last and name_key(lines.sheet) in ("", name_key(sheet))
            for lines in self.skip_lines
        )

    def applied_to(self, sheet: Sheet) -> Sheet:
        roles = {
            index: role for column, role in self.columns if (index := find_column(sheet, column)) is not None
        }
        if not self.skip_lines:
            return sheet._replace(chosen=roles)
        rows: dict[bool, list[Row]] = {False: [], True: []}
        for row in sheet.rows:
            rows[self.skips(row.line, sheet.name)].append(row)
        return sheet._replace(rows=rows[False], skipped=rows[True], chosen=roles)


NO_CHOICES = Choices()


def find_column(sheet: Sheet, column: Column) -> int | None:
    """By its heading before its letter, since a heading may be a letter too."""
    rows = [row for row in sheet.rows[:_ROWS_WITH_HEADINGS] if len(row.cells) > 1]
    width = min(max((len(row.cells) for row in sheet.rows), default=0), _WIDEST)
    if isinstance(column, int):
        return column - 1 if 0 < column <= width else None
    key = name_key(column)
    headed = (index for row in rows for index, cell in enumerate(row.cells) if key and name_key(cell) == key)
    lettered = (index for index in range(width) if column_letters(index) == column.upper())
    # The cells of a list may be single letters, such as W for a colour, so only its top rows count for one.
    if len(key) == 1 and all(key not in map(name_key, row.cells) for row in rows[:1]):
        return next(lettered, None)
    return next(headed, next(lettered, None))


def column_roles(given: Iterable[tuple[Column, str]]) -> list[tuple[Column, str]]:
    roles = [(column, str(role).strip().lower()) for column, role in given]
    for column, role in roles:
        if role not in ROLES:
            facts = {"value": f"{column}={role}".removeprefix("="), "roles": ", ".join(ROLES)}
            raise InputError(Problem("bad-column", facts=facts))
    return roles


def line_ranges(given: Iterable[str | int]) -> list[Lines]:
    """From 7, "7-12", "7,9" or, in a workbook, "Round 2!7"."""
    ranges = []
    for text in map(str, given):
        sheet, _, numbers = text.rpartition("!")
        for part in numbers.split(","):
            if not (match := re.fullmatch(r" *([0-9]{1,9})(?: *[-–] *([0-9]{1,9}))? *", part)):
                raise InputError(Problem("bad-skip-line", facts={"value": text}))
            ends = int(match[1]), int(match[2] or match[1])
            ranges.append(Lines(min(ends), max(ends), sheet))
    return ranges
