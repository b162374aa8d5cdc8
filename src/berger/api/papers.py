"""The organiser's papers: the regulations, prizes, ratings and sheets to print."""

from berger.api.schedule import check_size
from berger.api.words import Json
from berger.export import results_grid
from berger.model.event import Event
from berger.ranking import Ranking
from berger.ranking.progress import places_by_round
from berger.report.explanation import grid_json
from berger.report.language import Language
from berger.report.papers import Part, Sheet, awards, sheets, tables
from berger.report.papers.regulations import paragraph

__all__ = ["paragraph"]


def _part_json(part: Part | None) -> Json | None:
    return {**part._asdict(), "grid": grid_json(part.grid)} if part else None


def _sheet_json(sheet: Sheet) -> Json:
    return {**sheet._asdict(), "parts": [_part_json(part) for part in sheet.parts]}


def progress(event: Event) -> Json:
    rounds, lines = places_by_round(event)
    return {"rounds": rounds, "lines": [{"id": p.id, "name": p.name, "ranks": ranks} for p, ranks in lines]}


def prizes(ranking: Ranking, lang: Language) -> Json | None:
    return _part_json(awards.prizes_part(ranking, lang))


def ratings(ranking: Ranking, lang: Language) -> Json | None:
    return _part_json(awards.ratings_part(ranking, lang))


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


def sheet(ranking: Ranking, kind: str, round_: int, lang: Language) -> Json:
    makers = {
        "crosstable": lambda: sheets.crosstable(ranking, _results(ranking, lang), lang),
        "wall": lambda: sheets.wall_table(ranking, lang),
        "schedule": lambda: sheets.whole_schedule(ranking, lang),
        "round": lambda: sheets.round_sheet(ranking, round_, lang),
        "boards": lambda: sheets.board_finder(ranking, round_, lang),
        "slips": lambda: sheets.slips(ranking, round_, lang),
        "report": lambda: _report(ranking, lang),
    }
    return _sheet_json(makers[kind]())


def berger_table(players: int, cycles: int, swapped: bool, lang: Language) -> Json:
    check_size(players, cycles)
    return _sheet_json(tables.sheet(players, cycles, swapped, lang))
