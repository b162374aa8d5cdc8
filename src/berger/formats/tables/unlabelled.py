"""Crosstables with no header, or one of abbreviations."""

from collections import Counter
from collections.abc import Iterator

from berger.formats.sheets import Row, Sheet
from berger.formats.tables.blocks import MOST_COLUMNS_BEFORE_RESULTS, TITLE_ROWS, Block, Grid, is_name
from berger.formats.tables.cells import holds_result, is_crossed_out, is_void
from berger.formats.tables.notations import has_colour


def unlabelled_blocks(sheet: Sheet) -> Iterator[Block]:
    """Found by a diagonal, or by cells such as 12w1."""
    rows, start = sheet.rows, 0
    while start < len(rows) - 1:
        grid, count = _diagonal(rows, start) or _round_columns(rows, start) or (None, 1)
        if grid:
            has_header = start > 0 and len(list(filter(None, rows[start - 1].cells))) > 2
            header = rows[start - 1] if has_header else Row(rows[start].line, [])
            above = rows[max(start - TITLE_ROWS, 0) : start - has_header]
            yield Block(sheet, above, header, rows[start : start + count], grid)
        start += count


def _diagonal(rows: list[Row], start: int) -> tuple[Grid, int] | None:
    top, second = rows[start : start + 2]
    for column in range(1, min(len(top.cells), MOST_COLUMNS_BEFORE_RESULTS)):
        for width in (1, 2) if is_void(top.cells[column]) else ():
            own = [
                row.cell(column + width * i + j) for i, row in enumerate((top, second)) for j in range(width)
            ]
            is_mirrored = holds_result(top.cell(column + width)) and holds_result(second.cell(column))
            if not all(map(is_void, own)) or not (
                is_mirrored or (own[0] and own[width] and is_crossed_out(own[0]))
            ):
                continue
            end = start
            while end < len(rows) and _is_on_diagonal(
                rows[end], column, column + width * (end - start), bool(own[0])
            ):
                end += 1
            if (count := end - start) > (1 if own[0] else 2):
                groups = [list(range(column + width * i, column + width * (i + 1))) for i in range(count)]
                return Grid(dict(enumerate(groups, start=1)), is_labelled=False), min(
                    count + 1, len(rows) - start
                )
    return None


def _is_on_diagonal(row: Row, first: int, own: int, is_marked: bool) -> bool:
    is_player = any(map(is_name, row.cells[:first])) and (
        is_marked or any(map(holds_result, row.cells[first:]))
    )
    return is_player and is_void(row.cell(own)) and bool(row.cell(own)) == is_marked


def _round_columns(rows: list[Row], start: int) -> tuple[Grid, int] | None:
    columns: Counter[int] = Counter()
    end = start
    while end < len(rows) and (found := [c for c, cell in enumerate(rows[end].cells) if has_colour(cell)]):
        columns.update(found)
        end += 1
    if end - start < 3:
        return None
    groups = [[column] for column in sorted(columns)]
    return Grid(dict(enumerate(groups, start=1)), are_rounds=True, is_labelled=False), len(rows) - start
