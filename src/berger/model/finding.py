"""Finding a player by what a user typed."""

import re

from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.names import name_key
from berger.model.problems import InputError, Problem


def _words(name: str) -> set[str]:
    return {name_key(word).replace("ё", "е") for word in re.split(r"[\s,.]+", name) if word}


def find_player(event: Event, name: str) -> PlayerId:
    """By the whole name, by whole words of it such as the surname, or as #3 by start number or row."""
    labelled = [(f"#{player.number or row}", player) for row, player in enumerate(event.players, start=1)]
    key, words = name_key(name), _words(name)
    found = (
        [(label, player) for label, player in labelled if name_key(player.name) == key]
        or [(label, player) for label, player in labelled if label == key]
        or [(label, player) for label, player in labelled if words and words <= _words(player.name)]
    )
    if len(found) == 1:
        return found[0][1].id
    if found:
        candidates = tuple(f"{player.name} ({label})" for label, player in found)
        raise InputError(Problem("ambiguous-player", players=candidates, facts={"name": name}))
    everyone = tuple(player.name for player in event.players)
    raise InputError(Problem("unknown-player", players=everyone, facts={"name": name}))


def find_players(event: Event, name: str, other: str | None = None) -> list[PlayerId]:
    """One player, or two different ones."""
    players = [find_player(event, each) for each in (name, other) if each is not None]
    if len(set(players)) < len(players):
        raise InputError(
            Problem("same-player-twice", players=tuple(p.name for p in event.players if p.id in players))
        )
    return players
