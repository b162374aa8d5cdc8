"""Names and marks that only look like a notation."""

import pytest

import berger
from tests.formats.support import FOUR, codes, names, opened, results

FIELDS = [
    ["Siti bt Ahmad", "Nur bt Ali", "Aina bt. Omar", "Lim Wei"],
    ["a. smith", "b. jones", "d. brown", "john d. lee"],
]
NUMBERED = [
    ["Динамо 2010", "Динамо 2011", "Спартак 2010", "Зенит 2010"],
    ["Room 101", "Room 102", "Lab 201", "Lab 202", "Hall 300"],
]


def all_play_all(field, template):
    pairs = [(a, b) for index, a in enumerate(field) for b in field[index + 1 :]]
    scores = ("1-0", "1/2-1/2", "0-1") * len(pairs)
    return [template.format(*(pair[::-1] if n % 2 else pair), scores[n]) for n, pair in enumerate(pairs)]


@pytest.mark.parametrize("template", ["{} - {} {}", "{0} {2} {1}"])
@pytest.mark.parametrize("field", FIELDS + NUMBERED)
def test_names_stay_whole_in_a_list_of_games(field, template):
    lines = all_play_all(field, template)
    reading = opened("\n".join(lines))
    assert (sorted(names(reading)), len(results(reading)), codes(reading)) == (sorted(field), len(lines), [])


@pytest.mark.parametrize("field", [*FIELDS, ["Nur bt Ali", "Nur bt Omar", "Aina bt Omar"]])
def test_a_list_of_names_holds_no_games(field):
    assert (names(reading := opened("\n".join(field))), results(reading)) == (field, [])


@pytest.mark.parametrize(
    "text", ["Ann bt Bob\nBob bt Cyd", "Round 1\nAnn bt Bob\nCyd bt Dan", "Ann d. Bob\nCyd d. Dan"]
)
def test_a_short_verb_tells_a_game_where_it_is_no_part_of_a_name(text):
    assert len(results(opened(text))) == 2


def test_one_small_initial_is_no_letter_of_a_list():
    assert sorted(names(opened("a. smith - Lee 1-0\nJones - a. smith 1-0"))) == ["Jones", "Lee", "a. smith"]


def test_games_that_are_lettered():
    lines = (f"{letter}. {game}" for letter, game in zip("abcdef", FOUR, strict=True))
    assert results(opened("\n".join(lines))) == FOUR


def test_the_first_marks_of_a_table_may_be_one_players_forfeits():
    reading = opened("Name,1,2,3,4\nAnn,X,½,,+\nBob,½,X,,+\nCyd,,,X,+\nDan,-,-,-,X")
    assert [game.result for game in reading.event.games].count("+/-") == 3


def test_a_sex_in_the_plural():
    reading = opened("ФИО;Пол\nИванов Иван;мужчины\nПетрова Анна;девушки\nКим Ия;Женщины")
    assert [player.sex for player in reading.event.players] == ["m", "f", "f"]


def test_a_teams_letter_before_a_long_score_makes_no_time_of_day():
    event = berger.read("Ладья - Динамо В 12:10\nЛадья - Динамо С 11:11".encode(), teams=True)
    assert [match.points for match in event.matches] == [(12, 10), (11, 11)]
