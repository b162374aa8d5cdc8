"""Files that have no fixed format: text, web pages and workbooks, searched for tables and lists."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from berger.formats.choices import Choices
from berger.formats.found import Found, Reading
from berger.formats.lists.chatter import is_typed_game
from berger.formats.lists.entries import bare_entries, headed_entries
from berger.formats.lists.ledger import Ledger
from berger.formats.lists.sections import ledgers_in
from berger.formats.lists.side_by_side import lists_side_by_side
from berger.formats.lists.typed import typed_events
from berger.formats.pgn import read_pgn
from berger.formats.sheets import Row, Sheet, sheet_of_lines
from berger.formats.sheets.aligned import aligned_sheets, spaced_sheet
from berger.formats.sheets.delimited import delimited_sheets
from berger.formats.sheets.webpage import read_page
from berger.formats.tables.blocks import Block, NotATableError
from berger.formats.tables.cycles import joined_cycles
from berger.formats.tables.headings import role_in_header
from berger.formats.tables.kinds import read_crosstable, title_of
from berger.formats.tables.locate import blocks_of, is_broken_list_header, is_list_header, side_by_side
from berger.formats.teams.documents import find_scores
from berger.formats.teams.rosters import entered_as_teams
from berger.formats.text import quoted, split_lines
from berger.formats.traces import holds_score
from berger.formats.uses import Account, Use
from berger.model.games import OUTCOMES
from berger.model.names import name_key
from berger.model.problems import InputError, Problem

_MOST_TABLES, _TOP_ROWS = 500, 20


class _Table(NamedTuple):
    name: str
    outcome: Reading | InputError
    uses: Sequence[Use]

    def read(self) -> Reading:
        if isinstance(self.outcome, InputError):
            raise self.outcome
        return self.outcome


class _Finds(NamedTuple):
    """What one way of cutting a file into cells shows."""

    sheets: Sequence[Sheet] = ()
    tables: Sequence[_Table] = ()
    repeats: Sequence[Use] = ()  # lists that only give a crosstable's games again

    def __bool__(self) -> bool:
        return bool(self.tables)

    def is_read(self) -> bool:
        """Whether anything has the shape of a table, be its results sound or not."""
        return any(not isinstance(table.outcome, NotATableError) for table in self.tables)


def read_workbook(data: bytes, choices: Choices) -> list[Found]:
    # Both import zipfile, which takes longer than a small table and is a further download on the page.
    from berger.formats.sheets.formulas import uncalculated_formulas
    from berger.formats.sheets.workbooks import workbook_sheets

    sheets = list(map(choices.applied_to, workbook_sheets(data)))
    if choices.teams:
        return find_scores([sheets], [], sheets, choices) or _team_entries(_entries(sheets, sheets[:1]))
    # Text pasted into a workbook stays in its first column.
    finds = _in_sheets(sheets, choices) or _typed(sheets, choices) or _entries(sheets, sheets[:1])
    if not (formulas := uncalculated_formulas(data)):
        return _found(finds)
    try:
        return [found._replace(read=partial(_read_despite, formulas, found)) for found in _found(finds)]
    except InputError as error:
        raise InputError(*formulas, *error.problems) from None


def _read_despite(doubts: tuple[Problem, ...], found: Found) -> Reading:
    try:
        reading = found.read()
    except InputError as error:
        raise InputError(*doubts, *error.problems) from None
    return reading._replace(warnings=doubts + reading.warnings)


def read_document(text: str, choices: Choices) -> list[Found]:
    if re.search(r"(?m)^ ?(?:\{\||!.*!!)", text) and re.search(r"(?m)^ ?\|(?:\}|-(?!-))", text):
        raise InputError(Problem("wiki-markup"))
    if _is_page(text):
        return _read_page(text, choices)
    lines = _Text(text, choices)
    if choices.teams:
        return lines.match_scores() or _team_entries(lines.entries())
    return _found(lines.search() or lines.entries())


def _is_page(text: str) -> bool:
    """A whole page, or a table cut out of one, but not a CSV with a tag in a name."""
    if "<" not in text:
        return False
    if text.lstrip().startswith("<"):
        return bool(re.search(r"(?i)<(?:tr|pre|body|html)[\s>]", text))
    return bool(re.search(r"(?i)<tr\b[^<>]*+>\s*+<t[dh]", text))


def _read_page(text: str, choices: Choices) -> list[Found]:
    page = read_page(text)
    sheets = list(map(choices.applied_to, page.tables))
    if choices.teams and '[White "' not in page.shown:
        found = find_scores([sheets], [], [], choices) or _Text(page.shown, choices).match_scores()
        return found or _team_entries(_entries(sheets, []))
    finds = _in_sheets(sheets, choices)
    if finds.is_read():
        return _found(finds._replace(sheets=[*finds.sheets, choices.applied_to(page.outside)]))
    if '[White "' in page.shown:
        return read_pgn([page.shown.encode()], "utf-8", choices)[0]
    in_text = _Text(page.shown, choices).search()
    return _found(in_text if in_text.is_read() else finds or _entries(sheets, []) or in_text or finds)


class _Text:
    """Lines, and the ways of cutting them into cells."""

    def __init__(self, text: str, choices: Choices) -> None:
        self._choices, self._lines = choices, split_lines(text)
        self._whole = choices.applied_to(sheet_of_lines(enumerate(self._lines, start=1)))._replace(chosen={})
        for row in self._whole.skipped:
            self._lines[row.line - 1] = ""

    def _chosen(self, sheet: Sheet) -> Sheet:
        return self._choices.applied_to(sheet)._replace(skipped=self._whole.skipped)

    def search(self) -> _Finds:
        """Try each way until one shows a table."""
        misshapen = _Finds()
        for sheet in map(self._chosen, delimited_sheets(self._lines)):
            if (finds := _in_sheets([sheet], self._choices)).is_read():
                return finds
            if header := next(filter(is_broken_list_header, sheet.rows[:_TOP_ROWS]), None):
                return _refusal([sheet], Problem("list-lacks-column", line=header.line))
            misshapen = misshapen or finds
        faulty, sound = _Finds(), []
        for sheet in aligned_sheets(["" if is_typed_game(line) else line for line in self._lines]):
            finds = self._with_other_lines(
                sheet := self._chosen(sheet), _crosstables(blocks_of(sheet), self._choices)
            )
            if finds and all(isinstance(table.outcome, Reading) for table in finds.tables):
                sound.append(finds)
                if not _doubts(finds):  # ragged lines may line up by chance
                    break
            faulty = max(faulty, finds, key=lambda found: (found.is_read(), bool(found)))
        if sound:
            is_cut_off = any(map(_lacks_rows, misshapen.tables))  # cutting at blanks only hides that
            return misshapen if is_cut_off else min(sound, key=_doubts)
        if faulty.is_read():
            return faulty
        spaced = self._chosen(spaced_sheet(self._lines))
        is_list = spaced.chosen or any(map(is_list_header, spaced.rows[:_TOP_ROWS]))
        if is_list and (finds := _in_sheets([spaced], self._choices)):
            return finds
        return misshapen or _typed([self._whole], self._choices) or faulty

    def _with_other_lines(self, sheet: Sheet, tables: list[_Table]) -> _Finds:
        """The lines around an aligned table are judged as written, and not as its columns cut them."""
        taken = {
            r.line: r for t in tables for u in t.uses for r in (u.header, *u.rows, *u.harmless) if r.cells
        }
        sheet.rows[:] = [taken.get(row.line, row) for row in self._whole.rows]
        return _Finds([sheet], tables)

    def match_scores(self) -> list[Found]:
        delimited = [[self._chosen(sheet)] for sheet in delimited_sheets(self._lines)]
        aligned = [
            [self._chosen(sheet)] for sheet in (*aligned_sheets(self._lines), spaced_sheet(self._lines))
        ]
        return find_scores(delimited, aligned, [self._whole], self._choices)

    def entries(self) -> _Finds:
        cuts = [*map(self._chosen, delimited_sheets(self._lines)), self._chosen(spaced_sheet(self._lines))]
        finds = next((found for sheet in cuts if (found := _entries([sheet], []))), None)
        return finds or _entries([], [self._whole]) or _Finds(cuts[:1])


def _doubts(finds: _Finds) -> int:
    return sum(len(table.read().warnings) for table in finds.tables)


def _lacks_rows(table: _Table) -> bool:
    facts = table.outcome.problems[0].facts if isinstance(table.outcome, InputError) else {}
    rows, columns = facts.get("rows"), facts.get("columns")
    return isinstance(rows, int) and isinstance(columns, int) and 1 < rows < columns


def _attempt(name: str, read: Callable[[], Reading], uses: Sequence[Use]) -> _Table:
    try:
        return _Table(name, read(), uses)
    except InputError as error:
        return _Table(name, error, uses)


def _refusal(sheets: Sequence[Sheet], problem: Problem) -> _Finds:
    return _Finds(sheets, [_Table("", InputError(problem), ())])


def _crosstables(blocks: Iterable[Block], choices: Choices) -> list[_Table]:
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


def _in_sheets(sheets: Sequence[Sheet], choices: Choices) -> _Finds:
    """The crosstables, and the lists of games that are about other players."""
    parts = [part for sheet in sheets for part in _parts(sheet)]
    tables = _crosstables((block for _, blocks in parts for block in blocks), choices)
    others = [
        (sheet, blocks) for sheet, blocks in parts if not blocks or not all(block.grid for block in blocks)
    ]
    lists = [_listed(name, ledger) for name, ledger in ledgers_in(others, choices)]
    known = [table.outcome for table in tables if isinstance(table.outcome, Reading)]
    if not known:
        return _Finds([sheet for sheet, _ in parts], tables + lists)
    names = {name_key(player.name) for reading in known for player in reading.event.players}
    sound = [(table, table.outcome) for table in lists if isinstance(table.outcome, Reading)]
    new = [t for t, reading in sound if not {name_key(p.name) for p in reading.event.players} <= names]
    games = sum(map(_games, known), Counter[object]()) if sound else Counter()
    repeats = [use for table, reading in sound if _games(reading) <= games for use in table.uses]
    return _Finds([sheet for sheet, _ in parts], tables + new, repeats)


def _games(reading: Reading) -> Counter[object]:
    names = {player.id: name_key(player.name) for player in reading.event.players}
    return Counter(
        frozenset(zip(map(names.get, game.pair), OUTCOMES[game.result], strict=True))
        for game in reading.event.games
        if game.result in OUTCOMES
    )


def _listed(name: str, ledger: Ledger) -> _Table:
    return _attempt(name, ledger.reading, ledger.uses)


def _typed(sheets: Sequence[Sheet], choices: Choices) -> _Finds:
    ledgers = next(filter(None, (typed_events(sheet, choices) for sheet in sheets)), list[Ledger]())
    return _Finds(sheets, [_listed(ledger.name, ledger) for ledger in ledgers])


def _entries(headed: Sequence[Sheet], bare: Sequence[Sheet]) -> _Finds:
    for sheet, read in [*((sheet, headed_entries) for sheet in headed), *((s, bare_entries) for s in bare)]:
        use = Use(sheet)
        try:
            outcome: Reading | InputError | None = read(use)
        except InputError as error:
            outcome = error
        if outcome:
            return _Finds(headed or bare, [_Table("", outcome, [use])])
    return _Finds(headed or bare)


def _team_entries(finds: _Finds) -> list[Found]:
    def read(found: Found) -> Reading:
        reading = found.read()
        return reading._replace(event=entered_as_teams(reading.event))

    return [found._replace(read=partial(read, found)) for found in _found(finds)]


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


def _found(finds: _Finds) -> list[Found]:
    """What only looks like a table, beside one that is, earns a warning and is no event to choose."""
    tables = list(finds.tables or _refusal((), _why_unread(finds.sheets)).tables)
    sound = [(table.name, table.outcome) for table in tables if isinstance(table.outcome, Reading)]
    if len(sound) == len(tables) > 1 and (joined := joined_cycles(sound)):
        tables = [_Table("", joined, [use for table in tables for use in table.uses])]
    events = [table for table in tables if not isinstance(table.outcome, NotATableError)]
    misshapen = [table.outcome for table in tables if isinstance(table.outcome, NotATableError)]
    skipped = tuple(Problem("table-skipped", line=error.problems[0].line) for error in misshapen)

    def read(table: _Table) -> Reading:
        reading = table.read()
        return reading._replace(warnings=reading.warnings + skipped)

    def account(table: _Table) -> Account:
        others = [use for other in tables if other is not table for use in other.uses]
        return Account(finds.sheets, table.uses, [*others, *finds.repeats])

    chosen = events or [tables[0]._replace(name="")]
    return [Found(table.name, partial(read, table), partial(account, table)) for table in chosen]
