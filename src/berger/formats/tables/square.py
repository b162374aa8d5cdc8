"""A square crosstable: a row and a column for each player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, islice

from berger.formats.found import MOST_PROBLEMS, Reading, check_field, refuse
from berger.formats.headings import role_of
from berger.formats.sheets import Row
from berger.formats.spellings import USUAL
from berger.formats.tables.blocks import Block, Grid, NotATableError, is_name
from berger.formats.tables.cells import FEWEST_SIGNED_GAMES, games_in, holds_result, is_crossed_out, is_void
from berger.formats.tables.columns import Columns
from berger.formats.tables.entrants import (
    Entrant,
    entrants_of,
    numberings,
    players_of,
    stated_of,
    stated_points,
)
from berger.formats.tables.locate import stands_for
from berger.formats.tables.mirrors import Cells, Sense, make_sense
from berger.formats.text import plain, quoted
from berger.formats.totals import implied_scoring, tallies_of
from berger.formats.uses import Use
from berger.model.event import Event
from berger.model.games import Game, PairTotal, Result
from berger.model.names import name_key
from berger.model.problems import Problem
from berger.model.regulations import Regulations, Scoring, System

Pairs = dict[tuple[int, int], Cells]  # by the indexes of the two rows
Groups = list[list[int]]  # for each player, the columns in which the others give their results against them


def read_square(block: Block, grid: Grid, use: Use, given: Scoring | None) -> Reading:
    result_columns = grid.all_columns()

    def has_results(row: Row) -> bool:
        cells = map(row.cell, result_columns[: len(row.cells)])
        return any(holds_result(cell) for cell in cells)

    columns = Columns(block, has_results, use)
    entrants = entrants_of(use, columns, has_results, len(grid.columns))
    check_field(len(entrants), System.ROUND_ROBIN)
    groups = _groups(block, grid, entrants, columns)
    use.rows = [row for entrant in entrants for row in (entrant.row, *entrant.more_rows)]
    use.roles = {column: role for column, role in use.roles.items() if role != "result"}
    use.roles |= {column: "result" for group in groups for column in group}
    cells = _without_filler([_cells(entrant, groups) for entrant in entrants])
    cells = cells if columns.is_ours else _with_signs_as_games(cells)
    footnoted = _without_footnotes(cells)
    pairs = {(a, b): (cells[a][b], cells[b][a]) for a, b in combinations(range(len(cells)), 2)}
    points = [stated_points(entrant, columns) for entrant in entrants]
    counted = Counter(pairs.values())
    played = counted.total() - counted["", ""]
    games_each = sum(filter(None, points)) / Fraction(played) if played and None not in points else None
    sense = make_sense(counted, partial(_totals_fit, pairs, points), games_each, given)
    placed = partial(_placed, block, entrants, groups, pairs)
    refuse(
        placed(sense, {cells: meeting.fault for cells, meeting in sense.meetings.items() if meeting.fault})
    )
    warnings = columns.warnings + placed(sense, _doubts(sense))
    warnings += [
        block.sheet.at(entrants[row].row, groups[column][0], Problem("table-footnote"))
        for row, column in footnoted[:1]
    ]
    warnings += [sense.note._replace(line=block.header.line)] if sense.note else []
    if len(entrants) < len(grid.columns) and entrants[-1].row is block.rows[-1]:
        warnings.append(_rows_differ(block, grid, entrants))
    games, totals = _games_and_totals(pairs, sense)
    scoring = sense.scoring
    if scoring is USUAL and not totals and any(points):
        scoring, notes = implied_scoring(zip(tallies_of(games, len(entrants)), points, strict=True))
        warnings += notes
    cycles = max(m.total[0] if m.total else len(m.results) for m in sense.meetings.values())
    regulations = Regulations(
        System.ROUND_ROBIN, system_inferred=True, cycles=max(cycles, 1), scoring=scoring
    )
    stated = stated_of(block, entrants, columns)
    event = Event(players_of(entrants, columns), games, regulations, totals=totals, stated=stated)
    return Reading(event, tuple(warnings), "crosstable")


def _groups(block: Block, grid: Grid, entrants: list[Entrant], columns: Columns) -> Groups:
    """Match the columns to the rows in the way that leaves the diagonal free."""
    mismatch = _rows_differ(block, grid, entrants)
    if len(entrants) < 2 or (not grid.is_labelled and _is_cut_short(block, grid, entrants)):
        raise NotATableError(mismatch)
    fewest: list[Problem] = []
    widest = max(map(len, grid.columns.values()))
    for labels in _labellings(grid, entrants, columns):
        if not all(
            _is_spare(grid.columns[label], label, entrants) for label in grid.columns.keys() - set(labels)
        ):
            continue
        for shift in range(widest):  # in aligned text a label may stand over the last of its columns
            groups = [[column - shift for column in grid.columns[label]] for label in labels]
            blocked = _blocked_diagonal(block, entrants, groups)
            if not blocked and not _is_shifted(entrants, groups):
                return [_in_use(group, block, entrants) for group in groups]
            fewest = min(fewest or blocked, blocked, key=len)
    raise NotATableError(*fewest[:3] or [mismatch])


def _rows_differ(block: Block, grid: Grid, entrants: list[Entrant]) -> Problem:
    line = (entrants[-1].row if entrants else block.header).line
    return Problem(
        "table-rows-differ", line=line, facts={"columns": len(grid.columns), "rows": len(entrants)}
    )


def _is_spare(columns: list[int], label: int | str, entrants: list[Entrant]) -> bool:
    """A column without a row must be empty, or have a heading and figures of some other kind."""
    texts = (entrant.row.cell(column) for column in columns for entrant in entrants)
    cells = [cell for cell in texts if cell and not is_crossed_out(cell)]
    return not cells or (isinstance(label, str) and None in map(games_in, cells))


def _labellings(grid: Grid, entrants: list[Entrant], columns: Columns) -> Iterator[Sequence[int | str]]:
    names = [label for label in grid.columns if isinstance(label, str)]
    if not names:
        yield from (
            numbers for numbers in numberings(entrants, columns) if grid.columns.keys() >= set(numbers)
        )
        if len(entrants) == len(grid.columns):
            yield list(grid.columns)
        return
    by_key = {name_key(label): label for label in names}
    matched = [
        by_key.get(name_key(entrant.name))
        or next((label for label in names if stands_for(label, entrant.name)), "")
        for entrant in entrants
    ]
    if all(matched) and len(set(matched)) == len(matched):
        yield matched
    elif len(names) >= len(entrants):
        yield names[: len(entrants)]


def _is_cut_short(block: Block, grid: Grid, entrants: list[Entrant]) -> bool:
    """Without labels, missing rows show only by further columns of results, or by results in the header."""
    if 2 * sum(
        not is_name(cell) and holds_result(cell) for cell in map(block.header.cell, grid.all_columns())
    ) > len(entrants):
        return True
    after = grid.all_columns()[-1] + 1
    cells = [entrant.row.cell(after) for entrant in entrants]
    return len(entrants) != len(grid.columns) or (
        not role_of(block.header.cell(after)) and all(cell and games_in(cell) for cell in cells)
    )


def _blocked_diagonal(block: Block, entrants: list[Entrant], groups: Groups) -> list[Problem]:
    own = [
        " ".join(row.cell(column) for row in (entrant.row, *entrant.more_rows) for column in group).strip()
        for entrant, group in zip(entrants, groups, strict=True)
    ]
    if len(own) > 2 and set(own) == {"0"}:  # as a program writes a matrix
        return []
    return [
        block.sheet.at(
            e.row, group[0], Problem("table-no-diagonal", players=(e.name,), facts={"text": quoted(cell)})
        )
        for e, group, cell in zip(entrants, groups, own, strict=True)
        if not is_void(cell)
    ]


def _is_shifted(entrants: list[Entrant], groups: Groups) -> bool:
    """A line of crosses beside an empty diagonal shows that the headings stand over the wrong columns."""

    def crosses(offset: int) -> list[bool]:
        rows = zip(entrants[max(-offset, 0) :], groups[max(offset, 0) :], strict=False)
        return [is_crossed_out(entrant.row.cell(group[0])) for entrant, group in rows]

    if len(entrants) < 3 or any(crosses(0)):
        return False
    return any(all(crosses(side)) and not any(crosses(2 * side)) for side in (-1, 1))


def _in_use(group: list[int], block: Block, entrants: list[Entrant]) -> list[int]:
    """Without the columns that only make room."""
    rows = [block.header, *(entrant.row for entrant in entrants)]
    return [column for column in group if any(row.cell(column) for row in rows)] or group[:1]


def _cells(entrant: Entrant, groups: Groups) -> list[str]:
    rows = [entrant.row, *entrant.more_rows]
    if len(rows) == 1 and max(map(len, groups)) == 1:
        return [entrant.row.cell(column) for (column,) in groups]
    parts = [[row.cell(column) for row in rows for column in group] for group in groups]
    return [" ".join(part or "·" for part in cell) if len(cell) > 1 else cell[0] for cell in parts]


def _without_filler(cells: list[list[str]]) -> list[list[str]]:
    """A dash is a forfeit, unless it also marks the diagonal or fills a whole triangle."""
    size = len(cells)
    dashes = {cell for row in cells for cell in set(row) if cell and not plain(cell).strip("- ")}
    if not dashes:
        return cells
    has_pluses = any("+" in cell for row in cells for cell in set(row))
    if not has_pluses and cells[0][0] in dashes:
        return [["" if cell in dashes else cell for cell in row] for row in cells]
    below = [(row, column) for row in range(size) for column in range(row)]
    for triangle in (below, [(column, row) for row, column in below]):
        is_dashed = size > 2 and all(cells[row][column] in dashes for row, column in triangle)
        if is_dashed and any(holds_result(cells[c][r]) and "+" not in cells[c][r] for r, c in triangle):
            for row, column in triangle:
                cells[row][column] = ""
            break
    return cells


def _with_signs_as_games(cells: list[list[str]]) -> list[list[str]]:
    texts = {cell for row in cells for cell in set(row)}
    marks = "".join(str(games_in(text)) for text in texts)
    if "1" in marks or "0" in marks or sum(row.count("+") for row in cells) < FEWEST_SIGNED_GAMES:
        return cells
    if "=" not in texts and sum("-" in map(plain, row) for row in cells) == 1:  # somebody never came
        return cells
    played = {text: {"+": "1", "-": "0"}.get(plain(text), text) for text in texts}
    return [[played[cell] for cell in row] for row in cells]


def _without_footnotes(cells: list[list[str]]) -> list[tuple[int, int]]:
    """Among single games, 1* points to a note and is no second game. Takes the stars off and says where."""
    texts = {cell for row in cells for cell in set(row) if not is_void(cell)}
    starred = {text for text in texts if text.endswith("*")}
    marks = (games_in(text.rstrip("* ")) for text in texts)
    if not starred or starred == texts or not all(isinstance(m, str) and len(m) == 1 for m in marks):
        return []
    found = [(r, c) for r, row in enumerate(cells) for c, cell in enumerate(row) if cell in starred]
    for row, column in found:
        cells[row][column] = cells[row][column].rstrip("* ")
    return found


def _doubts(sense: Sense) -> dict[Cells, Problem]:
    """A result without its mirror is worth a warning only in a table that has mirrors."""
    has_mirrors = any(all(cell and not is_crossed_out(cell) for cell in cells) for cells in sense.meetings)
    return {
        cells: meeting.doubt for cells, meeting in sense.meetings.items() if meeting.doubt and has_mirrors
    }


def _totals_fit(pairs: Pairs, stated: list[Fraction | None], sense: Sense) -> bool | None:
    if not any(stated):
        return None
    points = {cells: meeting.points(sense.scoring) for cells, meeting in sense.meetings.items()}
    totals = [Fraction(0)] * len(stated)
    for (first, second), cells in pairs.items():
        totals[first] += points[cells][0]
        totals[second] += points[cells][1]
    return all(claimed in (None, total) for claimed, total in zip(stated, totals, strict=True))


def _placed(
    block: Block,
    entrants: list[Entrant],
    groups: Groups,
    pairs: Pairs,
    sense: Sense,
    problems: dict[Cells, Problem],
) -> list[Problem]:
    """A problem for every pair that has such cells, with its place and players."""
    found = []
    for pair in islice((pair for pair, cells in pairs.items() if cells in problems), MOST_PROBLEMS):
        row, column = pair[::-1] if sense.meetings[pairs[pair]].is_about_mirror else pair
        names = tuple(entrants[index].name or f"#{index + 1}" for index in (row, column))
        problem = problems[pairs[pair]]._replace(players=names)
        found.append(block.sheet.at(entrants[row].row, groups[column][0], problem))
    return found


def _games_and_totals(pairs: Pairs, sense: Sense) -> tuple[tuple[Game, ...], tuple[PairTotal, ...]]:
    games, totals = [], []
    for (first, second), cells in pairs.items():
        meeting = sense.meetings[cells]
        if meeting.total:
            totals.append(PairTotal(first + 1, second + 1, *meeting.total))
        for cycle, result in enumerate(meeting.results, start=1):
            if result is not Result.OPEN:
                games.append(Game(first + 1, second + 1, result, cycle))
    return tuple(games), tuple(totals)
