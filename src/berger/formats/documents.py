"""Files that have no fixed format: text, web pages and workbooks, searched for tables and lists."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from berger.formats.found import Found, Merges, Reading
from berger.formats.sheets import Sheet
from berger.formats.sheets.delimited import delimited_sheets
from berger.formats.tables.blocks import Block
from berger.formats.tables.entrants import NotATableError
from berger.formats.tables.kinds import read_crosstable, title_of
from berger.formats.tables.locate import blocks_of, is_broken_list_header, is_list_header, side_by_side
from berger.formats.text import split_lines
from berger.model.names import name_key
from berger.model.problems import InputError, Problem

_MOST_TABLES = 500


class _Table(NamedTuple):
    name: str
    outcome: Reading | InputError

    def read(self) -> Reading:
        if isinstance(self.outcome, InputError):
            raise self.outcome
        return self.outcome


def read_workbook(data: bytes, merges: Merges) -> list[Found]:
    from berger.formats.sheets.workbooks import workbook_sheets

    sheets = workbook_sheets(data)
    tables = _tables_in(sheets, merges)
    # Text pasted into a workbook stays in its first column.
    lines = [(row.line, "\t".join(row.cells)) for sheet in sheets[:1] for row in sheet.rows]
    return _found(tables or _typed(lines, merges) or _entries(sheets, [text for _, text in lines]))


def read_document(text: str, merges: Merges) -> list[Found]:
    if _is_page(text):
        return _read_page(text, merges)
    tables = _in_text(text, merges)
    lines = [] if tables else split_lines(text)
    return _found(tables or _entries(_all_splittings(lines), lines))


def _is_page(text: str) -> bool:
    """A whole page, or a table cut out of one, but not a CSV with a tag in a name."""
    if "<" not in text:
        return False
    if text.lstrip().startswith("<"):
        return bool(re.search(r"(?i)<(?:tr|pre|body|html)[\s>]", text))
    return bool(re.search(r"(?i)<tr\b[^<>]*+>\s*+<t[dh]", text))


def _read_page(text: str, merges: Merges) -> list[Found]:
    from berger.formats.sheets.webpage import read_page

    sheets, shown = read_page(text)
    tables = _tables_in(sheets, merges)
    if _is_read(tables):
        return _found(tables)
    if '[White "' in shown:
        from berger.formats.pgn import read_pgn

        return read_pgn([shown.encode()], "utf-8", merges)[0]
    return _found(_in_text(shown, merges) or tables or _entries(sheets, []))


def _is_read(tables: Sequence[_Table]) -> bool:
    """Whether anything has the shape of a table, be its results sound or not."""
    return any(not isinstance(table.outcome, NotATableError) for table in tables)


def _in_text(text: str, merges: Merges) -> list[_Table]:
    """Try the ways of cutting the lines into cells until one shows a table."""
    lines = split_lines(text)
    misshapen: list[_Table] = []
    for sheet in delimited_sheets(lines):
        if _is_read(tables := _tables_in([sheet], merges)):
            return tables
        if header := next(filter(is_broken_list_header, sheet.rows[:20]), None):
            raise InputError(Problem("list-lacks-column", line=header.line))
        misshapen = misshapen or tables
    from berger.formats.lists.chatter import is_typed_game
    from berger.formats.sheets.aligned import aligned_sheets, spaced_sheet

    faulty: list[_Table] = []
    sound: list[list[_Table]] = []
    for sheet in aligned_sheets(["" if is_typed_game(line) else line for line in lines]):
        tables = _crosstables(blocks_of(sheet))
        if tables and all(isinstance(table.outcome, Reading) for table in tables):
            sound.append(tables)
            if not _doubts(tables):  # ragged lines may line up by chance
                break
        faulty = max(faulty, tables, key=lambda found: (_is_read(found), bool(found)))
    if sound:
        is_cut_off = any(map(_lacks_rows, misshapen))  # cutting at blanks only hides that
        return misshapen if is_cut_off else min(sound, key=_doubts)
    if _is_read(faulty):
        return faulty
    spaced = spaced_sheet(lines)
    if any(map(is_list_header, spaced.rows[:20])) and (tables := _tables_in([spaced], merges)):
        return tables
    return misshapen or _typed(list(enumerate(lines, start=1)), merges) or faulty


def _doubts(tables: list[_Table]) -> int:
    return sum(len(table.read().warnings) for table in tables)


def _lacks_rows(table: _Table) -> bool:
    facts = table.outcome.problems[0].facts if isinstance(table.outcome, InputError) else {}
    rows, columns = facts.get("rows"), facts.get("columns")
    return isinstance(rows, int) and isinstance(columns, int) and 1 < rows < columns


def _all_splittings(lines: list[str]) -> Iterator[Sheet]:
    from berger.formats.sheets.aligned import spaced_sheet

    yield from delimited_sheets(lines)
    yield spaced_sheet(lines)


def _attempt(name: str, read: Callable[[], Reading]) -> _Table:
    try:
        return _Table(name, read())
    except InputError as error:
        return _Table(name, error)


def _crosstables(blocks: Iterable[Block]) -> list[_Table]:
    gridded = [(block, block.grid) for block in blocks if block.grid]
    if len(gridded) > _MOST_TABLES:
        raise InputError(Problem("too-many-tables", facts={"limit": _MOST_TABLES}))
    return [_attempt(_label(block), partial(read_crosstable, block, grid)) for block, grid in gridded]


def _label(block: Block) -> str:
    """People know the tables of a workbook by the names of its sheets."""
    title, sheet = title_of(block), block.sheet.name if block.sheet.is_workbook else ""
    return f"{sheet}: {title}" if sheet and title and sheet != title else title or sheet


def _tables_in(sheets: Sequence[Sheet], merges: Merges) -> list[_Table]:
    """The crosstables, and the lists of games that are not just their games over again."""
    sheets = [part for sheet in sheets for part in side_by_side(sheet)]
    blocks = [blocks_of(sheet) for sheet in sheets]
    tables = _crosstables(block for found in blocks for block in found)
    others = [
        (sheet, found) for sheet, found in zip(sheets, blocks, strict=True) if not _has_only_grids(found)
    ]
    lists = _lists(others, merges) if others else []
    known = {
        name_key(p.name) for t in tables if isinstance(t.outcome, Reading) for p in t.outcome.event.players
    }
    if known:
        lists = [t for t in lists if isinstance(t.outcome, Reading) and not _names(t.outcome) <= known]
    return tables + lists


def _has_only_grids(blocks: list[Block]) -> bool:
    return bool(blocks) and all(block.grid for block in blocks)


def _names(reading: Reading) -> set[str]:
    return {name_key(player.name) for player in reading.event.players}


def _lists(sheets: list[tuple[Sheet, list[Block]]], merges: Merges) -> list[_Table]:
    from berger.formats.lists.sections import ledgers_in

    return [_attempt(name, partial(ledger.reading, merges)) for name, ledger in ledgers_in(sheets)]


def _typed(lines: list[tuple[int, str]], merges: Merges) -> list[_Table]:
    from berger.formats.lists.typed import typed_events

    return [_attempt(ledger.name, partial(ledger.reading, merges)) for ledger in typed_events(lines)]


def _entries(sheets: Iterable[Sheet], lines: list[str]) -> list[_Table]:
    from berger.formats.lists.entries import bare_entries, headed_entries

    reading = next(filter(None, map(headed_entries, sheets)), None) or bare_entries(lines)
    if reading is None:
        raise InputError(Problem("unknown-format"))
    return [_Table("", reading)]


def _found(tables: list[_Table]) -> list[Found]:
    """What only looks like a table, beside one that is, earns a warning and is no event to choose."""
    if not _is_read(tables):
        tables[0].read()
    sound = [(table.name, table.outcome) for table in tables if isinstance(table.outcome, Reading)]
    if len(sound) == len(tables) > 1:
        from berger.formats.tables.cycles import joined_cycles

        if joined := joined_cycles(sound):
            tables = [_Table("", joined)]
    misshapen = [table.outcome for table in tables if isinstance(table.outcome, NotATableError)]
    skipped = tuple(Problem("table-skipped", line=error.problems[0].line) for error in misshapen)

    def read(table: _Table) -> Reading:
        reading = table.read()
        return reading._replace(warnings=reading.warnings + skipped)

    return [Found(t.name, partial(read, t)) for t in tables if not isinstance(t.outcome, NotATableError)]
