"""What FIDE needs in a report for rating, beyond what the standings need."""

from collections.abc import Iterator

from berger.export.trf.fields import date_field
from berger.export.trf.headers import round_dates
from berger.export.trf.players import fide_number
from berger.model.event import Event
from berger.model.games import highest_round
from berger.model.problems import Problem
from berger.report.language import Language, marked


def missing_for_rating(event: Event, lang: Language) -> Iterator[Problem]:
    info = event.info
    dated = len([day for day in round_dates(event)[: highest_round(event.games)] if day])
    unnumbered = sum(not fide_number(player) for player in event.players)
    is_there = {
        marked("the event's name (012)"): info.name.strip(),
        marked("the city (022)"): info.place.strip(),
        marked("the federation (032)"): info.federation.strip(),
        marked("the start date (042)"): date_field(info.start),
        marked("the end date (052)"): date_field(info.end),
        marked("the chief arbiter (102)"): info.arbiter.strip(),
        marked("the dates of all rounds (132)"): dated == highest_round(event.games),
        marked("FIDE IDs (missing: {count})"): not unnumbered,
    }
    if things := tuple(lang.text(thing, count=unnumbered) for thing, found in is_there.items() if not found):
        yield Problem("trf-not-for-rating", facts={"things": things})
