"""The organiser's papers: the regulations, the race and sheets to print."""

from collections.abc import Sequence

from berger.api.schedule import check_size
from berger.api.words import Json
from berger.export import results_grid
from berger.model.event import Event
from berger.model.problems import Problem
from berger.ranking import Ranking
from berger.ranking.progress import places_by_round
from berger.report.details import with_details
from berger.report.explanation import grid_json
from berger.report.final import chosen_columns
from berger.report.language import Language
from berger.report.papers import Part, Sheet, sheets, tables
from berger.report.papers.paging import paged
from berger.report.papers.regulations import paragraph
from berger.report.problems import word

__all__ = ["paragraph"]


def part_json(part: Part) -> Json:
    return {**part._asdict(), "grid": grid_json(part.grid)}


def sheet_json(sheet: Sheet) -> Json:
    return {**sheet._asdict(), "parts": [part_json(part) for part in sheet.parts]}


def progress(event: Event) -> Json:
    rounds, lines = places_by_round(event)
    return {"rounds": rounds, "lines": [{"id": p.id, "name": p.name, "ranks": ranks} for p, ranks in lines]}


def results(ranking: Ranking, columns: Sequence[str], lang: Language) -> Part:
    """The crosstable with these details of the players, or why it is too big to print."""
    table = ranking.table
    if not results_grid.goes_by_round(table) and len(ranking.event.players) > sheets.WIDEST_PRINTED_TABLE:
        too_wide = Problem("print-too-wide", facts={"limit": sheets.WIDEST_PRINTED_TABLE})
        return Part(lines=[word(too_wide, lang)])
    lines = results_grid.legend(table, lang)
    if results_grid.goes_by_round(table) and any(game.first_is_white for game in ranking.event.games):
        lines.insert(
            0, lang.text("In each round: the opponent's number, w for White or b for Black, and the result.")
        )
    if table.struck:
        lines.append(lang.text("Results in brackets do not count."))
    grid = results_grid.grid(ranking, lang, bracketed=table.struck)
    return Part(grid=with_details(grid, results_grid.row_order(ranking), columns, lang), lines=lines)


def sheet(ranking: Ranking, kind: str, round_: int, lang: Language) -> Json:
    makers = {
        "crosstable": lambda: sheets.crosstable(
            ranking, results(ranking, chosen_columns(ranking.event), lang), lang
        ),
        "wall": lambda: sheets.wall_table(ranking, lang),
        "schedule": lambda: sheets.whole_schedule(ranking, lang),
        "round": lambda: sheets.round_sheet(ranking, round_, lang),
        "boards": lambda: sheets.board_finder(ranking, round_, lang),
        "slips": lambda: sheets.slips(ranking, round_, lang),
    }
    return sheet_json(paged(makers[kind](), lang))


def berger_table(players: int, cycles: int, swapped: bool, lang: Language) -> Json:
    check_size(players, cycles)
    return sheet_json(tables.sheet(players, cycles, swapped, lang))
