from fractions import Fraction

import pytest

from berger.model.problems import Problem
from berger.report.language import language
from berger.report.plain import aligned, printable
from berger.report.problems import word


@pytest.mark.parametrize(
    ("value", "text"),
    [("0", "0"), ("1/2", "½"), ("21/4", "5¼"), ("-3/4", "−¾"), ("1/3", "0,333"), ("-1/10", "−0,1")],
)
def test_numbers(value, text):
    assert language("ru").number(Fraction(value)) == text


@pytest.mark.parametrize(
    ("count", "text"), [(21, "21 очко"), (3, "3 очка"), (11, "11 очков"), (Fraction(11, 2), "5½ очка")]
)
def test_russian_plurals(count, text):
    assert language("ru").plural("{count} point", "{count} points", count) == text


def test_a_russian_warning_names_the_tiebreak_beside_its_code():
    dropped = Problem("tiebreak-dropped-unrated", players=("Ann",), facts={"code": "ARO, TPR"})
    assert word(dropped, language("ru")).startswith("Рейтинг соперн. (ARO), Перформанс (TPR): ")
    assert word(dropped, language("en")).startswith("ARO, TPR: ")
    halted = Problem("tiebreaks-halted", facts={"code": "OTHER_X"})
    assert "только до OTHER_X." in word(halted, language("ru"))


def test_a_sentence_that_ends_in_an_initial_has_one_full_stop():
    assert language("en").text("Then {name}.", name="Ким А. О.") == "Then Ким А. О."
    assert language("en").text("{name}. Then {more}.", name="Ким А.", more="a.. b") == "Ким А. Then a.. b."


def test_a_name_with_braces_is_not_a_template():
    assert language("en").listing(["{last}", "{0}"]) == "{last} and {0}"


def test_control_codes_cannot_reach_the_terminal():
    assert printable("a\x1b[31m\nb\u202e") == "a\\x1b[31m b\\u202e"


def test_wide_and_combining_characters_line_up():
    assert aligned([["王明", "1"], ["Юдин", "2"], ["Jose\u0301", "3"], ["Al", "4"]], left=[0]) == [
        "王明  1",
        "Юдин  2",
        "Jose\u0301  3",
        "Al    4",
    ]


@pytest.mark.parametrize(
    ("written", "english", "russian"),
    [
        ("2026/12/25", "25 Dec 2026", "25.12.2026"),
        ("7. 3. 2014", "7 Mar 2014", "07.03.2014"),
        ("2014/00/00", "2014", "2014"),
        ("2014.??.??", "2014", "2014"),
        ("03/04/2026", "03/04/2026", "03/04/2026"),
        ("3–5.04.2026", "3–5.04.2026", "3–5.04.2026"),
        ("2026-13-01", "2026-13-01", "2026-13-01"),
    ],
)
def test_a_plain_date_is_written_as_the_language_does(written, english, russian):
    assert (language("en").date(written), language("ru").date(written)) == (english, russian)
