"""Files that have no fixed format: text, web pages and workbooks, and the ways of cutting them into cells."""

import re
from functools import partial

from berger.formats.choices import Choices
from berger.formats.decoding import UTF_8
from berger.formats.found import Found, Reading
from berger.formats.pgn import read_pgn
from berger.formats.search import (
    Attempt,
    Finds,
    crosstables_in,
    entries_in,
    events_of,
    refusal,
    tables_in,
    team_entries_of,
    typed_in,
)
from berger.formats.sheets import Sheet, sheet_of_lines
from berger.formats.sheets.aligned import aligned_sheets, spaced_sheet
from berger.formats.sheets.delimited import delimited_sheets
from berger.formats.sheets.webpage import read_page
from berger.formats.tables.locate import blocks_of, is_broken_list_header, is_list_header
from berger.formats.tables.own_report import crosstable_alone
from berger.formats.tables.summary import summary_in, team_summary_of
from berger.formats.teams.documents import find_scores
from berger.formats.text import split_lines
from berger.formats.typed.chatter import is_typed_game
from berger.model.problems import InputError, Problem

_TOP_ROWS = 20


def read_workbook(data: bytes, choices: Choices) -> list[Found]:
    # Both import zipfile, which takes longer than a small table and is a further download on the page.
    from berger.formats.sheets.formulas import uncalculated_formulas
    from berger.formats.sheets.workbooks import workbook_sheets

    sheets = list(map(choices.applied_to, crosstable_alone(workbook_sheets(data))))
    if choices.teams or (choices.teams is None and any(map(team_summary_of, sheets))):
        return find_scores([sheets], [], sheets, choices) or team_entries_of(entries_in(sheets, sheets[:1]))
    # Text pasted into a workbook stays in its first column.
    finds = tables_in(sheets, choices) or typed_in(sheets, choices) or entries_in(sheets, sheets[:1])
    if not (formulas := uncalculated_formulas(data)):
        return events_of(finds)
    try:
        return [found._replace(read=partial(_read_despite, formulas, found)) for found in events_of(finds)]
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
    if choices.teams is None and _is_our_team_table(text):
        choices = choices._replace(teams=True)
    if _is_page(text):
        return _read_page(text, choices)
    lines = _Text(text, choices)
    if choices.teams:
        return lines.match_scores() or team_entries_of(lines.entries())
    return events_of(lines.search() or lines.entries())


def _is_our_team_table(text: str) -> bool:
    """It would otherwise pass for players who met several times, and be ranked by game points."""
    return "C.07" in text and bool(summary_in(re.split(r"[\r\n<>]", text.replace("\\", "")), of_teams=True))


def _is_page(text: str) -> bool:
    """A whole page, or a table cut out of one, but not a CSV with a tag in a name."""
    if "<" not in text:
        return False
    if text.lstrip().startswith("<"):
        return bool(re.search(r"(?i)<(?:tr|pre|body|html)[\s>]", text))
    return bool(re.search(r"(?i)<tr\b[^<>]*+>\s*+<t[dh]", text))


def _read_page(text: str, choices: Choices) -> list[Found]:
    page = read_page(text)
    *sheets, outside = map(choices.applied_to, crosstable_alone([*page.tables, page.outside]))
    if choices.teams and '[White "' not in page.shown:
        found = find_scores([sheets], [], [], choices) or _Text(page.shown, choices).match_scores()
        return found or team_entries_of(entries_in(sheets, []))
    finds = tables_in(sheets, choices)
    if finds.is_read():
        return events_of(finds._replace(sheets=[*finds.sheets, outside]))
    if '[White "' in page.shown:
        return read_pgn([page.shown.encode()], UTF_8, choices)[0]
    in_text = _Text(page.shown, choices).search()
    return events_of(in_text if in_text.is_read() else finds or entries_in(sheets, []) or in_text or finds)


class _Text:
    """Lines, and the ways of cutting them into cells."""

    def __init__(self, text: str, choices: Choices) -> None:
        self._choices, self._lines = choices, split_lines(text)
        sheet = sheet_of_lines(enumerate(self._lines, start=1))
        self._whole = choices.applied_to(crosstable_alone([sheet])[0])._replace(chosen={})
        for line in {row.line for row in sheet.rows} - {row.line for row in self._whole.rows}:
            self._lines[line - 1] = ""

    def _chosen(self, sheet: Sheet) -> Sheet:
        return self._choices.applied_to(sheet)._replace(skipped=self._whole.skipped, notes=self._whole.notes)

    def search(self) -> Finds:
        """Try each way until one shows a table."""
        misshapen = Finds()
        for sheet in map(self._chosen, delimited_sheets(self._lines)):
            if (finds := tables_in([sheet], self._choices)).is_read():
                return finds
            if header := next(filter(is_broken_list_header, sheet.rows[:_TOP_ROWS]), None):
                return refusal([sheet], Problem("list-lacks-column", line=header.line))
            misshapen = misshapen or finds
        faulty, sound = Finds(), []
        for sheet in aligned_sheets(["" if is_typed_game(line) else line for line in self._lines]):
            finds = self._with_other_lines(
                sheet := self._chosen(sheet), crosstables_in(blocks_of(sheet), self._choices)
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
        if is_list and (finds := tables_in([spaced], self._choices)):
            return finds
        return misshapen or typed_in([self._whole], self._choices) or faulty

    def _with_other_lines(self, sheet: Sheet, tables: list[Attempt]) -> Finds:
        """The lines around an aligned table are judged as written, and not as its columns cut them."""
        taken = {
            r.line: r for t in tables for u in t.uses for r in (u.header, *u.rows, *u.harmless) if r.cells
        }
        sheet.rows[:] = [taken.get(row.line, row) for row in self._whole.rows]
        return Finds([sheet], tables)

    def match_scores(self) -> list[Found]:
        delimited = [[self._chosen(sheet)] for sheet in delimited_sheets(self._lines)]
        aligned = [
            [self._chosen(sheet)] for sheet in (*aligned_sheets(self._lines), spaced_sheet(self._lines))
        ]
        return find_scores(delimited, aligned, [self._whole], self._choices)

    def entries(self) -> Finds:
        cuts = [*map(self._chosen, delimited_sheets(self._lines)), self._chosen(spaced_sheet(self._lines))]
        finds = next((found for sheet in cuts if (found := entries_in([sheet], []))), None)
        return finds or entries_in([], [self._whole]) or Finds(cuts[:1])


def _doubts(finds: Finds) -> int:
    return sum(len(table.read().warnings) for table in finds.tables)


def _lacks_rows(table: Attempt) -> bool:
    facts = table.outcome.problems[0].facts if isinstance(table.outcome, InputError) else {}
    rows, columns = facts.get("rows"), facts.get("columns")
    return isinstance(rows, int) and isinstance(columns, int) and 1 < rows < columns
