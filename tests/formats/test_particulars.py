import pytest

from berger.api.reading import entrants
from berger.formats.entries.particulars import parted
from berger.report.language import language


def listed(text):
    players = entrants(text, language("ru"))["players"]
    return [tuple(p.get(key) or "" for key in ("name", "birth", "sex", "club", "rating")) for p in players]


@pytest.mark.parametrize("gap", [" ", ", ", ",", " - ", "\t", "; "])
@pytest.mark.parametrize("heading", ["", "ФИО Год рождения Пол Школа\n"])
@pytest.mark.parametrize("count", [1, 2])
def test_details_get_their_meaning_however_they_are_parted(gap, heading, count):
    rows = [("Иванов Игорь Петрович", "2015", "м", "школа № 57"), ("Ким Анна", "2016", "Ж", "Лицей 1535")]
    assert (
        listed(heading + "\n".join(map(gap.join, rows[:count])))
        == [
            ("Иванов Игорь Петрович", "2015", "m", "школа № 57", ""),
            ("Ким Анна", "2016", "f", "Лицей 1535", ""),
        ][:count]
    )


@pytest.mark.parametrize(
    ("line", "player"),
    [
        ("Ким Анна 12.03.2015 школа 57", ("Ким Анна", "12.03.2015", "", "школа 57", "")),
        ("1. Ким Анна, 2016 г.р., лицей «Логос»", ("Ким Анна", "2016", "", "лицей «Логос»", "")),
        ("Ким Анна (2015, МБОУ СОШ № 5)", ("Ким Анна", "2015", "", "МБОУ СОШ № 5", "")),
        ("Ким Анна, ж, школа 57", ("Ким Анна", "", "f", "школа 57", "")),
        ("Ким Анна 2015 ж 2 юн 1120", ("Ким Анна", "2015", "f", "", 1120)),
        ("Ann Lee, 2015, F, Oak School", ("Ann Lee", "2015", "f", "Oak School", "")),
    ],
)
def test_a_typed_line(line, player):
    assert listed(line) == [player]


@pytest.mark.parametrize(
    "line",
    [
        "Иванов И. М.",
        "Smith, M",
        "Лицей 1535",
        "Big Red Rook Club",
        "Иванов Игорь 1850 5,5",
        "Иванов Игорь 1850 - Петров Иван 1700",
        "Иванов 1850 Петров 1700",
        "Ann Lee, Bob Ray, Cyd",
    ],
)
def test_initials_teams_scores_and_second_players_are_no_details(line):
    assert parted(line) == [line]


@pytest.mark.parametrize(
    ("line", "player"),
    [
        ("Cyd Roe 1400 WFM", ("Cyd Roe", 1400, "WFM", None)),
        ("Cyd Roe WFM 1400", ("Cyd Roe", 1400, "WFM", None)),
        ("Cyd Roe 2400 IM Oak Club", ("Cyd Roe", 2400, "IM", "Oak Club")),
        ("Cyd Roe 2500 1999 f GM", ("Cyd Roe", 2500, "GM", None)),
        ("Dong Hyun IM 1400", ("Dong Hyun IM", 1400, None, None)),
        ("Dong Hyun Im 1400", ("Dong Hyun Im", 1400, None, None)),
    ],
)
def test_a_title_may_follow_the_name(line, player):
    first = entrants(f"{line}\nBob Moss", language("en"))["players"][0]
    assert tuple(map(first.get, ("name", "rating", "title", "club"))) == player
