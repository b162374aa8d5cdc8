"""Match scores as people write them, and the event that a number of them make."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from berger.formats.found import Reading, refuse
from berger.formats.teams.fixtures import with_cycles, with_teams
from berger.formats.text import plain
from berger.model.event import Event, Info
from berger.model.games import Bye, Result
from berger.model.numbers import parse_number
from berger.model.problems import Problem
from berger.model.regulations import Regulations, System
from berger.model.team_integrity import about_match
from berger.model.teams import Match, Team, TeamRules

Side = Fraction | str  # one team's game points, or + or - for a forfeited match
NUMBER = r"(?:\d{1,3} ?(?:½|(?<= )1/2)|½|1/2|\d{1,3}(?:[.,]\d{1,2})?)"
SCORE = rf"(?:{NUMBER} ?[-–—−:] ?{NUMBER}|[-–—−+] ?[:/] ?[-–—−+]|\+ ?[-–—−]|[-–—−] ?\+)"
_RULINGS = {
    ("+", "-"): Result.FIRST_WINS_BY_FORFEIT,
    ("-", "+"): Result.SECOND_WINS_BY_FORFEIT,
    ("-", "-"): Result.DOUBLE_FORFEIT,
}


def side_of(text: str) -> Side | None:
    text = text.strip()
    if re.fullmatch(NUMBER, text):
        return parse_number(text)
    return plain(text) if plain(text) in ("+", "-") else None


def sides_of(text: str) -> tuple[Side, Side] | None:
    """From 2½:1½, 2.5-1.5 or +:-."""
    text = text.strip("() ")
    if not re.fullmatch(SCORE, text):
        return None
    numbers = re.fullmatch(rf"({NUMBER}) ?[-–—−:] ?({NUMBER})", text)
    first, second = map(side_of, numbers.groups() if numbers else (text[0], text[-1]))
    return None if first is None or second is None else (first, second)


def with_sides(match: Match, first: Side, second: Side) -> Match | None:
    """None if the two contradict each other."""
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return match._replace(score=(first, second))
    ruling = _RULINGS.get((str(first), str(second)))
    return match._replace(ruling=ruling) if ruling else None


def scored_event(
    name: str,
    teams: Sequence[Team],
    matches: Sequence[tuple[Match, int]],
    byes: Sequence[Bye] = (),
    *,
    cycles: int | None = None,
) -> Reading:
    """Each match comes with its line. With `cycles` it is a square table, whose matches know their cycle."""
    names = {team.id: team.name for team in teams}
    if cycles is None:
        matches = sorted(matches, key=lambda each: each[0].round or 0)
        numbered = with_cycles(match for match, _ in matches)
        matches = [(match, line) for match, (_, line) in zip(numbered, matches, strict=True)]
    refuse(list(_clashes(matches, names)))
    sums = Counter(sum(match.score) for match, _ in matches if match.score and any(match.score))
    rules = TeamRules(ceil(max(sums, default=TeamRules().boards)), cycles=cycles or 1)
    regulations = Regulations(System.ROUND_ROBIN, system_inferred=True) if cycles else Regulations()
    event = Event((), regulations=regulations, info=Info(name), team_byes=tuple(byes))
    event = with_teams(event, teams, [match for match, _ in matches], rules)
    usual = max(sums, key=lambda total: (sums[total], total), default=0)
    warnings = [
        _about("score-unusual", match, names, own=match.score[0], other=match.score[1], usual=usual)._replace(
            line=line
        )
        for match, line in matches
        if match.score and sum(match.score) not in (0, usual)
    ]
    return Reading(event, tuple(warnings), "crosstable" if cycles else "games")


def _about(code: str, match: Match, names: dict[int, str], **facts: Fraction | int) -> Problem:
    return about_match(code, (names[match.first], names[match.second]), match.round, **facts)


def _clashes(matches: Sequence[tuple[Match, int]], names: dict[int, str]) -> Iterator[Problem]:
    seated = set()
    for match, line in matches:
        if match.first == match.second:
            yield _about("team-meets-itself", match, names)._replace(line=line)
            continue
        for team in match.pair if match.round else ():
            if (match.round, team) in seated:
                yield Problem("team-twice-in-round", line=line, round=match.round, players=(names[team],))
            seated.add((match.round, team))
