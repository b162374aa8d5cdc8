"""Which column of a list of games is which, by its header or by its cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from berger.formats.people import named_in
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import both_marks, mark_of, parse_result, round_heading, score_of, scoring_of
from berger.formats.tables.blocks import is_name
from berger.formats.tables.headings import role_in_header, roles_of
from berger.formats.tables.locate import is_list_header
from berger.formats.text import plain, whole
from berger.formats.traces import are_results, names_extra_games
from berger.model.games import Result
from berger.model.problems import InputError, Problem

_ROWS_SAMPLED, _COLUMNS_SAMPLED, _LONGEST_RESULT = 200, 40, 30
_SIDE_ROLES = ("white", "first", "name", "black", "second", "opponent")
_SCORES = ("white-score", "black-score", "game")
_TICKS = {"wins": "1-0", "draw": "½-½", "loses": "0-1"}
_DATE = r"(?i)dat(?:e|um)\b|дата\b|\d{1,4}[-./]\d\d?[-./]\d{2}"
Roles = dict[int, str | None]
Pair = tuple[int | None, int | None]  # White's column and Black's


class Layout(NamedTuple):
    white: int
    black: int
    roles: dict[int, str]  # of all the columns that were used, or known to be harmless
    games: Sequence[Pair] = ()  # for each game of a row, its result or the score of each side
    witnesses: Sequence[Pair] = ()  # the first game's result over again
    verdicts: Mapping[int, bool] | None = None  # columns that name the winner (True) or the loser
    ticks: Mapping[int, str] | None = None  # a column for each result, with a mark in one of them
    remarks: Sequence[int] = ()
    round: int | None = None
    event: int | None = None
    ratings: Pair = (None, None)
    fide_ids: Pair = (None, None)
    tags: Pair = (None, None)  # a school or a year, which may tell namesakes apart
    has_colours: bool = True
    is_from_both_sides: bool = False  # player and opponent: a game may have a row for each
    is_winner_first: bool = False
    is_dated: bool = False
    warnings: Sequence[Problem] = ()
    width: int = 0  # of the header


@lru_cache(maxsize=4096)
def is_result(cell: str) -> bool:
    return scoring_of(cell) is not None and parse_result(cell[:100]) is not Result.OPEN


@lru_cache(maxsize=4096)
def is_two_sided(cell: str) -> bool:
    if cell.isalnum() or len(cell) > _LONGEST_RESULT:
        return False
    is_rescored = parse_result(cell[:100]) is None and scoring_of(cell) is not None
    return is_rescored or both_marks(plain(cell[:100])) is not None


def _is_score(cell: str) -> bool:
    return is_result(cell) and not is_two_sided(cell)


def share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    """The part of a column's filled cells that pass a test."""
    cells = [cell for row in rows[:_ROWS_SAMPLED] if (cell := row.cell(column))]
    return sum(map(test, cells)) / len(cells) if cells else 0


