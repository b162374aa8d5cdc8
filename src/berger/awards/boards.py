"""Board prizes, which FIDE C.07 leaves to each event. A player competes for their place in the roster."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from berger.model.event import Player
from berger.model.games import OVER_THE_BOARD, Outcome, PlayerId
from berger.model.teams import Seat, TeamId
from berger.rules import ratings
from berger.rules.teams import TeamTable

_COUNTED = OVER_THE_BOARD | {Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS}


class Contender(NamedTuple):
    player: Player
    team: TeamId
    games: int
    points: Fraction
    share: Fraction  # of the points that those games could have given
    performance: int | None  # over the games played against rated opponents
    rank: int = 0


def board_standings(table: TeamTable, order: str, least_games: int) -> dict[int, list[Contender]]:
    """By the place in the roster, so a reserve has a board of their own. Level players share a rank."""
    assert table.event.source is not None
    players = {player.id: player for player in table.event.source.event.players}
    by_performance = order == "performance"
    games: defaultdict[PlayerId, list[tuple[Seat, Seat]]] = defaultdict(list)
    for own, other in _games(table):
        # A forfeit gives its point, but has no place in a performance (C.07 15.2).
        if own.player is not None and own.outcome in (OVER_THE_BOARD if by_performance else _COUNTED):
            games[own.player].append((own, other))
    boards: defaultdict[int, list[Contender]] = defaultdict(list)
    for team in table.event.teams:
        for board, player in enumerate(team.roster, start=1):
            if len(games[player]) >= least_games:
                boards[board].append(_contender(table, players[player], team.id, games[player], players))
    return {board: _ranked(boards[board], by_performance) for board in sorted(boards)}


def _games(table: TeamTable) -> Iterator[tuple[Seat, Seat]]:
    """From either side, in the matches that were played or are under way."""
    for game in table.games:
        sheet = table.sheets.get(game.key)
        for board in sheet.boards if sheet and sheet.result is game.result and not sheet.match.ruling else ():
            yield from (board.seats, board.seats[::-1])


def _contender(
    table: TeamTable,
    player: Player,
    team: TeamId,
    games: list[tuple[Seat, Seat]],
    players: dict[PlayerId, Player],
) -> Contender:
    points = Fraction(sum(table.board_worth[own.outcome] for own, _ in games), table.scale)
    substitute = table.event.regulations.unrated_rating
    rated = [
        (rating, ratings.HALF_POINTS[own.outcome])
        for own, other in games
        if own.outcome in OVER_THE_BOARD
        and other.player is not None
        and (rating := players[other.player].rating or substitute)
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
    return [each._replace(rank=merits.index(merit(each)) + 1) for each in ordered]
