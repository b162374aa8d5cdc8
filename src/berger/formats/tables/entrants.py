"""The rows of a table that are players, and what its other columns say of them."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.formats.people import LEADING_PLACE, is_footer, is_no_player, without_footnote, without_places
from berger.formats.sheets import Row
from berger.formats.spellings import score_of
from berger.formats.tables.blocks import Block
from berger.formats.tables.columns import Columns
from berger.formats.tables.summary import summary_in
from berger.formats.tables.tiebreak_headings import is_tiebreak, legend_in, tiebreak_of
from berger.formats.text import fide_id, plain, rating, roman, whole
from berger.formats.traces import holds_score
from berger.formats.uses import Use
from berger.model.details import sex_named
from berger.model.event import KeptCell, Player, Stated, StatedColumn, StatedRow

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


class Entrant(NamedTuple):
    row: Row
    name: str
    more_rows: list[Row]  # some tables give each cycle a line of its own


def _is_numbered(row: Row, columns: Columns) -> bool:
    return any(_place(row.cell(c)) for c in columns.numbers) or bool(LEADING_PLACE.match(columns.name(row)))


def numberings(entrants: Sequence[Entrant], columns: Columns) -> list[list[int]]:
    """The ways in which the table may number its players: by a column, in the names, or by position."""
    found = [[whole(entrant.row.cell(column)) or 0 for entrant in entrants] for column in columns.numbers]
    leading = [LEADING_PLACE.match(columns.name(entrant.row)) for entrant in entrants]
    found.append([int(match[1]) if match else 0 for match in leading])
    found.append(list(range(1, len(entrants) + 1)))
    return [numbers for numbers in found if all(numbers) and len(set(numbers)) == len(numbers)]


def _place(cell: str) -> int | None:
    """The first of 2–3, =2, T2, 2-е место or II."""
    if not cell or cell.isdecimal():
        return whole(cell)
    text = plain(cell[:20]).removesuffix(" место").removesuffix(" place")
    if match := re.fullmatch(
        r"[=t]?(\d{1,4})(?:\.0|st|nd|rd|th|-?(?:ое|ье|е|й))?[.=)]?(?: ?- ?\d{1,4}(?:-?[^\W\d]{1,2})?\.?)?",
        text,
    ):
        return int(match[1]) or None
    first = text.partition("-")[0].strip()
    return _MEDALS.get(first) or (roman(first.upper()) if first != "x" else None) or whole(cell)


def entrants_of(
    use: Use, columns: Columns, has_results: Callable[[Row], bool], wanted: int | None = None
) -> list[Entrant]:
    """A player's row has results, or a number, or in a table without numbers just a name.

    After the wanted count, or after the last results, the table ends at the first break.
    """
    rows = use.rows
    with_results = [has_results(row) for row in rows]
    last = max((index for index, has in enumerate(with_results) if has), default=-1)
    is_numbered = any(_is_numbered(row, columns) for row in rows[: max(last + 1, 1)])
    entrants: list[Entrant] = []
    follows_other_row = False
    for index, (row, has) in enumerate(zip(rows, with_results, strict=True)):
        name, has_number = columns.name(row), _is_numbered(row, columns)
        is_complete = len(entrants) >= wanted if wanted else index > last and bool(entrants)
        if is_complete and (follows_other_row or (row.follows_gap and not has)):
            break
        is_total = (
            not has_number
            and (is_complete or not has)
            and _is_under_the_table(row, name, has or bool(wanted and not is_complete))
        )
        if (is_total and has and is_footer(name or row.cells[0])) or _is_subheader(row, name, entrants):
            use.harmless.append(row)
        is_yet_to_play = bool(name) and (has_number or not is_numbered) and not (wanted and is_complete)
        follows_other_row = is_total or not (is_yet_to_play or (has and bool(name or has_number or entrants)))
        if follows_other_row:
            continue
        is_same_player = (
            entrants and not has_number and (not name or (is_numbered and name == entrants[-1].name))
        )
        if is_same_player:
            entrants[-1].more_rows.append(row)
        else:
            entrants.append(Entrant(row, name, []))
    use.rows = [entrant.row for entrant in entrants]
    names = [entrant.name for entrant in entrants]
    names = names if columns.is_ours else list(map(without_footnote, without_places(names)))
    return [entrant._replace(name=name) for entrant, name in zip(entrants, names, strict=True)]


def _is_under_the_table(row: Row, name: str, is_expected: bool) -> bool:
    """A total, a footnote or a signature."""
    is_signature = not is_expected and (
        is_no_player(name) or is_no_player(row.cells[0]) or "___" in row.text()
    )
    return is_footer(name) or is_footer(row.cells[0]) or is_signature


def _is_subheader(row: Row, name: str, entrants: list[Entrant]) -> bool:
    """Such as 1 2 1 2 for the cycles."""
    return not entrants and not name and sum(map(bool, row.cells)) > 2 and not holds_score(row.text())


def players_of(entrants: Sequence[Entrant], columns: Columns) -> tuple[Player, ...]:
    numbers = _start_numbers(entrants, columns)
    return tuple(
        Player(
            index + 1,
            name,
            numbers[index] if numbers else None,
            rating(columns.value(row, "rating")),
            fide_id=fide_id(columns.value(row, "fide_id")),
            title=columns.value(row, "title"),
            club=columns.value(row, "club"),
            federation=columns.value(row, "federation"),
            birth=_without_decimals(columns.value(row, "birth")),
            sex=sex_named(sex := columns.value(row, "sex")) or sex,
            national_id=_without_decimals(columns.value(row, "national_id")),
            kept=tuple(KeptCell(heading, row.cell(c)) for c, heading in columns.kept.items() if row.cell(c)),
        )
        for index, (row, name, _) in enumerate(entrants)
    )


def _without_decimals(cell: str) -> str:
    """A spreadsheet may write the year 2014 as 2014.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell) if cell else ""