class _Planner:
    """The columns of one list, by role."""

    def __init__(self, sheet: Sheet, header: Row, rows: Sequence[Row], guessed: Roles) -> None:
        self.sheet, self.header, self.rows = sheet, header, rows[:_ROWS_SAMPLED]
        width = min(max(len(row.cells) for row in (header, *rows)), _COLUMNS_SAMPLED)
        self.roles = roles_of({column: header.cell(column) for column in range(width)}, sheet.chosen)
        if guessed:
            guessed = {
                c: role for c, role in guessed.items() if role != "result" or self.roles.get(c) not in _SCORES
            }
            self.roles = {
                c: None if role in _SIDE_ROLES else role for c, role in self.roles.items()
            } | guessed
        self.is_winner_first = not self.having(*_SIDE_ROLES)[1:]
        self.is_coloured = bool(self.having("white") and self.having("black"))
        by_colour = self.having("white")[:1] + self.having("black")[:1]
        by_outcome = self.having("winner")[:1] + self.having("loser")[:1]
        self.sides = (
            by_colour
            if self.is_coloured
            else by_outcome
            if self.is_winner_first
            else self.having(*_SIDE_ROLES)
        )
        if len(self.sides) < 2:
            raise InputError(Problem("list-lacks-column", line=header.line))

    def having(self, *wanted: str | None) -> list[int]:
        return [column for role in wanted for column, found in self.roles.items() if found == role]

    def for_sides(self, columns: Sequence[int]) -> Pair:
        """Two columns of one kind: by their headings, or else in the order of the names."""
        if len(columns) != 2:
            return None, None
        ordered = columns if self.sides[0] < self.sides[1] else columns[::-1]
        first, second = sorted(
            ordered, key=lambda c: bool(re.search("(?i)black|ч[её]рн", self.header.cell(c)))
        )
        return first, second

    def holding_results(self, columns: Sequence[int]) -> list[int]:
        return [
            column
            for column in columns
            if share(self.rows, column, lambda cell: is_result(cell) or cell in ("2", "3")) > 0.5
            and share(self.rows, column, is_result)
        ]

    def are_two_sides(self, pair: Pair) -> bool:
        """Whether two columns give each side's score, as their sums show."""
        cells = [[row.cell(column) for column in pair] for row in self.rows]
        scores = [f"{white}:{black}" for white, black in cells if white and black]
        sound = [
            score for score in scores if scoring_of(score) and parse_result(score) is not Result.BOTH_LOSE
        ]
        sums = {sum(score_of(side) or 0 for side in score.split(":")) for score in sound} - {0}
        return None not in pair and 5 * len(sound) >= 4 * len(scores) and len(sums) <= 1 + (3 in sums)

    def scores(self, has_other_source: bool) -> tuple[list[Pair], list[Pair]]:
        """The games of a row, and the columns that only repeat the first."""
        white, black = self.having("white-score")[:1], self.having("black-score")[:1]
        by_side: Pair = (white[0] if white else None, black[0] if black else None)
        if white and black and all(share(self.rows, c, is_two_sided) > 0.5 for c in white + black):
            self.roles |= dict.fromkeys(white + black, "game")  # "Result 1" and "Result 2"
            by_side = None, None
        headed = [c for c in self.having("result", "game") if any(row.cell(c) for row in self.rows)]
        headed = [column for column in headed if column in self.sheet.chosen] or headed
        if not headed and by_side != (None, None):
            return [by_side], []
        columns = headed or self.holding_results(self.having("points"))
        if not columns and not has_other_source and not self.having("result"):
            columns = self._unheaded_results()
        games = self._games(sorted(columns) or self.having("result")[:1])
        repeated = [pair for pair in (by_side, self.for_sides(self.having("points"))) if pair not in games]
        return games, [pair for pair in repeated[:1] if games and self.are_two_sides(pair)]

    def doubts(self, games: Sequence[Pair]) -> Iterator[Problem]:
        """Under a heading that we do not know, a lone score could be either player's."""
        for column, other in games:
            if column is None or other is not None or role_in_header(self.header.cell(column)):
                continue
            is_unknown = (
                self.header.cell(column) and column not in self.sheet.chosen and not self.roles[column]
            )
            if is_unknown and not share(self.rows, column, is_two_sided):
                yield Problem(
                    "score-guessed", line=self.header.line, facts=self.sheet.column_facts(self.header, column)
                )

    def _unheaded_results(self) -> list[int]:
        found = [
            c for c in self.holding_results(self.having(None)) if not names_extra_games(self.header.cell(c))
        ]
        varied = [c for c in found if share(self.rows, c, lambda cell: cell not in ("1", "2", "3"))]
        return [c for c in varied if share(self.rows, c, is_two_sided)] or varied or found[-1:]

    def _games(self, columns: list[int]) -> list[Pair]:
        is_chosen = all(column in self.sheet.chosen for column in columns)
        two_sided = [column for column in columns if share(self.rows, column, is_two_sided)]
        is_by_game = not is_chosen and any(self.roles[column] == "game" for column in columns)
        if len(columns) == 1 and not two_sided:  # a heading may be merged over the three cells 1, - and 0
            after = [c for c in (columns[0] + 1, columns[0] + 2) if self.roles.get(c, "") is None]
            beside = self.holding_results([column for column in after if not self.header.cell(column)])
            return [(columns[0], beside[0] if beside else None)]
        if not two_sided and not is_by_game and len(columns) == 2:
            pair = self.for_sides(columns)
            if self.roles[columns[0]] or self.are_two_sides(pair):
                return [pair]
        columns = columns if is_by_game or is_chosen else two_sided or columns
        contents = {tuple(row.cell(column) for row in self.rows) for column in columns}
        # With colours in the header, nobody can tell from whose side a second game is written.
        if is_chosen or len(columns) < 2 or (is_by_game and not self.is_coloured):
            return [(column, None) for column in columns]
        if len(contents) == 1 and not is_by_game:
            self.roles |= dict.fromkeys(columns[1:], "ignore")
            return [(columns[0], None)]
        raise InputError(self.sheet.question("which-results", self.header, columns, self.rows[0].line))


