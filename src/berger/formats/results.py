"""An event from results that a program already holds."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from berger.formats.choices import NO_CHOICES, Choices
from berger.formats.found import Reading, refuse
from berger.formats.ledger import Ledger
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side
from berger.formats.ledger.rounds import stated_rounds
from berger.formats.sheets import Row, Sheet
from berger.formats.teams.lists import MatchList
from berger.formats.teams.scores import sides_of
from berger.formats.text import quoted, tidy
from berger.formats.uses import Use
from berger.model.event import Event, Player
from berger.model.problems import InputError, Problem

# How Python, numpy and pandas spell a missing value. A plain str of these letters is a name.
_MISSING = {"nan", "NaN", "<NA>", "NaT"}
_KEYS = ("round", "white", "black", "result")


def from_results(rows: Iterable[object], choices: Choices = NO_CHOICES) -> Reading:
    """Each row is (white, black, result) or (round, white, black, result), or has fields of those names.

    A result is spelt as in any list of games, and None is a game not yet played. Problems give the
    row's position as their line.
    """
    if choices.teams:
        return _of_teams(rows, choices)
    ledger = Ledger(choices)
    ledger.suspicion = min(ledger.suspicion, Suspicion.SAME_ROUND)  # a program pastes nothing twice
    for line, row in enumerate(rows, start=1):
        cells = [_cell(value) for value in _values(row)]
        if len(cells) == 3 or (len(cells) == 4 and not _starts_with_players(cells)):
            round_, white, black, result = ["", *cells][-4:]
            ledger.add(Side(white), Side(black), result, round_, line)
        else:
            ledger.fault(Problem("bad-row", line=line, facts={"text": quoted(repr(row))}))
    return ledger.reading()


def _of_teams(rows: Iterable[object], choices: Choices) -> Reading:
    """The same rows, with a match score such as "2.5-1.5" for the result."""
    matches = MatchList(Use(Sheet([])))
    matches.has_colours = True
    for line, values in enumerate(rows, start=1):
        row = Row(line, [_cell(value) for value in _values(values)])
        round_, white, black, score = ["", "", "", "", *row.cells][-4:]
        if len(row.cells) in (3, 4) and (sides_of(score) or score in ("", "*")):
            matches.add(row, white, black, sides_of(score), stated_rounds([round_])[0])
        else:
            matches.refuse_line(row)
    refuse(matches.problems)
    if reading := matches.reading(choices.merges):
        return reading
    raise InputError(Problem("no-games"))


def from_names(names: Iterable[object]) -> Event:
    players = tuple(Player(row, _cell(name)) for row, name in enumerate(names, start=1))
    if nameless := [Problem("name-missing", line=player.id) for player in players if not player.name]:
        raise InputError(*nameless)
    return Event(players)


def _values(row: Any) -> Iterable[object]:
    """By name where the row names its fields, and else in order. Nothing for what is no row."""
    if isinstance(row, str | bytes | Set) or not (isinstance(row, Iterable) or _field_names(row)):
        return []
    names = [str(name).casefold() for name in _field_names(row)]
    values = row.values() if isinstance(row, Mapping) else row
    if set(names) >= set(_KEYS[1:]):
        by_name = dict(zip(names, values, strict=True))
        return [by_name.get(key) for key in _KEYS]
    return [] if isinstance(row, Mapping) else values


def _field_names(row: Any) -> Iterable[object]:
    if hasattr(row, "keys"):  # a mapping, a pandas series or a row of sqlite3
        return list(row.keys())
    return getattr(row, "_fields", None) or getattr(getattr(row, "dtype", None), "names", None) or ()


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    if text in _MISSING and type(value) is not str:
        return ""
    # One missing value turns a column of whole numbers into floats.
    return tidy(text.removesuffix(".0") if text.removesuffix(".0").isdecimal() else text)


def _starts_with_players(cells: Sequence[str]) -> bool:
    """As (white, black, 1, 0) does, whose third cell would be taken for a name."""
    first, _, third, _ = (any(map(str.isalpha, cell)) for cell in cells)
    return first and not third and not any(stated_rounds(cells[:1]))
