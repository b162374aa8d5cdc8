"""Lists of players."""

import pytest

from tests.formats.support import codes, names, opened, refusal, xlsx


@pytest.mark.parametrize(
    "heading",
    [
        "Фамилия Имя",
        "№ Фамилия Имя Год рождения",
        "Name Rating",
        "ФИО участника",
        "Список участников",
        "ФИО\tРейтинг",
    ],
)
def test_a_heading_or_a_signature_in_a_list_of_names_is_no_player(heading):
    assert names(opened(f"{heading}\nПетров Иван\nЛи Ян\nГлавный судья Орлова")) == ["Петров Иван", "Ли Ян"]


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Петров Иван 2015", ("Петров Иван", None, "2015", "")),
        ("Петров Иван 2015 1100", ("Петров Иван", 1100, "2015", "")),
        ("Петров Иван\t1100\t2015", ("Петров Иван", 1100, "2015", "")),
        ("Лицей 1535", ("Лицей 1535", None, "", "")),
        ("ГБОУ Школа № 2007", ("ГБОУ Школа № 2007", None, "", "")),
        ("Петров Иван, лицей 1535", ("Петров Иван", None, "", "лицей 1535")),
        ("Петров Иван (школа 1329) 1100", ("Петров Иван", 1100, "", "школа 1329")),
        ("Петров Иван;Лицей 1535", ("Петров Иван", None, "", "Лицей 1535")),
    ],
)
def test_a_year_or_a_schools_number_is_no_rating(line, fields):
    player, _ = opened(f"{line}\nЛи Ян 1200").event.players
    assert (player.name, player.rating, player.birth, player.club) == fields


def test_a_heading_says_whether_the_numbers_are_years():
    def read(heading):
        reading = opened(f"{heading}\nПетров Иван 2015\nЛи Ян 1985")
        first = reading.event.players[0]
        return (first.name, first.rating), codes(reading)

    assert read("Фамилия Имя Год рождения") == (("Петров Иван", None), [])
    assert read("ФИО Рейтинг") == (("Петров Иван", 2015), [])
    assert read("Фамилия, имя") == (("Петров Иван", 2015), ["rating-or-year"])


def test_every_column_of_an_entry_list_is_kept():
    rows = [
        [
            "№",
            "ФИО",
            "Пол",
            "Год рождения",
            "Разряд",
            "ID ФШР",
            "Организация",
            "Класс",
            "Тренер",
            "Взнос",
            "Обед",
        ],
        [1, "Ли Ян", "м", "2014.0", "1", 123456, "Лицей 1535", "5А", "Орлова М. П.", 1, 0, "опоздает"],
        [2, "Ким Оля", "Ж", 2015, "2 юн.", None, None, "4Б", None, 0, 1],
    ]
    reading = opened(xlsx(Заявка=rows))
    yan, olya = reading.event.players
    assert (yan.sex, yan.birth, yan.title, yan.national_id, yan.club) == (
        "m",
        "2014",
        "1",
        "123456",
        "Лицей 1535",
    )
    assert dict(yan.kept) == {
        "Класс": "5А",
        "Тренер": "Орлова М. П.",
        "Взнос": "1",
        "Обед": "0",
        "L": "опоздает",
    }
    assert (olya.sex, olya.rating, codes(reading)) == ("f", None, [])


def test_totals_parted_by_single_blanks_are_no_entries():
    assert "No results" in refusal("Место Участник Очки\n1 Иванов 4\n2 Петров 3")
