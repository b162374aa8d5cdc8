"""The one place that chooses the kind of table."""

from berger.model.event import Event
from berger.model.regulations import System
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import choose_system
from berger.rules.table import Table
from berger.rules.teams import TeamRoundRobinTable, TeamSwissTable

_KINDS: dict[System, type[Table]] = {System.ROUND_ROBIN: RoundRobinTable, System.SWISS: SwissTable}
_TEAM_KINDS: dict[System, type[Table]] = {
    System.ROUND_ROBIN: TeamRoundRobinTable,
    System.SWISS: TeamSwissTable,
}


def table_of(event: Event) -> Table:
    """A team event gives the table of its players, and its team view that of the teams."""
    choice = choose_system(event)
    return (_TEAM_KINDS if event.source else _KINDS)[choice.system](event, choice)
