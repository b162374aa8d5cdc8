"""A crosstable by round: a row for each player, and in each column an opponent and a result."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

from berger.formats.cards import Card, byes_of, check_rounds, games_of, tally_of
from berger.formats.found import MOST_PROBLEMS, Reading, check_field, refuse
from berger.formats.sheets import Row
from berger.formats.spellings import HALF, THREE_POINTS, TWO_POINTS
from berger.formats.tables.blocks import Block, Grid, NotATableError
from berger.formats.tables.cells import FEWEST_SIGNED_GAMES, holds_result, is_void
from berger.formats.tables.columns import Columns
from berger.formats.tables.entrants import (
    Entrant,
    entrants_of,
    numberings,
    players_of,
    stated_of,
    stated_points,
)
from berger.formats.tables.notations import (
    AMERICAN,
    UNVALUED_BYE,
    Seat,
    colour_letters,
    in_usual_points,
    likeliest_notation,
    seat_of,
)
from berger.formats.text import quoted
from berger.formats.totals import implied_scoring, scoring_note
from berger.formats.uses import Use
from berger.model.event import Event
from berger.model.games import pair_count
from berger.model.problems import Problem
from berger.model.regulations import Regulations, Scoring


def round_cells(row: Row, grid: Grid) -> list[str]:
    """Some programs give the opponent, the colour and the result a column each."""
    groups = (grid.columns[label] for label in sorted(grid.columns))
    return [row.cell(g[0]) if len(g) == 1 else " ".join(filter(None, map(row.cell, g))) for g in groups]


def read_by_round(block: Block, grid: Grid, use: Use, given: Scoring | None) -> Reading:
    check_rounds(len(block.rows), len(grid.columns))
    texts = {id(row): round_cells(row, grid) for row in block.rows}
    counts = Counter(cell for cells in texts.values() for cell in cells if cell)
    notation, _ = likeliest_notation(counts)
    seats = {cell: seat_of(cell, notation) for cell in ("", *counts)}
    scale = _scale(seats, given)
    if scale:
        seats = {cell: seat_of(in_usual_points(cell, scale), notation) for cell in seats}
    with_opponent = {cell for cell, seat in seats.items() if seat and seat.opponent}

    def has_results(row: Row) -> bool:
        return not with_opponent.isdisjoint(texts[id(row)])

    columns = Columns(block, has_results, use)
    entrants = entrants_of(use, columns, has_results)
    if not entrants:
        raise NotATableError(Problem("unknown-format"))
    if len(entrants) < 2 or (not with_opponent and _are_bare_results(texts[id(e.row)] for e in entrants)):
        raise NotATableError(Problem("table-no-opponents", line=block.header.line))
    check_field(len(entrants))
    unreadable = (
        _unreadable(block, grid, entrant, index, cell)
        for entrant in entrants
        for index, cell in enumerate(texts[id(entrant.row)])
        if (seat := seats[cell]) is None or seat.mark in "23"
    )
    refuse(list(islice(unreadable, MOST_PROBLEMS)))
    if not columns.is_ours and _are_signs_games(seats, counts):
        seats = {cell: seat and _as_played(seat) for cell, seat in seats.items()}
    rounds = [[seat for cell in texts[id(entrant.row)] if (seat := seats[cell])] for entrant in entrants]
    _add_colours_from_below(block, entrants, rounds, texts, use)
    numbers = max(numberings(entrants, columns), key=lambda numbers: _mirrored(numbers, rounds))
    cards = _cards(entrants, numbers, rounds, columns)
    games = games_of(cards)
    points = [stated_points(entrant, columns) for entrant in entrants]
    scoring, warnings = implied_scoring(zip(map(tally_of, cards), points, strict=True))
    if scale:
        scoring, warnings = scale, [] if given else [scoring_note(scale)]
    if len(games) < pair_count(len(cards)):  # else it is a round robin's free round
        warnings += [
            Problem("bye-unvalued", line=entrant.row.line, players=(entrant.name,))
            for entrant, total, own in zip(entrants, points, rounds, strict=True)
            if total is None and notation != AMERICAN and any(seat.mark == UNVALUED_BYE for seat in own)
        ]
    regulations = Regulations(cycles=max((game.cycle for game in games), default=1), scoring=scoring)
    players = tuple(p._replace(id=n) for p, n in zip(players_of(entrants, columns), numbers, strict=True))
    if stated := stated_of(block, entrants, columns):
        stated = stated._replace(
            rows=tuple(r._replace(player=n) for r, n in zip(stated.rows, numbers, strict=True))
        )
    event = Event(players, games, regulations, byes=byes_of(cards), stated=stated)
    return Reading(event, (*columns.warnings, *warnings), "by-round")


def _are_bare_results(rows: Iterable[list[str]]) -> bool:
    """Unlike cells that name the opponents in a notation that we do not know."""
    cells = [cell for row in rows for cell in row if cell]
    return 2 * sum(holds_result(cell) or is_void(cell) for cell in cells) > len(cells)


def _scale(seats: dict[str, Seat | None], given: Scoring | None) -> Scoring | None:
    """The scoring in which the cells give their points, if it is not the usual one."""
    marks = Counter(seat.mark for seat in seats.values() if seat and seat.opponent)
    if given:
        is_all_draws = given.draw == 1 and set(marks) == {"1"}
        return given if is_all_draws or (given.win != 1 and marks[str(given.win)]) else None
    wins = {scoring: marks[str(scoring.win)] for scoring in (TWO_POINTS, THREE_POINTS)}
    return next(
        (s for s, count in wins.items() if count > 1 and 2 * count >= marks["0"] and not marks["="]), None
    )


def _are_signs_games(seats: dict[str, Seat | None], counts: Counter[str]) -> bool:
    """In 12w+ the sign is a forfeit, unless no cell of the table has a 1 or a 0."""
    marks: Counter[str] = Counter()
    for cell, count in counts.items():
        if (seat := seats[cell]) and seat.opponent:
            marks[seat.mark if seat.mark not in "+-" or cell[-1] in "+-−–" else "1"] += count
    return not marks["1"] and not marks["0"] and marks["+"] >= FEWEST_SIGNED_GAMES


def _as_played(seat: Seat) -> Seat:
    return seat._replace(mark={"+": "1", "-": "0"}.get(seat.mark, seat.mark)) if seat.opponent else seat


def _add_colours_from_below(
    block: Block, entrants: list[Entrant], rounds: list[list[Seat]], texts: dict[int, list[str]], use: Use
) -> None:
    """US Chess gives each player a second line, with W or B under each game."""
    below = {id(row): following for row, following in pairwise(block.rows)}
    for entrant, seats in zip(entrants, rounds, strict=True):
        letters = texts[id(row)] if (row := below.get(id(entrant.row))) else []
        if row and any(letters) and set(letters) <= {"W", "B", ""} and not row.cell(0).isdecimal():
            seats[:] = [s._replace(colour=c.lower() or s.colour) for s, c in zip(seats, letters, strict=True)]
            use.harmless.append(row)


def _unreadable(block: Block, grid: Grid, entrant: Entrant, index: int, cell: str) -> Problem:
    problem = Problem(
        "bad-round-entry", round=index + 1, players=(entrant.name,), facts={"text": quoted(cell)}
    )
    return block.sheet.at(entrant.row, grid.columns[sorted(grid.columns)[index]][0], problem)


def _mirrored(numbers: list[int], rounds: list[list[Seat]]) -> int:
    """How many cells are answered by the opponent's, if the players are numbered so."""
    by_number = dict(zip(numbers, rounds, strict=True))
    return sum(
        seat.opponent in by_number and by_number[seat.opponent][index].opponent == number
        for number, seats in by_number.items()
        for index, seat in enumerate(seats)
    )


def _cards(
    entrants: Sequence[Entrant], numbers: list[int], rounds: list[list[Seat]], columns: Columns
) -> list[Card]:
    colours = colour_letters({seat.colour for seats in rounds for seat in seats})
    cards = []
    for entrant, number, seats in zip(entrants, numbers, rounds, strict=True):
        card = Card(
            number,
            entrant.name or f"#{number}",
            entrant.row.line,
            [seat.opponent for seat in seats],
            "".join(colours[seat.colour] for seat in seats),
            "".join(seat.mark for seat in seats),
        )
        cards.append(_with_valued_byes(card, entrant, columns) if UNVALUED_BYE in card.marks else card)
    return cards


def _with_valued_byes(card: Card, entrant: Entrant, columns: Columns) -> Card:
    """A bare "bye" scores only as far as the player's total is more than the other rounds give."""
    tally = tally_of(card)
    missing = (stated_points(entrant, columns) or 0) - tally.wins - tally.pairing_byes - tally.draws * HALF
    mark = "H" if missing == HALF else "U"
    marks = card.marks.replace(UNVALUED_BYE, mark, max(math.ceil(missing), 0))
    return card._replace(marks=marks.replace(UNVALUED_BYE, "Z"))
