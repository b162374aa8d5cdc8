"""Whole explanations: of the table, of one player and of a pair."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from berger.model.games import PlayerId
from berger.ranking import Ranking
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.plain import printable
from berger.report.reasons import Reasons, Step
from berger.report.working import Working, measures, working

INDENT = "  "


class Section(NamedTuple):
    headline: str
    steps: Sequence[Step] = ()
    figures: Sequence[Working] = ()
    player: PlayerId | None = None  # whose figures they are


def figures_of(ranking: Ranking, player: PlayerId, lang: Language, *, in_full: bool) -> list[Working]:
    """In full, the points come first."""
    if player in ranking.table.struck:
        return []
    chosen = [ranking.points, *measures(ranking)] if in_full else measures(ranking)
    return [working(measure, player, lang, in_full=in_full) for measure in chosen]


def explain_player(ranking: Ranking, player: PlayerId, lang: Language) -> Section:
    reasons = Reasons(ranking, lang)
    figures = figures_of(ranking, player, lang, in_full=True)
    return Section(reasons.headline(player), reasons.of_player(player), figures, player)


def explain_players(ranking: Ranking, players: Sequence[PlayerId], lang: Language) -> list[Section]:
    """One player in full, or what parts two, followed by the figures of each."""
    if len(players) == 1:
        return [explain_player(ranking, players[0], lang)]
    reasons = Reasons(ranking, lang)
    return [Section("", reasons.of_pair(*players)), *(_tiebreaks_of(reasons, p) for p in players)]


def explain_table(ranking: Ranking, lang: Language) -> list[Section]:
    reasons = Reasons(ranking, lang)
    ties = [Section("", reasons.of_tie(tie)) for tie in reasons.ties()]
    return ties + [_tiebreaks_of(reasons, player) for player in ranking.places]


def _tiebreaks_of(reasons: Reasons, player: PlayerId) -> Section:
    """The short form does not say why an unplayed round counted as it did, which matters in a Swiss."""
    table = reasons.table
    chosen = [] if player in table.struck else measures(reasons.ranking)
    figures = [working(measure, player, reasons.lang, in_full=table.has_dummies) for measure in chosen]
    return Section(reasons.headline(player), figures=figures, player=player)


def _indented(lines: Sequence[str], depth: int = 1) -> list[str]:
    return [INDENT * depth + line for line in lines]


def section_lines(section: Section) -> Iterator[str]:
    if section.headline:
        yield section.headline
    for text, table in section.steps:
        yield INDENT * bool(section.headline) + text
        yield from _indented(table.lines() if table else [], 2)
    for figure in section.figures:
        yield INDENT + figure.title
        yield from _indented(figure.terms.lines() if figure.terms else [], 2)
        yield from _indented([*figure.lines, figure.formula] if figure.formula else figure.lines, 2)


def as_text(sections: Sequence[Section]) -> str:
    return "\n\n".join("\n".join(map(printable, section_lines(section))) for section in sections)


def grid_json(grid: Grid | None) -> dict[str, Any] | None:
    if grid is None:
        return None
    rows = [{"cells": cells, "cut": index in grid.cut} for index, cells in enumerate(grid.rows)]
    return {"head": grid.head, "rows": rows, "words": list(grid.words)}


def steps_json(steps: Sequence[Step]) -> list[dict[str, Any]]:
    return [{"text": text, "table": grid_json(table)} for text, table in steps]


def figures_json(figures: Sequence[Working]) -> list[dict[str, Any]]:
    return [{**figure._asdict(), "terms": grid_json(figure.terms)} for figure in figures]


def section_json(section: Section) -> dict[str, Any]:
    return {
        "headline": section.headline,
        "steps": steps_json(section.steps),
        "figures": figures_json(section.figures),
    }
