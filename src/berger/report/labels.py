"""What an event's players and dates are called in reports."""

from berger.model.event import Event, Info
from berger.model.team_view import team_view, whole_event
from berger.report.language import Language
from berger.report.teams.names import TEAM_LABEL


def with_default_names(event: Event, lang: Language) -> Event:
    if event.source:
        return team_view(with_default_names(whole_event(event), lang))
    if not all(team.name.strip() for team in event.teams):
        teams = (
            team._replace(name=team.name.strip() or lang.text(TEAM_LABEL, number=team.number or row))
            for row, team in enumerate(event.teams, start=1)
        )
        event = event._replace(teams=tuple(teams))
    if all(player.name.strip() for player in event.players):
        return event
    players = [
        player
        if player.name.strip()
        else player._replace(name=lang.text("Player {number}", number=player.number or row))
        for row, player in enumerate(event.players, start=1)
    ]
    return event._replace(players=tuple(players))


def dates_text(info: Info, lang: Language) -> str:
    """One date for an event of one day."""
    return " – ".join(dict.fromkeys(map(lang.date, filter(None, (info.start, info.end)))))
