"""Several lists of games printed beside one another on one sheet."""

from collections.abc import Mapping
from itertools import pairwise

from berger.formats.headings import role_in_header
from berger.formats.lists.cells import ROWS_SAMPLED, is_two_sided, share
from berger.formats.lists.guessing import name_columns
from berger.formats.lists.planner import SIDE_ROLES
from berger.formats.sheets import Row, Sheet
from berger.formats.tables.locate import is_list_header


def lists_side_by_side(sheet: Sheet) -> list[Sheet]:
    """A sheet for each block of games, where blocks stand beside one another to fit a page."""
    header = next(filter(is_list_header, sheet.rows[:20]), None)
    cuts = _repeats_of(header, sheet.chosen) if header else _repeats_in(sheet)
    return [sheet.part(left or 0, right) for left, right in pairwise([0, *cuts, None])] if cuts else [sheet]


def _repeats_of(header: Row, chosen: Mapping[int, str]) -> list[int]:
    cells = header.cells
    sides = [c for c, cell in enumerate(cells) if chosen.get(c, role_in_header(cell)) in SIDE_ROLES]
    cuts = []
    for first, second in zip(sides[2::2], sides[3::2], strict=False):
        if (cells[first], cells[second]) != (cells[sides[0]], cells[sides[1]]):
            return []
        indent = 0
        while indent < sides[0] and cells[first - indent - 1] == cells[sides[0] - indent - 1]:
            indent += 1
        cuts.append(first - indent)
    return cuts


def _repeats_in(sheet: Sheet) -> list[int]:
    sample = [row for row in sheet.rows[:ROWS_SAMPLED] if any(map(is_two_sided, row.cells[:200]))]
    width = min(max((len(row.cells) for row in sample), default=0), 200)
    columns = [column for column in range(width) if sheet.chosen.get(column) != "ignore"]
    results = [column for column in columns if share(sample, column, is_two_sided) > 0.5]
    names = name_columns(sample, columns) if len(results) > 1 else []
    blocks = [(*names[2 * index : 2 * index + 2], result) for index, result in enumerate(results)]
    if len(names) != 2 * len(results) or any(max(left) > min(right) for left, right in pairwise(blocks)):
        return []
    return [max(block) + 1 for block in blocks[:-1]]
