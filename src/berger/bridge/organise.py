"""Running an event on the page: see web/src/engine/operations/organise.ts."""

from fractions import Fraction

from berger.bridge.request import Json, Request, messages
from berger.export import link, results_grid
from berger.formats.event_file import from_document, to_document
from berger.formats.lists.entries import entry
from berger.formats.reading import Reading, read
from berger.model.event import Event, Player
from berger.model.problems import InputError, Problem
from berger.model.regulations import Draw
from berger.pairing.draw import drawn
from berger.pairing.schedule import scheduled
from berger.ranking import Ranking, rank
from berger.ranking.progress import places_by_round
from berger.report.explanation import grid_json
from berger.report.language import Language
from berger.report.papers import Part, Sheet, awards, sheets, tables
from berger.report.papers.regulations import paragraph
from berger.report.papers.schedule import change_notes, draw_note
from berger.report.problems import word_all

LARGEST_FIELD = 200  # the browser's store would not hold the schedule of many more


def _ranking(request: Request) -> Ranking:
    return rank(request.event(), lenient=True)


def _part_json(part: Part | None) -> Json | None:
    return {**part._asdict(), "grid": grid_json(part.grid)} if part else None


def _sheet_json(sheet: Sheet) -> Json:
    return {**sheet._asdict(), "parts": [_part_json(part) for part in sheet.parts]}


def _check_size(players: int, cycles: int) -> None:
    if cycles * players**2 > LARGEST_FIELD**2:
        raise InputError(Problem("schedule-too-big-for-page"))


def entrants(request: Request) -> Json:
    names = request.arguments["names"].encode(errors="replace")
    try:
        reading = read(names)
    except InputError:
        # The user has said that these are names, so one alone or an odd one is taken as typed.
        lines = [line.strip() for line in names.decode().splitlines() if line.strip()]
        if len(lines) > LARGEST_FIELD:
            raise
        reading = Reading(Event(tuple(entry(line) or Player(0, line) for line in lines)), (), "names")
    players = tuple(player._replace(withdrawn=False, bonus=Fraction(0)) for player in reading.event.players)
    warnings = messages(reading.warnings, request.lang)
    return {"players": to_document(Event(players))["players"], "warnings": warnings}


def schedule(request: Request) -> Json:
    event = from_document(request.arguments["event"])  # default labels must not become names
    _check_size(len(event.players), event.regulations.cycles)
    warnings: list[Problem] = []
    if (asked := request.arguments.get("draw")) is not None:
        event, warnings = drawn(event, Draw(**asked))
    made = scheduled(event)
    notes = [" ".join(change_notes(event, made, request.lang)), *word_all(warnings, request.lang)]
    return {"event": to_document(made.event), "notes": notes}


def draw(request: Request) -> str:
    return draw_note(from_document(request.arguments["event"]), request.lang)


def regulations(request: Request) -> str:
    return paragraph(_ranking(request), request.lang)


def progress(request: Request) -> Json:
    rounds, lines = places_by_round(request.event())
    return {"rounds": rounds, "lines": [{"id": p.id, "name": p.name, "ranks": ranks} for p, ranks in lines]}


def prizes(request: Request) -> Json | None:
    return _part_json(awards.prizes_part(_ranking(request), request.lang))


def ratings(request: Request) -> Json | None:
    return _part_json(awards.ratings_part(_ranking(request), request.lang))


def _results(ranking: Ranking, lang: Language) -> Part:
    if not results_grid.goes_by_round(ranking.table):
        sheets.check_width(ranking.event)
    lines = results_grid.legend(ranking.table, lang)
    if ranking.table.struck:
        lines.append(lang.text("Results in brackets do not count."))
    return Part(grid=results_grid.grid(ranking, lang, bracketed=ranking.table.struck), lines=lines)


def _report(ranking: Ranking, lang: Language) -> Sheet:
    fits = (
        results_grid.goes_by_round(ranking.table) or len(ranking.event.players) <= sheets.WIDEST_PRINTED_TABLE
    )
    return sheets.report(ranking, _results(ranking, lang) if fits else None, lang)


def sheet(request: Request) -> Json:
    ranking, lang, arguments = _ranking(request), request.lang, request.arguments
    makers = {
        "crosstable": lambda: sheets.crosstable(ranking, _results(ranking, lang), lang),
        "wall": lambda: sheets.wall_table(rank(from_document(arguments["event"]), lenient=True), lang),
        "schedule": lambda: sheets.whole_schedule(ranking, lang),
        "round": lambda: sheets.round_sheet(ranking, arguments["round"], lang),
        "report": lambda: _report(ranking, lang),
    }
    return _sheet_json(makers[arguments["kind"]]())


def table(request: Request) -> Json:
    players, cycles, swapped = (request.arguments[key] for key in ("players", "cycles", "swapped"))
    _check_size(players, cycles)
    return _sheet_json(tables.sheet(players, cycles, swapped, request.lang))


def share(request: Request) -> str:
    """Players who were taken off the list do not travel with it."""
    return link.packed(to_document(from_document(request.arguments["event"])._replace(shelved=None)))


def receive(request: Request) -> Json:
    return to_document(from_document(link.unpacked(request.arguments["data"])))


OPERATIONS = {
    operation.__name__: operation
    for operation in (
        entrants,
        schedule,
        draw,
        regulations,
        progress,
        prizes,
        ratings,
        sheet,
        table,
        share,
        receive,
    )
}
