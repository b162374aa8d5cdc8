"""Players in a table that has a heading for their names."""

from berger.formats.entries.checks import (
    NAME_ROLES,
    RESULT_ROLES,
    TOP_ROWS,
    are_pairings,
    entered,
    holds_results,
    is_signature_line,
)
from berger.formats.found import Reading
from berger.formats.headings import role_in_header, role_of, roles_of
from berger.formats.people import is_footer
from berger.formats.sheets import Row
from berger.formats.tables.blocks import Block, is_name
from berger.formats.tables.cells import games_in
from berger.formats.tables.columns import Columns
from berger.formats.tables.entrants import entrants_of, players_of
from berger.formats.uses import Use


def headed_entries(use: Use) -> Reading | None:
    """A table with a heading for the names. One with points or results is not a list of entries."""
    sheet = use.sheet
    index = next((index for index, row in enumerate(sheet.rows[:TOP_ROWS]) if _is_header(row)), None)
    if index is None and "name" not in sheet.chosen.values():
        return None
    if index is None:
        index = 0 if sheet.rows and any(map(role_in_header, sheet.rows[0].cells)) else -1
    header, rows = sheet.rows[index] if index >= 0 else Row(0, []), sheet.rows[index + 1 :]
    roles = roles_of(dict(enumerate(header.cells[:40])), sheet.chosen)
    scored = [
        column
        for column, role in roles.items()
        if header.cell(column).rstrip(".")[-1:].isdecimal() and not role
        if any(games_in(row.cell(column)) in ("1", "=", "0") for row in rows)
    ]

    def has_results(row: Row) -> bool:
        return holds_results(
            Row(row.line, [cell for c, cell in enumerate(row.cells) if roles.get(c) in (None, "name")])
        )

    if not rows or RESULT_ROLES & set(roles.values()) or len(scored) > 1 or any(map(has_results, rows)):
        return None
    if len(header.cells) > 1 and all(len(row.cells) == 1 for row in rows) and "name" not in roles.values():
        return None  # «Фамилия, имя» over plain lines
    if are_pairings([row.cells for row in rows]):
        return None
    use.header, use.rows = header, rows
    columns = Columns(Block(sheet, [], header, rows, None), has_results, use)
    numbered = columns.numbers and any(row.cell(columns.numbers[0]) for row in rows)

    def is_entry(row: Row) -> bool:
        name = columns.name(row)
        is_signature = not (
            numbered and row.cell(columns.numbers[0]).rstrip(".").isdecimal()
        ) and is_signature_line(name)
        return (
            is_name(name) and not is_signature and not is_footer(row.cells[0]) and row.cells != header.cells
        )

    use.rows = [row for row in rows if row.cells != header.cells]
    return entered(players_of(entrants_of(use, columns, is_entry), columns), columns.warnings)


def _is_header(row: Row) -> bool:
    roles = [role for cell in row.cells[:40] if (role := role_of(cell))]
    loose = [
        role
        for cell in row.cells[:40]
        if not any(map(str.isdecimal, cell)) and (role := role_in_header(cell))
    ]
    return len(row.cells) > 1 and bool(
        NAME_ROLES & set(roles) or (len(loose) > 1 and NAME_ROLES & set(loose))
    )
