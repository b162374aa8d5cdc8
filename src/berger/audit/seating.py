"""Who sits on the boards of a team event's matches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from berger.model.event import Event
from berger.model.games import Game, PlayerId, Result
from berger.model.teams import Match, TeamId, TeamRules, Walkover

LineUp = tuple[set[Game], set[Walkover]]


def _seats(games: Iterable[Game]) -> set[Game]:
    """Without what differs between two listings of the same boards."""
    return {game._replace(result=Result.OPEN, cycle=1, id="") for game in games}


def _by_rosters(match: Match, rosters: Mapping[TeamId, Sequence[PlayerId]], rules: TeamRules) -> LineUp:
    """The first players of each roster, who sit on the boards until the organiser says otherwise."""
    games, walkovers = set(), set()
    sides = zip_longest(*(rosters[team][: rules.boards] for team in match.pair))
    for board, (one, other) in enumerate(sides, start=1):
        if one is None or other is None:
            walkovers.add(Walkover(board, other if one is None else one))
            continue
        pair = (other, one) if match.first_is_white and not rules.is_white(board) else (one, other)
        game = Game(*pair, Result.OPEN, round=match.round, first_is_white=match.first_is_white)
        games.add(game._replace(board=board, match=match.key))
    return games, walkovers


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
    return {
        key: line_up
        for key, line_up in line_ups(event).items()
        if line_up != _by_rosters(matches[key], rosters, rules)
    }
