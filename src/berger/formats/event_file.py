"""Our own event document: the saved file, the browser's store and the share link.

Its shape is written in event.schema.json, beside this module. Version 2 only adds keys, so a document of
version 1 is read as it is.
"""

import json
from functools import cache
from pkgutil import get_data
from typing import Any

from berger.formats.records import BadValueError, Parser, parser, plain
from berger.model.event import Event
from berger.model.integrity import check_integrity
from berger.model.problems import InputError, Problem
from berger.model.rematches import with_rematches
from berger.model.team_view import whole_event

FORMAT = "berger-event"
VERSION = 2


@cache
def _event_parser() -> Parser:
    schema = json.loads(get_data(__package__, "event.schema.json") or "")
    return parser(Event, schema, schema["$defs"])


def from_document(document: object) -> Event:
    """Check parsed JSON and make the event of it."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(Problem("event-not-ours"))
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(Problem("event-bad-value", facts={"path": "version"}))
    if version > VERSION:
        raise InputError(Problem("event-too-new", facts={"version": version}))
    # A file fetched from a host has the log of edits beside the event.
    fields = {key: item for key, item in document.items() if key not in ("format", "version", "log")}
    try:
        event: Event = _event_parser()(fields)
    except BadValueError as error:
        raise InputError(Problem(error.code, facts={"path": error.path.lstrip(".")})) from None
    event = with_rematches(event)
    check_integrity(event)
    return event


def to_document(event: Event) -> dict[str, Any]:
    """The event as JSON values. Its regulations are spelt out, since defaults may change."""
    event = whole_event(event)
    regulations = {**plain(event.regulations), "rules": event.regulations.rules}
    regulations["tiebreaks"] = list(event.regulations.tiebreaks)
    document = {"format": FORMAT, "version": VERSION, "info": {}, "regulations": {}, **plain(event)}
    return {**document, "regulations": regulations, "games": document.get("games", [])}
