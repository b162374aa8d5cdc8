"""The extended direct encounter of teams: C.07 article 13.3."""

from collections.abc import Sequence

from berger.rules.table import Table
from berger.tiebreaks.boards import BoardCount, BoardCriterion, BottomBoardElimination, TopBoardResults
from berger.tiebreaks.criterion import Criterion, Tiebreak
from berger.tiebreaks.direct_encounter import DirectEncounter
from berger.tiebreaks.teams import of_teams

BOARD_STAGES = {"EDE": (), "EDEBT": ("BC", "TBR"), "EDEBB": ("BC", "BBE"), "EDET": ("TBR",), "EDEB": ("BBE",)}
_BY_BOARDS: dict[str, type[BoardCriterion]] = {
    "BC": BoardCount,
    "TBR": TopBoardResults,
    "BBE": BottomBoardElimination,
}


class _OnOneScore(DirectEncounter):
    other: Criterion

    def followed_by(self, later: Sequence[Criterion]) -> Sequence[Criterion]:
        """A part stays on the score that split it, and then tries the other one afresh (13.3.3)."""
        return [self, self.other, *(criterion for criterion in later if criterion is not self.other)]


class ExtendedEncounter(Criterion):
    """Direct encounter on the primary score, then on the secondary, then by boards between two teams."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        teams = of_teams(table)
        primary, secondary = (
            _OnOneScore(teams.on(score), tiebreak._replace(name="DE", score=score))
            for score in (teams.rules.primary, teams.rules.secondary)
        )
        primary.other, secondary.other = secondary, primary
        by_boards = [_BY_BOARDS[name](table, Tiebreak(name, name)) for name in BOARD_STAGES[tiebreak.name]]
        for criterion in by_boards:
            criterion.only_level_pairs = True
        self._stages = [primary, secondary, *by_boards]
        for stage in self._stages:
            stage.part_of = self

    def stages(self) -> Sequence[Criterion]:
        return self._stages
