"""The tie-breaks made from ratings: C.07 article 10. Only games played over the board count (15.2)."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from berger.model.games import PlayerId
from berger.model.numbers import round_half_up
from berger.rules import ratings
from berger.rules.cuts import choose_cuts
from berger.rules.figures import Figure, Unavailable, mean
from berger.rules.table import Table
from berger.tiebreaks.criterion import Measure, Tiebreak


def substitute_rating(table: Table, tiebreak: Tiebreak) -> int | None:
    return tiebreak.unrated_rating or table.event.regulations.unrated_rating


def _rounded(figure: Figure) -> Figure:
    return (
        figure._replace(value=round_half_up(figure.value)) if isinstance(figure.value, Fraction) else figure
    )


class Rating(Measure):
    """10.6."""

    def figure(self, player: PlayerId) -> Figure:
        rating = self.table.players[player].rating or substitute_rating(self.table, self.tiebreak)
        assert rating is not None, "the registry asks for ratings"
        return Figure(rating)


class _FromOpponents(Measure):
    """Made from another measure of each opponent."""

    source: type[Measure] = Rating

    @cached_property
    def _source(self) -> Measure:
        return self.source(self.table, self.tiebreak)

    def terms(self, player: PlayerId) -> list[int | None]:
        return self._source.of_played_opponents(self.table.records[player])


class AverageRating(_FromOpponents):
    """10.1."""

    def figure(self, player: PlayerId) -> Figure:
        terms = self.terms(player)
        return _rounded(
            mean(terms, choose_cuts(terms, terms, self.tiebreak.low_cuts, self.tiebreak.high_cuts))
        )


class Performance(_FromOpponents):
    """10.2."""

    def rate(self, opponents: Sequence[int], half_points: int) -> int:
        return ratings.performance(opponents, half_points)

    def half_points(self, player: PlayerId) -> int:
        return sum(
            ratings.HALF_POINTS.get(outcome, 0) for outcome in self.table.records[player].outcomes if outcome
        )

    def figure(self, player: PlayerId) -> Figure:
        terms = self.terms(player)
        opponents = [rating for rating in terms if rating is not None]
        if not opponents:
            return Figure(Unavailable.NO_GAMES_PLAYED, terms)
        return Figure(self.rate(opponents, self.half_points(player)), terms)


class PerfectPerformance(Performance):
    """10.3."""

    def rate(self, opponents: Sequence[int], half_points: int) -> int:
        return ratings.perfect_performance(opponents, half_points)


class AveragePerformance(AverageRating):
    """10.4."""

    source = Performance


class AveragePerfectPerformance(AverageRating):
    """10.5."""

    source = PerfectPerformance
