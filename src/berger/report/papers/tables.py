"""Berger tables in pairing numbers, as they are published."""

from collections.abc import Sequence
from typing import Any

from berger.pairing.berger_tables import Round, berger_table
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.papers import Part, Sheet


def title(players: int, lang: Language) -> str:
    return lang.plural("Berger table for {count} player", "Berger table for {count} players", players)


def grid(table: Sequence[Round], lang: Language) -> Grid:
    boards = range(1, len(table[0].boards) + 1)
    head = [lang.text("Round"), *(lang.text("Board {number}", number=board) for board in boards)]
    rows = [[str(round_.number), *(f"{white}–{black}" for white, black in round_.boards)] for round_ in table]
    if table[0].free:
        head.append(lang.text("Free round"))
        rows = [[*row, str(round_.free)] for row, round_ in zip(rows, table, strict=True)]
    return Grid(head, rows, words=())


def swap_note(players: int, cycles: int, swapped: bool, lang: Language) -> str:
    """Empty if no rounds change places."""
    if not swapped or cycles == 1 or players == 2:
        return ""
    if cycles == 2:
        return lang.text(
            "The last two rounds of the first cycle are played in reverse order, as FIDE recommends."
        )
    if players <= 4:
        return lang.text("The last two rounds of each odd-numbered cycle are played in reverse order.")
    return lang.text("The last two rounds of each cycle but the last are played in reverse order.")


def sheet(players: int, cycles: int, swapped: bool, lang: Language) -> Sheet:
    part = Part(grid=grid(berger_table(players, cycles, swapped), lang))
    lines = [
        lang.text("In each pair, the first number has White."),
        swap_note(players, cycles, swapped, lang),
    ]
    return Sheet(title(players, lang), [line for line in lines if line], [part])


def as_json(table: Sequence[Round]) -> dict[str, Any]:
    return {
        "rounds": [
            {
                "round": number,
                "games": [{"white": white, "black": black} for white, black in boards],
                "bye": free,
            }
            for number, _, boards, free in table
        ]
    }