def _start_numbers(entrants: Sequence[Entrant], columns: Columns) -> list[int | None] | None:
    """A column of plain numbers beside falling points may be the final order, which is no start number."""
    role = "start" if "start" in columns.roles else "number"
    numbers = [whole(columns.value(entrant.row, role)) for entrant in entrants]
    points = [points for e in entrants if (points := stated_points(e, columns)) is not None]
    is_ranking = role == "number" and bool(points) and points == sorted(points, reverse=True)
    is_ranking &= numbers == list(range(1, len(numbers) + 1))
    return numbers if all(numbers) and len(set(numbers)) == len(numbers) and not is_ranking else None


def stated_points(entrant: Entrant, columns: Columns) -> Fraction | None:
    cell = columns.value(entrant.row, "points")
    out_of = re.fullmatch(r"([^/]{1,8}?) ?(?:/|из|of) ?\d{1,3}", cell) if not cell.endswith("1/2") else None
    return score_of(out_of[1] if out_of else cell)


def stated_of(block: Block, entrants: Sequence[Entrant], columns: Columns) -> Stated | None:
    figures = _tiebreak_columns(block, columns)
    ranks = [_place(columns.value(entrant.row, "rank")) for entrant in entrants]
    points = [stated_points(entrant, columns) for entrant in entrants]
    for index in range(1, len(ranks)):  # a shared place is often written once
        if not columns.value(entrants[index].row, "rank") and points[index] == points[index - 1] is not None:
            ranks[index] = ranks[index - 1]
    rows = tuple(
        StatedRow(
            index + 1, ranks[index], points[index], tuple(score_of(row.cell(column)) for column in figures)
        )
        for index, (row, _, _) in enumerate(entrants)
    )
    if not any(row.rank or row.points is not None or any(row.figures) for row in rows):
        return None
    return Stated(tuple(figures.values()), rows, names_tiebreaks=columns.is_ours)


def _tiebreak_columns(block: Block, columns: Columns) -> dict[int, StatedColumn]:
    notes, headings = block.notes(), columns.headings
    if (summary := summary_in(notes)) and "points" in columns.roles:
        after_points = [column for column in headings if column > columns.roles["points"]]
        return {
            c: StatedColumn(headings[c], code)
            for c, code in zip(after_points, summary.tiebreaks, strict=False)
        }
    legend = legend_in(notes)
    return {
        c: StatedColumn(label, tiebreak_of(label, legend))
        for c, label in headings.items()
        if is_tiebreak(label)
    }
