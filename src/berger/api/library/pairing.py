"""Who plays whom, as programs see it: the next round of a Swiss, and the Berger tables."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, SupportsIndex

from berger.api import schedule as schedules
from berger.api import swiss, swiss_audit
from berger.api.library import arguments, results
from berger.api.library.event import Event, Game, Player
from berger.api.library.reading import Source, reading_of
from berger.api.loading import choices_of
from berger.api.words import worded
from berger.formats.found import Reading
from berger.formats.results import from_names
from berger.model.finding import find_player
from berger.model.problems import Problem
from berger.model.team_view import whole_event
from berger.ranking.options import Number, Options
from berger.report.labels import with_default_names
from berger.report.language import Language, language
from berger.report.problems import word
from berger.report.swiss.reasons import Reasons


class Pairing:
    """What berger.pair made."""

    def __init__(self, made: swiss.PairedRound, warnings: Iterable[Problem], lang: Language) -> None:
        self._made = made
        self._warnings = (*warnings, *made.warnings)
        self._lang = lang
        self._field = Event(Reading(made.event, (), "event"), lang)  # of teams, its players are the teams

    def __repr__(self) -> str:
        return f"<Pairing of round {self.round}: {len(self.games)} games>"

    @property
    def round(self) -> int:
        return self._made.round

    @cached_property
    def event(self) -> Event:
        """With this round added, and its games open."""
        return Event(Reading(whole_event(self._made.event), (), "event"), self._lang)

    @property
    def games(self) -> tuple[Game, ...]:
        """In board order. Of a team event these are the matches, and each Player stands for a team."""
        return tuple(game for game in self._field.games if game.round == self.round)

    @property
    def bye(self) -> Player | None:
        """Who is left without an opponent in an odd field."""
        return next((player for player in self._field.players if player.id == self._made.pairing.bye), None)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(word(warning, self._lang) for warning in self._warnings)

    def reasons(self, name: str) -> tuple[str, ...]:
        """The player's score group, any float, and why this colour or the bye."""
        with worded(self._lang):
            named = with_default_names(self._made.event, self._lang)
            return tuple(self._reasons.of(find_player(named, arguments.string("name", name))))

    def export(self, format: str) -> bytes:
        """The event with this round added, such as "trf" or "json"."""
        with worded(self._lang):
            written = swiss.written(self._made, arguments.string("format", format), self._lang)
        return results.delivered(written, self._lang)

    def to_dict(self) -> dict[str, Any]:
        """As `berger pair --format json` prints it."""
        return swiss.as_json(self._made, self._lang)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(with_default_names(self._made.event, self._lang), self.round, self._lang)


def pair(
    source: Source,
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
    words = arguments.chosen_language(lang, of_teams=bool(teams))
    with worded(words):
        options = arguments.checked(
            Options(
                system=system,
                scoring=scoring,
                withdrawn=withdrawn,
                after_round=after_round,
                teams=bool(teams),
                primary=primary,
                match_scoring=match_scoring,
                boards=boards,
            )
        )
        asked = swiss.Asked(
            None if rounds is None else arguments.whole("rounds", rounds),
            arguments.optional_string("first_colour", first_colour),
            arguments.strings("half_byes", half_byes),
            arguments.strings("zero_byes", zero_byes),
        )
        choices = choices_of(scoring=options.scoring, teams=options.teams or None)
        ready, warnings = swiss.prepared(reading_of(source, event, encoding, choices), options, asked)
        return Pairing(swiss.pair_next(ready, relax=bool(relax)), warnings, words)


def check_pairings(source: Source, *, teams: bool = False, lang: str = "en") -> dict[str, Any]:
    """Pair each round of a Swiss again, as `berger check --pairings --format json` does."""
    with worded(arguments.chosen_language(lang, of_teams=bool(teams))):
        reading = reading_of(source, None, None, choices_of(teams=bool(teams) or None))
        ready, _ = swiss.prepared(reading, Options(teams=bool(teams)), swiss.Asked())
        return swiss_audit.as_json(swiss_audit.audit_pairings(ready))


def schedule(
    players: SupportsIndex | Iterable[str] | Event,
    *,
    cycles: int = 1,
    swap: bool = True,
    draw: str | None = None,
    seed: int | None = None,
    teams: bool = False,
) -> dict[str, Any]:
    """The Berger table for so many players, for these, or for an event's players or teams.

    It is what `berger schedule --format json` prints.
    """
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
        return schedules.names_json(schedules.draw_numbers(listed, cycles, asked, lang, teams=bool(teams)))
