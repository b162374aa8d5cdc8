"""Board prizes, which FIDE C.07 leaves to each event. A player competes for their place in the roster."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from berger.model.event import Player
from berger.model.games import OVER_THE_BOARD, Outcome, PlayerId
from berger.model.teams import Seat, TeamId
from berger.ranking import Place
from berger.rules import ratings
from berger.rules.teams import TeamTable

_PRIZE_PLACES = 3
_COUNTED = OVER_THE_BOARD | {Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS}


class Contender(NamedTuple):
    player: Player
    team: TeamId
    games: int
    points: Fraction
    share: Fraction  # of the points that those games could have given
    performance: int | None  # over the games played against rated opponents
    rank: int = 0
    last: int = 0  # of the places shared

    @property
    def place(self) -> Place:
        return Place(self.player.id, self.rank, self.last)


def board_standings(table: TeamTable, order: str, least_games: int) -> dict[int, list[Contender]]:
    """By the place in the roster, so a reserve has a board of their own. Level players share a rank."""
    by_performance = order == "performance"
    games: defaultdict[PlayerId, list[tuple[Seat, Seat]]] = defaultdict(list)
    seats = [board.seats for sheet in table.counted_sheets() for board in sheet.boards]
    for own, other in (*seats, *(pair[::-1] for pair in seats)):
        # A forfeit gives its point, but has no place in a performance (C.07 15.2).
        if own.player is not None and own.outcome in (OVER_THE_BOARD if by_performance else _COUNTED):
            games[own.player].append((own, other))
    boards: defaultdict[int, list[Contender]] = defaultdict(list)
    for team in table.event.teams:
        for board, player in enumerate(team.roster, start=1):
            if len(games[player]) >= least_games:
                boards[board].append(_contender(table, table.members[player], team.id, games[player]))
    return {board: _ranked(boards[board], by_performance) for board in sorted(boards)}


def prize_winners(table: TeamTable) -> dict[int, list[Contender]]:
    """The first three on each board, and whoever is level with them. Nobody wins without a point."""
    standings = board_standings(table, table.rules.board_prizes, table.rules.least_games)
    winners = {
        board: [each for each in contenders if each.rank <= _PRIZE_PLACES and each.points]
        for board, contenders in standings.items()
    }
    return {board: own for board, own in winners.items() if own}


def _contender(table: TeamTable, player: Player, team: TeamId, games: list[tuple[Seat, Seat]]) -> Contender:
    points = Fraction(sum(table.board_worth[own.outcome] for own, _ in games), table.scale)
    substitute = table.event.regulations.unrated_rating
    rated = [
        (rating, ratings.HALF_POINTS[own.outcome])
        for own, other in games
        if own.outcome in OVER_THE_BOARD
        and other.player is not None
        and (rating := table.members[other.player].rating or substitute)
    ]
    performance = (
        ratings.performance([rating for rating, _ in rated], sum(half for _, half in rated))
        if rated
        else None
    )
    share = points / (len(games) * table.event.regulations.scoring.win)
    return Contender(player, team, len(games), points, share, performance)


def _ranked(contenders: list[Contender], by_performance: bool) -> list[Contender]:
    def merit(each: Contender) -> tuple[Fraction | int, Fraction | int]:
        return (each.performance or 0, each.games) if by_performance else (each.points, each.share)

    ordered = sorted(contenders, key=merit, reverse=True)
    merits = list(map(merit, ordered))
    return [
        each._replace(rank=merits.index(own) + 1, last=merits.index(own) + merits.count(own))
        for each, own in zip(ordered, merits, strict=True)
    ]
