"""The table of a team event's players, who meet as the line-ups have it, whatever the teams' system."""

from functools import cached_property

from berger.model.games import Result
from berger.model.regulations import System
from berger.model.team_view import team_view
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import choose_system
from berger.rules.table import Table
from berger.rules.teams import TeamRoundRobinTable, TeamSwissTable


class _PlayersOfTeams(Table):
    @cached_property
    def rounds_remain(self) -> bool:
        """A match has no games until its boards are seated, so only the teams' table knows."""
        view = team_view(self.event)
        choice = choose_system(view)
        kind = TeamSwissTable if choice.system is System.SWISS else TeamRoundRobinTable
        return kind(view, choice).provisional


class LeaguePlayersTable(_PlayersOfTeams, RoundRobinTable):
    """Two players who have not met have no game to come, and one who leaves forfeits nothing."""

    has_half_rule = False

    def _choose_entries(self) -> None:
        pass

    @cached_property
    def open_games(self) -> int:
        return sum(game.result is Result.OPEN for game in self.unscored)

    @property
    def games_so_far(self) -> int:
        return self._most_games_due()


class SwissPlayersTable(_PlayersOfTeams, SwissTable):
    pass
