"""From whatever a program has to an event."""

from collections.abc import Iterable, Mapping
from typing import Any

from berger.api.library import arguments
from berger.api.library.event import Event
from berger.api.loading import File, read_source, with_scoring
from berger.api.words import worded
from berger.formats.choices import Choices
from berger.formats.found import Reading
from berger.formats.results import from_results
from berger.model.problems import InputError, Problem
from berger.ranking.options import Number, Options

Source = File | Event | Iterable[Any]  # the last are rows of results


def read(
    source: Source,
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
        return Event(with_scoring(reading_of(source, event, encoding, choices), options.scoring), words)


def reading_of(source: Source, event: str | None, encoding: str | None, choices: Choices) -> Reading:
    event, encoding = (
        arguments.optional_string("event", event),
        arguments.optional_string("encoding", encoding),
    )
    given = source if isinstance(source, Event) else arguments.readable(source)
    if not isinstance(given, Event | list):
        return read_source(given, encoding, event, choices=choices)
    if choices.columns or choices.skip_lines:
        raise InputError(Problem("reading-needs-file"))
    return given._reading if isinstance(given, Event) else from_results(given, choices)
