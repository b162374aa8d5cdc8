from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from berger.awards.prizes import Finish, payouts
from berger.model.problems import InputError
from berger.model.regulations import PRIZE_METHODS, Prizes


def paid(amounts, method, ranks, points=None, unit="0.01"):
    finishes = [Finish(rank, score) for rank, score in zip(ranks, points or [5] * len(ranks), strict=True)]
    return payouts(finishes, Prizes(tuple(map(Fraction, amounts)), method, Fraction(unit)))


@pytest.mark.parametrize(
    ("method", "expected"),
    [("place", [1000, 600, 400, 0]), ("equal", [500, 500, 500, 500]), ("hort", [750, 550, 450, 250])],
)
def test_four_players_level_on_points_and_three_prizes(method, expected):
    assert paid([1000, 600, 400], method, [1, 2, 3, 4]) == expected


def test_a_player_alone_on_a_score_keeps_the_prize():
    assert paid([1000, 600, 400], "hort", [1, 2, 3], points=[6, 5, 5]) == [1000, 300 + 250, 200 + 250]


def test_a_shared_place_first_takes_the_mean_of_its_prizes():
    assert paid([900, 600, 300], "place", [1, 2, 2]) == [900, 450, 450]
    assert paid([900, 600, 300], "hort", [1, 2, 2]) == [450 + 300, 225 + 300, 225 + 300]


def test_the_last_kopeck_goes_to_the_top_of_the_group():
    assert paid([100], "equal", [1, 2, 3]) == [Fraction("33.34"), Fraction("33.33"), Fraction("33.33")]
    assert paid([200], "equal", [1, 2, 3], unit="10") == [70, 70, 60]


def test_rounding_goes_to_the_largest_remainders_and_leaves_a_round_amount_alone():
    # Hort: half of the own prize and half of the mean, 1600. Exactly 2800, 1550, 1150 and 900.
    assert paid([4000, 1500, 700, 200], "hort", [1, 2, 3, 4], unit="100") == [2800, 1600, 1100, 900]
    # Exactly 516⅔, 266⅔ and 216⅔. Then 425, 275, 175 and 125.
    assert paid([700, 200, 100], "hort", [1, 2, 3], unit="100") == [500, 300, 200]
    assert paid([600, 300, 100], "hort", [1, 2, 3, 4], unit="100") == [400, 300, 200, 100]


@pytest.mark.parametrize(
    ("amount", "unit", "code"),
    [("10", "0", "prize-bad-unit"), ("-1", "1", "prize-negative"), ("10.5", "1", "prize-not-in-units")],
)
def test_a_fund_that_cannot_be_paid_is_refused(amount, unit, code):
    with pytest.raises(InputError) as refusal:
        paid([amount], "place", [1], unit=unit)
    assert refusal.value.problems[0].code == code


@given(
    st.lists(st.integers(0, 10**6), max_size=8),
    st.sampled_from(PRIZE_METHODS),
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=1, max_size=10),
)
def test_the_payouts_are_whole_kopecks_that_add_up_to_the_fund(kopecks, method, scores):
    scores.sort(reverse=True)
    amounts = [Fraction(amount, 100) for amount in sorted(kopecks, reverse=True)]
    result = paid(amounts, method, [scores.index(score) + 1 for score in scores], [s[0] for s in scores])
    assert sum(result) == sum(amounts[: len(scores)])
    assert all((amount * 100).denominator == 1 for amount in result)
