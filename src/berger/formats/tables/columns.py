"""The columns of a table beside its results: which holds the names, and what the others say of a player."""

from collections.abc import Callable, Sequence
from itertools import islice

from berger.formats.headings import role_in_header, role_of, roles_of
from berger.formats.people import CHILDRENS_YEARS, is_full_name, is_organisation, words_of
from berger.formats.sheets import Row, column_letters
from berger.formats.tables.blocks import Block, NotATableError, is_name
from berger.formats.tables.summary import summary_in
from berger.formats.tables.tiebreak_headings import is_tiebreak
from berger.formats.text import TITLES, is_code, whole
from berger.formats.traces import are_results, names_extra_games
from berger.formats.uses import Use
from berger.model.problems import InputError, Problem

_ROWS_SAMPLED = 60
_TAKEN = ("number", "start", "rank", "points", "rating", "title", "club", "federation", "birth", "sex")
_IDS = ("fide_id", "national_id")
_COUNTS = ("wins", "draw", "loses", "other", "points")  # what follows from the results


class Columns:
    def __init__(self, block: Block, has_results: Callable[[Row], bool], use: Use) -> None:
        results = block.grid.all_columns() if block.grid else []
        use.roles = dict.fromkeys(results, "result")
        self._block = block
        self.is_ours = use.is_ours = summary_in(block.notes()) is not None
        self._sample = (
            list(islice(filter(has_results, block.rows), _ROWS_SAMPLED)) or block.rows[:_ROWS_SAMPLED]
        )
        width = max(len(row.cells) for row in (block.header, *block.rows))
        self.headings = _headings(block, [c for c in range(width) if c not in use.roles], use)
        self._kinds = roles_of(self.headings, block.sheet.chosen)
        self.roles = {role: c for c, role in reversed(self._kinds.items()) if role in _TAKEN + _IDS}
        if totals := self._having("points"):
            self.roles["points"] = totals[-1]  # after those of the cycles
        self.warnings: list[Problem] = []
        use.roles |= {column: role for role, column in self.roles.items()} | dict(block.sheet.chosen)
        self.names = self._name_columns()
        if not self.names:
            raise NotATableError(Problem("table-no-names", line=block.header.line))
        self._add_numbers_of_names()
        self.roles = {role: column for role, column in self.roles.items() if column not in self.names}
        if "club" not in self.roles and (
            places := [c for c in self._having("locality") if c not in self.names]
        ):
            self.roles["club"] = places[0]
        self.numbers = [column for column in self.headings if self._may_number(column)]
        self._name_unheaded_columns()
        use.roles |= dict.fromkeys(self.numbers, "number") | dict.fromkeys(self.names, "name")
        use.roles |= {column: role for role, column in self.roles.items()}
        use.roles |= self._other_roles([c for c in self.headings if c not in use.roles], results)
        self.kept = self._kept_headings([c for c in self.headings if use.roles.get(c) == "detail"])

    def name(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self.names)))

    def value(self, row: Row, role: str) -> str:
        return row.cell(self.roles.get(role))

    def _having(self, *roles: str | None) -> list[int]:
        return [column for column, role in self._kinds.items() if role in roles]

    def _cells(self, column: int) -> list[str]:
        return [cell for row in self._sample if (cell := row.cell(column))]

    def _name_columns(self) -> list[int]:
        surname, given = self._having("surname")[:1], self._having("given")[:1]
        headed = [column for column in self._having("name") if self._cells(column)]
        if headed or any(map(self._cells, surname + given)) or not self._sample:
            return surname + (self._likeliest(headed) if headed else self._having("name")[:1]) + given
        # In a workbook the heading may be merged over a flag or a title and the name.
        unknown = self._wordy([c for c in self._having(None) if not is_tiebreak(self.headings[c])])
        return self._likeliest(
            unknown or self._wordy(self._having("club", "locality", "detail", "birth", "title"))
        )

    def _wordy(self, columns: list[int]) -> list[int]:
        letters = {
            c: sum(1 if is_code(cell) else 4 * len(cell) for cell in set(self._cells(c)) if is_name(cell))
            for c in columns
        }
        best = max(letters.values(), default=0)
        return [c for c in columns if 2 * letters[c] > best or self._mostly(c, is_full_name)]

    def _mostly(self, column: int, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, set(self._cells(column)))) > len(self._sample)

    def _likeliest(self, columns: list[int]) -> list[int]:
        """Schools and classes give way to people. Between two columns of people only the user can choose."""
        if len(columns) < 2 or "name" in self._block.sheet.chosen.values():
            return columns
        distinct = [c for c in columns if 4 * len(set(self._cells(c))) > 3 * len(self._sample)] or columns
        first, *rivals = [c for c in distinct if not self._mostly(c, is_organisation)] or distinct
        own = {word for cell in self._cells(first) for word in words_of(cell)}
        rivals = [c for c in rivals if self._mostly(c, lambda cell: own.isdisjoint(words_of(cell)))]
        sheet, header = self._block.sheet, self._block.header
        people = [column for column in rivals if self._mostly(column, is_full_name)]
        is_likely = self._kinds[first] == "name" or self._mostly(first, is_full_name)
        headed = [column for column in (people if is_likely else rivals) if self.headings[column]]
        if headed and self.headings[first]:
            raise InputError(sheet.question("which-names", header, [*headed, first], header.line))
        if people and self._kinds[first] != "name":
            facts = {**sheet.column_facts(header, first), "key": sheet.column_facts(header, people[0])["key"]}
            self.warnings.append(Problem("names-guessed", line=header.line, facts=facts))
        return [first]

    def _add_numbers_of_names(self) -> None:
        """In aligned text, Player 1 and Player 2 fall into two columns."""
        names, after = self._cells(self.names[-1]), self.names[-1] + 1
        if self.headings.get(after) == "" and self._cells(after) and 2 * len(set(names)) <= len(names):
            self.names.append(after)

    def _may_number(self, column: int) -> bool:
        role, numbers = self._kinds[column], list(filter(None, map(whole, self._cells(column))))
        is_unheaded = role is None and column < self.names[0] and len(set(numbers)) > 1
        return role in ("number", "start", "rank") or is_unheaded

    def _name_unheaded_columns(self) -> None:
        for column in self._having(None):
            cells = self._cells(column)
            if cells and not self.headings[column] and column not in self.names:
                if all(cell in TITLES for cell in cells):
                    self.roles.setdefault("title", column)
                elif all(len(cell) == 4 and 1000 <= (whole(cell) or 0) < 4000 for cell in cells):
                    are_years = all(int(cell) in CHILDRENS_YEARS for cell in cells if cell.isdecimal())
                    self.roles.setdefault("birth" if are_years else "rating", column)

    def _other_roles(self, columns: list[int], results: Sequence[int]) -> dict[int, str]:
        """Words are kept with the player. So are figures before the results, unless they look like some."""
        roles = {}
        for column in columns:
            heading, cells = self.headings[column], [row.cell(column) for row in self._sample]
            is_before = not results or column < results[0]
            if not results or (self.is_ours and is_before):
                roles[column] = "detail"
            elif self.is_ours or is_tiebreak(heading):
                roles[column] = "tiebreak"
            elif self._kinds[column] in _COUNTS and not names_extra_games(heading):
                roles[column] = "other"
            elif heading and not are_results(heading, cells) and (is_before or any(map(is_name, cells))):
                roles[column] = "detail"
        return roles

    def _kept_headings(self, columns: list[int]) -> dict[int, str]:
        """No two alike."""
        kept: dict[str, int] = {}
        for column in columns:
            heading, letters = self.headings[column], column_letters(self._block.sheet.offset + column)
            kept[heading if heading and heading not in kept else f"{heading} {letters}".strip()] = column
        return {column: heading for heading, column in kept.items()}


def _headings(block: Block, columns: list[int], use: Use) -> dict[int, str]:
    """A heading that spans two rows stands in the upper one."""
    upper = block.above[-1] if block.above and not block.header.follows_gap else Row(0, [])
    if sum(role_in_header(cell) is not None for cell in upper.cells) < 2:
        return {column: block.header.cell(column) for column in columns}
    use.harmless.append(upper)
    headings = {}
    for column in columns:
        lower, above = both = block.header.cell(column), upper.cell(column)
        is_whose = role_in_header(above) == "detail"  # «ФИО» under «Тренер»
        headings[column] = above if is_whose else next(filter(role_of, both), lower or above)
    return headings
