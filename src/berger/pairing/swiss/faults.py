"""The rules that a pairing breaks. Worked out without the engine, so that it checks the engine too."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from berger.model.games import OVER_THE_BOARD, Outcome
from berger.pairing.swiss.position import Competitor, Pairing, Position, Side

# The engine may never return these. The rules on colours have exceptions, which are its own affair.
ABSOLUTE = frozenset({"not-once", "rematch", "kept-apart", "second-bye"})


class Fault(NamedTuple):
    kind: str  # one of ABSOLUTE, or third-colour or colour-difference
    competitors: tuple[Competitor, ...]
    round: int | None = None  # the earlier one that makes it a fault


def faults(position: Position, pairing: Pairing) -> Iterator[Fault]:
    seats = Counter(competitor for board in pairing.boards for competitor in board)
    seats.update(() if pairing.bye is None else (pairing.bye,))
    if wrong := tuple(c for c in position.competitors if seats[c] != (c not in position.absent)):
        yield Fault("not-once", wrong)
    met, groups = rounds_met(position), groups_apart(position)
    for white, black in pairing.boards:
        if round_ := met.get(frozenset((white, black))):
            yield Fault("rematch", (white, black), round_)
        if groups[white] & groups[black]:
            yield Fault("kept-apart", (white, black))
    if pairing.bye is not None and (round_ := barred_from_bye(position).get(pairing.bye)):
        yield Fault("second-bye", (pairing.bye,), round_)
    if not position.teams:
        yield from _colour_faults(position, pairing)


def rounds_met(position: Position) -> dict[frozenset[Competitor], int]:
    """A forfeited game is no meeting."""
    played = (meeting for meeting in position.meetings if meeting.was_played)
    return {frozenset(side.competitor for side in meeting.sides): meeting.round for meeting in played}


def groups_apart(position: Position) -> dict[Competitor, set[int]]:
    """Two competitors may not meet if their sets overlap."""
    groups = defaultdict(set)
    for index, group in enumerate(position.apart):
        for competitor in group:
            groups[competitor].add(index)
    return groups


def barred_from_bye(position: Position) -> dict[Competitor, int]:
    """C.04.1: whoever had the bye, or a win's points without playing, and in which round."""

    def bars(side: Side) -> bool:
        is_unplayed_win = side.outcome not in OVER_THE_BOARD and side.points == position.scoring.win
        return is_unplayed_win or side.outcome is Outcome.PAIRING_BYE

    return {side.competitor: m.round for m in position.meetings for side in m.sides if bars(side)}


def _colour_faults(position: Position, pairing: Pairing) -> Iterator[Fault]:
    colours: dict[Competitor, str] = defaultdict(str)
    played = sorted((m for m in position.meetings if m.was_played), key=lambda meeting: meeting.round)
    for meeting in played:
        for side, colour in zip(meeting.sides, "wb", strict=True):
            colours[side.competitor] += colour
    scores = position.scores()
    half = position.scoring.win * (position.round - 1) / 2
    for board in pairing.boards:
        if position.round == position.rounds and any(scores[competitor] > half for competitor in board):
            continue  # C.04.3 eases both rules for the top scorers and their opponents
        for competitor, colour in zip(board, "wb", strict=True):
            history = colours[competitor] + colour
            if history.endswith(colour * 3):
                yield Fault("third-colour", (competitor,))
            elif 2 * history.count(colour) - len(history) > 2:
                yield Fault("colour-difference", (competitor,))
