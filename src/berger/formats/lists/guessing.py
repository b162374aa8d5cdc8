"""The roles of a list's columns where it has no header that we know."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from berger.formats.captions import round_heading
from berger.formats.lists.cells import COLUMNS_SAMPLED, ROWS_SAMPLED, is_result, is_two_sided, share
from berger.formats.lists.planner import Roles
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import colour_of, scoring_of
from berger.formats.tables.blocks import is_name
from berger.formats.text import whole


def _is_score(cell: str) -> bool:
    return is_result(cell) and not is_two_sided(cell)


def name_columns(sample: Sequence[Row], columns: Sequence[int]) -> list[int]:
    names = [c for c in columns if share(sample, c, is_name) > 0.7 and share(sample, c, is_result) < 0.9]
    return [
        c for c in names if not share(sample, c, lambda cell: bool(round_heading(cell)) or _has_result(cell))
    ]


def guessed_roles(sheet: Sheet) -> tuple[Roles, int] | None:
    """For rows without a header that we know: their roles, and the first of them that is a game."""
    chosen = {role: column for column, role in sheet.chosen.items()}
    sample = [row for row in sheet.rows[:ROWS_SAMPLED] if len(row.cells) > 2 - ("white" in chosen)]
    width = min(max((len(row.cells) for row in sample), default=0), COLUMNS_SAMPLED)
    columns = [column for column in range(width) if column not in sheet.chosen]
    names = name_columns(sample, columns)
    whites, blacks = ([chosen[side]] if side in chosen else names for side in ("white", "black"))
    is_told = "white" in chosen or "black" in chosen
    values = {column: {row.cell(column) for row in sample} - {""} for column in {*whites, *blacks}}
    pairs = [(a, b) for a in whites for b in blacks if a < b or (is_told and a != b)]
    if not pairs:
        return None
    white, black = max(
        pairs, key=lambda p: (len(values[p[0]] & values[p[1]]), len(values[p[0]] | values[p[1]]))
    )
    result = [
        c for c, role in sheet.chosen.items() if role in ("result", "white-score", "black-score", "winner")
    ]
    two_sided = [c for c in columns if share(sample, c, is_two_sided) > 0.5]
    result = result or [c for c in two_sided if share(sample, c, _is_clock) < 1] or two_sided
    if not result and (is_told or values[white] & values[black]):
        result = [c for c in columns if c > min(white, black) and share(sample[1:], c, _is_score) > 0.8]
    if not result and not is_told:
        return None
    rounds = (c for c in columns if c not in result and _holds_rounds(sample, c, (white, black)))
    roles: Roles = {**dict.fromkeys(result, "result"), white: "white", black: "black"}
    if "round" not in chosen and (round_ := next(rounds, None)) is not None:
        roles[round_] = "round"
    return roles | dict(sheet.chosen), _first_game(sheet.rows, (white, black), result)


def _first_game(rows: Sequence[Row], sides: tuple[int, int], results: Sequence[int]) -> int:
    """A header in a language that we do not know has no result, and its words never come again."""
    uses = Counter(row.cell(side) for row in rows[:ROWS_SAMPLED] for side in sides)
    for index, row in enumerate(rows):
        names = [row.cell(side) for side in sides]
        has_result = results and scoring_of(row.cell(results[0]))
        if all(names) and (has_result or max(map(uses.__getitem__, names)) > 1):
            return index
    return 0


def _is_clock(cell: str) -> bool:
    """Or else what a spreadsheet made of 1:0."""
    return bool(re.match(r"\d\d?:\d\d", cell))


def _has_result(cell: str) -> bool:
    """Then the line is a typed game that happens to hold the separator."""
    is_labelled = ": " in cell and colour_of(cell.partition(": ")[0]) is not None  # White: Ann
    return is_labelled or bool(re.search(r"\s[012½][-:–][012½]|\s[-–—]\s", cell))


def _holds_rounds(rows: Sequence[Row], column: int, sides: tuple[int, int]) -> bool:
    """Unlike boards and serial numbers, rounds repeat from row to row and seat nobody twice."""
    labels = [whole(row.cell(column)) or round_heading(row.cell(column)) for row in rows]
    numbered = [(label, row) for label, row in zip(labels, rows, strict=True) if label and label < 100]
    seats = [(label, row.cell(side)) for label, row in numbered for side in sides]
    repeats = any(a == b for a, b in pairwise(labels))
    return len(numbered) >= len(rows) - 1 and repeats and len(set(seats)) == len(seats)
