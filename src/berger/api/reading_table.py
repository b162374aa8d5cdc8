"""The user's own table, marked with what the reading made of each line and column."""

from collections.abc import Iterable, Sequence

from berger.api.words import Json
from berger.formats.choices import GAME_ROLES, PLAYER_ROLES
from berger.formats.sheets import Row, Sheet, column_letters
from berger.formats.uses import Account, Fate, Use
from berger.model.problems import Problem
from berger.report.language import Language, marked

ROLE_NAMES = {
    "name": marked("Names"),
    "rating": marked("Ratings"),
    "club": marked("Club or school"),
    "birth": marked("Years of birth"),
    "points": marked("Stated points"),
    "rank": marked("Stated place"),
    "detail": marked("Other details"),
    "white": marked("White's name"),
    "black": marked("Black's name"),
    "result": marked("Game results"),
    "white-score": marked("White's score"),
    "black-score": marked("Black's score"),
    "winner": marked("Winner's name"),
    "round": marked("Round number"),
    "ignore": marked("Leave out"),
    # The user cannot choose the rest.
    **dict.fromkeys(("number", "start"), marked("Numbers")),
    "tiebreak": marked("Stated tie-break"),
    "loser": marked("Loser's name"),
    "remark": marked("Remarks"),
    **dict.fromkeys(("title", "federation", "sex", "fide_id", "national_id"), marked("Other details")),
}
_TOP_ROWS, _MARKED_ROWS, _MOST_COLUMNS, _MOST_RESULTS, _MOST_SHEETS, _LONGEST_CELL = 40, 60, 50, 24, 16, 200
_ODD = ("left-out", "skipped", "fault", "warned")
_NOT_READ = ("play-off-skipped", "game-copied", "game-repeated")  # the reader saw them, and counted nothing


def view(account: Account | None, problems: Sequence[Problem], lang: Language, *, is_refused: bool) -> Json:
    return {
        "tables": _tables(account, problems, lang, is_refused) if account else [],
        "offers": list(_offers(problems, lang)),
    }


def _offers(problems: Sequence[Problem], lang: Language) -> Iterable[Json]:
    """The choices, that would settle these problems."""
    by_code = {problem.code: problem for problem in problems}
    for code, role in (("which-names", "name"), ("which-results", "result")):
        facts = by_code[code].facts if code in by_code else {}
        names, numbers = facts.get("columns"), facts.get("numbers")
        if isinstance(names, tuple) and isinstance(numbers, tuple):
            options = [[int(number), role] for number in numbers]
            yield from ({"label": n, "choice": {"columns": [o]}} for n, o in zip(names, options, strict=True))
            if role == "result":
                yield {"label": lang.text("Count them all"), "choice": {"columns": options}}
    sums = by_code.get("table-sums")
    if in_points := by_code.get("result-in-points") or (sums if sums and sums.facts["games"] == 2 else None):
        win = in_points.facts.get("win", 2)
        yield {"label": lang.text("Score {win}–1–0", win=win), "choice": {"scoring": f"{win},1,0"}}
    if by_code.keys() & {"game-contradicted", "game-repeated-differs", "game-copied", "game-repeated"}:
        yield {"label": lang.text("Count every listed game"), "choice": {"countRepeats": True}}


def _tables(account: Account, problems: Sequence[Problem], lang: Language, is_refused: bool) -> list[Json]:
    fates = account.fates()
    marks = {} if is_refused else {p.line: "warned" for p in problems}
    marks |= {p.line: "left-out" for p in problems if p.code in _NOT_READ}
    for problem in problems if is_refused else ():
        other = problem.facts.get("other_line")
        marks |= dict.fromkeys([problem.line, other if isinstance(other, int) else None], "fault")
    tables = []
    for sheet in account.sheets:
        uses = [use for use in account.own if use.sheet.key == sheet.key]
        rows = []
        for row in sorted([*sheet.rows, *sheet.skipped]):
            fate = fates.get((sheet.key, row.line), Fate.HARMLESS)
            is_markable = fate is Fate.USED or (fate is Fate.HARMLESS and is_refused)
            rows.append((row, marks.get(row.line, fate.value) if is_markable else fate.value))
        if rows and (uses or (is_refused and not account.own) or any(fate in _ODD for _, fate in rows)):
            tables.append(_table(account, sheet, uses, rows, lang))
        if len(tables) == _MOST_SHEETS:
            break
    return tables


def _table(
    account: Account, sheet: Sheet, uses: list[Use], rows: list[tuple[Row, str]], lang: Language
) -> Json:
    start = next((index for index, (_, fate) in enumerate(rows) if fate in ("header", "used")), 0)
    odd = [index for index, (_, fate) in enumerate(rows) if fate in _ODD][:_MARKED_ROWS]
    top = range(max(start - 3, 0), min(start + _TOP_ROWS, len(rows))) if uses or not account.own else ()
    shown = sorted({*top, *odd})
    roles = {column: role for use in reversed(uses) for column, role in use.roles.items()} | dict(
        sheet.chosen
    )
    width = max(len(rows[index][0].cells) for index in shown)
    hidden = [column for column in range(width) if roles.get(column) == "result"][_MOST_RESULTS:]
    columns = sorted(set(range(width)) - set(hidden))[:_MOST_COLUMNS] if width > 1 and top else []
    is_list = {"white", "black"} <= set(roles.values())
    is_crosstable = not is_list and any(list(use.roles.values()).count("result") > 1 for use in uses)
    offered = (*(() if is_list else PLAYER_ROLES), *(() if is_crosstable else GAME_ROLES), "ignore")
    return {
        "name": sheet.name if len(account.sheets) > 1 else "",
        "roles": [[role, lang.text(ROLE_NAMES[role])] for role in offered],
        "columns": [
            {
                "number": sheet.offset + column + 1,
                "letter": column_letters(sheet.offset + column),
                "role": roles.get(column, ""),
                "label": lang.text(ROLE_NAMES.get(roles.get(column, ""), marked("Not used"))),
                "leftOut": (sheet.key, column) in account.left_out_columns,
            }
            for column in columns
        ],
        "rows": [_row(sheet, *rows[index], columns) for index in shown],
        "more": len(rows) - len(shown) if top else 0,
    }


def _row(sheet: Sheet, row: Row, fate: str, columns: list[int]) -> Json:
    is_whole = not columns or (sum(map(bool, row.cells)) == 1 and fate not in ("used", "header"))
    cells = [row.text()] if is_whole else map(row.cell, columns)
    return {
        "line": row.line,
        "key": f"{sheet.name}!{row.line}" if sheet.is_workbook else str(row.line),
        "fate": fate,
        "cells": [cell[:_LONGEST_CELL] for cell in cells],
    }
