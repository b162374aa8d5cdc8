"""From a file, bytes or a list of results to a ranking with its warnings."""

import io
import os
from collections.abc import Callable, Iterable, Sequence
from typing import BinaryIO, NamedTuple

from berger.formats.reading import Reading, read
from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking, rank
from berger.ranking.cautions import cautions, wrong_totals

Source = str | os.PathLike[str] | bytes | BinaryIO | Iterable[Sequence[object]]


class Loaded(NamedTuple):
    ranking: Ranking
    warnings: list[Problem]


def read_source(
    source: Source,
    encoding: str | None = None,
    event: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> Reading:
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        try:
            with open(path, "rb") as file:
                return read(file, file=path, encoding=encoding, event=event, progress=progress)
        except FileNotFoundError:
            raise InputError(Problem("no-such-file", path)) from None
        except OSError as error:
            raise InputError(Problem("cannot-read", path, facts={"reason": error.strerror or ""})) from None
    if isinstance(source, io.TextIOBase):
        raise TypeError("open the file in binary mode: Berger works out the encoding itself")
    if isinstance(source, bytes | bytearray) or hasattr(source, "read"):
        return read(source, encoding=encoding, event=event, progress=progress)  # type: ignore[arg-type]
    from berger.formats.results import from_results

    return from_results(source)


def ranked(event: Event, reader_warnings: Sequence[Problem]) -> Loaded:
    ranking = rank(event)
    return Loaded(ranking, [*cautions(ranking), *reader_warnings, *wrong_totals(ranking.table)])
