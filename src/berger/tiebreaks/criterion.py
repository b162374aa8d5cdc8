"""What the ranking asks of a tie-break."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.rules.figures import Figure, Unavailable, Value
from berger.rules.table import Record, Table

Players = tuple[PlayerId, ...]


class Tiebreak(NamedTuple):
    """A code such as BH/C1, taken apart."""

    code: str  # as it was asked for, in upper case
    name: str  # such as BH
    low_cuts: int = 0
    high_cuts: int = 0
    limit: int = 0  # half points added to the Koya threshold
    forfeits_are_games: bool = False
    fore: bool = False
    reverse: bool = False
    unrated_rating: int | None = None
    score: str | None = None  # MP or GP, where the code names one
    divisor: int = 0  # of SSSC, where the code names one


class Criterion:
    reapplies = False  # to each part of a group that it has split
    part_of: "Criterion | None" = None  # the entry of the list that it is one stage of

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        self.table = table
        self.tiebreak = tiebreak

    def split(self, players: Players) -> list[Players]:
        """The group in parts, best first. One part means that nobody was separated."""
        raise NotImplementedError

    def split_at(self, players: Players, place: int) -> list[Players]:
        """The same for a group that begins at this place, which only a recorded decision looks at."""
        return self.split(players)

    def stages(self) -> Sequence["Criterion"]:
        """What the ranking applies for this entry of the list."""
        return (self,)

    @property
    def owner(self) -> "Criterion":
        return self.part_of or self

    def followed_by(self, later: Sequence["Criterion"]) -> Sequence["Criterion"]:
        """What is applied to each part of a group that it has split."""
        return (self, *later) if self.reapplies else later


class Measure(Criterion):
    """A criterion that gives each player one figure, whoever else is in the group."""

    score_factors = 0  # how many scores are multiplied in a term, each scaled
    lower_is_better = False

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        self.scale: int = table.scale**self.score_factors
        self._values: dict[PlayerId, Value] = {}

    def figure(self, player: PlayerId) -> Figure:
        """In units of 1/scale. Only the value is kept; the terms are made again on request."""
        raise NotImplementedError

    def units(self, player: PlayerId) -> Value:
        return self.units_of((player,))[0]

    def units_of(self, players: Sequence[PlayerId]) -> list[Value]:
        values = self._values
        for player in players:
            if player not in values:
                values[player] = self.figure(player).value
        return [values[player] for player in players]

    def value(self, player: PlayerId) -> Fraction | Unavailable:
        units = self.units(player)
        return units if isinstance(units, Unavailable) else Fraction(units, self.scale)

    def of_played_opponents(self, record: Record) -> list[int | None]:
        """The terms of an average over the opponents met at the board."""
        values = [
            None if opponent is None else self.units(opponent) for opponent in record.played_opponents()
        ]
        return [value if isinstance(value, int) else None for value in values]

    @property
    def prefers_lower(self) -> bool:
        return self.lower_is_better != self.tiebreak.reverse

    def split(self, players: Players) -> list[Players]:
        return parts_by_value(players, self.units_of(players), self.prefers_lower)


def parts_by_value(players: Players, values: Sequence[Value], lowest_first: bool = False) -> list[Players]:
    """Players without a value come last, level with each other."""
    parts: dict[int | Fraction, list[PlayerId]] = {}
    without = []
    for player, value in zip(players, values, strict=True):
        if isinstance(value, Unavailable):
            without.append(player)
        else:
            parts.setdefault(value, []).append(player)
    ordered = [tuple(parts[value]) for value in sorted(parts, reverse=not lowest_first)]
    return [*ordered, tuple(without)] if without else ordered
