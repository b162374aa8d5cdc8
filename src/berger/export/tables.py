"""The table of places as blocks, and as a document in any layout."""

from collections.abc import Sequence

from berger.export.layouts import Block, Heading, render
from berger.ranking import Ranking
from berger.report import standings as report
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language


def annotated(grid: Grid, title: str, text: str) -> Grid:
    """With the same text at the end of every row: a CSV for programs has no other place for it."""
    rows = [[*row, text] for row in grid.rows]
    return Grid([*grid.head, title], rows, (*grid.words, len(grid.head)), grid.cut)


def basis(ranking: Ranking, lang: Language) -> str:
    """The system and the edition, and whether the table is provisional."""
    return " · ".join(filter(None, [report.summary(ranking, lang), report.status(ranking, lang)]))


def standings_blocks(ranking: Ranking, lang: Language) -> list[Block]:
    above: list[Block] = [Heading(ranking.event.info.name), basis(ranking, lang)]
    return [*above, report.grid(ranking, lang), *report.notes(ranking, lang)]


def standings(ranking: Ranking, format: str, lang: Language, extra_blocks: Sequence[Block] = ()) -> str:
    if format != "csv":
        return render([*standings_blocks(ranking, lang), *extra_blocks], format, lang)
    grid = report.grid(ranking, lang)
    ranks = [str(row.rank or "") for row in report.rows(ranking, lang)]  # 1, 2, 2, 4: numbers sort
    rows = [[rank, *row[1:]] for rank, row in zip(ranks, grid.rows, strict=True)]
    for index, column in enumerate(ranking.columns, start=len(grid.head) - len(ranking.columns)):
        if column.criterion and column.is_among_tied:
            places = ranking.tree.places_given_by(column.criterion)  # one number, which programs rely on
            for player, row in zip(ranking.places, rows, strict=False):
                row[index] = str(places.get(player, NO_VALUE))
    grid = grid._replace(rows=rows)
    return render([annotated(grid, lang.text("Basis"), basis(ranking, lang)), *extra_blocks], format, lang)
