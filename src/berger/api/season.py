"""A season's table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from berger.api import papers, report
from berger.api.loading import Loaded, Options, Reading, load
from berger.api.report_options import amounts
from berger.api.words import Json, json_text, messages, speaking
from berger.awards.people import Answer, Entry
from berger.awards.season import Rules, Season, season
from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.ranking import rank
from berger.report.final import season as words
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.papers.paging import paged

__all__ = ["Season"]

MOST_QUESTIONS_SHOWN = 20


def load_named(reading: Reading, options: Options, path: str, lang: Language) -> Loaded:
    """Among several files each problem must say which, and a nameless event is called after its file."""
    event = reading.event
    if not event.info.name.strip() and path != "-":
        event = event._replace(info=event.info._replace(name=PurePath(path).stem))
    try:
        loaded = load(reading._replace(event=event), options, lang, default_names=False)
    except InputError as error:
        raise InputError(*(problem._replace(file=path) for problem in error.problems)) from None
    return loaded._replace(warnings=[warning._replace(file=path) for warning in loaded.warnings])


def language_for(events: Sequence[Event], lang: Language) -> Language:
    """Events of teams and events of players cannot be taken together."""
    kinds = {event.source is not None for event in events}
    if len(kinds) > 1:
        raise InputError(Problem("events-mixed"))
    return speaking(lang, of_teams=True in kinds)


def table(
    events: Sequence[Event],
    lang: Language,
    *,
    best: int | None = None,
    place_points: str | Iterable[object] = (),
    same: Iterable[str] = (),
    different: Iterable[str] = (),
) -> Season:
    """An answer is a question's key, such as "1:4=2:7": each event's position, and a player's id in it."""
    lang = language_for(events, lang)
    rankings = [rank(_labelled(event, number, lang), lenient=True) for number, event in enumerate(events, 1)]
    answers = [_answer(events, key, True) for key in same] + [
        _answer(events, key, False) for key in different
    ]
    return season(rankings, Rules(best, amounts("place-points", place_points)), answers)


def _labelled(event: Event, number: int, lang: Language) -> Event:
    """The nameless Player 1 of one event is not that of another."""
    pairs = zip(event.players, with_default_names(event, lang).players, strict=True)
    players = (
        own if own.name.strip() else own._replace(name=f"{named.name} ({number})") for own, named in pairs
    )
    return event._replace(players=tuple(players))


def _answer(events: Sequence[Event], key: str, is_same: bool) -> Answer:
    match = re.fullmatch(r"(\d{1,3}):(\d{1,16})=(\d{1,3}):(\d{1,16})", key.replace(" ", ""))
    entries = [Entry(int(match[at]) - 1, int(match[at + 1])) for at in (1, 3)] if match else []
    if not entries or not all(_exists(events, entry) for entry in entries):
        raise InputError(Problem("season-bad-answer", facts={"value": key}))
    return Answer(entries[0], entries[1], is_same)


def _exists(events: Sequence[Event], entry: Entry) -> bool:
    return 0 <= entry.event < len(events) and any(p.id == entry.player for p in events[entry.event].players)


def cautions(found: Season, lang: Language) -> Iterator[Problem]:
    """The twin of an earlier event still counts, since two rematches may end alike."""
    played = [(each.event.players, each.event.games) for each in found.rankings]
    for index, own in enumerate(played):
        if own[1] and own in played[:index]:
            yield Problem("season-event-twice", facts={"name": words.event_name(found, index, lang)})
    if found.mixes_scorings:
        yield Problem("season-scorings-differ")


def questions(found: Season, lang: Language) -> list[Problem]:
    return [
        Problem(
            "season-doubt",
            players=tuple(words.entry_text(found, entry, lang) for entry in pair),
            facts={"key": "=".join(f"{entry.event + 1}:{entry.player}" for entry in pair)},
        )
        for pair in found.questions
    ]


def _questions_json(found: Season, lang: Language) -> list[Json]:
    return [{"key": each.facts["key"], "players": list(each.players)} for each in questions(found, lang)]


def as_json(found: Season, lang: Language) -> Json:
    return {**words.as_json(found, lang), "questions": _questions_json(found, lang)}


def file(found: Season, title: str, format: str, lang: Language) -> bytes:
    """In one of report.FILE_FORMATS."""
    lang = language_for([ranking.event for ranking in found.rankings], lang)
    if format == "json":
        return json_text(as_json(found, lang)).encode()
    return report.written(words.sheet(found, title, lang), format, lang)


def view(found: Season, title: str, lang: Language) -> Json:
    first = found._replace(questions=found.questions[:MOST_QUESTIONS_SHOWN])
    lang = language_for([ranking.event for ranking in found.rankings], lang)
    sheet = paged(words.sheet(found, title, lang), lang)
    return {
        "sheet": papers.sheet_json(sheet),
        "questions": _questions_json(first, lang),
        "warnings": messages(list(cautions(found, lang)), lang),
    }
