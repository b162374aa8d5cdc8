"""Spellings that may be one player. Each name is filed under a few keys, so the search is linear."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from berger.formats.found import MOST_PROBLEMS
from berger.formats.spellings import COLOUR_WORDS
from berger.model.event import Player
from berger.model.games import Game, PlayerId, rounds_per_cycle
from berger.model.problems import Problem

_LOOK_ALIKES = str.maketrans("авекмнорстухøłđı", "abekmhopctyxoldi")
_COLOUR = re.compile(rf"\((?:{'|'.join(COLOUR_WORDS)})\.?\)")
_SHORTEST_WITH_A_TYPO, _LONGEST = 4, 40
_MOST_COMPARED = 8  # of the names under one key


def near_spellings(
    players: Sequence[Player], games: Sequence[Game], counts: Counter[PlayerId], cycles: int
) -> list[Problem]:
    """Players who met, or sat in the same round, are two people however alike their names."""
    rounds = {game.round for game in games}
    # Whoever played in every round, or met everybody, has no games under another name.
    full = len(rounds) if None not in rounds else len(games) + 1
    if cycles == 1:
        full = min(full, rounds_per_cycle(len(players)))  # counts include free rounds
    pairs = list(islice(alike([player for player in players if counts[player.id] < full]), MOST_PROBLEMS))
    if not pairs:
        return []
    opponents: dict[PlayerId, set[PlayerId]] = {player.id: set() for pair in pairs for player in pair}
    seated: dict[PlayerId, set[int]] = {id_: set() for id_ in opponents}
    for game in games:
        for player, opponent in (game.pair, game.pair[::-1]):
            if player in opponents:
                opponents[player].add(opponent)
                seated[player].update([game.round] if game.round else [])
    return [
        Problem("near-spelling", players=tuple(p.name for p in sorted((a, b), key=lambda p: -counts[p.id])))
        for a, b in pairs
        if b.id not in opponents[a.id] and seated[a.id].isdisjoint(seated[b.id])
    ]


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", _COLOUR.sub("", name[:_LONGEST].casefold()))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare.translate(_LOOK_ALIKES))


def alike(players: list[Player]) -> Iterator[tuple[Player, Player]]:
    words = {player.id: _words(player.name) for player in players}
    lone = {own[0] for own in words.values() if len(own) == 1}
    filed: dict[str, list[Player]] = {}
    for player in players:
        own = words[player.id]
        candidates: dict[PlayerId, Player] = {}
        for key in _keys(own, lone):
            others = filed.setdefault(key, [])
            for other in others:
                candidates[other.id] = other
            if len(others) < _MOST_COMPARED:
                others.append(player)
        for id_, other in sorted(candidates.items())[: 2 * _MOST_COMPARED]:
            if not (other.fide_id and player.fide_id) and _are_near(words[id_], own):
                yield other, player


def _keys(words: list[str], lone: set[str]) -> set[str]:
    """The letters, with each one left out in turn, and each word with another's initial."""
    joined = "".join(words)
    return {
        joined,
        "".join(sorted(words)),
        *(joined[:index] + joined[index + 1 :] for index in range(len(joined))),
        *(f"{word} {other[0]}" for word, other in permutations(words[:3], 2)),
        *lone.intersection(words),
    }


def _are_near(words: list[str], others: list[str]) -> bool:
    a, b = "".join(words), "".join(others)
    if a == b or sorted(words) == sorted(others):
        return bool(a)
    if list(filter(str.isdigit, a)) != list(filter(str.isdigit, b)):  # Player 1 and Player 2
        return False
    if _abbreviates(words, others) or _abbreviates(others, words):
        return True
    differing = set(words) ^ set(others)
    are_initials = all(len(word) == 1 for word in differing)  # Petrov A. and Petrov B.
    return max(len(a), len(b)) >= _SHORTEST_WITH_A_TYPO and not are_initials and _one_slip_apart(a, b)


def _abbreviates(short: list[str], full: list[str]) -> bool:
    """Carlsen, or Carlsen M., for Magnus Carlsen."""
    rest = [word for word in full if word not in short]
    cut = [word for word in short if word not in full]
    shares_a_word = any(len(word) > 2 and word in full for word in short)
    return shares_a_word and len(cut) <= len(rest) and all(map(str.startswith, rest, cut))


def _one_slip_apart(a: str, b: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    start = next(
        (index for index, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )
    a, b = a[start:], b[start:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
