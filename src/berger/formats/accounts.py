"""The rule that every reader goes through: each line and cell is used, or harmless, or reported as left out.

A reader only says what it used. Whatever remains is judged here, and is harmless unless it looks like a
result or speaks of one.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from berger.formats.choices import Choices, find_column
from berger.formats.found import MOST_PROBLEMS, Found, Reading
from berger.formats.sheets import Row
from berger.formats.text import quoted
from berger.formats.traces import (
    are_results,
    casts_doubt,
    gives_verdict,
    holds_score,
    is_mark,
    names_extra_games,
)
from berger.formats.uses import Account, Use
from berger.model.event import Event
from berger.model.games import Result
from berger.model.problems import InputError, Problem

# Roles whose cells the reader has made sense of one by one, or the user has waved away.
_READ_WHOLE = frozenset({"result", "white-score", "black-score", "winner", "loser", "remark", "ignore"})
_WORD = r"[^\W\d_½]{2,}"


def settled(found: Found, choices: Choices, show: Callable[[Account], object] | None = None) -> Reading:
    """The reading, with a warning for whatever it left out. show gets the account even of a refusal."""
    account = found.account()
    if show:
        show(account)
    _check_choices(account, choices)
    reading = found.read()
    left_out = [problem for use in account.own for problem in _cells_left_out(account, use)]
    left_out += islice(_lines_left_out(account, reading.event), MOST_PROBLEMS)
    unread = [problem for problem in left_out if problem.code in ("line-left-out", "column-left-out")]
    if unread and not _has_results(reading.event):
        facts = {"text": unread[0].facts.get("column") or unread[0].facts["text"]}
        raise InputError(unread[0]._replace(code="results-unread", facts=facts))
    # A chat has much talk, which must not bury what bears on the results.
    warnings = sorted((*left_out, *reading.warnings), key=lambda warning: warning.code == "line-skipped")
    return reading._replace(warnings=tuple(warnings))


def _has_results(event: Event) -> bool:
    return bool(event.totals or event.byes or event.matches) or any(
        g.result is not Result.OPEN for g in event.games
    )


def _check_choices(account: Account, choices: Choices) -> None:
    """A choice that fits nothing, or more than was meant, must not pass unnoticed."""
    for column, _ in choices.columns:
        if all(find_column(sheet.whole or sheet, column) is None for sheet in account.sheets):
            raise InputError(Problem("no-such-column", facts={"column": str(column)}))
    of_others = {use.sheet.key for use in account.others}
    sheets = [sheet for sheet in account.sheets if sheet.is_workbook and sheet.key not in of_others]
    for first, last, named in choices.skip_lines:
        hit = {
            sheet.name: None for sheet in sheets if any(first <= row.line <= last for row in sheet.skipped)
        }
        if len(hit) > 1 and not named:
            facts = {"sheets": tuple(hit)}
            raise InputError(Problem("which-sheet", facts={**facts, "example": f"{next(iter(hit))}!{first}"}))


def _lines_left_out(account: Account, event: Event) -> Iterator[Problem]:
    for use in account.own:
        yield from (Problem("line-skipped", line=r.line, facts={"text": quoted(r.text())}) for r in use.talk)
    fates = account.fates()
    unused = [
        (sheet, row) for sheet in account.sheets for row in sheet.rows if (sheet.key, row.line) not in fates
    ]
    if not unused:
        return
    names = set(re.findall(_WORD, " ".join(player.name for player in event.players).casefold()))
    headers = {tuple(use.header.cells) for use in account.own}  # a long table repeats its own
    results = {(use.sheet.key, c) for use in account.own for c, role in use.roles.items() if role == "result"}
    own = {use.sheet.key for use in account.own}
    has_own_notes = any(use.is_ours for use in account.own)
    for sheet, row in unused:
        has_mark = any((sheet.key, c) in results and is_mark(cell) for c, cell in enumerate(row.cells))
        code = (
            "line-left-out"
            if has_mark
            else _verdict_on(row, names, is_near=len(row.cells) == 1 or sheet.key in own)
        )
        if code and tuple(row.cells) not in headers and not (code == "note-left-out" and has_own_notes):
            account.left_out_lines.add((sheet.key, row.line))
            yield Problem(code, line=row.line, facts={"text": quoted(row.text())})


def _verdict_on(row: Row, names: set[str], *, is_near: bool) -> str | None:
    """The code of the warning for a line that nobody used. A legend, such as "1:0 a win", gets none."""
    text = row.text()[:1000]
    words = re.findall(_WORD, text)
    names_a_player = any(word.casefold() in names or word.casefold()[:-1] in names for word in words)
    if holds_score(text) or any(map(holds_score, row.cells)):
        is_about_people = names_a_player or sum(word[0].isupper() for word in words) > 1
        is_row = (
            any(holds_score(cell) for cell in row.cells[1:] if " " not in cell)
            or sum(map(bool, row.cells)) > 2
            or re.search(r"\w (?:[-–—]|vs\.?) [^\W\d]+ [\d½+-]", text)
        )
        return "line-left-out" if is_about_people or is_row or not words or names_extra_games(text) else None
    # On another sheet, such a row may be a player's wins, draws and losses.
    if words and is_near and re.search(r"[^\W\d]\.?(?:[ ,;\t]+(?:[01½=+x×]|0[.,]5)){3}(?![^\s,;])", text):
        return "line-left-out"
    return "note-left-out" if names_a_player and (casts_doubt(text) or gives_verdict(text)) else None


def _cells_left_out(account: Account, use: Use) -> Iterator[Problem]:
    sheet, header = use.sheet, use.header
    scored = [column for column, cell in enumerate(header.cells) if holds_score(cell)]
    # Several are the headings 1-0, ½-½ and 0-1, and +/- may head the changes of rating.
    if len(scored) == 1 and (
        header.cells[scored[0]] != "+/-" or not any(r.cell(scored[0]) for r in use.rows)
    ):
        account.left_out_lines.add((sheet.key, header.line))
        yield Problem("line-left-out", line=header.line, facts={"text": header.cells[scored[0]][:40]})
    for column in range(max((len(row.cells) for row in use.rows), default=0) if use.roles else 0):
        role, heading = use.roles.get(column), header.cell(column)
        if role in _READ_WHOLE or (sheet.key, column) in account.left_out_columns:
            continue
        cells = [row.cell(column) for row in use.rows]
        if role is None and are_results(heading, cells):
            account.left_out_columns.add((sheet.key, column))
            row = header if heading else use.rows[next(index for index, cell in enumerate(cells) if cell)]
            yield sheet.at(row, column, Problem("column-left-out", facts=sheet.column_facts(header, column)))
            continue
        is_free_text = role is None or (
            role == "detail" and "result" in use.roles.values() and not use.is_ours
        )
        if odd := {cell for cell in set(cells) if holds_score(cell) or (is_free_text and casts_doubt(cell))}:
            account.left_out_columns.add((sheet.key, column))
            row = next(row for row in use.rows if row.cell(column) in odd)
            facts = {**sheet.column_facts(header, column), "text": quoted(row.cell(column))}
            yield sheet.at(row, column, Problem("cell-left-out", facts=facts))
