"""The line with the system, scoring, tie-breaks and edition that our own exports carry."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.formats.found import Reading
from berger.formats.sheets import Sheet
from berger.formats.systems import system_named
from berger.formats.tables.own_notes import with_own_notes
from berger.formats.text import figure
from berger.model.event import Event, Player
from berger.model.limits import MAX_BOARDS
from berger.model.regulations import EDITION_NAMES, Scoring, System
from berger.model.teams import GAME_POINTS, MATCH_POINTS, TeamRules

_NOTE_ROWS = 200


class Summary(NamedTuple):
    system: System | None  # None where the export itself only inferred it
    cycles: int
    scoring: Scoring
    tiebreaks: tuple[str, ...]
    rules: str
    notes: Sequence[str]
    teams: TeamRules | None = None

    def applied_to_teams(self, reading: Reading) -> Reading:
        """The teams stand in for players, whose notes are worded alike."""
        event, read = reading.event, reading.event.regulations.teams
        if self.teams is None or read is None:
            return reading
        rows = tuple(Player(team.id, team.name) for team in event.teams)
        stated = event.team_stated and event.team_stated._replace(  # the primary score is the first column
            rows=tuple(row._replace(points=next(iter(row.figures), None)) for row in event.team_stated.rows)
        )
        stand_in = Event(rows, regulations=event.regulations, stated=stated)
        noted = self.applied_to(reading._replace(event=stand_in)).event
        on_matches = self.teams.primary == MATCH_POINTS
        rules = self.teams._replace(cycles=max(read.cycles, self.cycles))
        return reading._replace(
            event=event._replace(
                regulations=noted.regulations._replace(cycles=event.regulations.cycles, teams=rules),
                teams=tuple(
                    team._replace(
                        withdrawn=row.withdrawn,
                        bonus=row.bonus * on_matches,
                        game_bonus=row.bonus * (not on_matches),
                    )
                    for team, row in zip(event.teams, noted.players, strict=True)
                ),
                team_decisions=noted.decisions,
            )
        )

    def applied_to(self, reading: Reading) -> Reading:
        """What we wrote needs no guessing. In it, only a player who was struck out has no points."""
        event, read = reading.event, reading.event.regulations
        regulations = read._replace(
            system=self.system or read.system,
            system_inferred=read.system_inferred and not self.system,
            cycles=max(read.cycles, self.cycles),
            scoring=self.scoring._replace(pairing_bye=read.scoring.pairing_bye),
            tiebreaks=self.tiebreaks,
            rules=self.rules,
        )
        rows = event.stated.rows if event.stated else ()
        struck = {row.player for row in rows if row.points is None and row.rank is None}
        players = tuple(player._replace(withdrawn=player.id in struck) for player in event.players)
        return reading._replace(
            event=with_own_notes(event._replace(players=players, regulations=regulations), self.notes),
            warnings=tuple(
                w for w in reading.warnings if w.code not in ("scoring-inferred", "table-unusual-result")
            ),
        )


def _codes(listed: str) -> tuple[str, ...]:
    """From "DE, SB", or in Russian from names with their codes in brackets."""
    return tuple(re.findall(r"([^\s,()]+)\)?(?=, |$)", listed.strip()))


def _three_values(text: str) -> list[Fraction]:
    match = re.search(r" \(?([^ –(]+)–([^ –]+)–([^ –)]+)\)?$", text)
    return [value for each in (match.groups() if match else ()) if (value := figure(each)) is not None]


def _team_rules(parts: list[str]) -> TeamRules | None:
    """From "teams on 4 boards · ranked by match points (2–1–0)". Ranking by game points has three parts."""
    boards = re.search(r"\d{1,3}", parts[0]) if len(parts) in (2, 3) else None
    if not boards or not 0 < int(boards[0]) <= MAX_BOARDS or len(values := _three_values(parts[-1])) < 3:
        return None
    win, draw, loss = values
    return TeamRules(int(boards[0]), MATCH_POINTS if len(parts) == 2 else GAME_POINTS, win, draw, loss)


def team_summary_of(sheet: Sheet) -> Summary | None:
    lines = [row.text() for row in sheet.rows if sum(map(bool, row.cells)) == 1]
    return summary_in([*lines[:_NOTE_ROWS], *sheet.notes], of_teams=True)


def summary_in(lines: Sequence[str], *, of_teams: bool = False) -> Summary | None:
    """From "Round robin, 2 cycles · scoring 1–½–0 · tie-breaks: DE, SB · FIDE C.07, 2026 edition"."""
    for line in lines:
        parts = line[:500].split(" · ")
        last = next((index for index, part in enumerate(parts) if "C.07" in part), 0)
        teams = _team_rules(parts[1 : last - 2]) if of_teams and last > 3 else None
        if not (teams if of_teams else last == 3):
            continue
        system, scoring, tiebreaks, edition = parts[0], *parts[last - 2 : last + 1]
        values = _three_values(scoring)
        rules = next((name for name in EDITION_NAMES if name in edition), None)
        if len(values) == 3 and rules:
            cycles = re.search(r"\d{1,3}", system)
            return Summary(
                None if "(" in system else system_named(system.lower()),
                int(cycles[0]) if cycles else 1,
                Scoring(*values),
                _codes(tiebreaks.partition(":")[2]),
                rules,
                lines,
                teams,
            )
    return None
