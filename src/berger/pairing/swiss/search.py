"""A position's pairing, checked, or the reason why it has none."""

from berger.model.limits import MAX_PAIRED_PLAYERS
from berger.model.problems import InputError, Problem
from berger.pairing.swiss.faults import ABSOLUTE, faults
from berger.pairing.swiss.position import Pairing, Position, Progress


def find_pairing(position: Position, *, relax: bool = False, progress: Progress | None = None) -> Pairing:
    """With relax, groups that are kept apart are let go, the largest first, until the round can be paired."""
    check_size(position)
    if len(position.present) < 2:
        raise InputError(Problem("pair-too-few", round=position.round))
    if pairing := _checked(position, progress):
        return pairing
    free = _checked(position._replace(apart=())) if position.apart else None
    if free is None:
        raise InputError(Problem("pair-impossible", round=position.round))
    if not relax:
        raise InputError(Problem("pair-apart-impossible", round=position.round))
    groups = sorted(position.apart, key=len)
    possible, impossible = 0, len(groups)
    while impossible - possible > 1:
        kept = (possible + impossible) // 2
        if pairing := _checked(position._replace(apart=tuple(groups[:kept]))):
            possible, free = kept, pairing
        else:
            impossible = kept
    return free


def check_size(position: Position) -> None:
    if (count := len(position.competitors)) > MAX_PAIRED_PLAYERS:
        raise InputError(Problem("pair-too-many", facts={"count": count, "limit": MAX_PAIRED_PLAYERS}))


def _checked(position: Position, progress: Progress | None = None) -> Pairing | None:
    from berger.pairing.swiss import adapter  # loads networkx

    pairing = adapter.pair(position, progress)
    if pairing and any(fault.kind in ABSOLUTE for fault in faults(position, pairing)):
        raise InputError(Problem("pair-engine-fault", round=position.round))
    return pairing
