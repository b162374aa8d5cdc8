"""Team tie-breaks from match points and game points together: C.07 articles 13.1, 13.2 and 13.4."""

from fractions import Fraction
from functools import cached_property

from berger.model.games import OVER_THE_BOARD, Outcome
from berger.model.team_view import score_code
from berger.model.teams import Seat, TeamId
from berger.rules.figures import Figure, total
from berger.rules.table import Opposition, Table
from berger.rules.teams import TeamTable
from berger.tiebreaks.criterion import Measure, Tiebreak
from berger.tiebreaks.opposition import Buchholz, ForeBuchholz, SonnebornBerger
from berger.tiebreaks.own_record import Points


def of_teams(table: Table) -> TeamTable:
    assert isinstance(table, TeamTable), "the registry asks for teams"
    return table


def as_applied(tiebreak: Tiebreak, table: Table | None) -> Tiebreak:
    """MPvGP (13.1) is the score that is not the primary one."""
    if tiebreak.name == "MPVGP" and isinstance(table, TeamTable):
        return tiebreak._replace(name=score_code(table.rules.secondary))
    return tiebreak


class Score(Points):
    """MPTS, GPTS and MPvGP."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        tiebreak = as_applied(tiebreak, table)
        super().__init__(of_teams(table).on(tiebreak.name[:2]), tiebreak)


class ExtendedSonnebornBerger(SonnebornBerger):
    """13.2. In EMGSB, M names the opponents' score and G the points taken from them."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        self._opposing, taken = (of_teams(table).on(f"{letter}P") for letter in tiebreak.name[1:3])
        super().__init__(taken, tiebreak)

    @cached_property
    def opposition(self) -> Opposition:
        return self._opposing.opposition(self.tiebreak.forfeits_are_games)


class ScoresAndStrength(Measure):
    """13.4: the secondary score, and Buchholz on the primary one brought to about the same size."""

    score_factors = 1

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        teams = of_teams(table)
        self.secondary = teams.on(teams.rules.secondary)
        self.buchholz = (ForeBuchholz if tiebreak.fore else Buchholz)(table, tiebreak)
        most = table.rounds * table.worth[Outcome.WIN]
        self.divisor = tiebreak.divisor or max(most // self.secondary.worth[Outcome.WIN], 1)

    def figure(self, player: TeamId) -> Figure:
        strength = self.buchholz.value(player)
        assert isinstance(strength, Fraction)
        return Figure(self.secondary.points(player) + strength * self.scale / self.divisor)


class CountOfGames(Measure):
    """WIN, WON, BPG and BWG on game points count single games, where on match points they count matches."""

    def counts(self, seat: Seat) -> bool:
        name = self.tiebreak.name
        if name == "WIN":
            return seat.outcome in (Outcome.WIN, Outcome.FORFEIT_WIN)
        is_counted = seat.outcome in OVER_THE_BOARD if name == "BPG" else seat.outcome is Outcome.WIN
        return is_counted and (seat.has_black or name == "WON")

    def figure(self, player: TeamId) -> Figure:
        rounds = of_teams(self.table).seats(player)
        return total([sum(self.counts(seat) for _, seat in seats) for seats in rounds])
