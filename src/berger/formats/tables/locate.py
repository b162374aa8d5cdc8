"""Where the tables of a sheet are: their headers, and which columns hold the results."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby, pairwise

from berger.formats.captions import round_heading
from berger.formats.headings import role_in_header, role_of
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import both_marks
from berger.formats.tables.blocks import (
    MOST_COLUMNS_BEFORE_RESULTS,
    NOTE_ROWS,
    TITLE_ROWS,
    Block,
    Grid,
    is_name,
)
from berger.formats.tables.cells import holds_result, is_crossed_out, score_in
from berger.formats.tables.notations import has_colour
from berger.formats.tables.tiebreak_headings import is_tiebreak
from berger.formats.tables.unlabelled import unlabelled_blocks
from berger.formats.text import whole
from berger.model.limits import MAX_PLAYERS
from berger.model.names import name_key

_MOST_COLUMNS_PER_LABEL = _MOST_SIDE_BY_SIDE = 8
_COLOUR = r"(?i)\b(?:white|белы[ехм])"


def is_list_header(row: Row) -> bool:
    if not any(map(role_of, row.cells[:40])) and not re.search(_COLOUR, row.text()[:200]):
        return False
    roles = Counter(map(role_in_header, row.cells[:40]))
    exact = Counter(map(role_of, row.cells[:40]))
    sides = sum(roles[role] for role in ("white", "black", "first", "second", "opponent", "name"))
    sides += roles["surname"] * (roles["surname"] > 1)
    has_result = exact["result"] or exact["winner"]
    scores = {score for cell in row.cells[:40] if (score := both_marks(cell))}
    if scores and not (
        has_result or roles["white-score"] or (len(scores) > 1 and roles["wins"] and roles["loses"])
    ):
        return False  # a game of Mr White and Mr Black
    pairs = (("white", "black"), ("first", "second"), ("winner", "loser"))
    is_players_view = (
        roles["name"]
        and exact["opponent"] == 1
        and (roles["wins"] or roles["game"] or roles["black-score"] or exact["points"])
    )
    return any(roles[a] and roles[b] for a, b in pairs) or bool(
        is_players_view or (has_result and sides >= 2)
    )


def is_broken_list_header(row: Row) -> bool:
    """It has some of the columns of a list of games, but not both players."""
    if {"white", "black"}.isdisjoint(map(role_of, row.cells[:40])):
        return False
    roles = set(map(role_in_header, row.cells[:40]))
    return bool(roles & {"result", "white-score", "black-score"}) and not is_list_header(row)


def side_by_side(sheet: Sheet) -> list[Sheet]:
    """A sheet for each of the crosstables that stand beside one another, each with names of its own."""
    for header, below in pairwise(sheet.rows[:NOTE_ROWS]):
        ones = [column for column, cell in enumerate(header.cells) if cell == "1"]
        if not 2 <= len(ones) <= _MOST_SIDE_BY_SIDE or header.cells.count("2") < len(ones):
            continue
        names = [column for column, cell in enumerate(below.cells) if len(cell) > 1 and is_name(cell)]
        firsts = [next((c for c in names if left < c < one), None) for left, one in pairwise([-1, *ones])]
        if firsts[0] is not None and None not in firsts and _numbered(header, is_first=True):
            indent = firsts[0] - next(column for column, cell in enumerate(below.cells) if cell)
            cuts = [0, *((first or 0) - indent for first in firsts[1:]), None]
            return [sheet.part(left or 0, right) for left, right in pairwise(cuts)]
    return [sheet]


def blocks_of(sheet: Sheet) -> list[Block]:
    starts: list[tuple[int, Grid | None]] = []
    rows = sheet.rows
    is_list = not {"white", "black"}.isdisjoint(sheet.chosen.values())
    for index, row in enumerate(rows):
        if len(row.cells) < 2:
            continue
        is_inside = bool(starts) and not row.follows_gap and sum(map(bool, rows[index - 1].cells)) > 1
        grid = _numbered(row, is_first=not starts) or (None if is_inside else _named(rows, index))
        grid = None if is_list else grid
        if grid and starts and starts[-1][0] == index - 1 and not row.follows_gap and starts[-1][1]:
            continue  # a second line of the header, such as 1 2 1 2 for the cycles
        if not grid and starts and starts[-1] == (index - 1, None) and _is_subheader(row):
            rows = [*rows[: index - 1], _joined(rows[index - 1], row), Row(row.line, []), *rows[index + 1 :]]
        elif grid or is_list_header(row):
            starts.append((index, grid and _without(grid, sheet.chosen)))
    blocks: list[Block] = []
    for (start, grid), (end, _) in pairwise([*starts, (len(rows), None)]):
        header, body = rows[start], [row for row in rows[start + 1 : end] if row.cells]
        if grid and blocks and header.cells == blocks[-1].header.cells and _goes_on(blocks[-1].rows, body):
            blocks[-1].rows.extend(body)
        else:
            blocks.append(Block(sheet, rows[max(start - TITLE_ROWS, 0) : start], header, body, grid))
    return blocks if blocks or is_list else list(unlabelled_blocks(sheet))


def _is_subheader(row: Row) -> bool:
    return all(role_in_header(cell) for cell in row.cells if cell) and not any(map(holds_result, row.cells))


def _joined(upper: Row, lower: Row) -> Row:
    """A list's header in two rows, as «Очки» over «белых» and «чёрных»."""
    cells, over = [], ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        over = upper.cell(column) or (over if lower.cell(column) else "")
        cells.append(f"{over} {lower.cell(column)}".strip())
    return upper._replace(cells=cells)


