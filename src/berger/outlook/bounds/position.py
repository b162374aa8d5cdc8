"""A round robin in which some of the open games have been given a result."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from berger.model.games import OUTCOMES, PlayerId, Result
from berger.rules.table import Table

# An open game ends in one of these, and a pick is an index into them.
ENDS = (Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS)
PICKS = FIRST_WINS, DRAWN, SECOND_WINS = (0, 1, 2)


class Seat(NamedTuple):
    """One player's side of an open game."""

    game: int  # its index among the open games
    side: int  # 0 for the game's first player, 1 for its second
    player: PlayerId
    opponent: PlayerId
    entry: int  # its index in the player's record
    units: tuple[int, ...]  # what each pick earns the player


class Position(NamedTuple):
    table: Table  # of some finished ending, for all that no result changes
    games: Sequence[tuple[Seat, Seat]]
    seats: Mapping[PlayerId, Sequence[Seat]]
    picks: list[int | None]  # None where the game is still undecided
    least: dict[PlayerId, int]  # each player's final points, in units
    most: dict[PlayerId, int]

    def after(self, picks: Iterable[tuple[int, int]]) -> "Position":
        """With these undecided games decided."""
        decided, least, most = self.picks.copy(), self.least.copy(), self.most.copy()
        for game, pick in picks:
            decided[game] = pick
            for seat in self.games[game]:
                least[seat.player] += seat.units[pick] - min(seat.units)
                most[seat.player] += seat.units[pick] - max(seat.units)
        return Position(self.table, self.games, self.seats, decided, least, most)

    def undecided(self, player: PlayerId) -> list[Seat]:
        return [seat for seat in self.seats[player] if self.picks[seat.game] is None]

    def scores(self, player: PlayerId) -> tuple[int, int]:
        """The least and the most that a tie-break can see: points without the bonus."""
        bonus = self.table.points(player) - self.table.scores[player]
        return self.least[player] - bonus, self.most[player] - bonus

    def table_of(self, players: Iterable[PlayerId]) -> Table:
        """A table that holds the final records of these players, whose games are all decided."""
        table = copy(self.table)
        table.records = {}
        for player in players:
            record = self.table.records[player]
            outcomes, units = record.outcomes.copy(), record.units.copy()
            for seat in self.seats[player]:
                pick = self.picks[seat.game]
                assert pick is not None, "only a player who has finished has a final record"
                outcomes[seat.entry] = OUTCOMES[ENDS[pick]][seat.side]
                units[seat.entry] = seat.units[pick]
            table.records[player] = record._replace(outcomes=outcomes, units=units)
        return table
