"""Two players may be paired again in a Swiss, and in a team event."""

from collections import defaultdict

from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.regulations import System


def with_rematches(event: Event) -> Event:
    """A pair's game in a further round takes the next free cycle, and so the id that readers give it."""
    regulations = event.regulations
    if regulations.system is System.ROUND_ROBIN and not _is_of_teams(event):
        return event
    games = list(event.games)
    meetings: defaultdict[frozenset[PlayerId], list[int]] = defaultdict(list)
    for index, game in enumerate(games):
        meetings[frozenset(game.pair)].append(index)
    cycles = regulations.cycles
    for indexes in meetings.values():
        if len(indexes) > len({games[index].cycle for index in indexes}) and _are_distinct(event, indexes):
            in_order = sorted(indexes, key=lambda index: (games[index].round or 0, games[index].id))
            for cycle, index in enumerate(in_order, start=1):
                games[index] = games[index]._replace(cycle=cycle)
            cycles = max(cycles, len(indexes))
    if regulations.system is System.SWISS or _is_of_teams(event):
        cycles = max([cycles, *(game.cycle for game in games)])
    return event._replace(games=tuple(games), regulations=regulations._replace(cycles=cycles))


def _is_of_teams(event: Event) -> bool:
    """Its players meet as the line-ups have it, whatever the system."""
    return event.regulations.teams is not None and event.source is None


def _are_distinct(event: Event, indexes: list[int]) -> bool:
    """By their rounds or their own ids. Otherwise one game is given twice."""
    marks = {event.games[index].id or event.games[index].round for index in indexes}
    return len(marks) == len(indexes) and all(marks)
