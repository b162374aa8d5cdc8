"""What the cells of a list of games hold, singly and by column."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from berger.formats.sheets import Row
from berger.formats.spellings import both_marks, mark_of, parse_result, scoring_of
from berger.formats.text import plain
from berger.model.games import Result

ROWS_SAMPLED, COLUMNS_SAMPLED, _LONGEST_RESULT = 200, 40, 30


@lru_cache(maxsize=4096)
def is_result(cell: str) -> bool:
    return scoring_of(cell) is not None and parse_result(cell[:100]) is not Result.OPEN


@lru_cache(maxsize=4096)
def is_two_sided(cell: str) -> bool:
    if cell.isalnum() or len(cell) > _LONGEST_RESULT:
        return False
    is_rescored = parse_result(cell[:100]) is None and scoring_of(cell) is not None
    return is_rescored or both_marks(plain(cell[:100])) is not None


def is_ticked(cell: str) -> bool:
    return (
        bool(cell)
        and mark_of(plain(cell[:20])) not in ("0", "-")
        and plain(cell) not in ("no", "нет", "false")
    )


def share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    """The part of a column's filled cells that pass a test."""
    cells = [cell for row in rows[:ROWS_SAMPLED] if (cell := row.cell(column))]
    return sum(map(test, cells)) / len(cells) if cells else 0
