"""The one place that chooses the kind of table."""

from berger.model.event import Event
from berger.model.regulations import System
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import choose_system
from berger.rules.table import Table
from berger.rules.team_players import LeaguePlayersTable, SwissPlayersTable
from berger.rules.teams import TeamRoundRobinTable, TeamSwissTable

Kinds = dict[System, type[Table]]

_OF_PLAYERS: Kinds = {System.ROUND_ROBIN: RoundRobinTable, System.SWISS: SwissTable}
_OF_TEAMS: Kinds = {System.ROUND_ROBIN: TeamRoundRobinTable, System.SWISS: TeamSwissTable}
_OF_TEAM_PLAYERS: Kinds = {System.ROUND_ROBIN: LeaguePlayersTable, System.SWISS: SwissPlayersTable}


def table_of(event: Event) -> Table:
    """A team event gives the table of its players, and its team view that of the teams."""
    choice = choose_system(event)
    kinds = _OF_TEAMS if event.source else _OF_TEAM_PLAYERS if event.regulations.teams else _OF_PLAYERS
    return kinds[choice.system](event, choice)
