"""Whether a revision of an event changes nothing but results."""

import json
from collections.abc import Mapping, Sequence

from berger.model.event import Event
from berger.model.games import Game, Result
from berger.model.regulations import System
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


def differs_beyond_results(before: Event, after: Event) -> bool:
    if after._replace(games=before.games) != before:
        return True
    old, new = before.games, after.games
    if choose_system(before).system is System.ROUND_ROBIN:
        listed = {game.key for game in old if not _is_bare(game)}
        if any(game.id or not game.rated for game in new if game.key not in listed):
            return True
        old = tuple(game for game in old if game.key in listed)
        new = tuple(game for game in new if game.key in listed)
    return len(old) != len(new) or not all(map(_has_new_result_only, old, new))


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
