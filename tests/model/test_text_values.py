from fractions import Fraction

import pytest

from berger.model.dates import parse_day
from berger.model.numbers import parse_number, round_half_up


@pytest.mark.parametrize("text", ["2.5", "2,5", "2½", "2 ½", "5/2", "2 1/2", " +2.50 "])
def test_spellings_of_two_and_a_half(text):
    assert parse_number(text) == Fraction(5, 2)


@pytest.mark.parametrize("text", ["", "-", "1/0", "1e3", "nan", "2.5.1", "9" * 5000, "٣"])
def test_other_text_is_no_number(text):
    assert parse_number(text) is None


def test_halves_round_up_and_not_to_the_even_neighbour():
    assert [round_half_up(Fraction(n, 2)) for n in (1, 3, 5)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2026/03/01", (2026, 3, 1)),
        ("28. 07. 2005", (2005, 7, 28)),
        ("May 29, 2020", (2020, 5, 29)),
        ("1 апреля 2026 г.", (2026, 4, 1)),
        ("5 мая 2026", (2026, 5, 5)),
        ("01.04.2026 года", (2026, 4, 1)),
        ("3. Dezember 2025", (2025, 0, 0)),
        ("1953.??.??", (1953, 0, 0)),
        ("12/31/2025", (2025, 0, 0)),
        ("????.??.??", None),
        ("воскресенье, 12 апреля 2026", (2026, 4, 12)),
        ("12.04.2026, Майкоп", (2026, 4, 12)),
        ("2026/03/01 until 2026/03/05", (2026, 3, 1)),
    ],
)
def test_dates(text, day):
    assert parse_day(text) == day
