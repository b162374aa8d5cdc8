"""Team crosstables, square or by round. A cell holds the game points of its row's team."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile

from berger.formats.captions import round_heading
from berger.formats.cards import BYE_MARKS
from berger.formats.found import Reading, refuse
from berger.formats.headings import role_in_header, role_of
from berger.formats.sheets import Row
from berger.formats.spellings import is_bye
from berger.formats.tables.crosstable import NO_TITLE
from berger.formats.tables.summary import team_summary_of
from berger.formats.tables.tiebreak_headings import is_tiebreak, tiebreak_of
from berger.formats.teams.scores import NUMBER, SCORE, Side, scored_event, side_of, sides_of, with_sides
from berger.formats.text import figure, plain, quoted, whole
from berger.formats.uses import Use
from berger.model.event import Event, Stated, StatedColumn, StatedRow
from berger.model.games import Bye, Outcome, Result
from berger.model.limits import MAX_TEAMS
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.scoresheets import scoresheets
from berger.model.team_integrity import about_match, team_problems
from berger.model.teams import Match, Team

_TOP_ROWS = 40
_NOTHING = "·.*x×х"
_CROSSES = ("x", "×", "х", "*", "xx", "xxx")
_ANNULLED = ("ann.", "анн.")
_ONE = rf"{NUMBER}|[-–—−+]"
_SEAT = re.compile(rf"(\d{{1,3}}) ?([wbбчs ]) ?({_ONE}|\*|ann\.|анн\.)", re.IGNORECASE)
_TOTALS = {
    "MPTS": r"mp|mpts|match ?p.*|ком.* ?очки|командные.*|ко",
    "GPTS": r"gp|gpts|bp|(game|board) ?p.*|по доскам|очки по доскам",
}
Cell = list[tuple[Side | None, Side | None]]  # for each cycle: the row's side, and the other if it is given


def team_table(use: Use) -> Reading | None:
    rows = use.sheet.rows
    for index, header in enumerate(rows[:_TOP_ROWS]):
        below = rows[index + 1 :]
        if (columns := _numbered(header) or _headed_by_names(header, below)) and (
            named := _named(header, below, columns)
        ):
            table = _Table(use, header, columns, *named)
            table.title = _title(use, rows[:index])
            reading = table.by_round() if table.has_seats() else table.square()
            if summary := team_summary_of(use.sheet):
                reading = summary.applied_to_teams(reading)
                refuse(team_problems(reading.event))  # the table may have been edited since
            return reading
    for start in (1, 2):  # no header, but a name, perhaps after a number, and then crosses down the diagonal
        if len(rows) > 2 and all(plain(row.cell(start + at)) in _CROSSES for at, row in enumerate(rows)):
            return _Table(use, Row(0, []), list(range(start, start + len(rows))), start - 1, rows).square()
    return None


def _title(use: Use, above: Sequence[Row]) -> str:
    lines = (*use.sheet.titles, *(row.cells[0] for row in above if len(row.cells) == 1))
    return next((line for line in lines if line and not re.search(NO_TITLE, line)), "")


def _numbered(header: Row) -> list[int]:
    """The columns headed 1, 2, 3 or Round 1, Round 2."""
    numbers = [
        whole(cell) or round_heading(cell) or whole(re.sub(r"(?i)^r(?=\d)|\. ?rd$", "", cell))
        for cell in header.cells
    ]
    start = numbers.index(1) if 1 in numbers else len(numbers)
    run = [
        column
        for column, _ in takewhile(
            lambda each: each[1] == each[0] - start + 1, enumerate(numbers[start:], start)
        )
    ]
    is_row = start == 0 or any(sides_of(cell) for cell in header.cells)
    is_row |= len(run) == 2 and not any(map(role_of, header.cells))  # a match that ended 1:2
    return run if len(run) > 1 - bool(run and round_heading(header.cells[start])) and not is_row else []


def _headed_by_names(header: Row, below: Sequence[Row]) -> list[int]:
    for column in range(min(3, len(header.cells))):
        names = [name_key(row.cell(column)) for row in below[: len(header.cells)]]
        keys = [name_key(cell) for cell in header.cells]
        if names and names[0] and names[0] in keys[column + 1 :]:
            start = keys.index(names[0], column + 1)
            count = len(
                list(takewhile(lambda pair: pair[0] == pair[1], zip(keys[start:], names, strict=False)))
            )
            return list(range(start, start + count)) if count > 2 else []
    return []


def _named(header: Row, below: Sequence[Row], columns: list[int]) -> tuple[int, list[Row]] | None:
    """The column of the names, and the rows of the teams."""
    before = range(columns[0])
    headed = (c for c in before if role_in_header(header.cell(c)) in ("club", "name"))
    worded = (c for c in before if below and any(map(str.isalpha, below[0].cell(c))))
    column = next(headed, next(worded, None))
    if column is None:
        return None
    rows = list(takewhile(lambda row: row.cell(column), below))
    while len(rows) > len(columns) and len(rows[-1].cells) == 1:  # notes under the table
        rows.pop()
    return (column, rows) if len(rows) > 1 else None


class _Table:
    def __init__(self, use: Use, header: Row, columns: list[int], name_column: int, rows: list[Row]) -> None:
        if len(rows) > MAX_TEAMS:
            raise InputError(Problem("too-many-teams", facts={"count": len(rows), "limit": MAX_TEAMS}))
        use.header, use.rows = header, rows
        self.use, self.header, self.columns, self.rows = use, header, columns, rows
        self.name_column = name_column
        self.title = ""
        self.problems: list[Problem] = []
        names = [row.cell(name_column) for row in rows]
        badges = [re.fullmatch(r"(\d{1,3})\.? (.+)", name) for name in names]
        if sorted(int(badge[1]) for badge in badges if badge) == list(range(1, len(rows) + 1)):
            self.teams = [Team(id_, b[2], int(b[1])) for id_, b in enumerate(filter(None, badges), start=1)]
        else:
            self.teams = [Team(id_, name, id_) for id_, name in enumerate(names, start=1)]

    def _fault(self, code: str, team: int, other: int, column: int, round_: int | None = None) -> None:
        row = self.rows[team - 1]
        names = self.teams[team - 1].name, self.teams[other - 1].name
        problem = about_match(code, names, round_, text=quoted(row.cell(column)))
        self.problems.append(self.use.sheet.at(row, column, problem))

    def has_seats(self) -> bool:
        cells = [row.cell(column) for row in self.rows for column in self.columns]
        is_by_round = round_heading(self.header.cell(self.columns[0])) or len(self.columns) != len(self.rows)
        return any((seat := _SEAT.fullmatch(cell)) and (seat[2] != " " or is_by_round) for cell in cells)

    def _cell(self, team: int, other: int, *, has_cycles: bool = False) -> Cell:
        """Where other cells hold several matches, 3 ½ is two of them."""
        column = self.columns[other - 1]
        text = self.rows[team - 1].cell(column).strip("()")
        if not has_cycles and (side := side_of(text)) is not None:
            return [(side, None)]
        words = re.findall(r"(?:1/2|[^\s/;])+", text)
        cell: Cell = []
        for word in (
            [text]
            if re.fullmatch(SCORE, text) and "+" not in text.replace("+:", "").replace(":+", "")
            else words
        ):
            if plain(word) in _ANNULLED:
                cell.append(("ann.", None))
            elif (sides := sides_of(word) or (side_of(word), None))[0] is None and plain(word).strip(
                _NOTHING
            ):
                self._fault("score-unreadable", team, other, column)
            else:
                cell.append(sides)
        return cell

    def square(self) -> Reading:
        count = len(self.rows)
        if count != len(self.columns):
            facts = {"rows": count, "columns": len(self.columns)}
            raise InputError(Problem("team-table-not-square", line=self.header.line, facts=facts))
        pairs = [(one, other) for one in range(1, count + 1) for other in range(1, count + 1) if one != other]
        cells = {pair: self._cell(*pair) for pair in pairs}
        cycles = max([1, *map(len, cells.values())])
        if cycles > 1:
            self.problems.clear()
            cells = {pair: self._cell(*pair, has_cycles=True) for pair in pairs}
        sides = {
            (one, other, cycle): _both_sides(cells[one, other], cells[other, one], cycle)
            for one, other in pairs
            if one < other
            for cycle in range(1, cycles + 1)
        }
        sums = Counter(
            s[0] + s[1]
            for s in sides.values()
            if s and isinstance(s[0], Fraction) and isinstance(s[1], Fraction)
        )
        matches = []
        for (one, other, cycle), both in sides.items():
            if both != (None, None):
                match = both and _match(Match(one, other, cycle), *both, max(sums, default=None))
                if match:
                    matches.append((match, self.rows[one - 1].line))
                else:
                    self._fault("scores-differ", one, other, self.columns[other - 1])
        refuse(self.problems)
        return self._with_stated(scored_event(self.title, self.teams, matches, cycles=cycles))

    def _seats(self, byes: list[Bye]) -> Iterator[tuple[tuple[int, int], tuple[int, str, Side | None]]]:
        """By team and round: the opponent, the colour and the team's side."""
        for team, row in enumerate(self.rows, start=1):
            for round_, column in enumerate(self.columns, start=1):
                text = row.cell(column)
                if (seat := _SEAT.fullmatch(text)) and 0 < int(seat[1]) <= len(self.rows):
                    side = "ann." if plain(seat[3]) in _ANNULLED else side_of(seat[3])
                    yield (team, round_), (int(seat[1]), seat[2].lower(), side)
                elif text in ("U", "F", "H", "Z"):
                    byes.append(Bye(team, BYE_MARKS[text], round_))
                elif len(text) > 2 and is_bye(text):
                    byes.append(Bye(team, Outcome.PAIRING_BYE, round_))
                elif plain(text).strip("-0"):
                    self._fault("score-unreadable", team, team, column, round_)

    def by_round(self) -> Reading:
        byes: list[Bye] = []
        seats, matches = dict(self._seats(byes)), []
        for (team, round_), (other, colour, own) in seats.items():
            reply, their_colour, theirs = seats.get((other, round_), (0, "", None))
            match: Match | None = Match(team, other, round=round_, first_is_white=colour in "wб")
            if match and (own is not None or theirs is not None):
                match = _match(match, own, theirs, None)
            if reply != team or match is None:
                self._fault("scores-differ", team, other, self.columns[round_ - 1], round_)
            elif (match.first_is_white and their_colour not in "wб") or (
                team < other and (their_colour in "wб") == (colour in "wб")
            ):
                matches.append((match, self.rows[team - 1].line))
        refuse(self.problems)
        return self._with_stated(scored_event(self.title, self.teams, matches, byes))._replace(
            format="by-round"
        )

    def _with_stated(self, reading: Reading) -> Reading:
        """A column of "points" may hold either score."""
        game_points = _game_points(reading.event)
        ranks: list[int | None] = [None] * len(self.rows)
        points: list[Fraction | None] = [None] * len(self.rows)
        columns: dict[StatedColumn, list[Fraction | None]] = {}
        for column, heading in enumerate(self.header.cells):
            role, texts = role_in_header(heading), [row.cell(column) for row in self.rows]
            code = next((code for code in _TOTALS if re.fullmatch(_TOTALS[code], plain(heading))), None)
            values = [figure(text) for text in texts]
            if role == "points" and not code and values == game_points:
                code = "GPTS"
            if role == "rank":
                ranks = [whole(re.split("[-–]", text)[0]) for text in texts]
            elif role == "points" and not code:
                points = values
            elif column not in self.columns and (code or is_tiebreak(heading)):
                code = code or tiebreak_of(heading, {})
                columns[StatedColumn(heading, code)] = values
        rows = tuple(
            StatedRow(
                team.id, ranks[index], points[index], tuple(values[index] for values in columns.values())
            )
            for index, team in enumerate(self.teams)
        )
        is_stated = any(ranks) or any(points) or columns
        return reading._replace(
            event=reading.event._replace(team_stated=Stated(tuple(columns), rows) if is_stated else None)
        )


