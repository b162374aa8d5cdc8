"""The grid of who wins the event, by the results of one or two games."""

from typing import NamedTuple

from berger.outlook import Outlook
from berger.outlook.bounds.position import PICKS
from berger.outlook.deciders import Cell, Deciders
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.outlook.names import Names, either

_SCORES = ("1–0", "½–½", "0–1")


class WinnersGrid(NamedTuple):
    caption: str
    grid: Grid  # its first column holds the results of the first game
    cells: list[list[Cell]]


def _cell_text(cell: Cell, names: Names, lang: Language) -> str:
    winners = [names.players[player] for player in cell.winners]
    if cell.is_certain and len(winners) > 1:
        return lang.text("{players} (shared)", players=lang.listing(winners))
    return either(winners, lang)


def winners_grid(outlook: Outlook, deciders: Deciders, lang: Language) -> WinnersGrid:
    names = Names(outlook, lang)
    down, *across = (names.game(game) for game in deciders.games)
    if across:
        caption = lang.text(
            "Who wins the event. Rows: {down}. Columns: {across}.", down=down, across=across[0]
        )
        head = ["", *_SCORES]
        cells = [[deciders.cells[row, column] for column in PICKS] for row in PICKS]
    else:
        caption = lang.text("Who wins the event, by the result of {game}.", game=down)
        head = ["", lang.text("First place")]
        cells = [[deciders.cells[(row,)]] for row in PICKS]
    rows = [
        [score, *(_cell_text(cell, names, lang) for cell in row)]
        for score, row in zip(_SCORES, cells, strict=True)
    ]
    return WinnersGrid(caption, Grid(head, rows, words=range(len(head))), cells)
