"""The ways in which a round robin can end, each ranked by the engine."""

from collections.abc import Sequence
from typing import NamedTuple

from berger.model.event import Event
from berger.model.games import Game, PlayerId, Result
from berger.model.problems import InputError
from berger.model.regulations import System
from berger.outlook.bounds.position import DRAWN, ENDS, PICKS, Position, Seat
from berger.outlook.bounds.ties import ABOVE, BELOW, LEVEL, bound_tie
from berger.ranking import Place, Ranking
from berger.rules.kinds import table_of
from berger.rules.table import Table
from berger.rules.withdrawal import unlisted_games

Ending = tuple[int, ...]  # a pick for every open game

_MOST_PLACES_KEPT = 200_000


class Prospect(NamedTuple):
    """Bounds on a player's place. A place runs from its rank to its last, as in 2–4."""

    best_rank: int
    best_last: int
    worst_rank: int
    worst_last: int
    rivals: Sequence[PlayerId] = ()  # who can still end on either side on points
    game: int | None = None  # without such rivals, the game to decide next; None if the place is known


def open_games(table: Table) -> list[Game]:
    """Listed or not, in order of play as far as it is known."""
    games = [game for game in table.unscored if game.result is Result.OPEN]
    if len(games) < table.open_games:
        present = {player.id for player in table.players.values() if not player.withdrawn}
        games += [game for game in unlisted_games(table.event, present) if present.issuperset(game.pair)]
    return sorted(games, key=lambda game: (game.cycle, game.round is None, game.round or 0))


class Endings:
    def __init__(self, ranking: Ranking) -> None:
        self.games = open_games(ranking.table)
        self._finished = [[game._replace(result=result) for result in ENDS] for game in self.games]
        event, keys = ranking.event, set(self.games)
        self._played = event._replace(
            games=tuple(game for game in event.games if game not in keys),
            regulations=event.regulations._replace(system=System.ROUND_ROBIN),
        )
        self._places: dict[Ending, dict[PlayerId, Place]] = {}
        tables = [table_of(self.event([pick] * len(self.games))) for pick in PICKS]
        final = Ranking(tables[DRAWN])
        if final.halted_by and not (ranking.halted_by and ranking.halted_by.code == final.halted_by.code):
            lack = final.halted_by.problem
            assert lack, "a column without a criterion says why"
            raise InputError(lack._replace(code=lack.code.replace("tiebreak", "outlook")))
        self._tiebreaks = final.criteria[1:]
        self.start = _start(tables, [finished[DRAWN] for finished in self._finished])

    def event(self, ending: Sequence[int]) -> Event:
        finished = (games[pick] for games, pick in zip(self._finished, ending, strict=True))
        return self._played._replace(games=(*self._played.games, *finished))

    def places(self, ending: Ending) -> dict[PlayerId, Place]:
        if ending not in self._places:
            if len(self._places) * len(self.start.seats) > _MOST_PLACES_KEPT:
                self._places.clear()
            self._places[ending] = Ranking(table_of(self.event(ending))).places
        return self._places[ending]

    def prospect(self, position: Position, player: PlayerId) -> Prospect:
        least, most = position.least, position.most
        low, high = least[player], most[player]
        rank = 1 + sum([points > high for points in least.values()])
        near = [p for p, points in least.items() if points <= high and most[p] >= low and p != player]
        if own := position.undecided(player):
            return Prospect(rank, rank, rank + len(near), rank + len(near), game=own[0].game)
        level = tuple([p for p in near if least[p] == most[p] and not position.undecided(p)])
        rivals = [p for p in near if p not in level]
        worst = rank + len(rivals)
        if not level:
            return Prospect(rank, rank, worst, worst, rivals)
        tie = bound_tie(position, self._tiebreaks, player, level, may_grow=bool(rivals))
        sides = list(tie.sides.values())
        prospect = Prospect(
            best_rank=rank + sides.count(ABOVE),
            best_last=rank + sum(not side & BELOW for side in sides),
            worst_rank=worst + sum(bool(side & ABOVE) for side in sides),
            worst_last=worst + len(sides) - sides.count(BELOW),
            rivals=rivals,
        )
        if rivals or all(side in (ABOVE, LEVEL, BELOW) for side in sides):
            return prospect
        if None in position.picks:
            return prospect._replace(game=position.picks.index(None) if tie.game is None else tie.game)
        place = self.places(completed(position))[player]
        rank, last = place.rank, place.last
        return Prospect(rank, last, rank, last)


def completed(position: Position) -> Ending:
    """With a draw in every undecided game."""
    return tuple([DRAWN if pick is None else pick for pick in position.picks])


def _start(tables: Sequence[Table], drawn: Sequence[Game]) -> Position:
    """The tables have one pick in every open game, and so show what the engine awards for each."""
    table = tables[DRAWN]
    indexes = {game: index for index, game in enumerate(drawn)}
    seats: dict[PlayerId, list[Seat]] = {player: [] for player in table.players}
    sides: dict[tuple[int, int], Seat] = {}
    least, most = {}, {}
    for player, record in table.records.items():
        for entry, game in enumerate(record.entries):
            if isinstance(game, Game) and game in indexes:
                units = tuple(each.records[player].units[entry] for each in tables)
                seat = Seat(
                    indexes[game], int(game.second == player), player, record.opponents[entry], entry, units
                )
                seats[player].append(seat)
                sides[seat.game, seat.side] = seat
        settled = table.points(player) - sum(seat.units[DRAWN] for seat in seats[player])
        least[player] = settled + sum(min(seat.units) for seat in seats[player])
        most[player] = settled + sum(max(seat.units) for seat in seats[player])
    games = [(sides[index, 0], sides[index, 1]) for index in range(len(drawn))]
    return Position(table, games, seats, [None] * len(games), least, most)