def layout_of(
    sheet: Sheet, header: Row, rows: Sequence[Row], guessed: Roles, roles: dict[int, str]
) -> Layout:
    """roles is filled as the columns become known, so that a refusal can show them too."""
    plan = _Planner(sheet, header, rows, guessed)
    white, black = plan.sides[:2]
    roles |= {**sheet.chosen, white: "white", black: "black"}
    for column in plan.having("wins", "loses"):  # «Кто выиграл» holds names, and no ticks
        if any(named_in(row.cell(column), (row.cell(white), row.cell(black))) for row in plan.rows[:20]):
            plan.roles[column] = "winner" if plan.roles[column] == "wins" else "loser"
    for column in plan.having("black-score") if plan.is_coloured else ():  # «Очки б.» is not about player Б
        if re.search(r"(?i)\bб\b", header.cell(column)) and column not in sheet.chosen:
            plan.roles[column] = "white-score"
    verdicts = (
        {} if plan.is_winner_first else {c: plan.roles[c] == "winner" for c in plan.having("winner", "loser")}
    )
    ticks = {column: _TICKS[role] for column, role in plan.roles.items() if role and role in _TICKS}
    if (len(ticks) < 2 and not plan.is_winner_first) or any(share(rows, c, _is_count) for c in ticks):
        plan.roles |= dict.fromkeys(ticks)
        ticks = {}
    games, witnesses = plan.scores(bool(verdicts or ticks) or plan.is_winner_first)
    read = [column for pair in (*games, *witnesses) for column in pair if column is not None]
    remarks = [
        c for c in plan.having(None) if c > max(white, black) and c not in read and share(rows, c, is_name)
    ]
    remarks = [c for c in remarks if not are_results(header.cell(c), [row.cell(c) for row in rows])]
    single = {role: next(iter(plan.having(role)), None) for role in ("round", "event")}
    pairs = {
        role: plan.for_sides(plan.having(role)) for role in ("rating", "fide_id", "club", "locality", "birth")
    }
    unread = ("result", "game", "wins", "draw", "loses", "loser")  # the account judges these
    roles |= {c: "other" for c, role in plan.roles.items() if role and role not in unread and c not in roles}
    roles |= {column: role for role, column in single.items() if column is not None}
    roles |= {c: role for role in ("rating", "club") for c in pairs[role] if c is not None}
    roles |= dict.fromkeys(remarks, "remark") | dict.fromkeys(plan.having("ignore"), "ignore")
    roles |= dict.fromkeys(ticks, "result") | {
        c: "winner" if wins else "loser" for c, wins in verdicts.items()
    }
    for own, other in (*games, *witnesses):
        named = {own: "result"} if other is None else {own: "white-score", other: "black-score"}
        roles |= {column: role for column, role in named.items() if column is not None}
    return Layout(
        white,
        black,
        roles,
        games,
        witnesses,
        verdicts,
        ticks,
        remarks,
        single["round"],
        single["event"],
        pairs["rating"],
        pairs["fide_id"],
        next(
            (pairs[role] for role in ("club", "locality", "birth") if None not in pairs[role]), (None, None)
        ),
        has_colours=(plan.is_coloured or len(plan.having("name")) == 2) and len(games) < 2,
        is_from_both_sides=bool(plan.having("opponent")),
        is_winner_first=plan.is_winner_first,
        is_dated=any(
            re.match(_DATE, cell) for row in (header, *rows[:1]) for cell in row.cells if not is_result(cell)
        ),
        warnings=list(plan.doubts(games)),
        width=len(header.cells),
    )


