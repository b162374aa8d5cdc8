"""The lists of games in a file's sheets, joined or parted into events."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from berger.formats.captions import cycle_heading, round_heading, without_round
from berger.formats.choices import Choices
from berger.formats.ledger import Ledger, are_apart
from berger.formats.ledger.repeats import Suspicion
from berger.formats.lists.guessing import guessed_roles
from berger.formats.lists.layout import layout_of
from berger.formats.lists.planner import Roles
from berger.formats.lists.rows import GameRows, group_of
from berger.formats.sheets import Row, Sheet
from berger.formats.tables.blocks import Block
from berger.formats.uses import Use
from berger.model.problems import InputError

# A heading that is nothing but a date.
_DAY = (
    r"(?i)(?:\w+day|понедельник|вторник|среда|четверг|пятница|суббота|воскресенье)?,? ?"
    r"(?:\d\d?[./]\d\d?[./]\d{2,4}|\d\d?(?:st|nd|rd|th)? (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec"
    r"|янв|фев|ма[ря]|апр|ию[нл]|авг|сен|окт|ноя|дек)\w*(?: \d{4})?)$"
)


class _List(NamedTuple):
    sheet: Sheet
    above: list[Row]
    header: Row
    rows: list[Row]
    guessed: Roles

    def titles(self) -> list[str]:
        """The sheet's, and then the line right above the list."""
        line = [row.text() for row in self.above[-1:] if sum(map(bool, row.cells)) <= 2]
        return [*(self.sheet.titles or [self.sheet.name]), *line]

    def event(self) -> str:
        """Lists named after rounds, cycles or days belong to the event that an outer heading names."""
        titles = (
            [t for t in self.sheet.titles if not re.match(_DAY, t)]
            if self.sheet.titles
            else [self.sheet.name]
        )
        whole = (t for t in reversed(titles) if not round_heading(t, anywhere=True) and not cycle_heading(t))
        return next(whole, "")

    def subtitle(self) -> str:
        """Such as «Девочки», or "Open B" in "Open B, round 2". It may name an event."""
        titles = [without_round(title) for title in self.titles() if title != self.event()]
        return titles[-1] if titles else ""


def ledgers_in(sheets: list[tuple[Sheet, list[Block]]], choices: Choices) -> list[tuple[str, Ledger]]:
    """Each with its name."""
    events: dict[str, list[_List]] = {}
    for sheet, blocks in sheets:
        for found in _lists_in(sheet, blocks):
            events.setdefault(found.event(), []).append(found)
    return [
        (name or event, ledger)
        for event, lists in events.items()
        for name, ledger in _parted(lists, choices).items()
        if ledger.games.lines or ledger.problems
    ]


def _lists_in(sheet: Sheet, blocks: list[Block]) -> Iterator[_List]:
    yield from (_List(sheet, b.above, b.header, b.rows, {}) for b in blocks if not b.grid)
    if not blocks and (guess := guessed_roles(sheet)):
        roles, start = guess
        above = sheet.rows[:start]
        header = above.pop() if above and sum(map(bool, above[-1].cells)) > 2 else Row(0, [])
        yield _List(sheet, above, header, sheet.rows[start:], roles)


def _parted(lists: Sequence[_List], choices: Choices) -> dict[str, Ledger]:
    if len({found.subtitle() for found in lists}) > 1:
        titles = {id(row) for found in lists for row in found.above[-1:] if sum(map(bool, row.cells)) == 1}
        bare = [found._replace(rows=[row for row in found.rows if id(row) not in titles]) for found in lists]
        ledgers = _ledgers(bare, choices, by_subtitle=True)
        has_rounds = all(2 * len(ledger.games.lines) > len(ledger.field()) for ledger in ledgers.values())
        if has_rounds and are_apart(list(ledgers.values())):
            return ledgers
    return _ledgers(lists, choices, by_subtitle=False)


def _ledgers(lists: Sequence[_List], choices: Choices, *, by_subtitle: bool) -> dict[str, Ledger]:
    ledgers: dict[str, Ledger] = {}

    def ledger_of(name: str) -> Ledger:
        return ledgers.get(name) or ledgers.setdefault(name, Ledger(choices, name))

    group, sheet = "", None
    for found in lists:
        group, sheet = group if found.sheet is sheet else "", found.sheet
        group = next(filter(None, map(group_of, reversed(found.above[-2:]))), group)
        name = group or (found.subtitle() if by_subtitle else "")
        rounds = (round_heading(title, anywhere=True) for title in reversed(found.titles()))
        use = Use(sheet, found.rows, found.header)
        try:
            layout = layout_of(sheet, found.header, found.rows, found.guessed, use.roles)
        except InputError as error:
            ledger_of(name).problems += error.problems
            ledger_of(name).uses.append(use)
            continue
        rows = GameRows(sheet, found.header, layout, ledger_of)
        rows.add(found.rows, str(next(filter(None, rounds), "")), name, choices.scoring)
        if any(map(cycle_heading, found.titles())) and len(lists) > 1:
            ledger_of(name).suspicion = Suspicion.NONE
    return ledgers
