"""Whether a revision of an event changes nothing but results."""

import json
from collections.abc import Mapping, Sequence

from berger.model.event import Event
from berger.model.games import Game, Result
from berger.model.regulations import System
from berger.model.team_view import team_view
from berger.model.teams import TeamRules
from berger.revisions.seating import line_ups, own_line_ups
from berger.rules.system import choose_system

# A log this full may lose its oldest entries. web/src/document/log.ts trims it at these bounds.
MOST_ENTRIES = 500
MOST_LOG_CHARACTERS = 100_000

Entry = Mapping[str, object]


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
        if not all(_is_bare(game) for game in new if game.key not in listed):
            return True
        old = [game for game in old if game.key in listed]
        new = [game for game in new if game.key in listed]
    return len(old) != len(new) or not all(map(_has_new_result_only, old, new))


def _matches_differ(before: Event, after: Event, rules: TeamRules) -> bool:
    """Boards in roster order may be listed with their first result, and unlisted. Nobody changes seats."""
    if own_line_ups(before, rules) != own_line_ups(after, rules):
        return True
    seated = line_ups(before).keys() & line_ups(after).keys() | {""}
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
