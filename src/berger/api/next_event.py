"""New events made from old ones: the next one, and groups."""

from collections.abc import Sequence
from string import ascii_uppercase

from berger.api.season import language_for
from berger.api.words import Json, messages
from berger.awards import next_event
from berger.formats.event_file import to_document
from berger.model.event import Event
from berger.model.problems import Problem
from berger.ranking import Ranking
from berger.report.language import Language


def following(
    rankings: Sequence[Ranking], top: int | None, carry: bool, lang: Language
) -> tuple[Event, list[Problem]]:
    language_for([ranking.event for ranking in rankings], lang)
    return next_event.next_event(rankings, top, carry)


def following_view(rankings: Sequence[Ranking], top: int | None, carry: bool, lang: Language) -> Json:
    event, warnings = following(rankings, top, carry, lang)
    return {"events": [to_document(event)], "warnings": messages(warnings, lang)}


def groups(event: Event, count: int, lang: Language) -> list[Event]:
    """Named A, B and so on after the event."""
    made = []
    for index, group in enumerate(next_event.groups(event, count)):
        label = lang.text("Group {label}", label=ascii_uppercase[index] if count <= 26 else index + 1)
        name = " · ".join(filter(None, (event.info.name.strip(), label)))
        made.append(group._replace(info=group.info._replace(name=name)))
    return made


def groups_view(event: Event, count: int, lang: Language) -> Json:
    return {"events": [to_document(group) for group in groups(event, count, lang)], "warnings": []}
