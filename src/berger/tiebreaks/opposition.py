"""From the opponents' scores: Buchholz (C.07 article 8), Sonneborn-Berger and Koya (article 9)."""

from fractions import Fraction
from functools import cached_property
from math import ceil
from operator import mul

from berger.model.games import Outcome, PlayerId
from berger.rules.cuts import choose_cuts
from berger.rules.figures import Figure, mean, total
from berger.rules.table import Opposition, Table
from berger.tiebreaks.criterion import Measure, Tiebreak


class Buchholz(Measure):
    """8.1: the sum of the opponents' scores."""

    score_factors = 1

    @cached_property
    def opposition(self) -> Opposition:
        return self.table.opposition(self.tiebreak.forfeits_are_games)

    def terms(self, player: PlayerId, opposing: list[int]) -> list[int]:
        return opposing

    def figure(self, player: PlayerId) -> Figure:
        opposing = self.opposition.scores(player)
        terms = self.terms(player, opposing)
        low, high = self.tiebreak.low_cuts, self.tiebreak.high_cuts
        cuts = choose_cuts(opposing, terms, low, high, self.opposition.voluntary(player)) if low else {}
        return total(terms, cuts, opposing)


class ForeBuchholz(Buchholz):
    """8.3: Buchholz as if every game of the final round were drawn."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        self.table = table.with_final_round_drawn()
        self.scale = self.table.scale


class SonnebornBerger(Buchholz):
    """9.1: each opponent's score times the points scored against them."""

    score_factors = 2

    def terms(self, player: PlayerId, opposing: list[int]) -> list[int]:
        return list(map(mul, opposing, self.table.records[player].units))


class AverageOfOpponentsBuchholz(Measure):
    """8.2: over the opponents met at the board, and not rounded."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        self._buchholz = (ForeBuchholz if tiebreak.fore else Buchholz)(table, tiebreak)
        self.scale = self._buchholz.scale

    def figure(self, player: PlayerId) -> Figure:
        return mean(self._buchholz.of_played_opponents(self.table.records[player]))


class Koya(Measure):
    """9.2: the points taken from opponents who scored at least half of the possible points."""

    score_factors = 1

    @cached_property
    def threshold(self) -> Fraction:
        """In units. The limit moves it by half points under any scoring (14.5)."""
        table = self.table
        return Fraction(table.worth[Outcome.WIN] * table.games_so_far + self.tiebreak.limit * table.scale, 2)

    @cached_property
    def qualified(self) -> set[PlayerId]:
        least = ceil(self.threshold)
        return {player for player, score in self.table.scores.items() if score >= least}

    def figure(self, player: PlayerId) -> Figure:
        record, qualified = self.table.records[player], self.qualified
        games = zip(record.opponents, record.units, strict=True)
        return total([units if opponent in qualified else 0 for opponent, units in games])
