"""Which way the tie-break list can part a player from the rivals who have finished level on points."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.gaps import GAPS, OWN_RECORD
from berger.outlook.bounds.position import Position
from berger.tiebreaks.criterion import Criterion, Players
from berger.tiebreaks.decisions import RecordedDecisions
from berger.tiebreaks.direct_encounter import DirectEncounter

# Where a rival can end, as bits.
ABOVE, LEVEL, BELOW = 1, 2, 4
ANYWHERE = ABOVE | LEVEL | BELOW

# These are settled by the games of the tied group, but only once it is known who is in it.
_OF_THE_GROUP = (DirectEncounter, RecordedDecisions)


class Tie(NamedTuple):
    sides: dict[PlayerId, int]
    game: int | None  # an undecided game that tells more, if a criterion knows of one


def bound_tie(
    position: Position, criteria: Sequence[Criterion], player: PlayerId, rivals: Players, *, may_grow: bool
) -> Tie:
    """The criteria are those after points. may_grow says that others can still end level too."""
    table = position.table_of((player, *rivals))
    sides = dict.fromkeys(rivals, 0)
    level = list(rivals)  # those whom the criteria so far can leave level with the player
    is_certain = not may_grow
    game = None
    for template in criteria:
        kind = type(template)
        if not level:
            break
        if kind is RecordedDecisions and not table.event.decisions:
            continue
        if kind is RecordedDecisions and _may_be_settled(position, player, level):
            return Tie(sides | dict.fromkeys(level, ANYWHERE), game)
        if kind in OWN_RECORD or (kind in _OF_THE_GROUP and is_certain):
            found = dict(_parted(kind(table, template.tiebreak), player, level))
        elif kind in GAPS:
            criterion = kind(table, template.tiebreak)
            gaps = {rival: GAPS[kind](criterion, position, rival, player) for rival in level}
            found = {rival: _sides(gap.low, gap.high) for rival, gap in gaps.items()}
            if unsure := [rival for rival in level if found[rival] not in (ABOVE, LEVEL, BELOW)]:
                is_certain = False
                game = gaps[unsure[0]].game if game is None else game
        else:
            return Tie(sides | dict.fromkeys(level, ANYWHERE), game)
        for rival, side in found.items():
            sides[rival] |= side & ~LEVEL
        level = [rival for rival in level if found.get(rival, LEVEL) & LEVEL]
    for rival in level:
        sides[rival] |= LEVEL
    return Tie(sides, game)


def _may_be_settled(position: Position, player: PlayerId, rivals: list[PlayerId]) -> bool:
    """A decision that is bound to a tie applies at one place only, which the open games may still change."""
    ties = (tie for decision in position.table.event.decisions for tie in decision.ties or ())
    return any(player in tie.players and {player, *rivals}.issuperset(tie.players) for tie in ties)


def _sides(low: int, high: int) -> int:
    return ABOVE * (high > 0) | LEVEL * (low <= 0 <= high) | BELOW * (low < 0)


def _parted(criterion: Criterion, player: PlayerId, rivals: list[PlayerId]) -> Iterator[tuple[PlayerId, int]]:
    """The rivals whom the criterion itself parts from the player, and to which side."""
    group = (player, *rivals)
    while len(group) > 1 and len(parts := criterion.split(group)) > 1:
        side = ABOVE
        for part in parts:
            if player in part:
                group, side = part, BELOW
            else:
                yield from ((rival, side) for rival in part)
        if not criterion.reapplies:
            return
