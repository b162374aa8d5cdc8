"""Pairing each round of a Swiss again, to find the boards that the rules would not have given."""

from typing import NamedTuple

from berger.model.event import Event
from berger.model.games import Outcome, PlayerId
from berger.model.problems import InputError, Problem
from berger.pairing.swiss.history import position_before
from berger.pairing.swiss.objections import gaps
from berger.pairing.swiss.position import Pairing
from berger.pairing.swiss.search import find_pairing
from berger.pairing.swiss.start_numbers import with_start_numbers

Seats = tuple[PlayerId, PlayerId | None]  # White and Black, or the player who has the bye and None


class CheckedRound(NamedTuple):
    round: int
    in_file: tuple[Seats, ...]  # and not by the rules
    by_rules: tuple[Seats, ...]  # and not in the file
    can_be_paired: bool


class PairingAudit(NamedTuple):
    event: Event  # with start numbers
    rounds: tuple[CheckedRound, ...]

    @property
    def differing(self) -> list[CheckedRound]:
        return [each for each in self.rounds if each.in_file or each.by_rules]


def audit_pairings(event: Event) -> PairingAudit:
    """Each round starts from the file's own earlier rounds, so one departure does not spoil the rest."""
    if problems := list(gaps(event)) or ([] if event.games else [Problem("pair-nothing-to-check")]):
        raise InputError(*problems)
    event = with_start_numbers(event)
    rounds = sorted({game.round for game in event.games if game.round})
    return PairingAudit(event, tuple(_checked(event, round_) for round_ in rounds))


def _checked(event: Event, round_: int) -> CheckedRound:
    try:
        pairing = find_pairing(position_before(event, round_), relax=True)
    except InputError as error:
        if error.problems[0].code != "pair-impossible":
            raise
        pairing = Pairing(())
    ours: list[Seats] = [*pairing.boards, *([] if pairing.bye is None else [(pairing.bye, None)])]
    wanted = set(ours)
    games = [game for game in event.games if game.round == round_]
    # A forfeit may be recorded without colours, and then either way round agrees.
    theirs: list[Seats] = [
        g.pair if g.first_is_white or g.pair in wanted else (g.second, g.first) for g in games
    ]
    theirs += [(b.player, None) for b in event.byes if b.round == round_ and b.outcome is Outcome.PAIRING_BYE]
    agreed = wanted.intersection(theirs)
    return CheckedRound(
        round_,
        tuple(seats for seats in theirs if seats not in agreed),
        tuple(seats for seats in ours if seats not in agreed),
        can_be_paired=bool(ours),
    )
