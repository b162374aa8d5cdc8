"""An event with results tried out for its open games."""

from collections.abc import Sequence
from fractions import Fraction

from berger.model.event import Event
from berger.model.games import Game, PairTotal, PlayerId
from berger.model.regulations import System
from berger.outlook.bounds.position import ENDS
from berger.outlook.endings import open_games
from berger.rules.table import Table


def tried(table: Table, picks: Sequence[int | None]) -> Event:
    """A pick for each open game, in the outlook's order. A game without one stays open."""
    event = table.event
    games = {game.key: game for game in event.games}
    totals = {frozenset(total.pair): total for total in event.totals}
    for game, pick in zip(open_games(table), picks, strict=False):
        if pick is None:
            continue
        if total := totals.get(pair := frozenset(game.pair)):
            totals[pair] = _with_game(total, game, pick)
        else:
            games[game.key] = game._replace(result=ENDS[pick], postponed=False)
    return event._replace(
        games=tuple(games.values()),
        totals=tuple(totals.values()),
        regulations=event.regulations._replace(system=System.ROUND_ROBIN),
    )


def _with_game(total: PairTotal, game: Game, pick: int) -> PairTotal:
    """A pair that has a total can have no single games, so a result joins the total."""
    scored: dict[PlayerId, Fraction] = {game.first: 1 - Fraction(pick, 2), game.second: Fraction(pick, 2)}
    points = total.points[0] + scored[total.first], total.points[1] + scored[total.second]
    return total._replace(games=total.games + 1, points=points)
