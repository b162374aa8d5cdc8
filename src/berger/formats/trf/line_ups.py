"""Which game of a match was on which board. A TRF says so only where the rosters' order does not (300)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from berger.formats.text import whole
from berger.formats.trf.headers import Record, bad_record
from berger.model.games import PlayerId
from berger.model.teams import TeamId

Pairing = tuple[PlayerId | None, PlayerId | None]  # one board: the player of each team, if there is one


class LineUp(NamedTuple):
    opponent: TeamId
    boards: dict[PlayerId, int]


def stated_line_ups(records: list[Record], known: set[TeamId]) -> dict[tuple[int, TeamId], LineUp]:
    """By round and team."""
    found = {}
    for record in records:
        numbers = [whole(word) for word in record[1][3:].split()]
        round_, team, opponent, *players = [*numbers, None, None, None][: max(len(numbers), 3)]
        if not round_ or team is None or opponent is None or not known >= {team, opponent} or None in players:
            raise bad_record(record)
        found[round_, team] = LineUp(opponent, {p: board for board, p in enumerate(players, start=1) if p})
    return found


def in_board_order(pairings: Sequence[Pairing], places: Mapping[PlayerId, int]) -> list[Pairing]:
    """Each team sits in the order of its roster, so the games fix where a board without an opponent goes."""
    ordered = sorted((p for p in pairings if p[0] is not None), key=lambda p: places[p[0] or 0])
    for alone in sorted((p for p in pairings if p[0] is None), key=lambda p: places[p[1] or 0]):
        below = (i for i, (_, other) in enumerate(ordered) if other and places[other] > places[alone[1] or 0])
        ordered.insert(next(below, len(ordered)), alone)
    return ordered


def board_numbers(ordered: Sequence[Pairing], stated: Mapping[PlayerId, int]) -> list[int]:
    """As stated for either player. The other boards take the free numbers in turn."""
    known = [stated.get(first or 0) or stated.get(second or 0) for first, second in ordered]
    free = (number for number in range(1, 2 * len(ordered) + 1) if number not in known)
    return [number or next(free) for number in known]