def _without(grid: Grid, chosen: Mapping[int, str]) -> Grid | None:
    """The columns to which the user gave another role."""
    kept = {
        label: [column for column in group if chosen.get(column, "result") == "result"]
        for label, group in grid.columns.items()
    }
    return grid._replace(columns={label: group for label, group in kept.items() if group} or grid.columns)


def _goes_on(before: list[Row], after: list[Row]) -> bool:
    """A long table repeats its header on every page."""
    last, following = (
        whole(rows[0].text().partition(" ")[0]) if rows else None for rows in (before[-1:], after)
    )
    return last is not None and following == last + 1


@lru_cache(maxsize=4096)
def _label(cell: str) -> tuple[int, bool] | None:
    """The number in a heading, and whether it is called a round."""
    if len(cell) > 24 or not any(map(str.isdecimal, cell)) or re.fullmatch(r"\d+[wb].", cell):
        return None
    if cell.isdecimal():
        number, is_round = int(cell), False
    elif match := re.fullmatch(r"[#№]? ?(\d{1,4})[abаб]?|([RrТт])[. ]?(\d{1,4})", cell):
        number, is_round = int(match[1] or match[3]), bool(match[2])
    else:
        plain_number = whole(cell)
        number, is_round = plain_number or round_heading(cell) or 0, plain_number is None
    return (number, is_round) if 0 < number <= MAX_PLAYERS else None


def _numbered(row: Row, *, is_first: bool) -> Grid | None:
    row = _with_tens(row)
    labels = {column: label for column, cell in enumerate(row.cells) if cell and (label := _label(cell))}
    if not any(is_round for _, is_round in labels.values()) and len(labels) < 2:
        return None
    filled = [column for column, cell in enumerate(row.cells) if cell]
    runs = [list(run) for is_label, run in groupby(filled, key=labels.__contains__) if is_label]
    longest = max(runs, key=len)
    numbers = Counter(labels[column][0] for column in longest)
    are_rounds = all(labels[column][1] for column in longest)
    if min(numbers) > 2 or max(numbers) > 2 * len(numbers) or (len(numbers) < 2 and not are_rounds):
        return None
    others = [cell for column, cell in enumerate(row.cells) if cell and column not in labels]
    is_headed = any(role_of(cell) not in (None, "first", "second") for cell in others[:40])
    marks = [cell for cell in others if holds_result(cell) or has_colour(cell) or is_crossed_out(cell)]
    # A player's row may end in 1 2 3, and a name or the diagonal may pass for a heading.
    if marks and (not is_headed or any(mark[0].isnumeric() and not whole(mark) for mark in marks)):
        return None
    is_complete = max(numbers) == len(numbers) and len(numbers) >= (1 if are_rounds and is_headed else 2)
    # Without a heading, 1 2 3 may also be a player's row of sums.
    is_clear = is_headed or are_rounds or not others or (is_first and len(runs) == 1) or len(numbers) > 4
    has_gaps = is_headed and len(numbers) > 2
    if len(set(numbers.values())) > 1 or not (is_complete or has_gaps) or not is_clear:
        return None
    columns: dict[int | str, list[int]] = {}
    for run in runs:  # a second run with the same numbers is a second cycle
        if run is longest or (not are_rounds and len(run) == len(longest) > 2):
            for column, group in _groups(row, run).items():
                columns.setdefault(labels[column][0], []).extend(group)
    return Grid(columns, are_rounds)


