"""Who sits on the boards of a team event's matches."""

from collections import defaultdict
from collections.abc import Iterable

from berger.model.event import Event
from berger.model.games import Game, Result
from berger.model.scoresheets import by_rosters
from berger.model.teams import TeamRules, Walkover

LineUp = tuple[set[Game], set[Walkover]]


def _seats(games: Iterable[Game]) -> set[Game]:
    """Without what differs between two listings of the same boards."""
    return {game._replace(result=Result.OPEN, cycle=1, id="") for game in games}


def line_ups(event: Event) -> dict[str, LineUp]:
    """Of the matches whose boards are listed."""
    games = defaultdict(list)
    for game in event.games:
        games[game.match].append(game)
    listed = (match for match in event.matches if games[match.key] or match.walkovers)
    return {match.key: (_seats(games[match.key]), set(match.walkovers)) for match in listed}


def own_line_ups(event: Event, rules: TeamRules) -> dict[str, LineUp]:
    """Those that the rosters do not imply, and which would be lost with their boards."""
    rosters = {team.id: team.roster for team in event.teams}
    matches = {match.key: match for match in event.matches}
    own = {}
    for key, line_up in line_ups(event).items():
        games, walkovers = by_rosters(matches[key], rosters, rules)
        if line_up != (set(games), set(walkovers)):
            own[key] = line_up
    return own
