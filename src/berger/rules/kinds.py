"""The one place that chooses the kind of table."""

from berger.model.event import Event
from berger.model.regulations import System
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import choose_system
from berger.rules.table import Table

_KINDS: dict[System, type[Table]] = {System.ROUND_ROBIN: RoundRobinTable, System.SWISS: SwissTable}


def table_of(event: Event) -> Table:
    choice = choose_system(event)
    return _KINDS[choice.system](event, choice)
