"""Berger tables (FIDE C.05, Annex 1), in pairing numbers."""

from typing import NamedTuple

from berger.model.games import pair_count, rounds_per_cycle
from berger.model.limits import MAX_ROUND_ROBIN_PLAYERS, MAX_ROUNDS
from berger.model.problems import InputError, Problem

# One cycle of the largest field, twice over.
MAX_GAMES = MAX_ROUND_ROBIN_PLAYERS**2


class Round(NamedTuple):
    number: int
    cycle: int
    boards: tuple[tuple[int, int], ...]  # White, Black
    free: int | None  # who rests, in an odd field


def berger_table(players: int, cycles: int = 1, swapped: bool = True) -> list[Round]:
    """Every round of the event. The swap keeps anybody from having one colour three times running."""
    _check_size(players, cycles)
    size = players + players % 2
    first_cycle = [_boards(size, number) for number in range(1, size)]
    rounds: list[Round] = []
    for cycle in range(1, cycles + 1):
        order = list(first_cycle)
        if swapped and _swaps_last_rounds(size, cycle, cycles):
            order[-2:] = order[-1], order[-2]
        for boards in order:
            free = min(boards[0]) if players < size else None
            played = boards[1:] if free else boards
            coloured = played if cycle % 2 else tuple((black, white) for white, black in played)
            rounds.append(Round(len(rounds) + 1, cycle, coloured, free))
    return rounds


def _check_size(players: int, cycles: int) -> None:
    if not 2 <= players <= MAX_ROUND_ROBIN_PLAYERS:
        raise InputError(
            Problem("schedule-field", facts={"count": players, "limit": MAX_ROUND_ROBIN_PLAYERS})
        )
    most = min(MAX_ROUNDS // rounds_per_cycle(players), MAX_GAMES // pair_count(players))
    if not 1 <= cycles <= most:
        raise InputError(Problem("schedule-cycles", facts={"count": cycles, "limit": most}))


def _boards(size: int, round_number: int) -> tuple[tuple[int, int], ...]:
    """The highest number stays on board 1 while the others circle round it."""

    def wrap(number: int) -> int:
        return (number - 1) % (size - 1) + 1

    pivot = wrap((round_number - 1) * size // 2 + 1)
    top = (pivot, size) if round_number % 2 else (size, pivot)
    return (top, *((wrap(pivot + step), wrap(pivot - step)) for step in range(1, size // 2)))


def _swaps_last_rounds(size: int, cycle: int, cycles: int) -> bool:
    if cycles == 1 or size == 2:
        return False
    # With four players, the usual rule would make the very runs that it is meant to prevent.
    return cycle % 2 == 1 if size == 4 else cycle < cycles
