"""Varma tables (FIDE C.05, Annex 2): sets of numbers that do not meet in the last three rounds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from berger.model.games import PlayerId

LAST_ROUNDS = 3
FIELDS = range(9, 25)
CORRECTED_FIELD = 12

_SETS = {
    10: ((3, 4, 8), (5, 7, 9), (1, 6), (2, 10)),
    12: ((4, 5, 9, 10), (1, 2, 7), (6, 8, 12), (3, 11)),
    14: ((4, 5, 6, 11, 12), (1, 2, 8, 9), (7, 10, 13), (3, 14)),
    16: ((5, 6, 7, 12, 13, 14), (1, 2, 3, 9, 10), (8, 11, 15), (4, 16)),
    18: ((5, 6, 7, 8, 14, 15, 16), (1, 2, 3, 10, 11, 12), (9, 13, 17), (4, 18)),
    20: ((6, 7, 8, 9, 15, 16, 17, 18), (1, 2, 3, 11, 12, 13, 14), (5, 10, 19), (4, 20)),
    22: ((6, 7, 8, 9, 10, 17, 18, 19, 20), (1, 2, 3, 4, 12, 13, 14, 15), (11, 16, 21), (5, 22)),
    24: ((6, 7, 8, 9, 10, 11, 19, 20, 21, 22), (1, 2, 3, 4, 13, 14, 15, 16, 17), (12, 18, 23), (5, 24)),
}
# In the published row 6 and 12 share a set, yet meet in the last round.
_CORRECTED_SETS = ((4, 5, 9, 10), (1, 2, 7), (6, 8, 11), (3, 12))

Shuffle = Callable[[Iterable[int]], list[int]]


def varma_sets(players: int) -> list[list[int]]:
    sets = _CORRECTED_SETS if players == CORRECTED_FIELD else _SETS[players + players % 2]
    return [[number for number in numbers if number <= players] for numbers in sets]


def varma_numbers(groups: Sequence[Sequence[PlayerId]], shuffled: Shuffle) -> dict[PlayerId, int]:
    """Each group, largest first, draws from one set, or from as few as will hold it."""
    sizes = tuple(len(group) for group in groups)
    sets = [shuffled(numbers) for numbers in varma_sets(sum(sizes))]
    drawn: dict[PlayerId, int] = {}
    for index, group in enumerate(groups):
        room = tuple(len(numbers) for numbers in sets)
        ways = _ways_to_seat(len(group), room)
        way = min(shuffled(range(len(ways))), key=lambda way: _splits(sizes[index + 1 :], ways[way][1]))
        numbers = [sets[set_].pop() for set_ in ways[way][0]]
        drawn.update(zip(group, shuffled(numbers), strict=True))
    return drawn


def _ways_to_seat(size: int, room: tuple[int, ...]) -> list[tuple[list[int], tuple[int, ...]]]:
    """For each way, the set of every member and the room that is left."""
    seatings = [[set_] * size for set_, free in enumerate(room) if free >= size]
    if not seatings:
        roomiest_first = sorted(range(len(room)), key=lambda set_: -room[set_])
        seatings = [[set_ for set_ in roomiest_first for _ in range(room[set_])][:size]]
    return [(seats, tuple(free - seats.count(set_) for set_, free in enumerate(room))) for seats in seatings]


@cache
def _splits(sizes: tuple[int, ...], room: tuple[int, ...]) -> int:
    """How often, at the least, these groups must be split between sets."""
    if not sizes or sizes[0] == 1:
        return 0
    ways = _ways_to_seat(sizes[0], room)
    return min(len(set(seats)) - 1 + _splits(sizes[1:], left) for seats, left in ways)
