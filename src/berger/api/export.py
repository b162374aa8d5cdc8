"""The event as a file, and as the data of a share link."""

import os

from berger.api.words import Json
from berger.export import FORMATS, format_named, link, write
from berger.formats.event_file import from_document, to_document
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


def shared(event: Event) -> str:
    """Players who were taken off the list do not travel with it."""
    return link.packed(to_document(event._replace(shelved=None)))


def received(data: str) -> Json:
    return to_document(bound(from_document(link.unpacked(data))))
