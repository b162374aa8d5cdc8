"""FIDE's Tournament Report File, TRF-16 and TRF-26."""

import re
from collections import defaultdict
from functools import partial

from berger.formats.cards import Card, byes_of, games_of, tally_of
from berger.formats.choices import Choices
from berger.formats.found import Found, Reading, check_field
from berger.formats.sheets import sheet_of_lines
from berger.formats.text import split_lines, tidy
from berger.formats.totals import implied_scoring
from berger.formats.trf.decisions import decisions_of
from berger.formats.trf.headers import Records, header_warnings, info_of, regulations_of
from berger.formats.trf.national import with_national_ratings
from berger.formats.trf.pairing import with_pairing_records
from berger.formats.trf.players import read_players
from berger.formats.trf.points import stated_points, with_announced_byes
from berger.formats.trf.rosters import has_teams
from berger.formats.trf.teams import RECORDS_OF_TEAMS, with_team_records
from berger.formats.uses import Account, Use
from berger.model.event import Event, Stated
from berger.model.games import Game, PlayerId, Result
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations, System

# The codes of TRF-26, the extensions of pairing programs, comments, and a federation's line about a player.
_RECORD = r"(?i)(?:[0-3]\d[23]|240|25\d|260|299|3[0-3]0|80[12]|XX\w|BB\w)\b|###|[A-Z]{3} [ \d]{3}\d "


def read_trf(text: str, choices: Choices) -> Found:
    sheet = choices.applied_to(sheet_of_lines(enumerate(split_lines(text.replace("\u00a0", " ")), start=1)))
    records: Records = defaultdict(list)
    use = Use(sheet)
    for row in sheet.rows:
        line = row.cells[0].lstrip(" \t\ufeff").rstrip("\x1a")
        records[line[:3].upper()].append((row.line, line.expandtabs() if "\t" in line else line))
        if line.startswith("001") or re.match(_RECORD, line):
            use.rows.append(row)
    name = tidy(records["012"][0][1][4:]) if records["012"] else ""
    return Found(name, partial(_read, records, choices), partial(Account, [sheet], [use]))


def _read(records: Records, choices: Choices) -> Reading:
    if not has_teams(records):
        return _of_players(records)[0]
    reading, cards = _of_players(defaultdict(list, records | {code: [] for code in RECORDS_OF_TEAMS}))
    if choices.teams is False:  # the file's tie-breaks are for the teams
        regulations = reading.event.regulations._replace(tiebreaks=Regulations().tiebreaks)
        return reading._replace(event=reading.event._replace(regulations=regulations))
    try:
        return reading._replace(event=with_team_records(reading.event, cards, records))
    except InputError as error:
        if choices.teams:
            raise
        return reading._replace(warnings=(*reading.warnings, Problem("teams-left-out"), error.problems[0]))


def _of_players(records: Records) -> tuple[Reading, list[Card]]:
    if not records["001"]:
        raise InputError(Problem("trf-no-players"))
    regulations = regulations_of(records)
    check_field(len(records["001"]), regulations.system)
    players, cards, rows, warnings = read_players(records["001"])
    players, info, notes = with_national_ratings(players, info_of(records), records)
    warnings += notes
    cards = with_announced_byes(cards, records["240"])
    games = games_of(cards)
    scoring, awards, bonuses = stated_points(records, cards)
    if scoring is None:
        # Totals that hold abnormal points tell nothing of the scoring.
        is_under_way = records["240"] or (games and games[-1].result is Result.OPEN)
        unsure = bonuses.keys() | (_with_later_byes(cards, games) if is_under_way else ())
        totals = [None if awards or row.player in unsure else row.points for row in rows]
        scoring, notes = implied_scoring(zip(map(tally_of, cards), totals, strict=True))
        if regulations.system is System.ROUND_ROBIN:  # where a bye is worth nothing in any case
            scoring = scoring._replace(pairing_bye=None)
            notes = [note for note in notes if note.code != "bye-value-inferred"]
        warnings += notes
    cycles = max(regulations.cycles, max((game.cycle for game in games), default=1))
    event = Event(
        tuple(p._replace(bonus=bonuses[p.id]) if p.id in bonuses else p for p in players),
        games,
        regulations._replace(scoring=scoring, cycles=cycles),
        info,
        byes_of(cards),
        awards=awards,
        decisions=decisions_of(records, {player.id for player in players}),
        stated=Stated(rows=tuple(rows), names_tiebreaks=bool(records["202"] or records["212"])),
    )
    if regulations.system is not System.ROUND_ROBIN:
        event = with_pairing_records(event, records)
    return Reading(event, (*header_warnings(records), *warnings), "trf"), cards


def _with_later_byes(cards: list[Card], games: tuple[Game, ...]) -> set[PlayerId]:
    """Some programs count a bye before its round has a result, and some do not."""
    played = next((game.round or 0 for game in reversed(games) if game.result is not Result.OPEN), 0)
    return {card.player for card in cards if card.marks[played:].strip(" Z")}
