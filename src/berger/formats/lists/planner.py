"""Which column of a list of games is which, by its header and by what stands under it."""

import re
from collections.abc import Iterator, Sequence

from berger.formats.headings import role_in_header, roles_of
from berger.formats.lists.cells import COLUMNS_SAMPLED, ROWS_SAMPLED, is_result, is_two_sided, share
from berger.formats.people import named_in
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import colour_of, parse_result, score_of, scoring_of
from berger.formats.traces import names_extra_games
from berger.model.games import Result
from berger.model.problems import InputError, Problem

SIDE_ROLES = ("white", "first", "name", "black", "second", "opponent", "surname")
_SCORES = ("white-score", "black-score", "game")
_TICKS = {"wins": "1-0", "draw": "½-½", "loses": "0-1"}
Roles = dict[int, str | None]
Pair = tuple[int | None, int | None]  # White's column and Black's


class Planner:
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
        if self.is_coloured or self.is_winner_first:
            both = ("white", "black") if self.is_coloured else ("winner", "loser")
            self.sides = [column for role in both for column in self.having(role)[:1]]
        else:
            self.sides = self.having(*SIDE_ROLES)
        if len(self.sides) < 2:
            raise InputError(Problem("list-lacks-column", line=header.line))
        self._correct_roles()

    def _correct_roles(self) -> None:
        for column in self.having("wins", "loses"):  # «Кто выиграл» holds names, and no ticks
            if any(named_in(row.cell(column), list(map(row.cell, self.sides[:2]))) for row in self.rows[:20]):
                self.roles[column] = "winner" if self.roles[column] == "wins" else "loser"
        for column in self.having("black-score") if self.is_coloured else ():
            # «Очки б.» is not about player Б.
            if re.search(r"(?i)\bб\b", self.header.cell(column)) and column not in self.sheet.chosen:
                self.roles[column] = "white-score"

    def having(self, *wanted: str | None) -> list[int]:
        return [column for role in wanted for column, found in self.roles.items() if found == role]

    def first(self, role: str) -> int | None:
        return next(iter(self.having(role)), None)

    def pair(self, role: str) -> Pair:
        return self.for_sides(self.having(role))

    def colour(self) -> int | None:
        columns = self.roles if self.having("opponent") else ()
        return next((column for column in columns if share(self.rows, column, _is_colour) == 1), None)

    def verdicts(self) -> dict[int, bool]:
        columns = [] if self.is_winner_first else self.having("winner", "loser")
        return {column: self.roles[column] == "winner" for column in columns}

    def ticks(self) -> dict[int, str]:
        """A lone column of wins, or one that counts them, loses its role."""
        ticks = {column: _TICKS[role] for column, role in self.roles.items() if role and role in _TICKS}
        if (len(ticks) < 2 and not self.is_winner_first) or any(
            share(self.rows, c, _is_count) for c in ticks
        ):
            self.roles |= dict.fromkeys(ticks)
            return {}
        return ticks

    def for_sides(self, columns: Sequence[int]) -> Pair:
        """Two columns of one kind: by their headings, or else in the order of the names."""
        if len(columns) != 2:
            return None, None
        ordered = columns if self.sides[0] < self.sides[1] else columns[::-1]
        first, second = sorted(ordered, key=self._is_blacks)
        return first, second

    def _is_blacks(self, column: int) -> bool:
        """In any language, «Очки чорних» or «Ч» starts a word as Black's own heading does."""
        heading, white, black = (self.header.cell(c).casefold() for c in (column, *self.sides[:2]))
        starts = [word[:3] for word in re.findall(r"[^\W\d]+", heading)]
        is_alike = any(black.startswith(start) and not white.startswith(start) for start in starts)
        return is_alike or bool(re.search("black|ч[её]рн", heading))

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
        by_side = self.first("white-score"), self.first("black-score")
        whole = [c for c in by_side if c is not None and share(self.rows, c, is_two_sided) > 0.5]
        if len(whole) == 2:
            self.roles |= dict.fromkeys(whole, "game")  # "Result 1" and "Result 2"
            by_side = None, None
        headed = [c for c in self.having("result", "game") if any(row.cell(c) for row in self.rows)]
        headed = [column for column in headed if column in self.sheet.chosen] or headed
        if not headed and by_side != (None, None):
            return [by_side], []
        columns = headed or self.holding_results(self.having("points"))
        if not columns and not has_other_source and not self.having("result"):
            columns = self._unheaded_results()
        games = self._games(sorted(columns) or self.having("result")[:1])
        repeated = [pair for pair in (by_side, self.pair("points")) if pair not in games]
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


def _is_colour(cell: str) -> bool:
    return colour_of(cell) is not None


def _is_count(cell: str) -> bool:
    """Of a player's wins so far, and so no tick."""
    return cell.isdecimal() and int(cell[:9]) > 1
