"""The final report and the diplomas: for a screen, for paper and as files."""

from berger.api import papers
from berger.api.loading import Loaded
from berger.api.report_options import ReportOptions, with_report_options
from berger.api.words import Json, json_text, messages
from berger.awards.categories import places_in, undecided
from berger.awards.prize_list import awards
from berger.export import sheets
from berger.model.details import KNOWN, detail, filled_keys
from berger.model.event import Info
from berger.model.problems import InputError, Problem
from berger.model.team_view import whole_event
from berger.ranking import Ranking, rank
from berger.report import final
from berger.report.details import heading
from berger.report.final import data, diplomas
from berger.report.final.categories import category_name, conditions, needed
from berger.report.final.prizes import has_prizes
from berger.report.labels import dates_text
from berger.report.language import Language
from berger.report.papers import Part, Sheet
from berger.report.papers.paging import paged
from berger.report.papers.sheets import signatures
from berger.report.standings import status

MOST_VALUES_OFFERED = 200


def prepared(loaded: Loaded, options: ReportOptions, lang: Language) -> Loaded:
    if options.categories and loaded.ranking.event.source:
        raise InputError(Problem("categories-of-teams"))
    ranking = rank(with_report_options(loaded.ranking.event, options), lenient=True)
    awards(ranking)  # refuses what cannot be paid, whichever sections are shown
    return loaded._replace(ranking=ranking, warnings=[*loaded.warnings, *_undecided(ranking, lang)])


def _undecided(ranking: Ranking, lang: Language) -> list[Problem]:
    return [
        Problem(
            "category-undecided",
            players=names,
            facts={"category": category_name(category, lang), "needed": needed(category, lang)},
        )
        for category in ranking.event.categories
        if (names := tuple(player.name for player in undecided(ranking, category)))
    ]


def sheet(ranking: Ranking, lang: Language) -> Sheet:
    return final.report(ranking, lambda columns: papers.results(ranking, columns, lang), lang)


def written(made: Sheet, format: str, lang: Language) -> bytes:
    """Any sheet, in one of FILE_FORMATS but JSON."""
    if format == "xlsx":
        from berger.export.sheets_workbook import sheet_workbook  # openpyxl is slow to load

        return sheet_workbook(made)
    return sheets.sheet_text(made, format, lang).encode(errors="replace")


def file(ranking: Ranking, format: str, lang: Language) -> bytes:
    if format == "json":
        return json_text(data.as_json(ranking, lang)).encode()
    return written(sheet(ranking, lang), format, lang)


def _shortened(part: Part, most: int) -> Part:
    if part.grid is None or len(part.grid.rows) <= most:
        return part
    rows = [*part.grid.rows[:most], ["…"] * len(part.grid.head)]
    return part._replace(grid=part.grid._replace(rows=rows))


def paper(ranking: Ranking, most: int | None, lang: Language) -> Json:
    """As it is printed. A preview shows the first so many rows of each table, and reasons for ties."""
    made = sheet(ranking, lang)
    parts, run = [], 0
    for part in made.parts:
        run = 0 if part.heading else run + 1
        if most is None or run < most:
            parts.append(_shortened(part, most) if most else part)
    return {
        **papers.sheet_json(paged(made._replace(parts=parts), lang)),
        "isWhole": parts == list(made.parts),
    }


def dates(start: str, end: str, lang: Language) -> str:
    return dates_text(Info(start=start, end=end), lang)


def choices(ranking: Ranking, lang: Language) -> Json:
    """What there is to choose from, and what the organiser should know before signing."""
    event, keys = ranking.event, filled_keys(whole_event(ranking.event).players)
    is_empty = {
        "ties": all(len(group.players) == 1 for group in ranking.score_groups),
        "categories": not event.categories,
        "rosters": event.source is None,
        "boards": not (event.source and event.source.event.games),
        "prizes": not has_prizes(event),
        "clubs": not keys or event.source is not None,
        "ratings": not any(player.rating for player in whole_event(event).players),
    }
    return {
        "columns": [*KNOWN, *(key for key in keys if key not in KNOWN)],
        "clubsBy": final.clubs_by(event),
        "sections": final.chosen_sections(event),
        "allColumns": [
            {"key": key, "name": heading(key, lang), "values": _values(ranking, key)} for key in keys
        ],
        "allSections": [
            {"key": key, "name": lang.text(name)}
            for key, name in final.SECTION_NAMES.items()
            if not is_empty.get(key)
        ],
        "categories": [
            {"id": each.id, "conditions": conditions(each, lang), "players": len(places_in(ranking, each))}
            for each in event.categories
        ],
        "unfinished": " ".join(filter(None, (status(ranking, lang), final.postponed_note(ranking, lang)))),
        "warnings": messages(_undecided(ranking, lang), lang),
    }


def _values(ranking: Ranking, key: str) -> list[str]:
    return sorted({detail(player, key) for player in ranking.event.players} - {""})[:MOST_VALUES_OFFERED]


def diploma_warnings(ranking: Ranking) -> list[Problem]:
    unknown = tuple(diplomas.unknown_fields(ranking))
    found = [Problem("unknown-field", facts={"fields": unknown})] if unknown else []
    return [Problem("diplomas-provisional"), *found] if ranking.table.provisional else found


def _diploma_signatures(ranking: Ranking, lang: Language) -> list[str]:
    return [] if final.choices(ranking.event).diploma.on_blank else signatures(ranking.event.info, lang)


def diplomas_view(ranking: Ranking, lang: Language) -> Json:
    usual = diplomas.usual(lang)
    return {
        "pages": _pages_json(ranking, lang),
        "signatures": _diploma_signatures(ranking, lang),
        "usual": {"title": usual.title, "text": usual.text},
        "fields": diplomas.offered_fields(ranking, lang),
        "warnings": messages(diploma_warnings(ranking), lang),
    }


def _pages_json(ranking: Ranking, lang: Language) -> list[Json]:
    pages = diplomas.diplomas(ranking, lang)
    return [{"title": page.title, "lines": [line._asdict() for line in page.lines]} for page in pages]


def diplomas_file(ranking: Ranking, format: str, lang: Language) -> bytes:
    """In one of FORMATS."""
    if format == "json":
        return json_text({"diplomas": _pages_json(ranking, lang)}).encode()
    pages, layout = diplomas.diplomas(ranking, lang), final.choices(ranking.event).diploma
    text = sheets.diplomas_text(pages, layout, _diploma_signatures(ranking, lang), format, lang)
    return text.encode(errors="replace")
