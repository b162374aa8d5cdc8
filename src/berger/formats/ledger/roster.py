"""Who is who in a list of games, where a player is known only by a name and perhaps a FIDE id."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from berger.formats.cards import NOBODY
from berger.formats.choices import Merges
from berger.formats.found import check_field
from berger.formats.ledger.rounds import Pairings
from berger.formats.people import is_organisation
from berger.formats.spellings import is_bye
from berger.formats.text import rating
from berger.model.event import Player
from berger.model.games import PlayerId
from berger.model.names import name_key
from berger.model.problems import InputError, Problem

BRACKETED_SCORE = re.compile(r"(.+?) ?[(\[](\d{1,2}(?:[.,][05]| ?½)?|½|1/2)[)\]]")
_RATED = re.compile(r"(\D+) ([12]\d{3}|\d{3})")


class Side(NamedTuple):
    """A player as one game names them."""

    name: str
    fide_id: str = ""
    rating: int | None = None
    title: str = ""
    tag: str = ""  # a year, a school or a star, which may tell namesakes apart
    birth: str = ""


class Roster(NamedTuple):
    players: tuple[Player, ...]  # the ids count from 1
    ids: dict[int, PlayerId]  # by the index of a side; NOBODY for a bye
    warnings: list[Problem]


def without_running_figures(sides: list[Side], games: Pairings) -> list[Side]:
    """The score so far, as in "Ivanov (2½)", or a rating that changes, as in "Ivanov 1520"."""
    matches = [BRACKETED_SCORE.fullmatch(side.name) for side in sides]
    # Numbers that tell namesakes apart are never 0 or a half.
    if not all(match[2].isdecimal() and int(match[2]) for match in matches if match):
        return [side._replace(name=m[1]) if m else side for side, m in zip(sides, matches, strict=True)]
    matches = [None if is_organisation(side.name) else _RATED.fullmatch(side.name) for side in sides]
    rated = {match[0]: match[1] for match in matches if match}
    figures = Counter(rated.values())
    # Dynamo 2010 and Dynamo 2011 are two: they meet, or nobody else's number changes.
    if len(figures) < 3 or sum(count > 1 for count in figures.values()) < 2 or 2 * len(rated) < len(sides):
        return sides
    stems = [rated.get(side.name, side.name) for side in sides]
    if any(stems[white] == stems[black] for white, black in zip(games.whites, games.blacks, strict=True)):
        return sides
    return [
        side._replace(name=m[1], rating=rating(m[2]), tag=m[2]) if m else side
        for side, m in zip(sides, matches, strict=True)
    ]


def roster_of(sides: Sequence[Side], uses: Mapping[int, int], merges: Merges) -> Roster:
    """uses says how often each side plays, in order of appearance."""
    kept = _kept_spellings(merges)
    named = {
        index: sides[index]._replace(name=kept.get(name_key(sides[index].name), sides[index].name))
        for index in uses
        if not is_bye(sides[index].name)
    }
    fide_ids: dict[str, dict[str, None]] = {}
    for side in named.values():
        if side.fide_id:
            fide_ids.setdefault(name_key(side.name), {})[side.fide_id] = None
    groups: dict[tuple[str, str], list[int]] = {}
    for index, side in named.items():
        key = name_key(side.name)
        candidates = [side.fide_id] if side.fide_id else list(fide_ids.get(key, ()))
        if len(candidates) > 1:
            raise InputError(Problem("which-namesake", players=(side.name,)))
        groups.setdefault(("id", candidates[0]) if candidates else ("name", key), []).append(index)
    check_field(len(groups))
    ids = dict.fromkeys(uses, NOBODY)
    players = []
    for id_, group in enumerate(groups.values(), start=1):
        ids.update(dict.fromkeys(group, id_))
        players.append(_player(id_, [(named[index], uses[index]) for index in group]))
    namesakes = {p.name: None for p in players if len(fide_ids.get(name_key(p.name), ())) > 1}
    return Roster(tuple(players), ids, [Problem("namesakes", players=(name,)) for name in namesakes])


def _kept_spellings(merges: Merges) -> dict[str, str]:
    kept: dict[str, str] = {}
    for keep, drop in merges:
        keep, dropped = kept.get(name_key(keep), keep), name_key(kept.get(name_key(drop), drop))
        kept = {key: keep if name_key(name) == dropped else name for key, name in kept.items()}
        kept[dropped] = keep
    return kept


def _player(id_: PlayerId, sides: list[tuple[Side, int]]) -> Player:
    """Under the commonest spelling, with the first rating: the one that the event started with."""
    spellings: Counter[str] = Counter()
    for side, count in sides:
        spellings[side.name] += count
    return Player(
        id_,
        max(spellings, key=spellings.__getitem__),
        rating=next((side.rating for side, _ in sides if side.rating), None),
        title=next((side.title for side, _ in sides if side.title), ""),
        fide_id=next((side.fide_id for side, _ in sides if side.fide_id), ""),
        birth=next((side.birth for side, _ in sides if side.birth), ""),
    )
