"""Which column of a list of games is which, by its header or by the roles that were guessed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from berger.formats.headings import role_in_header, roles_of
from berger.formats.lists.cells import COLUMNS_SAMPLED, ROWS_SAMPLED, is_result, is_two_sided, share
from berger.formats.people import named_in
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import colour_of, parse_result, score_of, scoring_of
from berger.formats.tables.blocks import is_name
from berger.formats.traces import are_results, names_extra_games
from berger.model.games import Result
from berger.model.problems import InputError, Problem

SIDE_ROLES = ("white", "first", "name", "black", "second", "opponent", "surname")
_SCORES = ("white-score", "black-score", "game")
_TICKS = {"wins": "1-0", "draw": "½-½", "loses": "0-1"}
_TAGS = ("club", "locality", "birth")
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
    colour: int | None = None  # in such a list, the player's
    is_winner_first: bool = False
    is_dated: bool = False
    warnings: Sequence[Problem] = ()
    width: int = 0  # of the header
    given_names: Pair = (None, None)

    def names_in(self, row: Row) -> tuple[str, str]:
        white, black = (
            f"{row.cell(side)} {row.cell(given)}".strip()
            for side, given in zip((self.white, self.black), self.given_names, strict=True)
        )
        return white, black


class _Planner:
    """The columns of one list, by role."""

    def __init__(self, sheet: Sheet, header: Row, rows: Sequence[Row], guessed: Roles) -> None:
        self.sheet, self.header, self.rows = sheet, header, rows[:ROWS_SAMPLED]
        width = min(max(len(row.cells) for row in (header, *rows)), COLUMNS_SAMPLED)
        self.roles = roles_of({column: header.cell(column) for column in range(width)}, sheet.chosen)
        for column in range(width - 2):  # as on a betting slip
            if re.fullmatch("(?i)п?1 [xх] п?2", " ".join(header.cells[column : column + 3])):
                self.roles |= dict(enumerate(_TICKS, start=column)) | dict(sheet.chosen)
        if guessed:
            guessed = {
                c: role for c, role in guessed.items() if role != "result" or self.roles.get(c) not in _SCORES
            }
            self.roles = {c: None if role in SIDE_ROLES else role for c, role in self.roles.items()} | guessed
        self.is_winner_first = not self.having(*SIDE_ROLES)[1:]
        self.is_coloured = bool(self.having("white") and self.having("black"))
        by_colour = self.having("white")[:1] + self.having("black")[:1]
        by_outcome = self.having("winner")[:1] + self.having("loser")[:1]
        self.sides = (
            by_colour
            if self.is_coloured
            else by_outcome
            if self.is_winner_first
            else self.having(*SIDE_ROLES)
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

    def beside_names(self) -> Pair:
        """Two columns of words without a heading, such as first names or schools, one next to each side."""
        for step in (1, -1):
            white, black = (side + step for side in self.sides[:2])
            if all(
                self.roles.get(c, "") is None
                and not self.header.cell(c)
                and share(self.rows, c, str.istitle) > 0.5
                for c in (white, black)
            ):
                return white, black
        return None, None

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
        """A lone score could be either player's under an unknown heading, and a winner 0 could be nobody."""
        doubtful = [c for c in self.having("winner") if not games and share(self.rows, c, "0".__eq__)]
        for column, other in games:
            if column is None or other is not None or role_in_header(self.header.cell(column)):
                continue
            is_unknown = (
                self.header.cell(column) and column not in self.sheet.chosen and not self.roles[column]
            )
            if is_unknown and not share(self.rows, column, is_two_sided):
                doubtful.append(column)
        for column in doubtful:
            facts = self.sheet.column_facts(self.header, column)
            yield Problem("score-guessed", line=self.header.line, facts=facts)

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
    beside = plan.beside_names()
    remarks = [c for c in plan.having(None) if c > max(white, black) and c not in (*read, *beside)]
    remarks = [c for c in remarks if share(rows, c, is_name)]
    remarks = [c for c in remarks if not are_results(header.cell(c), [row.cell(c) for row in rows])]
    single = {role: next(iter(plan.having(role)), None) for role in ("round", "event")}
    pairs = {role: plan.for_sides(plan.having(role)) for role in ("rating", "fide_id", "given", *_TAGS)}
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
        next((pairs[role] for role in _TAGS if None not in pairs[role]), beside),
        has_colours=(plan.is_coloured or len(plan.having("name")) == 2) and len(games) < 2,
        is_from_both_sides=bool(plan.having("opponent")),
        colour=next(
            (c for c in plan.roles if plan.having("opponent") and share(rows, c, _is_colour) == 1), None
        ),
        is_winner_first=plan.is_winner_first,
        is_dated=any(
            re.match(_DATE, cell) for row in (header, *rows[:1]) for cell in row.cells if not is_result(cell)
        ),
        warnings=list(plan.doubts(games)),
        width=len(header.cells),
        given_names=pairs["given"],
    )


def _is_colour(cell: str) -> bool:
    return colour_of(cell) is not None


def _is_count(cell: str) -> bool:
    """Of a player's wins so far, and so no tick."""
    return cell.isdecimal() and int(cell[:9]) > 1