def _is_count(cell: str) -> bool:
    """Of a player's wins so far, and so no tick."""
    return cell.isdecimal() and int(cell[:9]) > 1


def is_ticked(cell: str) -> bool:
    return (
        bool(cell)
        and mark_of(plain(cell[:20])) not in ("0", "-")
        and plain(cell) not in ("no", "нет", "false")
    )


def _name_columns(sample: Sequence[Row], columns: Sequence[int]) -> list[int]:
    names = [c for c in columns if share(sample, c, is_name) > 0.7 and share(sample, c, is_result) < 0.9]
    return [
        c for c in names if not share(sample, c, lambda cell: bool(round_heading(cell)) or _has_result(cell))
    ]


def guessed_roles(sheet: Sheet) -> tuple[Roles, int] | None:
    """For rows without a header that we know: their roles, and the first of them that is a game."""
    chosen = {role: column for column, role in sheet.chosen.items()}
    sample = [row for row in sheet.rows[:_ROWS_SAMPLED] if len(row.cells) > 2 - ("white" in chosen)]
    width = min(max((len(row.cells) for row in sample), default=0), _COLUMNS_SAMPLED)
    columns = [column for column in range(width) if column not in sheet.chosen]
    names = _name_columns(sample, columns)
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
    uses = Counter(row.cell(side) for row in rows[:_ROWS_SAMPLED] for side in sides)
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
    return bool(re.search(r"\s[012½][-:–][012½]|\s[-–—]\s", cell))


def _holds_rounds(rows: Sequence[Row], column: int, sides: tuple[int, int]) -> bool:
    """Unlike boards and serial numbers, rounds repeat from row to row and seat nobody twice."""
    labels = [whole(row.cell(column)) or round_heading(row.cell(column)) for row in rows]
    numbered = [(label, row) for label, row in zip(labels, rows, strict=True) if label and label < 100]
    seats = [(label, row.cell(side)) for label, row in numbered for side in sides]
    repeats = any(a == b for a, b in pairwise(labels))
    return len(numbered) >= len(rows) - 1 and repeats and len(set(seats)) == len(seats)


def lists_side_by_side(sheet: Sheet) -> list[Sheet]:
    """A sheet for each block of games, where blocks stand beside one another to fit a page."""
    header = next(filter(is_list_header, sheet.rows[:20]), None)
    cuts = _repeats_of(header, sheet.chosen) if header else _repeats_in(sheet)
    return [sheet.part(left or 0, right) for left, right in pairwise([0, *cuts, None])] if cuts else [sheet]


def _repeats_of(header: Row, chosen: Mapping[int, str]) -> list[int]:
    cells = header.cells
    sides = [c for c, cell in enumerate(cells) if chosen.get(c, role_in_header(cell)) in _SIDE_ROLES]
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
    sample = [row for row in sheet.rows[:_ROWS_SAMPLED] if any(map(is_two_sided, row.cells[:200]))]
    width = min(max((len(row.cells) for row in sample), default=0), 200)
    columns = [column for column in range(width) if sheet.chosen.get(column) != "ignore"]
    results = [column for column in columns if share(sample, column, is_two_sided) > 0.5]
    names = _name_columns(sample, columns) if len(results) > 1 else []
    blocks = [(*names[2 * index : 2 * index + 2], result) for index, result in enumerate(results)]
    if len(names) != 2 * len(results) or any(max(left) > min(right) for left, right in pairwise(blocks)):
        return []
    return [max(block) + 1 for block in blocks[:-1]]
