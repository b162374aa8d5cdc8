"""Teams from an entry list, before any match."""

from berger.formats.teams.fixtures import with_teams
from berger.model.event import Event
from berger.model.names import name_key
from berger.model.teams import Team, TeamRules


def entered_as_teams(event: Event) -> Event:
    """Where everybody has a club, each club is a team and the list gives its order. Else each name is one."""
    if not all(player.club for player in event.players):
        teams = [Team(player.id, player.name, player.number) for player in event.players]
        return with_teams(event._replace(players=(), stated=None), teams, (), TeamRules())
    clubs: dict[str, Team] = {}
    for player in event.players:
        team = clubs.setdefault(name_key(player.club), Team(len(clubs) + 1, player.club))
        clubs[name_key(player.club)] = team._replace(roster=(*team.roster, player.id))
    boards = min(len(team.roster) for team in clubs.values())
    return with_teams(event, list(clubs.values()), (), TeamRules(boards))
