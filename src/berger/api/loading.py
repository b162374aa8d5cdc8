"""From a file to a ranking with its warnings."""

import os
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

from berger.formats.choices import NO_CHOICES, ROLES, Choices, Column, Merges, column_roles, line_ranges
from berger.formats.reading import Progress, Reading, read
from berger.model.problems import InputError, Problem
from berger.model.regulations import EDITION_NAMES, System
from berger.model.teams import SCORES
from berger.ranking import Ranking, rank
from berger.ranking.binding import bound
from berger.ranking.cautions import cautions, wrong_totals
from berger.ranking.options import Number, Options, apply_options, parse_scoring
from berger.report.labels import with_default_names
from berger.report.language import Language

__all__ = ["EDITION_NAMES", "ROLES", "SCORES", "Choices", "Options", "Progress", "Reading"]

SYSTEMS = tuple(map(str, System))
_ABOUT_PLAYERS_ALONE = ("rounds-dropped", "extra-meeting", "bye-value-inferred")
File = str | os.PathLike[str] | bytes | BinaryIO


class Loaded(NamedTuple):
    ranking: Ranking
    warnings: list[Problem]
    list_is_given: bool = False  # the tie-breaks come from an option


def read_source(
    source: File,
    encoding: str | None = None,
    event: str | None = None,
    progress: Progress | None = None,
    choices: Choices = NO_CHOICES,
) -> Reading:
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        try:
            with open(path, "rb") as file:
                return read(
                    file, file=path, encoding=encoding, event=event, choices=choices, progress=progress
                )
        except FileNotFoundError:
            raise InputError(Problem("no-such-file", path)) from None
        except OSError as error:
            raise InputError(Problem("cannot-read", path, facts={"reason": error.strerror or ""})) from None
    return read(source, encoding=encoding, event=event, choices=choices, progress=progress)


def choices_of(
    columns: Iterable[tuple[Column, str]] = (),
    skip_lines: Iterable[str | int] = (),
    scoring: str | Iterable[Number] | None = None,
    count_repeats: bool = False,
    merges: Merges = (),
    teams: bool | None = None,
) -> Choices:
    """How to read a file, from the words that the flags, the library and the page all use."""
    points = None if scoring is None else parse_scoring(scoring)
    return Choices(merges, column_roles(columns), line_ranges(skip_lines), points, count_repeats, teams)


def with_scoring(reading: Reading, scoring: str | Iterable[Number] | None) -> Reading:
    """An event that was read by a scoring is also ranked by it."""
    return (
        reading._replace(event=apply_options(reading.event, Options(scoring=scoring))) if scoring else reading
    )


def load(reading: Reading, options: Options, lang: Language, *, default_names: bool = True) -> Loaded:
    """Rank what was read. A tie-break that cannot be computed is refused."""
    event = with_default_names(reading.event, lang) if default_names else reading.event
    ranking = rank(apply_options(bound(event), options))
    noted = [w for w in reading.warnings if not (options.teams and w.code in _ABOUT_PLAYERS_ALONE)]
    warnings = [*cautions(ranking), *noted, *wrong_totals(ranking.table)]
    if event.regulations.teams and not options.teams:
        warnings.append(Problem("players-of-teams"))
    return Loaded(ranking, warnings, list_is_given=options.tiebreaks is not None)
