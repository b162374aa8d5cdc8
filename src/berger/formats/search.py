"""The crosstables and lists that some sheets hold, and the events that these make."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from berger.formats.choices import Choices
from berger.formats.entries.lines import bare_entries
from berger.formats.entries.table import headed_entries
from berger.formats.found import Found, Reading
from berger.formats.headings import role_in_header
from berger.formats.ledger import Ledger
from berger.formats.lists.sections import ledgers_in
from berger.formats.lists.side_by_side import lists_side_by_side
from berger.formats.sheets import Row, Sheet
from berger.formats.tables.blocks import Block, NotATableError
from berger.formats.tables.crosstable import read_crosstable, title_of
from berger.formats.tables.cycles import joined_cycles
from berger.formats.tables.locate import blocks_of, side_by_side
from berger.formats.teams.rosters import entered_as_teams
from berger.formats.text import quoted
from berger.formats.traces import holds_score
from berger.formats.typed import typed_events
from berger.formats.uses import Account, Use
from berger.model.games import OUTCOMES
from berger.model.names import name_key
from berger.model.problems import InputError, Problem

_MOST_TABLES = 500


class Attempt(NamedTuple):
    """One table or list, read or refused."""

    name: str
    outcome: Reading | InputError
    uses: Sequence[Use]

    def read(self) -> Reading:
        if isinstance(self.outcome, InputError):
            raise self.outcome
        return self.outcome


class Finds(NamedTuple):
    """What one way of cutting a file into cells shows."""

    sheets: Sequence[Sheet] = ()
    tables: Sequence[Attempt] = ()
    repeats: Sequence[Use] = ()  # lists that only give a crosstable's games again

    def __bool__(self) -> bool:
        return bool(self.tables)

    def is_read(self) -> bool:
        """Whether anything has the shape of a table, be its results sound or not."""
        return any(not isinstance(table.outcome, NotATableError) for table in self.tables)


def _attempt(name: str, read: Callable[[], Reading], uses: Sequence[Use]) -> Attempt:
    try:
        return Attempt(name, read(), uses)
    except InputError as error:
        return Attempt(name, error, uses)


def refusal(sheets: Sequence[Sheet], problem: Problem) -> Finds:
    return Finds(sheets, [Attempt("", InputError(problem), ())])


def crosstables_in(blocks: Iterable[Block], choices: Choices) -> list[Attempt]:
    gridded = [
        (block, block.grid, Use(block.sheet, block.rows, block.header)) for block in blocks if block.grid
    ]
    if len(gridded) > _MOST_TABLES:
        raise InputError(Problem("too-many-tables", facts={"limit": _MOST_TABLES}))
    return [
        _attempt(_label(block), partial(read_crosstable, block, grid, use, choices.scoring), [use])
        for block, grid, use in gridded
    ]


def _label(block: Block) -> str:
    """People know the tables of a workbook by the names of its sheets."""
    title, sheet = title_of(block), block.sheet.name if block.sheet.is_workbook else ""
    return f"{sheet}: {title}" if sheet and title and sheet != title else title or sheet


def _parts(sheet: Sheet) -> Iterator[tuple[Sheet, list[Block]]]:
    for part in side_by_side(sheet):
        blocks = blocks_of(part)
        lists = (
            [part]
            if any(block.grid and not block.grid.are_rounds for block in blocks)
            else lists_side_by_side(part)
        )
        yield from ((each, blocks if each is part else blocks_of(each)) for each in lists)


def tables_in(sheets: Sequence[Sheet], choices: Choices) -> Finds:
    """The crosstables, and the lists of games that are about other players."""
    parts = [part for sheet in sheets for part in _parts(sheet)]
    tables = crosstables_in((block for _, blocks in parts for block in blocks), choices)
    others = [
        (sheet, blocks) for sheet, blocks in parts if not blocks or not all(block.grid for block in blocks)
    ]
    lists = [_listed(name, ledger) for name, ledger in ledgers_in(others, choices)]
    known = [table.outcome for table in tables if isinstance(table.outcome, Reading)]
    if not known:
        return Finds([sheet for sheet, _ in parts], tables + lists)
    names = {name_key(player.name) for reading in known for player in reading.event.players}
    sound = [(table, table.outcome) for table in lists if isinstance(table.outcome, Reading)]
    new = [t for t, reading in sound if not {name_key(p.name) for p in reading.event.players} <= names]
    games = sum(map(_games, known), Counter[object]()) if sound else Counter()
    repeats = [use for table, reading in sound if _games(reading) <= games for use in table.uses]
    return Finds([sheet for sheet, _ in parts], tables + new, repeats)


def _games(reading: Reading) -> Counter[object]:
    names = {player.id: name_key(player.name) for player in reading.event.players}
    return Counter(
        frozenset(zip(map(names.get, game.pair), OUTCOMES[game.result], strict=True))
        for game in reading.event.games
        if game.result in OUTCOMES
    )


def _listed(name: str, ledger: Ledger) -> Attempt:
    return _attempt(name, ledger.reading, ledger.uses)


def typed_in(sheets: Sequence[Sheet], choices: Choices) -> Finds:
    ledgers = next(filter(None, (typed_events(sheet, choices) for sheet in sheets)), list[Ledger]())
    return Finds(sheets, [_listed(ledger.name, ledger) for ledger in ledgers])


def entries_in(headed: Sequence[Sheet], bare: Sequence[Sheet]) -> Finds:
    for sheet, read in [*((sheet, headed_entries) for sheet in headed), *((s, bare_entries) for s in bare)]:
        use = Use(sheet)
        try:
            outcome: Reading | InputError | None = read(use)
        except InputError as error:
            outcome = error
        if outcome:
            return Finds(headed or bare, [Attempt("", outcome, [use])])
    return Finds(headed or bare)


def team_entries_of(finds: Finds) -> list[Found]:
    def read(found: Found) -> Reading:
        reading = found.read()
        return reading._replace(event=entered_as_teams(reading.event))

    return [found._replace(read=partial(read, found)) for found in events_of(finds)]


def _why_unread(sheets: Sequence[Sheet]) -> Problem:
    """For a file in which nothing was found."""
    for row in (row for sheet in sheets for row in sheet.rows[:1000]):
        if _is_totals_header(row):
            return Problem("only-totals", line=row.line)
        if any(map(holds_score, row.cells)):
            return Problem("results-unread", line=row.line, facts={"text": quoted(row.text())})
    return Problem("unknown-format")


def _is_totals_header(row: Row) -> bool:
    roles = set(map(role_in_header, row.cells[:40]))
    return bool(roles & {"name", "surname"}) and "points" in roles and "1" not in row.cells


def events_of(finds: Finds) -> list[Found]:
    """What only looks like a table, beside one that is, earns a warning and is no event to choose."""
    tables = list(finds.tables or refusal((), _why_unread(finds.sheets)).tables)
    sound = [(table.name, table.outcome) for table in tables if isinstance(table.outcome, Reading)]
    if len(sound) == len(tables) > 1 and (joined := joined_cycles(sound)):
        tables = [Attempt("", joined, [use for table in tables for use in table.uses])]
    events = [table for table in tables if not isinstance(table.outcome, NotATableError)]
    misshapen = [table.outcome for table in tables if isinstance(table.outcome, NotATableError)]
    skipped = tuple(Problem("table-skipped", line=error.problems[0].line) for error in misshapen)

    def read(table: Attempt) -> Reading:
        reading = table.read()
        return reading._replace(warnings=reading.warnings + skipped)

    def account(table: Attempt) -> Account:
        others = [use for other in tables if other is not table for use in other.uses]
        return Account(finds.sheets, table.uses, [*others, *finds.repeats])

    chosen = events or [tables[0]._replace(name="")]
    return [Found(table.name, partial(read, table), partial(account, table)) for table in chosen]
