"""Board prizes, as programs see them."""

from dataclasses import dataclass
from fractions import Fraction

from berger.api.library import arguments
from berger.api.library.event import Player, public_player
from berger.awards.boards import board_standings
from berger.model.problems import InputError, Problem
from berger.model.teams import BOARD_PRIZE_ORDERS
from berger.ranking import Ranking
from berger.rules.teams import TeamTable


@dataclass(frozen=True, kw_only=True)
class BoardResult:
    board: int  # the player's place in the roster
    rank: int
    player: Player
    team: str
    points: Fraction
    games: int
    performance: int | None


def board_results(ranking: Ranking, order: str | None, least_games: int | None) -> tuple[BoardResult, ...]:
    table = ranking.table
    if not isinstance(table, TeamTable):
        raise InputError(Problem("board-prizes-need-teams"))
    if order not in (None, *BOARD_PRIZE_ORDERS):
        raise arguments.refusal("order", order)
    least = (
        table.rules.least_games
        if least_games is None
        else max(arguments.whole("least_games", least_games), 1)
    )
    return tuple(
        BoardResult(
            board=board,
            rank=each.rank,
            player=public_player(each.player),
            team=table.players[each.team].name,
            points=each.points,
            games=each.games,
            performance=each.performance,
        )
        for board, contenders in board_standings(table, order or table.rules.board_prizes, least).items()
        for each in contenders
    )
