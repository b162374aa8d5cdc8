"""Prize money that adds up to the fund exactly."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from berger.model.problems import InputError, Problem
from berger.model.regulations import Prizes


class Finish(NamedTuple):
    rank: int
    points: Fraction


def payouts(finishes: Sequence[Finish], prizes: Prizes) -> list[Fraction]:
    """What each of the ranked players gets, best first. Prizes beyond the last player stay unpaid."""
    check_amounts(prizes.amounts, prizes.unit)
    amounts = [*prizes.amounts, *[Fraction(0)] * len(finishes)]
    paid: list[Fraction] = []
    for _, level in groupby(range(len(finishes)), key=lambda row: finishes[row].points):
        by_rank = [list(rows) for _, rows in groupby(level, key=lambda row: finishes[row].rank)]
        # Players who share a place share its prizes, whatever the method.
        own = [[_mean([amounts[row] for row in rows])] * len(rows) for rows in by_rank]
        for group in own if prizes.method == "place" else [_pooled(own, prizes.method)]:
            paid += _in_units(group, prizes.unit)
    return paid


def check_amounts(amounts: Sequence[Fraction], unit: Fraction) -> None:
    if unit <= 0:
        raise InputError(Problem("prize-bad-unit"))
    for place, amount in enumerate(amounts, start=1):
        if amount < 0:
            raise InputError(Problem("prize-negative", facts={"place": place}))
        if amount % unit:
            raise InputError(
                Problem("prize-not-in-units", facts={"amount": amount, "place": place, "unit": unit})
            )


def _mean(amounts: Sequence[Fraction]) -> Fraction:
    return sum(amounts, Fraction(0)) / len(amounts)


def _pooled(by_rank: Sequence[Sequence[Fraction]], method: str) -> list[Fraction]:
    """Players level on points pool all of their prizes, or half under the Hort system."""
    own = [amount for amounts in by_rank for amount in amounts]
    share = _mean(own)
    return [share if method == "equal" else (amount + share) / 2 for amount in own]


def _in_units(exact: Sequence[Fraction], unit: Fraction) -> list[Fraction]:
    """Round down, then give a unit each to the largest remainders, the higher place first among equals."""
    units = [amount // unit for amount in exact]
    left = sum(exact) // unit - sum(units)
    for row in sorted(range(len(exact)), key=lambda row: -(exact[row] % unit))[:left]:
        units[row] += 1
    return [count * unit for count in units]
