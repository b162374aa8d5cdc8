"""Text, web pages and workbooks cut into rows of cells. What the cells mean is left to others."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from berger.formats.text import quoted, tidy
from berger.model.problems import InputError, Problem

MAX_CELLS = 5_000_000  # empty ones too: a few bytes of a workbook can name a cell far away


class Row(NamedTuple):
    line: int  # in the file, or the row's number in a workbook
    cells: list[str]  # tidy, and with no empty ones at the end
    follows_gap: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Sheet(NamedTuple):
    rows: list[Row]  # without the empty ones
    name: str = ""
    notes: tuple[str, ...] = ()  # the text around a table on a web page
    is_workbook: bool = False
    titles: tuple[str, ...] = ()  # the headings that a web page's table stands under, the outermost first
    chosen: Mapping[int, str] = MappingProxyType({})  # the roles that the user gave to columns
    skipped: Sequence[Row] = ()  # the rows that the user left out
    whole: "Sheet | None" = None  # the sheet of which this is a part, where tables stand side by side
    offset: int = 0  # the columns of that sheet before this part

    @property
    def key(self) -> int:
        return id(self.rows)

    def at(self, row: Row, column: int, problem: Problem) -> Problem:
        """The problem with its line, and in a workbook with its cell."""
        cell = f"{column_letters(self.offset + column)}{row.line}" if self.is_workbook else None
        return problem._replace(line=row.line, cell=cell)

    def column_facts(self, header: Row, column: int) -> dict[str, str]:
        """What a message calls a column, and what singles it out in a choice."""
        heading, letters = header.cell(column), column_letters(self.offset + column)
        is_fit = header.cells.count(heading) == 1 and len(heading) < 40 and not {"'", "="} & set(heading)
        return {
            "column": quoted(heading) or letters,
            "key": heading if heading and is_fit and not self.whole else letters,
        }

    def question(self, code: str, header: Row, columns: Sequence[int], line: int) -> Problem:
        """For the user to choose among the columns. The first is the example."""
        names = tuple(self.column_facts(header, column)["column"] for column in sorted(columns))
        numbers = tuple(str(self.offset + column + 1) for column in sorted(columns))
        facts = {"columns": names, "numbers": numbers}
        return Problem(
            code, line=header.line or line, facts={**facts, **self.column_facts(header, columns[0])}
        )

    def part(self, left: int, right: int | None) -> "Sheet":
        def cut(rows: Iterable[Row]) -> Iterator[tuple[int, list[str]]]:
            for row in rows:
                yield from [(row.line, [])] * row.follows_gap
                yield row.line, row.cells[left:right]

        chosen = {c - left: role for c, role in self.chosen.items() if left <= c < (right or c + 1)}
        rows, skipped = rows_of(cut(self.rows)), rows_of(cut(self.skipped))
        return self._replace(rows=rows, skipped=skipped, chosen=chosen, whole=self, offset=left)


def column_letters(column: int) -> str:
    """As a spreadsheet names its columns: A for 0."""
    letters, number = "", column + 1
    while number > 0:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def sheet_of_lines(lines: Iterable[tuple[int, str]]) -> Sheet:
    """Each line as one cell, just as it was written."""
    return Sheet([Row(number, [text]) for number, text in lines if text and not text.isspace()])


class _Tidied(dict[str, str]):
    def __missing__(self, raw: str) -> str:
        text = tidy(raw)
        # The two ways of keeping a spreadsheet from taking text for a formula or a date.
        if text.startswith("'") and text.lstrip("'").startswith(("=", "+", "-", "@")):
            text = text[1:]
        elif len(text) > 2 and text.startswith('="') and text.endswith('"'):
            text = text[2:-1]
        self[raw] = text
        return text


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(Problem("table-too-large", facts={"limit": MAX_CELLS}))


def rows_of(raw_rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    tidied = _Tidied()
    rows, count, follows_gap = [], 0, False
    for line, raw in raw_rows:
        count += len(raw)
        check_cells(count)
        cells = list(map(tidied.__getitem__, raw))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells, follows_gap))
        follows_gap = not cells
    return rows
