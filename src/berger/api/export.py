"""The event as a file, and as the data of a share link."""

import os
from collections.abc import Sequence

from berger.api.words import Json
from berger.export import FORMATS, format_named, link, write
from berger.formats.event_file import from_document, to_document
from berger.model.dates import parse_day
from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.ranking.binding import bound

__all__ = ["FORMATS", "write"]


def format_for(path: str, named: str | None) -> str:
    """The format that is named, or else the one that the path's extension stands for."""
    if named:
        return format_named(named)
    try:
        return format_named(os.path.splitext(path)[1])
    except InputError:
        facts = {"known": ", ".join(FORMATS)}
        raise InputError(Problem("export-format-unnamed", path, facts=facts)) from None


def with_round_dates(event: Event, dates: Sequence[str]) -> Event:
    """An empty text stands for a round without a date."""
    dates = tuple(text.strip() for text in dates)
    for text in filter(None, dates):
        if not all(parse_day(text) or [0]):
            raise InputError(Problem("bad-round-date", facts={"text": text}))
    return event._replace(info=event.info._replace(round_dates=dates))


def shared(event: Event) -> str:
    """Players who were taken off the list do not travel with it."""
    return link.packed(to_document(event._replace(shelved=None)))


def received(data: str) -> Json:
    return to_document(bound(from_document(link.unpacked(data))))
