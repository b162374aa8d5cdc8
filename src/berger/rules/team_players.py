"""The table of a team event's players, who meet as the line-ups have it, whatever the teams' system."""

from functools import cached_property

from berger.model.games import Bye, Outcome, Result
from berger.model.regulations import System
from berger.model.scoresheets import teams_of_players
from berger.model.team_view import team_view
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import choose_system
from berger.rules.table import Table
from berger.rules.teams import TeamRoundRobinTable, TeamSwissTable


class _PlayersOfTeams(Table):
    def _wins_on_empty_boards(self) -> list[Bye]:
        """Each scores as a forfeit win does, and has no opponent."""
        return [
            Bye(walkover.player, Outcome.FULL_BYE, match.round)
            for match in self.event.matches
            for walkover in match.walkovers
        ]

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
        self.byes = self._wins_on_empty_boards()

    @cached_property
    def open_games(self) -> int:
        return sum(game.result is Result.OPEN for game in self.unscored)

    @property
    def games_so_far(self) -> int:
        return self._most_games_due()


class SwissPlayersTable(_PlayersOfTeams, SwissTable):
    def _choose_entries(self) -> None:
        """A TRF gives its players byes of their own, which a corrected line-up may have overtaken."""
        event, wins = self.event, self._wins_on_empty_boards()
        team_of = teams_of_players(event)
        in_match = {(team, match.round) for match in event.matches for team in match.pair}
        seated = {(player, game.round) for game in event.games for player in game.pair}
        seated.update((win.player, win.round) for win in wins)

        def stands(bye: Bye) -> bool:
            is_on_board = bye.outcome is Outcome.FULL_BYE and (team_of.get(bye.player), bye.round) in in_match
            return not is_on_board and (bye.player, bye.round) not in seated

        self.byes = [*filter(stands, event.byes), *wins]
