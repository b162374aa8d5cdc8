"""Records 310 and 013: the teams with their rosters, and the totals that 310 states."""

import re
from collections.abc import Iterator

from berger.formats.text import figure, tidy, whole
from berger.formats.trf.headers import Record, Records, bad_record
from berger.model.event import Stated, StatedColumn, StatedRow
from berger.model.team_view import score_code
from berger.model.teams import SCORES, Team

_NAME_END_310, _NAME_END_013 = 40, 36
_NUMBERS = r"(?:[ \d]{3}\d(?: |$))*"
_AFTER_310 = re.compile(rf" .{{5}} [ \d]{{6}} ([ \d.,-]{{6}}) ([ \d.,-]{{6}}) ([ \d]{{3}})  ({_NUMBERS}) *")
_SHORTEST_310 = 33  # of what follows the name, up to the roster


def has_teams(records: Records) -> bool:
    return bool(records["310"] or records["013"])


def read_rosters(records: Records) -> tuple[list[Team], Stated | None]:
    if not records["310"]:
        return [_team_013(record, number) for number, record in enumerate(records["013"], start=1)], None
    teams, rows = zip(*map(_team_310, records["310"]), strict=True)
    columns = tuple(StatedColumn(score, score_code(score)) for score in SCORES)
    names_tiebreaks = bool(records["202"] or records["212"])
    return sorted(teams, key=lambda team: team.id), Stated(columns, rows, names_tiebreaks)


def _name_ends(line: str, usual: int) -> Iterator[int]:
    """Writers pad a name by bytes or by characters, and editors lengthen it."""
    yield len(line.encode()[:usual].decode(errors="ignore"))
    yield from range(usual, min(len(line), 2 * usual))
    yield usual


def _team_310(record: Record) -> tuple[Team, StatedRow]:
    line, number = record[1].rstrip(), whole(record[1][3:8].strip())
    for end in _name_ends(line, _NAME_END_310) if number else ():
        if number and (fields := _AFTER_310.fullmatch(line[end:].ljust(_SHORTEST_310))):
            team = Team(number, tidy(line[8:end]), number, _roster(fields[4]))
            totals = tuple(figure(text.strip()) for text in fields.group(1, 2))
            return team, StatedRow(number, whole(fields[3].strip()) or None, figures=totals)
    raise bad_record(record)


def _team_013(record: Record, number: int) -> Team:
    line = record[1].rstrip()
    for end in _name_ends(line, _NAME_END_013):
        if line[end:] and re.fullmatch(_NUMBERS, line[end:]):
            return Team(number, tidy(line[4:end]), number, _roster(line[end:]))
    name, *numbers = re.split(r"  +(?=[\d ]+$)", line[4:], maxsplit=1)  # not in their columns
    return Team(number, tidy(name), number, _roster("".join(numbers)))


def _roster(text: str) -> tuple[int, ...]:
    return tuple(number for word in text.split() if (number := whole(word)))
