"""The simple statements about open games that conditions are made of."""

from collections.abc import Iterator
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import DRAWN, FIRST_WINS, SECOND_WINS, Position


class Ends(NamedTuple):
    """A game ends in one of these picks."""

    game: int
    picks: tuple[int, ...]

    def must_hold(self, position: Position) -> bool:
        return position.picks[self.game] in self.picks

    def may_hold(self, position: Position) -> bool:
        return position.picks[self.game] is None or self.must_hold(position)

    def wider(self, start: Position) -> Iterator["Ends"]:
        for pick in (DRAWN, FIRST_WINS, SECOND_WINS) if len(self.picks) == 1 else ():
            if pick not in self.picks:
                yield self._replace(picks=tuple(sorted((*self.picks, pick))))


class Finishes(NamedTuple):
    """A player with several open games finishes with at least, or at most, so many units."""

    player: PlayerId
    units: int
    at_least: bool

    def must_hold(self, position: Position) -> bool:
        return self._allows(position.least[self.player]) and self._allows(position.most[self.player])

    def may_hold(self, position: Position) -> bool:
        return self._allows(position.least[self.player]) or self._allows(position.most[self.player])

    def _allows(self, units: int) -> bool:
        return units >= self.units if self.at_least else units <= self.units

    def wider(self, start: Position) -> Iterator["Finishes"]:
        totals = {start.least[self.player]}
        for seat in start.seats[self.player]:
            totals = {total + units - min(seat.units) for total in totals for units in seat.units}
        if beyond := [total for total in totals if not self._allows(total)]:
            yield self._replace(units=max(beyond) if self.at_least else min(beyond))


Clause = Ends | Finishes


def clauses_of(start: Position, position: Position, about: PlayerId) -> Iterator[Clause]:
    """What holds however the position goes on. Points are named only for the rivals of one player."""
    for player, seats in position.seats.items():
        is_rival = player != about and start.most[player] >= position.least[about] >= start.least[player]
        if is_rival and len(seats) > 1 and len(position.undecided(player)) < len(seats):
            yield Finishes(player, position.most[player], at_least=False)
            yield Finishes(player, position.least[player], at_least=True)
    for game, pick in enumerate(position.picks):
        if pick is not None:
            yield Ends(game, (pick,))
