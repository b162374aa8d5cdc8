"""The library: a thin, stable face on the engine. docs/library.md is its manual."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

from berger.api import schedule as schedules
from berger.api import swiss, swiss_audit
from berger.api.library import arguments
from berger.api.library.boards import BoardResult
from berger.api.library.event import Event, Game, Match, Player, Regulations, Team
from berger.api.library.pairing import Pairing
from berger.api.library.report import Category, Prize, Report, Season, SeasonRow
from berger.api.library.results import (
    Audit,
    Chances,
    Difference,
    Encounter,
    Explanation,
    Outlook,
    RatingChange,
    Working,
)
from berger.api.library.series import groups, next_event, season
from berger.api.library.table import Row, Standings
from berger.api.loading import File, load, read_source, with_scoring
from berger.api.words import speaking, worded
from berger.formats.choices import NO_CHOICES, Choices
from berger.formats.found import Reading
from berger.formats.results import from_names, from_results
from berger.model.problems import InputError
from berger.ranking.options import Number, Options
from berger.report.language import language

__all__ = [
    "Audit",
    "BoardResult",
    "Category",
    "Chances",
    "Difference",
    "Encounter",
    "Event",
    "Explanation",
    "Game",
    "InputError",
    "Match",
    "Outlook",
    "Pairing",
    "Player",
    "Prize",
    "RatingChange",
    "Regulations",
    "Report",
    "Row",
    "Season",
    "SeasonRow",
    "Standings",
    "Team",
    "Working",
    "check_pairings",
    "groups",
    "next_event",
    "pair",
    "read",
    "schedule",
    "season",
    "standings",
]

Source = File | Iterable[Any]  # the latter are rows of results


def read(
    source: Source | Event,
    *,
    event: str | None = None,
    encoding: str | None = None,
    scoring: str | Iterable[Number] | None = None,
    columns: Mapping[str | int, str] | None = None,
    skip_lines: Iterable[int | str] = (),
    count_repeats: bool = False,
    teams: bool = False,
    lang: str = "en",
) -> Event:
    """The players, games and regulations of a path, bytes, a binary file or rows of results."""
    words = arguments.chosen_language(lang)
    with worded(words):
        options = arguments.checked(Options(scoring=scoring))
        choices = arguments.choices(columns, skip_lines, options.scoring, count_repeats, teams)
        return Event(with_scoring(_reading(source, event, encoding, choices), options.scoring), words)


def _reading(
    source: Source | Event, event: str | None, encoding: str | None, choices: Choices = NO_CHOICES
) -> Reading:
    event, encoding = (
        arguments.optional_string("event", event),
        arguments.optional_string("encoding", encoding),
    )
    if isinstance(source, Event):
        return source._reading
    if isinstance(given := arguments.readable(source), list):
        return from_results(given, choices)
    return read_source(given, encoding, event, choices=choices)


def standings(
    source: Source | Event,
    *,
    tiebreaks: str | Iterable[str] | None = None,
    system: str | None = None,
    rules: str | int | None = None,
    scoring: str | Iterable[Number] | None = None,
    unrated_rating: int | None = None,
    withdrawn: Iterable[str] = (),
    play_offs: Iterable[Sequence[str]] = (),
    lots: Iterable[Sequence[str]] = (),
    after_round: int | None = None,
    teams: bool = False,
    primary: str | None = None,
    match_scoring: str | Iterable[Number] | None = None,
    boards: int | None = None,
    event: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str | int, str] | None = None,
    skip_lines: Iterable[int | str] = (),
    count_repeats: bool = False,
    lang: str = "en",
) -> Standings:
    """Rank an Event, or anything that berger.read takes.

    An option beats what the file says. Bad input raises InputError, whose text names the cause.
    """
    words = speaking(arguments.chosen_language(lang), of_teams=bool(teams))
    options = Options(
        tiebreaks=tiebreaks,
        system=system,
        rules=rules,
        scoring=scoring,
        unrated_rating=unrated_rating,
        withdrawn=withdrawn,
        play_offs=play_offs,
        lots=lots,
        after_round=after_round,
        teams=bool(teams),
        primary=primary,
        match_scoring=match_scoring,
        boards=boards,
    )
    with worded(words):
        options = arguments.checked(options)
        choices = arguments.choices(columns, skip_lines, options.scoring, count_repeats, teams)
        return Standings(load(_reading(source, event, encoding, choices), options, words), words)


def schedule(
    players: SupportsIndex | Iterable[str] | Event,
    *,
    cycles: int = 1,
    swap: bool = True,
    draw: str | None = None,
    seed: int | None = None,
) -> dict[str, Any]:
    """The Berger table for so many players, or for these, as `berger schedule --format json` prints it."""
    lang = language("en")
    with worded(lang):
        cycles = arguments.whole("cycles", cycles)
        if arguments.optional_string("draw", draw) not in (None, *schedules.DRAWS):
            raise arguments.refusal("draw", draw)
        asked = schedules.draw_named(
            draw, None if seed is None else arguments.whole("seed", seed), bool(swap)
        )
        if isinstance(players, Event):
            listed = players._reading.event
        elif isinstance(players, Iterable):
            listed = from_names(arguments.items("players", players))
        else:
            schedules.check_no_draw(draw)
            return schedules.numbers_json(arguments.whole("players", players), cycles, asked.swapped)
        return schedules.names_json(schedules.draw_numbers(listed, cycles, asked, lang))


def pair(
    source: Source | Event,
    *,
    rounds: int | None = None,
    first_colour: str | None = None,
    half_byes: Iterable[str] = (),
    zero_byes: Iterable[str] = (),
    relax: bool = False,
    system: str | None = None,
    scoring: str | Iterable[Number] | None = None,
    withdrawn: Iterable[str] = (),
    after_round: int | None = None,
    teams: bool = False,
    primary: str | None = None,
    match_scoring: str | Iterable[Number] | None = None,
    boards: int | None = None,
    event: str | None = None,
    encoding: str | None = None,
    lang: str = "en",
) -> Pairing:
    """The next round of a Swiss, by FIDE's Dutch or team system. If it cannot be paired: InputError."""
    words = speaking(arguments.chosen_language(lang), of_teams=bool(teams))
    with worded(words):
        options = Options(system=system, scoring=scoring, withdrawn=withdrawn, after_round=after_round)
        options = options._replace(
            teams=bool(teams), primary=primary, match_scoring=match_scoring, boards=boards
        )
        asked = swiss.Asked(
            None if rounds is None else arguments.whole("rounds", rounds),
            arguments.optional_string("first_colour", first_colour),
            arguments.strings("half_byes", half_byes),
            arguments.strings("zero_byes", zero_byes),
        )
        reading = _reading(source, event, encoding, Choices(teams=bool(teams) or None))
        ready, warnings = swiss.prepared(reading, arguments.checked(options), asked)
        return Pairing(swiss.pair_next(ready, relax=bool(relax)), warnings, words)


def check_pairings(source: Source | Event, *, teams: bool = False, lang: str = "en") -> dict[str, Any]:
    """Pair each round of a Swiss again, as `berger check --pairings --format json` does."""
    with worded(arguments.chosen_language(lang)):
        reading = _reading(source, None, None, Choices(teams=bool(teams) or None))
        ready, _ = swiss.prepared(reading, Options(teams=bool(teams)), swiss.Asked())
        return swiss_audit.as_json(swiss_audit.audit_pairings(ready))
