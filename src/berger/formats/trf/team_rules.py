"""The records that say how a team event is scored: 192, 212, 299, 320, 352 and 362."""

import re
from collections.abc import Iterator
from fractions import Fraction

from berger.formats.text import figure, whole
from berger.formats.trf.headers import Record, Records, bad_record, first_data
from berger.formats.trf.points import start_numbers
from berger.model.event import Event
from berger.model.games import OUTCOMES, Outcome
from berger.model.scoresheets import scoresheets
from berger.model.team_view import score_code
from berger.model.teams import SCORES, TeamAward, TeamId, TeamRules

_KINDS_299 = dict(zip(Outcome, "WDL+-PFHZ", strict=True))
_MATCH_POINTS = {"TW": "win", "TD": "draw", "TL": "loss"}
# After the type: FIDE's columns, the tighter ones of Sharly Chess, and fields parted by blanks.
_LAYOUTS_299 = (
    r"  ([ \d.,+-]{4})  ([ \d.,+-]{4})  ([ \d]{3})( [ \d]*)",
    r" ([ \d.,+-]{4}) ([ \d.,+-]{4}) ([ \d]{3})( [ \d]*)",
    r" ++([-+]?[\d.,]++) ++([-+]?[\d.,]++) ++(\d*+)([ \d]*)",
)


def team_rules(records: Records, tiebreaks: tuple[str, ...]) -> TeamRules:
    """Without record 352 the number of boards is 0, and is left to the matches."""
    colours = "".join(first_data(records, "352")[1].upper().split())
    if colours.strip("WB"):
        raise bad_record(records["352"][0])
    named = [word for word in first_data(records, "192")[1].upper().split("_") if word in SCORES]
    named += [score for score in SCORES if score_code(score) in tiebreaks[:1]]
    rules = TeamRules(len(colours), [*named, *SCORES][0])
    if colours != ("WB" * len(colours))[: len(colours)]:
        rules = rules._replace(colours=colours)
    for record in records["362"]:
        words = re.findall(r"[A-Z]+|[^A-Z\s=]+", record[1][3:].upper())
        for key, text in zip(words[::2], [*words[1::2], ""], strict=False):
            if key not in _MATCH_POINTS or (value := figure(text)) is None:
                raise bad_record(record)
            rules = rules._replace(**{_MATCH_POINTS[key]: value})  # type: ignore[arg-type]
    for record in records["320"]:
        line = record[1]
        rules = rules._replace(
            bye_match_points=_points(line[3:8], record), bye_game_points=_points(line[8:13], record)
        )
    return rules


def _points(text: str, record: Record) -> Fraction | None:
    if (points := figure(text.strip())) is None and text.strip():
        raise bad_record(record)
    return points


def with_abnormal_points(event: Event, records: list[Record]) -> Event:
    """Record 299: with a type it replaces what such a round is worth, and without one it is a bonus."""
    teams = {team.id: team for team in event.teams}
    awards: dict[tuple[TeamId, int], TeamAward] = {}
    for record in records:
        line = record[1].ljust(24) + " "
        kind = line[4].strip().upper().replace("U", "P")
        fields = next(filter(None, (re.fullmatch(layout, line[5:]) for layout in _LAYOUTS_299)), None)
        if fields is None or kind not in "".join(_KINDS_299.values()):
            raise bad_record(record)
        match_points, game_points = (_points(text, record) for text in fields.group(1, 2))
        named = start_numbers(fields[4], record, set(teams)) or list(teams)
        for team in () if kind else map(teams.__getitem__, named):
            teams[team.id] = team._replace(
                bonus=team.bonus + (match_points or 0), game_bonus=team.game_bonus + (game_points or 0)
            )
        for id_, round_, outcome in _outcomes(event) if kind else ():
            if id_ in named and _KINDS_299[outcome] == kind and whole(fields[3].strip()) in (None, 0, round_):
                awards[id_, round_] = TeamAward(id_, round_, match_points, game_points)
    return event._replace(teams=tuple(teams.values()), team_awards=tuple(awards.values()))


def _outcomes(event: Event) -> Iterator[tuple[TeamId, int, Outcome]]:
    for sheet in scoresheets(event).values():
        for team, outcome in zip(sheet.match.pair, OUTCOMES.get(sheet.result, ()), strict=False):
            yield team, sheet.match.round or 0, outcome
    yield from ((bye.player, bye.round or 0, bye.outcome) for bye in event.team_byes)
