"""What spans several events: a season, the next event, and groups."""

from collections.abc import Iterable

from berger.api import next_event as making
from berger.api import season as seasons
from berger.api.library import arguments
from berger.api.library.event import Event
from berger.api.library.report import Season
from berger.api.library.table import Standings
from berger.api.words import worded
from berger.formats.found import Reading
from berger.model.team_view import team_view, whole_event
from berger.ranking import Ranking
from berger.ranking.options import Number


def _rankings(tables: object) -> list[Ranking]:
    listed = [tables] if isinstance(tables, Standings) else arguments.items("tables", tables)
    for table in listed:
        if not isinstance(table, Standings):
            raise arguments.refusal("tables", table)
    return [table._ranking for table in listed]


def _keys(option: str, given: Iterable[str]) -> list[str]:
    keys = arguments.strings(option, given)
    return [keys] if isinstance(keys, str) else keys


def season(
    tables: Iterable[Standings],
    *,
    best: int | None = None,
    place_points: str | Iterable[Number] = (),
    same: Iterable[str] = (),
    different: Iterable[str] = (),
    title: str = "",
    lang: str = "en",
) -> Season:
    """One table over several that berger.standings gave. Doubtful matches of players are its `questions`."""
    words = arguments.chosen_language(lang)
    with worded(words):
        events = [ranking.event for ranking in _rankings(tables)]
        words = seasons.language_for(events, words)
        table = seasons.table(
            events,
            words,
            best=None if best is None else arguments.whole("best", best),
            place_points=arguments.numbers("place_points", place_points),
            same=_keys("same", same),
            different=_keys("different", different),
        )
        return Season(table, arguments.string("title", title), words)


def next_event(
    tables: Standings | Iterable[Standings], *, top: int | None = None, carry: bool = False, lang: str = "en"
) -> Event:
    """With the same players, or the top so many of each table. `carry` keeps their games with each other."""
    words = arguments.chosen_language(lang)
    with worded(words):
        top = None if top is None else arguments.whole("top", top)
        event, warnings = making.following(_rankings(tables), top, bool(carry), words)
    return Event(Reading(whole_event(event), tuple(warnings), "event"), words)


def groups(event: Event, count: int) -> tuple[Event, ...]:
    """The event's players, or its teams, as so many round robins of even strength."""
    words = event._lang if isinstance(event, Event) else arguments.chosen_language("en")
    with worded(words):
        if not isinstance(event, Event):
            raise arguments.refusal("event", event)
        made = making.groups(team_view(event._reading.event), arguments.whole("count", count), words)
    return tuple(Event(Reading(whole_event(group), (), "event"), words) for group in made)