def _with_tens(row: Row) -> Row:
    """To save room, some tables number their columns 8 9 0 1 2."""
    if "9" not in row.cells or "0" not in row.cells:
        return row
    cells, number = list(row.cells), 0
    for column, cell in enumerate(cells):
        if cell == str((number + 1) % 10):
            number += 1
            cells[column] = str(number)
    return row._replace(cells=cells)


def _groups(row: Row, labelled: list[int]) -> dict[int, list[int]]:
    """A label also covers the unlabelled columns after it, as a merged cell does."""
    widths = [min(right - left, _MOST_COLUMNS_PER_LABEL) for left, right in pairwise(labelled)]
    last = 1
    while last < max(widths, default=1) and not row.cell(labelled[-1] + last):
        last += 1
    return {
        start: list(range(start, start + width))
        for start, width in zip(labelled, [*widths, last], strict=True)
    }


def _named(rows: list[Row], index: int) -> Grid | None:
    """The opponents' names as headings. They may be shortened."""
    header, below = rows[index], rows[index + 1 : index + 3]
    names = _column_of_names(header, below) if len(below) == 2 else None
    if names is None or score_in(header.cells[-1]):  # a game among others of the same players
        return None
    keys = {name_key(row.cell(names)) for row in rows[index + 1 : index + 1 + len(header.cells)]}
    run = [
        column
        for column, heading in enumerate(header.cells)
        if is_name(heading) and (name_key(heading) in keys or not (role_of(heading) or is_tiebreak(heading)))
        if column != names and all(_may_be_result(row.cell(column)) for row in below)
    ]
    if not all(any(stands_for(header.cells[column], row.cell(names)) for column in run) for row in below):
        return None
    # An abbreviation may look like another heading, as "ti" does, but it stands in its player's place.
    in_place = enumerate(rows[index + 1 : index + 1 + len(header.cells)], start=run[0])
    run = sorted(
        {*run, *(column for column, row in in_place if stands_for(header.cell(column), row.cell(names)))}
    )
    columns: dict[int | str, list[int]] = {}
    for column, group in _groups(header, run).items():
        columns.setdefault(header.cells[column], []).extend(group)
    return Grid(columns) if len(columns) > 1 else None


def _may_be_result(cell: str) -> bool:
    return not is_name(cell) or (holds_result(cell) and not (len(cell) > 1 and cell.istitle()))


def _column_of_names(header: Row, below: list[Row]) -> int | None:
    """One whose next two cells are both among the headings."""
    for column in range(min(len(below[0].cells), MOST_COLUMNS_BEFORE_RESULTS)):
        names = [row.cell(column) for row in below]
        if names[0] != names[1] and all(map(is_name, names)):
            headings = header.cells[:column] + header.cells[column + 1 :]
            if all(any(stands_for(heading, name) for heading in headings) for name in names):
                return column
    return None


def stands_for(heading: str, name: str) -> bool:
    """The whole name, its beginning or one of its words."""
    if not heading or (len(heading) < 2 and heading != name):
        return False
    key = name_key(heading).rstrip(".")
    return name_key(name).startswith(key) or key in name.casefold().replace(",", " ").split()
