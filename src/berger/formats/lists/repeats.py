"""Games that a list gives again: copies of a message, contradictions, or another cycle."""

from collections import Counter
from collections.abc import Collection
from enum import IntEnum, auto
from typing import NamedTuple

from berger.formats.cards import NOBODY
from berger.formats.lists.rounds import Pairings
from berger.model.games import OUTCOMES, PlayerId, Result

_FEWEST_IN_A_COPIED_LIST = 6


class Suspicion(IntEnum):
    """Which games may be copies."""

    NONE = auto()
    SAME_ROUND = auto()
    SAME_COLOURS = auto()  # too, where no round tells them apart


class Repeats(NamedTuple):
    """Each game that is given again, with the earlier one."""

    copies: dict[int, int]
    contradictions: dict[int, int]
    cycle: list[int]  # the colours are the same, but too many results differ for a copy


def are_slips(repeated: int, differing: int) -> bool:
    """Two cycles do not agree in nearly every result. A message that was corrected and sent again does."""
    return differing <= max(1, repeated // 5)


def with_same_colours(games: Pairings, among: Collection[int] | None = None) -> Repeats:
    if len({*games.whites, *games.blacks}) < 3:  # a match
        return Repeats({}, {}, [])
    if among is None and (copied := _copied_list(games)):
        return Repeats(copied, {}, [])
    again, pairs = _again(games)
    again = {index: earlier for index, earlier in again.items() if among is None or index in among}
    results = games.results
    decided = [i for i, earlier in again.items() if Result.OPEN not in (results[i], results[earlier])]
    differing = [index for index in decided if results[index] is not results[again[index]]]
    if not differing:
        # A game that was announced and then played is one game. Two that are both to come are two.
        kept = {i: e for i, e in again.items() if decided or results[i] is not Result.OPEN}
        return Repeats(kept, {}, [])
    is_long = len(again) >= pairs or (len(differing) > 2 and 2 * len(differing) >= len(decided))
    if is_long and not are_slips(len(decided), len(differing)):
        return Repeats({}, {}, differing)
    return Repeats({}, {index: again[index] for index in differing}, [])


def is_mirrored(games: Pairings) -> bool:
    """Every game comes again the other way round, with the same winner."""
    listed = Counter(zip(games.whites, games.blacks, map(OUTCOMES.get, games.results), strict=True))
    turned = Counter({(b, w, outcomes and outcomes[::-1]): n for (w, b, outcomes), n in listed.items()})
    is_long = len(games.lines) >= 2 * _FEWEST_IN_A_COPIED_LIST
    return is_long and listed == turned and not {Result.DRAW, Result.OPEN} >= set(games.results)


def _copied_list(games: Pairings) -> dict[int, int]:
    """The whole list twice over, though it may itself have two cycles."""
    half, odd = divmod(len(games.lines), 2)
    columns = (games.whites, games.blacks, games.results)
    is_copy = not odd and half >= _FEWEST_IN_A_COPIED_LIST and all(c[:half] == c[half:] for c in columns)
    return {half + i: i for i in range(half)} if is_copy and set(games.results) != {Result.DRAW} else {}


def _again(games: Pairings) -> tuple[dict[int, int], int]:
    """The games whose players had the same colours when they last met, and the number of pairs."""
    meetings: dict[tuple[PlayerId, PlayerId], list[int]] = {}
    for index, (white, black) in enumerate(zip(games.whites, games.blacks, strict=True)):
        if NOBODY not in (white, black):
            meetings.setdefault((min(white, black), max(white, black)), []).append(index)
    repeated = [indexes for indexes in meetings.values() if len(indexes) > 1]
    reversed_ = sum(games.whites[first] != games.whites[second] for first, second, *_ in repeated)
    cycles = 2 if 3 * reversed_ > len(meetings) else 1  # then a second game is due, whatever its colours
    again: dict[int, int] = {}
    for indexes in repeated:
        for earlier, index in zip(indexes[cycles - 1 :], indexes[cycles:], strict=False):
            if games.whites[earlier] == games.whites[index]:
                again[index] = earlier
    return again, len(meetings)