def _both_sides(own: Cell, theirs: Cell, cycle: int) -> tuple[Side | None, Side | None] | None:
    """None if the two cells contradict each other."""
    (first, second), (their_second, their_first) = (
        cell[cycle - 1] if cycle <= len(cell) else (None, None) for cell in (own, theirs)
    )
    firsts, seconds = {first, their_first} - {None}, {second, their_second} - {None}
    return (
        None if len(firsts) > 1 or len(seconds) > 1 else (next(iter(firsts), None), next(iter(seconds), None))
    )


def _match(match: Match, first: Side | None, second: Side | None, boards: Fraction | None) -> Match | None:
    """A side that is not given is what the other leaves of the boards."""
    if "ann." in (first, second):
        return match._replace(ruling=Result.ANNULLED)
    given = second if first is None else first
    if first is None or second is None:
        rest: Side | None = {"+": "-", "-": "+"}.get(str(given))
        if isinstance(given, Fraction) and boards is not None and given <= boards:
            rest = boards - given
        first, second = (rest, given) if first is None else (given, rest)
    return None if first is None or second is None else with_sides(match, first, second)


def _game_points(event: Event) -> list[Fraction]:
    totals = {team.id: Fraction(0) for team in event.teams}
    boards = event.regulations.teams.boards if event.regulations.teams else 0
    for sheet in scoresheets(event).values():
        forfeits = (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)
        for team, points, forfeit in zip(sheet.match.pair, sheet.points, forfeits, strict=True):
            totals[team] += boards if sheet.result is forfeit else points
    return list(totals.values())
