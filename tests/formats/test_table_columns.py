"""What stands beside and under the results of a crosstable."""

import pytest

from tests.formats.support import FOUR, codes, names, opened, refusal, results
from tests.formats.test_square import PLAIN


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Финал", "1 0"),
        ("Play-off", "2 0"),
        ("Доп. матч", "1,5 0,5"),
        ("Штраф", "-1"),
        ("Rapid", "2 0,5"),
        ("Блиц", "1:0 0:1"),
    ],
)
def test_a_column_beside_a_crosstable_is_reported(heading, cells):
    rows = zip(PLAIN.replace(",", ";").splitlines(), [heading, *cells.split(), "", "", ""], strict=False)
    reading = opened("\n".join(map(";".join, rows)))
    assert (results(reading), [w.facts["column"] for w in reading.warnings]) == (FOUR, [heading])


def test_counts_beside_a_crosstable_are_harmless():
    tails = ["+;=;-;Партий;Ничьи;Поражений", "2;1;0;3;1;0", "1;1;1;3;1;1", "0;1;2;3;1;2", "1;1;1;3;1;1"]
    reading = opened("\n".join(map(";".join, zip(PLAIN.replace(",", ";").splitlines(), tails, strict=True))))
    assert (results(reading), codes(reading)) == (FOUR, [])


def test_games_under_a_crosstable_are_reported_unless_it_has_them():
    assert codes(opened(f"{PLAIN}\nWhite,Black,Result\nAnn,Bob,1-0")) == []
    assert codes(opened(f"{PLAIN}\nWhite,Black,Result\nAnn,Bob,0-1")) == ["line-left-out"]
    assert codes(opened(f"{PLAIN}\nФинал: Ann - Bob 0:1")) == ["line-left-out"]
    assert codes(opened(f"{PLAIN}\n* Cyd withdrew, all games annulled")) == ["note-left-out"]
    assert codes(opened(f"{PLAIN}\n1:0 - a win, +/- a forfeit\nControl 5+3, 1-2 March")) == []


TEACHERS = ["Орлова М. П.", "Белов А. А.", "Рысь И. О.", "Седых Т. В."]


SCHOOLS = ["МБОУ СОШ № 12", "Гимназия № 3", "Oakfield Primary School", "Лицей № 7"]


PUPILS = ["Ann Lee", "Bob Orr", "Cyd Poe", "Dan Roy"]


def with_columns(headings, others):
    rows = [line.split(",")[1:] for line in PLAIN.splitlines()]
    leads = [headings, *(f"{other};{pupil}" for other, pupil in zip(others, PUPILS, strict=True))]
    return "\n".join(";".join([lead, *row]) for lead, row in zip(leads, rows, strict=True))


@pytest.mark.parametrize(
    ("headings", "others"),
    [
        ("Учитель;Ученик", TEACHERS),
        ("ФИО учителя;ФИО ученика", TEACHERS),
        ("Тренер-преподаватель;Юный шахматист", TEACHERS),
        ("Классный руководитель;Фамилия, имя обучающегося", TEACHERS),
        ("Teacher name;Pupil", TEACHERS),
        ("Coach;Junior", TEACHERS),
        ("Parent;Child's name", TEACHERS),
        ("Наименование ОУ;Конкурсант", SCHOOLS),
        ("Name of school;Student", SCHOOLS),
        ("Name;Player", SCHOOLS),
        ("Form tutor;Member", TEACHERS),
        ("Город;ФИО, год рождения", ["Тверь", "Клин", "Тула", "Орёл"]),
        (";", SCHOOLS),
    ],
)
def test_the_pupils_are_ranked(headings, others):
    reading = opened(with_columns(headings, others))
    assert (names(reading), codes(reading)) == (PUPILS, [])


def test_between_two_columns_of_people_the_user_chooses():
    text = with_columns("Шеф;Подшефный", TEACHERS)
    assert "Шеф and Подшефный" in refusal(text)
    ann = opened(text, columns={"подшефный": "name"}).event.players[0]
    assert (ann.name, ann.kept) == ("Ann Lee", (("Шеф", "Орлова М. П."),))
    assert names(opened(with_columns("Учитель;Ученик", TEACHERS), columns={"A": "name"})) == TEACHERS
    assert "Side and Junior" in refusal(with_columns("Side;Junior", ["North", "South", "East", "West"]))
    assert codes(opened(with_columns(";", TEACHERS))) == ["names-guessed"]


def test_schools_are_ranked_where_nobody_else_is():
    assert names(opened(PLAIN.replace("Name", "Школа"))) == ["Ann", "Bob", "Cyd", "Dan"]


def test_a_signature_or_a_footnote_under_a_table_by_round_is_no_player():
    table = "Name;R1\nAnn*;2w1\nBob¹;1b0\n"
    for line in ("Руководитель кружка Орлова", "* a guest", "Organiser: Tom"):
        assert names(opened(table + line)) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    "places",
    [
        ("1st", "=2nd", "4th", "=2nd"),
        ("1-е место", "2-3-е место", "4-е место", "2-3-е место"),
        ("1.", "2–3.", "4.", "2–3."),
        ("1st", "2nd=", "4th", ""),
        ("🥇", "🥈", "", "🥈"),
    ],
)
def test_places_before_the_names(places):
    header, *rows = PLAIN.splitlines()
    text = "\n".join([header, *(f"{place} {row}" for place, row in zip(places, rows, strict=True))])
    assert results(opened(text)) == FOUR


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{| class="wikitable"\n! Name !! 1 !! 2\n|-\n| Ann || x || 1\n|}', "wiki markup"),
        ("Место;Участник;Очки;Бергер\n1;Ann;3;4,5\n2;Bob;2;2", "totals, and not their games"),
        (
            "Name,Played,Won,Drawn,Lost,Points\nAnn,3,2,1,0,2.5\nBob,3,1,1,1,1.5",
            "totals, and not their games",
        ),
        ("Name,1,2,3,Финал\nAnn,x,,,1\nBob,,x,,0\nCyd,,,x", "“Финал” looks like a result, but no game"),
        (
            "<html><p>We met on 3 evenings in May and 2 in June.</p>"
            "<p>Doors open at 7, and 4 clocks wait.</p>",
            "No results",
        ),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("place", ["T-{}", "#{}", "{}º", "{}e", "({})"])
def test_a_place_in_any_style_is_no_part_of_the_name(place):
    text = f"Player;1;2\n{place.format(1)} Ann;x;1\n{place.format(2)} Bob;0;x"
    assert results(opened(text)) == ["Ann 1-0 Bob"]
