"""A season's table in words and as JSON."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from berger.awards.categories import birth_year
from berger.awards.people import Entry
from berger.awards.season import Line, Season
from berger.report.grid import NO_VALUE, Grid
from berger.report.labels import dates_text
from berger.report.language import Language
from berger.report.papers import Part, Sheet, sheets
from berger.report.problems import some_of
from berger.report.standings import place_text, status
from berger.report.standings_json import json_number


def event_name(season: Season, index: int, lang: Language) -> str:
    name = season.rankings[index].event.info.name.strip()
    return name or lang.text("Event {number}", number=index + 1)


def entry_text(season: Season, entry: Entry, lang: Language) -> str:
    """With all that helps to tell two people apart."""
    player = season.player(entry)
    facts = (birth_year(player), player.club, player.rating, event_name(season, entry.event, lang))
    return f"{player.name} ({', '.join(str(fact) for fact in facts if fact)})"


def _why_above(higher: Line, lower: Line, lang: Language) -> str:
    places = sorted({result.place.rank for line in (higher, lower) for result in line.results.values()})
    place = next(place for place in places if higher.times(place) != lower.times(place))
    return lang.text(
        "{first} and {second} are level on points ({points}); the number of times in place {place} decides: "
        "{more} against {fewer}.",
        first=higher.player.name,
        second=lower.player.name,
        points=lang.number(higher.points),
        place=place,
        more=higher.times(place),
        fewer=lower.times(place),
    )


def tie_reasons(season: Season, lang: Language) -> Iterator[str]:
    for _, level in groupby(season.lines, key=lambda line: line.points):
        parts = [list(sharing) for _, sharing in groupby(level, key=lambda line: line.rank)]
        yield from (_why_above(higher[-1], lower[0], lang) for higher, lower in pairwise(parts))
        for sharing in (part for part in parts if len(part) > 1):
            yield lang.text(
                "{players} have the same points and the same places, and share places {places}.",
                players=some_of([line.player.name for line in sharing], lang),
                places=place_text(sharing[0].place),
            )


def _rules(season: Season, lang: Language) -> Iterator[str]:
    rules = season.rules
    if rules.place_points:
        yield lang.text(
            "Points for places: {points}. Shared places share their points.",
            points="; ".join(map(lang.number, rules.place_points)),
        )
    else:
        yield lang.text("The points of the events are added up.")
    if rules.best:
        yield lang.plural(
            "The best {count} result counts; the others are in brackets.",
            "The best {count} results count; the others are in brackets.",
            rules.best,
        )
    yield lang.text("On equal points, more first places decide, then more second places, and so on.")


def _cell(line: Line, index: int, lang: Language) -> str:
    if (result := line.results.get(index)) is None:
        return NO_VALUE
    return lang.number(result.points) if result.counts else f"({lang.number(result.points)})"


def _legend(season: Season, lang: Language) -> Iterator[str]:
    for index, ranking in enumerate(season.rankings):
        facts = (event_name(season, index, lang), dates_text(ranking.event.info, lang), status(ranking, lang))
        yield f"{index + 1}: {' · '.join(filter(None, facts))}"


def sheet(season: Season, title: str, lang: Language) -> Sheet:
    events = range(len(season.rankings))
    grid = Grid(
        [lang.text("Place"), lang.text("Player"), *(str(index + 1) for index in events), lang.text("Points")],
        [
            [
                place_text(line.place),
                line.player.name,
                *(_cell(line, at, lang) for at in events),
                lang.number(line.points),
            ]
            for line in season.lines
        ],
        words=(1,),
    )
    lines = [" ".join(_rules(season, lang))]
    if season.questions:
        lines.append(lang.text("Provisional: some entries may be one player, and are counted apart."))
    parts = [Part(lang.text("Standings"), grid, list(_legend(season, lang)))]
    if reasons := list(tie_reasons(season, lang)):
        parts.append(Part(lang.text("How the ties were decided"), lines=reasons))
    made = Sheet(title.strip() or lang.text("Season"), lines, parts)
    return sheets.signed(made, season.rankings[-1].event.info, lang)


def _result_json(line: Line, index: int) -> dict[str, Any] | None:
    if (result := line.results.get(index)) is None:
        return None
    return {"rank": result.place.rank, "points": json_number(result.points), "counts": result.counts}


def as_json(season: Season, lang: Language) -> dict[str, Any]:
    events = range(len(season.rankings))
    return {
        "provisional": season.provisional,
        "events": [event_name(season, index, lang) for index in events],
        "standings": [
            {
                "rank": line.rank,
                "name": line.player.name,
                "points": json_number(line.points),
                "tiebreaks": {},
                "results": [_result_json(line, index) for index in events],
            }
            for line in season.lines
        ],
        "reasons": list(tie_reasons(season, lang)),
    }
