"""Who can still finish where."""

from collections.abc import Sequence

from berger.api.words import Json, json_text
from berger.export.layouts import Block, Heading, render
from berger.export.tables import annotated, basis
from berger.formats.event_file import to_document
from berger.outlook import DEFAULT_SECONDS, Outlook, look_ahead
from berger.outlook.chances import Extreme
from berger.outlook.trial import tried
from berger.ranking import Ranking
from berger.report import standings
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.outlook import as_json
from berger.report.outlook.deciders import winners_grid
from berger.report.outlook.needs import NeedsInWords
from berger.report.outlook.places import caveat, headline, places_grid
from berger.report.plain import printable

__all__ = ["DEFAULT_SECONDS", "look_ahead"]


def printed(outlook: Outlook, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(as_json(outlook, lang))
    if format == "text":
        return _text(outlook, lang) + "\n"
    return render([_csv_grid(outlook, lang)] if format == "csv" else _blocks(outlook, lang), format, lang)


def _sections(outlook: Outlook, lang: Language) -> list[list[str] | Grid]:
    """Paragraphs, each as its sentences, and grids."""
    words = NeedsInWords(outlook, lang)
    sections: list[list[str] | Grid] = [
        [headline(outlook, lang)],
        places_grid(outlook, lang),
        [caveat(outlook, lang), *standings.notes(outlook.ranking, lang)],
        *(words.lines(needs) for needs in outlook.needs),
    ]
    if outlook.deciders:
        caption, grid, _ = winners_grid(outlook, outlook.deciders, lang)
        sections += [[caption], grid]
    return sections


def _text(outlook: Outlook, lang: Language) -> str:
    ranking = outlook.ranking
    above = [ranking.event.info.name, standings.summary(ranking, lang), standings.status(ranking, lang)]
    blocks = [
        section.lines() if isinstance(section, Grid) else [printable(line) for line in section if line]
        for section in (above, *_sections(outlook, lang))
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _blocks(outlook: Outlook, lang: Language) -> list[Block]:
    body = [
        each if isinstance(each, Grid) else " ".join(filter(None, each)) for each in _sections(outlook, lang)
    ]
    return [Heading(outlook.ranking.event.info.name), basis(outlook.ranking, lang), *body]


def _csv_grid(outlook: Outlook, lang: Language) -> Grid:
    """One table, with ranks as plain numbers, which sort."""
    grid, words = places_grid(outlook, lang), NeedsInWords(outlook, lang)
    needs = {each.player: " ".join(words.lines(each)) for each in outlook.needs}
    rows = [
        [
            name,
            points,
            str(each.best.bound.rank),
            str(each.worst.bound.rank),
            status,
            needs.get(each.player, ""),
        ]
        for (name, points, _, _, status), each in zip(grid.rows, outlook.chances, strict=False)
    ]
    rows += [[*row, ""] for row in grid.rows[len(rows) :]]
    note = basis(outlook.ranking, lang)
    if not outlook.is_exact:
        note += " " + lang.text("Not exact: the places are safe bounds.")
    table = Grid([*grid.head, lang.text("Needs")], rows, (*grid.words, len(grid.head)))
    return annotated(table, lang.text("Basis"), note)


def what_if(ranking: Ranking, picks: Sequence[int | None]) -> Json:
    return to_document(tried(ranking.table, picks))


def _place(text: str, extreme: Extreme) -> Json:
    return {"text": text, "picks": extreme.ending}


def _grid(outlook: Outlook, lang: Language) -> Json | None:
    if not outlook.deciders:
        return None
    caption, grid, cells = winners_grid(outlook, outlook.deciders, lang)
    rows = [
        {
            "head": head,
            "cells": [{"text": text, "winners": cell.winners} for text, cell in zip(texts, row, strict=True)],
        }
        for (head, *texts), row in zip(grid.rows, cells, strict=True)
    ]
    return {"caption": caption, "games": outlook.deciders.games, "head": grid.head[1:], "rows": rows}


def view(outlook: Outlook, lang: Language) -> Json:
    players = outlook.ranking.table.players
    grid, words = places_grid(outlook, lang), NeedsInWords(outlook, lang)
    return {
        "headline": headline(outlook, lang),
        "caveat": caveat(outlook, lang),
        "cutShort": outlook.is_cut_short,
        "goal": grid.head[-1],
        "rows": [
            {
                "id": chances.player,
                "name": name,
                "best": _place(best, chances.best),
                "worst": _place(worst, chances.worst),
                "status": chances.status(outlook.top),
                "statusText": status,
            }
            for chances, (name, _, best, worst, status) in zip(outlook.chances, grid.rows, strict=False)
        ],
        "needs": [
            {"id": each.player, "name": players[each.player].name, "lines": words.lines(each)}
            for each in outlook.needs
        ],
        "games": [
            {"first": game.first, "second": game.second, "cycle": game.cycle, "round": game.round}
            for game in outlook.games
        ],
        "grid": _grid(outlook, lang),
    }
