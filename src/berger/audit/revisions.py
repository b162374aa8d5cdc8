"""Whether a revision of an event changes nothing but results."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from berger.model.event import Event
from berger.model.games import Game, PlayerId, Result
from berger.model.regulations import System
from berger.model.team_view import team_view
from berger.model.teams import Match, TeamId, TeamRules, Walkover
from berger.rules.system import choose_system

# A log this full may lose its oldest entries. web/src/document/log.ts trims it at these bounds.
MOST_ENTRIES = 500
MOST_LOG_CHARACTERS = 100_000

Entry = Mapping[str, object]
LineUp = tuple[set[Game], set[Walkover]]


def _is_bare(game: Game) -> bool:
    """It says no more than that the pair met, which a round robin knows without it."""
    return game._replace(postponed=False) == Game(game.first, game.second, game.result, game.cycle)


def _has_new_result_only(before: Game, after: Game) -> bool:
    """A result ends a postponement, and taking the result back restores it."""
    is_put_off = after.postponed and not before.postponed and before.result is Result.OPEN
    return not is_put_off and after._replace(result=before.result, postponed=before.postponed) == before


def _games_differ(old: Sequence[Game], new: Sequence[Game], everybody_meets: bool) -> bool:
    if everybody_meets:
        listed = {game.key for game in old if not _is_bare(game)}
        fresh = (game for game in new if game.key not in listed)
        if not all(_is_bare(game._replace(round=None, board=None, first_is_white=False)) for game in fresh):
            return True
        old = [game for game in old if game.key in listed]
        new = [game for game in new if game.key in listed]
    return len(old) != len(new) or not all(map(_has_new_result_only, old, new))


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


def _line_ups(event: Event) -> dict[str, LineUp]:
    """Of the matches whose boards are listed."""
    games = defaultdict(list)
    for game in event.games:
        games[game.match].append(game)
    listed = (match for match in event.matches if games[match.key] or match.walkovers)
    return {match.key: (_seats(games[match.key]), set(match.walkovers)) for match in listed}


def _own_line_ups(event: Event, rules: TeamRules) -> dict[str, LineUp]:
    """Those that the rosters do not imply, and which would be lost with their boards."""
    rosters = {team.id: team.roster for team in event.teams}
    matches = {match.key: match for match in event.matches}
    return {
        key: line_up
        for key, line_up in _line_ups(event).items()
        if line_up != _by_rosters(matches[key], rosters, rules)
    }


def _matches_differ(before: Event, after: Event, rules: TeamRules) -> bool:
    """Boards in roster order may be listed with their first result, and unlisted. Nobody changes seats."""
    if _own_line_ups(before, rules) != _own_line_ups(after, rules):
        return True
    seated = _line_ups(before).keys() & _line_ups(after).keys() | {""}
    old, new = ([game for game in event.games if game.match in seated] for event in (before, after))
    if _games_differ(old, new, False):
        return True
    one, other = team_view(before), team_view(after)
    return _games_differ(one.games, other.games, choose_system(one).system is System.ROUND_ROBIN)


def differs_beyond_results(before: Event, after: Event) -> bool:
    if rules := before.regulations.teams:
        # Listing a second game of two players raises the count of cycles, which a team event does not use.
        regulations = after.regulations._replace(cycles=before.regulations.cycles)
        rest = after._replace(games=before.games, matches=before.matches, regulations=regulations)
        return rest != before or _matches_differ(before, after, rules)
    everybody_meets = choose_system(before).system is System.ROUND_ROBIN
    return after._replace(games=before.games) != before or _games_differ(
        before.games, after.games, everybody_meets
    )


def only_adds(before: Sequence[Entry], after: Sequence[Entry]) -> bool:
    """The earlier steps stay as they were, except the oldest of a full log. An open conflict stays too."""
    kept = {str(entry.get("id")): entry for entry in after}
    settled = {str(entry.get("settles")) for entry in (*before, *after)}
    dropped, is_past_oldest = None, False
    for entry in (entry for entry in before if "edits" in entry):
        id_ = str(entry.get("id"))
        is_open = bool(entry.get("conflict")) and id_ not in settled
        if kept.get(id_) == entry:
            is_past_oldest |= not is_open
        elif id_ in kept or is_open or is_past_oldest:
            return False
        else:
            dropped = entry
    if dropped is None or len(after) >= MOST_ENTRIES:
        return True
    return len(json.dumps([dropped, *after])) > MOST_LOG_CHARACTERS
