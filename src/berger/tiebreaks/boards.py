"""Team tie-breaks from the points on each board over the whole event: C.07 article 12."""

from collections.abc import Sequence
from itertools import accumulate

from berger.model.teams import GAME_POINTS, SCORES, TeamId
from berger.rules.figures import Figure, total
from berger.tiebreaks.criterion import Criterion, Measure, Players, parts_by_value
from berger.tiebreaks.teams import of_teams


class BoardCriterion(Criterion):
    only_level_pairs = False  # as a stage of the extended direct encounter (13.3.2)

    def are_level(self, teams: Players, score: str) -> bool:
        return len({of_teams(self.table).on(score).points(team) for team in teams}) == 1

    def applies(self, teams: Players) -> bool:
        return not self.only_level_pairs or (
            len(teams) == 2 and all(self.are_level(teams, s) for s in SCORES)
        )


class BoardCount(BoardCriterion, Measure):
    """12.1: each board's number times its points. It compares only teams that are level on game points."""

    score_factors = 1
    lower_is_better = True

    def figure(self, player: TeamId) -> Figure:
        by_board = of_teams(self.table).by_board(player)
        return total([number * units for number, units in enumerate(by_board, start=1)])

    def split(self, players: Players) -> list[Players]:
        return (
            super().split(players)
            if self.applies(players) and self.are_level(players, GAME_POINTS)
            else [players]
        )


class TopBoardResults(BoardCriterion):
    """12.2: the points on board 1; if they are level, those on board 2, and so on."""

    reapplies = True

    def comparisons(self, team: TeamId) -> Sequence[int]:
        return of_teams(self.table).by_board(team)

    def first_difference(self, teams: Players) -> int | None:
        """An index into the comparisons."""
        columns = zip(*map(self.comparisons, teams), strict=True)
        return next((index for index, column in enumerate(columns) if len(set(column)) > 1), None)

    def split(self, players: Players) -> list[Players]:
        if not self.applies(players) or (index := self.first_difference(players)) is None:
            return [players]
        return parts_by_value(players, [self.comparisons(team)[index] for team in players])


class BottomBoardElimination(TopBoardResults):
    """12.3: the points without the last board; if they are level, without the last two, and so on."""

    def comparisons(self, team: TeamId) -> Sequence[int]:
        return list(accumulate(of_teams(self.table).by_board(team)[:-1]))[::-1]
