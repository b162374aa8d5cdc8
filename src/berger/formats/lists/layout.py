"""Where the rows of a list of games hold their players, results and details."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from berger.formats.lists.cells import is_result, share
from berger.formats.lists.planner import Pair, Planner, Roles
from berger.formats.sheets import Row, Sheet
from berger.formats.tables.blocks import is_name
from berger.formats.traces import are_results
from berger.model.problems import Problem

_TAGS = ("club", "locality", "birth")
# The account judges these, unless they were used.
_UNREAD = ("result", "game", "wins", "draw", "loses", "loser")
_DATE = r"(?i)dat(?:e|um)\b|дата\b|\d{1,4}[-./]\d\d?[-./]\d{2}"


class Layout(NamedTuple):
    white: int
    black: int
    roles: dict[int, str]  # of all the columns that were used, or known to be harmless
    games: Sequence[Pair]  # for each game of a row, its result or the score of each side
    witnesses: Sequence[Pair]  # the first game's result over again
    verdicts: Mapping[int, bool]  # columns that name the winner (True) or the loser
    ticks: Mapping[int, str]  # a column for each result, with a mark in one of them
    remarks: Sequence[int]
    round: int | None
    event: int | None
    colour: int | None  # of the player, in a list of players and opponents
    given_names: Pair
    ratings: Pair
    fide_ids: Pair
    tags: Pair  # a school or a year, which may tell namesakes apart
    has_colours: bool
    is_from_both_sides: bool  # player and opponent: a game may have a row for each
    is_winner_first: bool
    is_dated: bool
    warnings: Sequence[Problem]
    width: int  # of the header

    def names_in(self, row: Row) -> tuple[str, str]:
        white, black = (
            f"{row.cell(side)} {row.cell(given)}".strip()
            for side, given in zip((self.white, self.black), self.given_names, strict=True)
        )
        return white, black


def layout_of(
    sheet: Sheet, header: Row, rows: Sequence[Row], guessed: Roles, roles: dict[int, str]
) -> Layout:
    """roles is filled as the columns become known, so that a refusal can show them too."""
    plan = Planner(sheet, header, rows, guessed)
    white, black = plan.sides[:2]
    roles |= {**sheet.chosen, white: "white", black: "black"}
    verdicts, ticks = plan.verdicts(), plan.ticks()
    games, witnesses = plan.scores(bool(verdicts or ticks) or plan.is_winner_first)
    beside = plan.beside_names()
    taken = {*beside, *chain(*games, *witnesses)}
    layout = Layout(
        white=white,
        black=black,
        roles=roles,
        games=games,
        witnesses=witnesses,
        verdicts=verdicts,
        ticks=ticks,
        remarks=[
            c
            for c in plan.having(None)
            if c > max(white, black) and c not in taken and _are_words(header, rows, c)
        ],
        round=plan.first("round"),
        event=plan.first("event"),
        colour=plan.colour(),
        given_names=plan.pair("given"),
        ratings=plan.pair("rating"),
        fide_ids=plan.pair("fide_id"),
        tags=next((pair for pair in map(plan.pair, _TAGS) if None not in pair), beside),
        has_colours=(plan.is_coloured or len(plan.having("name")) == 2) and len(games) < 2,
        is_from_both_sides=bool(plan.having("opponent")),
        is_winner_first=plan.is_winner_first,
        is_dated=any(
            re.match(_DATE, cell) for row in (header, *rows[:1]) for cell in row.cells if not is_result(cell)
        ),
        warnings=list(plan.doubts(games)),
        width=len(header.cells),
    )
    roles |= {c: "other" for c, role in plan.roles.items() if role and role not in _UNREAD and c not in roles}
    roles |= {column: role for column, role in _roles_shown(layout, plan) if column is not None}
    return layout


def _are_words(header: Row, rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows]
    return bool(share(rows, column, is_name)) and not are_results(header.cell(column), cells)


def _roles_shown(layout: Layout, plan: Planner) -> Iterator[tuple[int | None, str]]:
    """As the account and the preview name them. A later one overrides an earlier one."""
    yield from ((layout.round, "round"), (layout.event, "event"))
    yield from zip(layout.given_names, ("white", "black"), strict=True)
    yield from ((column, role) for role in ("rating", "club") for column in plan.pair(role))
    yield from ((column, "remark") for column in layout.remarks)
    yield from ((column, "ignore") for column in plan.having("ignore"))
    yield from ((column, "result") for column in layout.ticks)
    yield from ((column, "winner" if wins else "loser") for column, wins in layout.verdicts.items())
    for own, other in (*layout.games, *layout.witnesses):
        yield from ((own, "result" if other is None else "white-score"), (other, "black-score"))
