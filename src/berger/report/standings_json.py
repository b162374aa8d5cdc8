"""The table of places for programs."""

from typing import Any

from berger.model.team_view import team_view
from berger.ranking import Ranking, rank
from berger.rules.figures import Unavailable, Value
from berger.rules.teams import TeamTable
from berger.tiebreaks.criterion import Measure


def json_number(units: Value, scale: int = 1) -> int | float | None:
    """The one place where a figure becomes a float, after every comparison has been made."""
    if isinstance(units, Unavailable):
        return None
    numerator, denominator = units.numerator, units.denominator * scale
    return numerator / denominator if numerator % denominator else numerator // denominator


def as_json(ranking: Ranking) -> dict[str, Any]:
    table, players = ranking.table, list(ranking.places)

    def numbers(measure: object) -> list[int | float | None]:
        if isinstance(measure, Measure):
            values = measure.units_of(players)
            distinct = {units: json_number(units, measure.scale) for units in set(values)}
            return [distinct[units] for units in values]
        return [None] * len(players)

    columns = {column.code: numbers(column.criterion) for column in ranking.columns}
    standings = [
        {
            "rank": ranking.places[player].rank,
            "name": table.players[player].name,
            "points": points,
            "tiebreaks": dict(zip(columns, figures, strict=True)),
        }
        for player, points, *figures in zip(players, numbers(ranking.points), *columns.values(), strict=True)
    ]
    standings += [
        {"rank": None, "name": player.name, "points": None, "tiebreaks": dict.fromkeys(columns)}
        for player in ranking.event.players
        if player.id in table.struck
    ]
    found = {**basis_json(ranking), "provisional": table.provisional, "standings": standings}
    if ranking.event.regulations.teams and not table.score:
        found["teams"] = as_json(rank(team_view(ranking.event), lenient=True))["standings"]
    return found


def basis_json(ranking: Ranking) -> dict[str, Any]:
    """What standings.summary says, for programs."""
    table = ranking.table
    found = {
        "system": str(table.system),
        "system_inferred": table.system_inferred,
        "rules": table.edition.name,
        "scoring": [json_number(points) for points in table.event.regulations.scoring.game_points],
        "tiebreaks": [column.code for column in ranking.columns],
    }
    if isinstance(table, TeamTable):
        match_scoring = [json_number(points) for points in table.rules.match_points]
        return {**found, "primary": table.score, "match_scoring": match_scoring, "boards": table.rules.boards}
    return found
