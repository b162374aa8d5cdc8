"""The outlook in words and as JSON."""

from typing import Any

from berger.outlook import Outlook
from berger.outlook.bounds.position import ENDS
from berger.outlook.chances import Chances
from berger.outlook.endings import Ending
from berger.report.language import Language
from berger.report.outlook.needs import NeedsInWords
from berger.report.standings_json import basis_json, json_number


def as_json(outlook: Outlook, lang: Language) -> dict[str, Any]:
    """Games and the grid refer to players by their index in "players", since names may repeat."""
    ranking, words = outlook.ranking, NeedsInWords(outlook, lang)
    needs = {each.player: words.lines(each) for each in outlook.needs}
    players = [_player_json(outlook, each, needs.get(each.player, [])) for each in outlook.chances]
    unranked = dict.fromkeys(
        ("points", "best", "worst", "best_last", "worst_last", "best_results", "worst_results")
    )
    players += [
        {"name": player.name, **unranked, "exact": True, "status": "out", "needs": []}
        for player in ranking.event.players
        if player.id in ranking.table.struck
    ]
    rows = {each.player: row for row, each in enumerate(outlook.chances)}
    grid = outlook.deciders and {
        "games": list(outlook.deciders.games),
        "cells": [
            {"results": _results(picks), "winners": [rows[p] for p in winners], "certain": is_certain}
            for picks, (winners, is_certain) in outlook.deciders.cells.items()
        ],
    }
    return {
        **basis_json(ranking),
        "exact": outlook.is_exact,
        "top": outlook.top,
        "players": players,
        "games": [
            {"first": rows[game.first], "second": rows[game.second], "cycle": game.cycle, "round": game.round}
            for game in outlook.games
        ],
        "grid": grid,
    }


def _results(ending: Ending | None) -> list[str] | None:
    return None if ending is None else [ENDS[pick].value for pick in ending]


def _player_json(outlook: Outlook, chances: Chances, needs: list[str]) -> dict[str, Any]:
    table, player, best, worst = outlook.ranking.table, chances.player, chances.best, chances.worst
    return {
        "name": table.players[player].name,
        "points": json_number(table.points(player), table.scale),
        "best": best.bound.rank,
        "worst": worst.bound.rank,
        "best_last": best.bound.last,
        "worst_last": worst.bound.last,
        "best_results": _results(best.ending),
        "worst_results": _results(worst.ending),
        "exact": best.is_exact and worst.is_exact,
        "status": chances.status(outlook.top).value,
        "needs": needs,
    }
