"""Files as organisers write them, a kind at a time."""

import pytest

from berger.model.problems import InputError
from berger.model.regulations import Scoring
from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results, xlsx
from tests.formats.test_lists import GAMES, TYPED, listed
from tests.formats.test_square import PLAIN

RUSSIAN = {"Ann": "Иванов", "Bob": "Петров", "Cyd": "Ким", "Dan": "Юдина"}


def russian(text):
    for english, name in RUSSIAN.items():
        text = text.replace(english, name)
    return text


def english_results(reading):
    back = {name: english for english, name in RUSSIAN.items()}
    players = tuple(
        player._replace(name=back.get(player.name, player.name)) for player in reading.event.players
    )
    return results(reading._replace(event=reading.event._replace(players=players)))


def ticked(header, mark, blank=""):
    def cells(score):
        return ";".join(mark if score == own else blank for own in "1½0")

    return "\n".join([header, *(f"{white};{black};{cells(score)}" for _, white, black, score, _ in GAMES)])


@pytest.mark.parametrize(
    "text",
    [
        listed("Белые;Чёрные;Очки белых;Очки чёрных", "{w};{b};{x};{y}"),
        listed("Белые;Чёрные;Очки чёрных;Очки белых", "{w};{b};{y};{x}"),
        listed("Чёрные;Результат чёрных;Белые;Результат белых", "{b};{y};{w};{x}"),
        listed("Белые;Чёрные;Белые (очки);Чёрные (очки)", "{w};{b};{x};{y}"),
        listed("Играет белыми;Играет чёрными;Баллы чёрных", "{w};{b};{y}"),
        listed("White;Black;Black score", "{w};{b};{y}"),
        listed("White;Black;Black's points", "{w};{b};{y}"),
        listed("White;Black;Pts (White);Pts (Black)", "{w};{b};{x};{y}"),
        listed("White;Black;White result", "{w};{b};{x}"),
        listed("Player A;Player B;Score B;Score A", "{w};{b};{y};{x}"),
        listed("Игрок 1;Игрок 2;Очки игрока 1;Очки игрока 2", "{w};{b};{x};{y}"),
        listed("Player 1;Player 2;Result 1;Result 2", "{w};{b};{x};{y}"),
        listed("White;Black;W;B", "{w};{b};{x};{y}"),
        listed("White;Black;Bialy;Czarny", "{w};{b};{x};{y}"),
        listed("White;Black;Result;White points;Black points", "{w};{b};{x}-{y};{x};{y}"),
        listed("White;White points;Black;Black points;Result", "{w};{r};{b};0;{x}-{y}"),
        listed("Time;White;Black;Result", "1:00;{w};{b};{x}-{y}"),
        listed("", "{w};{b};{x}-{y};0:00"),
        listed("", "1:00;{w};{b};{x}-{y}"),
        listed("Белые;Чёрные;Очки ч.;Очки б.", "{w};{b};{y};{x}"),
        listed("White;Black;B pts", "{w};{b};{y}"),
        listed("Белые;Чёрные;Очки второго", "{w};{b};{y}"),
        listed("Белые;Чёрные;Набрали чёрные", "{w};{b};{y}"),
        listed("Игрок;Соперник;Очки соперника", "{w};{b};{y}"),
        listed("Хозяева;Гости;Очки гостей;Очки хозяев", "{w};{b};{y};{x}"),
        listed("Белые;Чёрные;Очки;\n;;чёрных;белых", "{w};{b};{y};{x}"),
        listed("Чёрные;;Белые;\nФамилия;Очки;Фамилия;Очки", "{b};{y};{w};{x}"),
        "Белые;Чёрные;Проиграл\nAnn;Dan;Dan\nBob;Cyd;Cyd\nAnn;Bob;Bob\nCyd;Dan;Cyd\nCyd;Ann;=\nDan;Bob;ничья",
        "White;Black;Who won\nAnn;Dan;Ann\nBob;Cyd;Bob\nAnn;Bob;Ann\nCyd;Dan;Dan\nCyd;Ann;draw\nDan;Bob;draw",
        ticked("Белые;Чёрные;Победа белых;Ничья;Победа чёрных", "+"),
        ticked("Белые;Чёрные;Белые выиграли;Ничья;Чёрные выиграли", "да"),
        ticked("White;Black;White wins;Draw;Black wins", "1", "0"),
        ticked("White;Black;1-0;½-½;0-1", "x"),
        ticked("Player;Opponent;Win;Draw;Loss", "1", "0"),
        ticked("Игрок;Соперник;Победа;Ничья;Поражение", "✓"),
        ticked("White;Black;W;D;L", "1"),
        ticked("Белые;Чёрные;П1;Х;П2", "1"),
        ticked("White;Black;1;X;2", "x"),
        "Winner;Loser;Draw\nAnn;Dan\nBob;Cyd\nAnn;Bob\nDan;Cyd\nCyd;Ann;x\nDan;Bob;x",
        "Победитель;Проигравший;Счёт\nAnn;Dan;1:0\nBob;Cyd;1:0\nAnn;Bob;1:0\nDan;Cyd;0:1\n"
        "Cyd;Ann;½:½\nDan;Bob;½:½",
    ],
)
def test_whose_score_a_column_holds(text):
    reading = opened(text)
    assert (results(reading), codes(reading)) == (FOUR, [])


def test_a_lone_score_under_an_unknown_heading_gets_a_warning():
    text = listed("White;Black;Tulos", "{w};{b};{y}")
    assert codes(opened(text)) == ["score-guessed"]
    assert (results(reading := opened(text, columns={"Tulos": "black-score"})), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize(
    "final", ["Финал\nBob - Dan 1-0", "Final: Dan - Bob 1-0", "Матч за 2 место\nBob - Dan 1-0"]
)
def test_a_final_under_a_list_gives_no_points(final):
    assert (results(reading := opened(TYPED + final)), codes(reading)) == (FOUR, ["play-off-skipped"])


@pytest.mark.parametrize(
    "header",
    [
        "Игрок 1;Игрок 2;Партия 1;Партия 2",
        "Игрок 1;Игрок 2;1-я партия;2-я партия",
        "Участник;Соперник;Первая партия;Ответная партия",
        "Player 1;Player 2;Result 1;Result 2",
        "Player 1;Player 2;1st game;2nd game",
        "Игрок 1;Игрок 2;1 круг;2 круг",
    ],
)
def test_a_column_for_each_game_of_a_pair(header):
    reading = opened(listed(header, "{w};{b};{x}:{y};1:0"))
    assert (results(reading, cycle=1), len(results(reading, cycle=2)), codes(reading)) == (FOUR, 6, [])


@pytest.mark.parametrize("second", ["Rapid", "Game 2", "Блиц"])
def test_between_columns_of_results_the_user_chooses(second):
    text = listed(f"White;Black;{'Game 1' if '2' in second else 'Classical'};{second}", "{w};{b};{x}-{y};0-1")
    assert second in refusal(text)
    reading = opened(text, columns={"C": "result"})
    assert (results(reading), codes(reading)) == (FOUR, ["column-left-out"])
    assert codes(opened(text, columns={second: "ignore"})) == []
    assert len(results(opened(text, columns={3: "result", 4: "result"}))) == 12


@pytest.mark.parametrize("heading", ["Армагеддон", "Blitz", "Tie-break", ""])
def test_a_second_column_beside_the_result_is_reported(heading):
    reading = opened(listed(f"White;Black;Result;{heading}", "{w};{b};{x}-{y};") + "Ann;Eve;½-½;1-0")
    assert (len(results(reading)), codes(reading)) == (7, ["column-left-out"])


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


def beside(titles, header, template):
    cells = [template.format(w=w, b=b, x=x, y=y) for _, w, b, x, y in GAMES]
    rows = [titles, ";;".join([header] * 3) if header else "", ";;".join(cells[::2]), ";;".join(cells[1::2])]
    return "\n".join(filter(None, rows))


@pytest.mark.parametrize(
    "text",
    [
        beside("Тур 1;;;;Тур 2;;;;Тур 3", "", "{w};{b};{x}:{y}"),
        beside("Round 1;;;;Round 2;;;;Round 3", "White;Result;Black", "{w};{x}-{y};{b}"),
        beside("Первый тур;;;;;Второй тур;;;;;Третий тур", "№;Белые;Чёрные;Счёт", "1;{w};{b};{x}:{y}"),
        beside("1 тур;;;;2 тур;;;;3 тур", "", "{w};{x}:{y};{b}").replace(";;", ";").replace("тур;", "тур;;"),
    ],
)
def test_rounds_side_by_side(text):
    reading = opened(text)
    assert (results(reading), codes(reading)) == (FOUR, [])
    assert [game.round for game in reading.event.games] == [1, 1, 2, 2, 3, 3]


def test_blocks_side_by_side_with_other_players_are_events():
    text = (
        "5 класс;;;;6 класс\nБелые;Чёрные;Счёт;;Белые;Чёрные;Счёт\nAnn;Bob;1:0;;Eve;Fay;0:1\n"
        "Bob;Cyd;1:0;;Fay;Gus;1:0"
    )
    assert "several events: 5 класс and 6 класс" in refusal(text)
    assert (names(reading := opened(text, event="6")), codes(reading)) == (["Eve", "Fay", "Gus"], [])


def test_games_under_a_crosstable_are_reported_unless_it_has_them():
    assert codes(opened(f"{PLAIN}\nWhite,Black,Result\nAnn,Bob,1-0")) == []
    assert codes(opened(f"{PLAIN}\nWhite,Black,Result\nAnn,Bob,0-1")) == ["line-left-out"]
    assert codes(opened(f"{PLAIN}\nФинал: Ann - Bob 0:1")) == ["line-left-out"]
    assert codes(opened(f"{PLAIN}\n* Cyd withdrew, all games annulled")) == ["note-left-out"]
    assert codes(opened(f"{PLAIN}\n1:0 - a win, +/- a forfeit\nControl 5+3, 1-2 March")) == []


@pytest.mark.parametrize(
    "line",
    [
        "Cyd - Dan 1:0 в пользу Юдиной",
        "Cyd - Dan 0:1 в пользу Юдиной",
        "Cyd - Dan 1-0 (в пользу чёрных)",
        "Cyd - Dan 1-0 to Dan",
        "Cyd - Dan 1-0 for Black",
        "Cyd - Dan, 1-0 in favour of Dan",
        "Cyd-Dan 1:0 в пользу Юдиной",
        "Cyd - Dan 0:1, Cyd сдался",
        "Cyd - Dan: победила Dan",
        "Cyd - Dan (Dan won)",
        "Dan выиграла у Кима",
        "Dan обыграла Кима 1:0",
        "Cyd проиграл Юдиной со счётом 0:1",
    ],
)
def test_words_that_say_who_won(line):
    reading = opened(russian(TYPED.replace("Cyd - Dan 0-1", line)))
    assert (english_results(reading), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize(
    "remark",
    [
        "1-0 (Dan won)",
        "1:0, победила Dan",
        "1-0 Dan",
        "1:0 (Cyd не явился)",
        "1:0 в пользу Сидорова",
        "½:½, Cyd сдался",
    ],
)
def test_words_that_contradict_the_score_are_refused(remark):
    assert "line 4: Ким and Юдина" in refusal(russian(TYPED.replace("Dan 0-1", f"Dan {remark}")))


@pytest.mark.parametrize(
    "text",
    [
        "Ann beat Dan\nBob defeated Cyd\nBob lost to Ann\nDan won against Cyd 1-0\n"
        "Cyd drew with Ann\nDan and Bob drew",
        "Round 1\nAnn beat Dan on time.\nBob beat Cyd\nRound 2\nAnn beat Bob!\n"
        "Cyd lost to Dan\nRound 3\nCyd drew Ann\nDan tied with Bob",
        "Иванов выиграл у Юдиной\nПетров победил Кима\nПетров проиграл Иванову\nЮдина обыграла Кима\n"
        "Ким сыграл вничью с Ивановым\nЮдина и Петров сыграли вничью",
    ],
)
def test_games_told_in_words(text):
    reading = opened(text)
    assert (english_results(reading), codes(reading)) == (FOUR, [])
    assert not any(game.first_is_white for game in reading.event.games)


@pytest.mark.parametrize(
    "text",
    [
        "Amy crushed Sam\nSam outplayed Jack\nJack pipped Amy",
        "Иванов обыграл Петрова\nИванов обыграл Кима",
        "Ann v Bob W\nBob v Cyd L",
    ],
)
def test_sentences_that_cannot_be_read_are_no_list_of_names(text):
    assert f"line 1: “{text.splitlines()[0]}” cannot be read" in refusal(text)


def test_a_list_with_no_figure_in_it():
    assert results(opened("Ann v Bob - Bob won\nCyd - Ann: White wins")) == ["Ann 0-1 Bob", "Ann 0-1 Cyd"]
    assert results(opened("ann beat bob\ncyd drew with ann")) == ["ann 1-0 bob", "ann ½-½ cyd"]


def test_a_column_of_winners_must_agree_with_the_score():
    text = "Белые;Чёрные;Счёт;Победитель\nЛи Ян;Ким Оля;1:0;Ли\nКим Оля;Юн Ия;½:½;\nЮн Ия;Ли Ян;{};Ли Я."
    assert results(opened(text.format("0:1"))) == results(opened(text.format("")))
    for score in ("1:0", "½:½"):
        assert "line 4: Юн Ия and Ли Ян: the columns Счёт and Победитель give" in refusal(text.format(score))
    assert "“Ли” in the column “Победитель”" in refusal("Белые;Чёрные;Победитель\nЛи Ян;Ли Ия;Ли")


def test_a_remark_in_a_column_of_its_own():
    text = "Белые;Чёрные;Счёт;Примечание\nИванов;Петров;1:0;в пользу Петрова\nКим;Иванов;1:0;переиграть"
    assert (results(reading := opened(text)), codes(reading)) == (
        ["Иванов 0-1 Ким", "Иванов 0-1 Петров"],
        ["remark-ignored"],
    )


@pytest.mark.parametrize(
    ("header", "template", "tags"),
    [
        ("", "{} ({}) - {} 1:0", ("2014", "2016")),
        ("", "{} ({}) - {} 1:0", ("1535", "179")),
        ("Белые;Школа;Чёрные;Школа;Счёт", "{};{};{};№ 5;1:0", ("№ 57", "№ 2")),
        ("White;White born;Black;Black born;Result", "{};{};{};2013;1-0", ("2014", "2016")),
    ],
)
def test_namesakes_told_apart(header, template, tags):
    games = [template.format("Kim", tag, other) for tag in tags for other in ("Ann", "Bob")]
    reading = opened("\n".join([header, *games]))
    assert sorted(names(reading)) == ["Ann", "Bob", *sorted(f"Kim ({tag})" for tag in tags)]
    assert codes(reading) == ["namesakes-apart"]


def test_a_rating_that_changes_or_a_school_spelt_anew_makes_no_second_player():
    reading = opened("Ann (1500) - Bob (1400) 1-0\nAnn (1512) - Cyd (1300) 1-0\nBob (1388) - Cyd (1290) 1-0")
    assert (names(reading), codes(reading)) == (["Ann", "Bob", "Cyd"], [])
    reading = opened("White;Club;Black;Club;Result\nAnn;North;Bob;A;1-0\nAnn;N.;Cyd;A;1-0\nBob;A;Cyd;A;1-0")
    assert (names(reading), codes(reading)) == (["Ann", "Bob", "Cyd"], ["namesakes-joined"])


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


@pytest.mark.parametrize(
    "template",
    [
        "Ольга: {w}-{b} {x}:{y}",
        "Ольга Петровна: {w} {x}:{y} {b}",
        "Мама Пети 🌸: {w} {b} {x}:{y}",
        "+7 999 123-45-67: {w}–{b} {x}:{y}",
        "Ann: {w} vs {b} {x}-{y}",
        "12/03/2026, 6:4{n} pm - Tom: {w} - {b} {x}-{y}",
        "3/12/26, 6:4{n}\u202fp.m. - Tom: {w}-{b} {x}-{y}",
        "[12/03/2026, 6:4{n}:10 pm] Tom: {w} {x}-{y} {b}",
        "[18:4{n}, 12.03.2026] Ольга: {w} - {b} {x}:{y}",
        "[2026-03-12 18:4{n}] Tom: {w} - {b} {x}-{y}",
        "Ольга, [12 мар. 2026 г., 18:4{n}]\n{w} - {b} {x}:{y}",
        "Tom — Today at 6:4{n} PM\n{w} - {b} {x}-{y}",
        "Ольга Орлова 18:4{n}\n{w} - {b} {x}:{y}",
        "{w} - {b} 18:3{n} {x}:{y}",
        "{w} - {b} в 18:00\n{w} - {b} {x}:{y}",
        "{w} - {b} at 1:00\n{w} - {b} {x}:{y}",
        "{w}: {b} {x}:{y}",
        "{n}th board: {w} - {b} {x}-{y}",
        "Тур {r} (среда) - Актовый зал\n{w} - {b} {x}:{y}",
        "Round {r}, Monday - Library\n{w} - {b} {x}-{y}",
    ],
)
def test_senders_times_and_headings_are_no_players(template):
    reading = opened(listed("", template))
    assert (results(reading), codes(reading), len(names(reading))) == (FOUR, [], 4)


@pytest.mark.parametrize(
    "talk",
    [
        "Dan - молодец",
        "Dan - Молодец!",
        "Ann - well played",
        "Ann выиграл 1:0!",
        "Ann won 1-0",
        "Молодец, Ann 1:0",
        "Счёт 1:0 в пользу Ann",
        "Ann beat Dan!",
        "Ann beat everybody",
        "Ann - Dan завтра в 18:00",
        "Ann - Dan tomorrow 6.30",
        "Ann - Dan 12 марта",
        "Ann - Dan наверное будет 0:1",
        "Главный судья - Орлова М.П.",
        "Победитель - Ann",
        "1 место - Ann",
        "Coach: Ann - great game",
        "Кто заберёт детей - напишите",
        "* Bob - новичок",
    ],
)
@pytest.mark.parametrize("template", ["{w} - {b} {x}:{y}", "Тур {r}: {w} - {b} {x}:{y}"])
def test_talk_is_left_out_with_a_word(talk, template):
    lines = listed("", template).splitlines()
    for place in (3, len(lines)):
        reading = opened("\n".join([*lines[:place], talk, *lines[place:]]))
        assert (results(reading), codes(reading), len(names(reading))) == (FOUR, ["line-skipped"], 4)


@pytest.mark.parametrize(
    "line",
    [
        "Сегодня Cyd - Dan 0-1",
        "Cyd - Dan наконец доиграли 0-1",
        "ну а Cyd - Dan 0-1",
        "Ребята, Cyd - Dan 0-1",
    ],
)
def test_words_beside_a_known_player_are_no_part_of_the_name(line):
    assert results(opened(TYPED.replace("Cyd - Dan 0-1", line))) == FOUR


@pytest.mark.parametrize(
    "row",
    [
        ";Руководитель кружка;Орлова М.П.;",
        ";Checked by;Mr Stone;",
        "\n;Иван Орлов;Мария Белова",
        ";Тренер;______;12.03.2026",
    ],
)
def test_a_signature_under_a_list_is_no_game(row):
    assert len(names(opened(listed("Тур;Белые;Чёрные;Счёт", "{r};{w};{b};{x}:{y}") + row))) == 4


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


def test_a_time_in_the_column_of_results_is_a_game_to_come():
    assert results(opened("White;Black;Result\nAnn;Bob;1-0\nAnn;Cyd;18:30")) == ["Ann * Cyd", "Ann 1-0 Bob"]


@pytest.mark.parametrize("text", [TYPED, listed("White,Black,Result", "{w},{b},{x}-{y}")])
def test_games_given_again(text):
    lines = text.splitlines()[1:]
    for copied in (lines, lines[2:5], lines[:1]):
        reading = opened(text + "\n".join(copied))
        assert (results(reading), codes(reading)) == (FOUR, ["game-copied"] * len(copied))
        changed = text + "\n".join(copied).replace("1-0", "0-1", 1)
        assert "given twice, with different results" in refusal(changed)
        assert len(results(opened(changed, count_repeats=True))) == 6 + len(copied)
    assert (
        results(opened(text + lines[0].replace("1-0", "0-1"), skip=[len(text.strip().splitlines()) + 1]))
        == FOUR
    )


def test_an_old_message_pasted_under_the_last_round():
    reading = opened(listed("", "Тур {r}\n{w} - {b} {x}-{y}") + "Ann - Dan 1-0\nBob - Cyd 1-0")
    assert (results(reading), codes(reading)) == (FOUR, ["game-copied"] * 2)
    assert [game.round for game in reading.event.games] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("second", "warnings"),
    [
        (listed("", "{b} - {w} {x}-{y}"), []),
        (listed("", "{b} - {w} {y}-{x}"), ["games-mirrored"]),
        (listed("Второй круг", "{w} - {b} {x}-{y}"), []),
        (listed("", "{w} - {b} {y}-{x}"), ["second-cycle"]),
    ],
)
def test_a_real_second_cycle_counts(second, warnings):
    reading = opened(TYPED + second)
    assert (len(results(reading, cycle=2)), codes(reading)) == (6, warnings)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Ann - darkknight 1-0\nBob - Cyd 0-1\nAnn - Bob 1-0", 3),
        ("Nancy Drew Smith 1-0 Bob Lee\nBob Lee 0-1 Kim Won Ho", 2),
        ("Ann - Bob ½-½ (Ann won a pawn)\nBob - Cyd 1-0 (Bob lost his queen at first)", 2),
        ("Ann Lee: Bob Orr 1:0\nAnn Lee: Cyd Poe 0:1", 2),
        ("White,Black,Result\nAnn,Bob,1-0\n\nCyd,Dan,", 2),
        ("1.3.26,Ann,Bob,1-0\n8.3.26,Ann,Bob,0-1\n8.3.26,Cyd,Ann,0-1", 3),
        ("Тренер - Ким 1:0\nКим - Ли 1:0\nЛи - Тренер 0:1", 3),
    ],
)
def test_what_only_resembles_talk_or_a_copy_counts(text, games):
    reading = opened(text)
    assert (len(results(reading)), all(name in text for name in names(reading))) == (games, True)
    assert len(names(reading)) <= games + 2 - (":" in text)


def test_a_match_of_two_is_no_copy():
    assert len(results(opened("Ann - Bob 1-0\n" * 4))) == 4


DRAUGHTS = [(r, w, b, *({"1": "2", "½": "1"}.get(s, s) for s in scores)) for r, w, b, *scores in GAMES]


@pytest.mark.parametrize(
    ("header", "template"),
    [
        ("", "{1} - {2} {3}:{4}"),
        ("", "Ольга: {1} {3}-{4} {2}"),
        ("", "{1} {3} - {2} {4}"),
        ("", "{0};{1};{2};{3}-{4}"),
        ("Белые;Чёрные;Счёт", "{1};{2};{3}:{4}"),
        ("Белые;Чёрные;Очки белых;Очки чёрных", "{1};{2};{3};{4}"),
        ("White;Black;Result", "{1};{2};{3}"),
        ("White;Black;Black score", "{1};{2};{4}"),
    ],
)
def test_a_list_in_two_points_for_a_win(header, template):
    text = "\n".join([header, *(template.format(*game) for game in DRAUGHTS)])
    assert "unless a win is worth 2" in refusal(text)
    assert (results(reading := opened(text, scoring="210")), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,1,2,3,4\nAnn,x,2,1,2\nBob,0,x,2,1\nCyd,1,0,x,0\nDan,0,1,2,x",
        "Name,1,2,3,4\nAnn,x,2,1,2\nBob,,x,2,1\nCyd,,,x,0\nDan",
        "Name,1,2,3,4\nAnn,x,2:0,1:1,2:0\nBob,0:2,x,2:0,1:1\nCyd,1:1,0:2,x,0:2\nDan,0:2,1:1,2:0,x",
        "Name  1 2 3 4 Pts\nAnn   x 2 1 2 5\nBob   0 x 2 1 3\nCyd   1 0 x 0 1\nDan   0 1 2 x 3",
        "No;Name;R1;R2;R3\n1;Ann;4w2;2w2;3b1\n2;Bob;3w2;1b0;4b1\n3;Cyd;2b0;4w0;1w1\n4;Dan;1b0;3b2;2w1",
        "№;ФИО;1 тур;;2 тур;;3 тур;\n1;Ann;4;2;2;2;3;1\n2;Bob;3;2;1;0;4;1\n"
        "3;Cyd;2;0;4;0;1;1\n4;Dan;1;0;3;2;2;1",
        PLAIN,
        TYPED,
    ],
)
def test_a_table_in_two_points_for_a_win(text):
    assert (results(reading := opened(text, scoring="210")), codes(reading)) == (FOUR, [])


def test_a_table_by_round_shows_its_own_scoring():
    reading = opened("No;Name;R1;R2\n1;Ann;2w2;3w2\n2;Bob;1b0;2\n3;Cyd;0;1b0")
    assert (reading.event.regulations.scoring, codes(reading)) == (Scoring(2, 1, 0), ["scoring-inferred"])


def test_an_unplayed_round_of_us_chess_scores_nothing_and_its_colours_are_read():
    reading = opened("""
        Pair | Player Name |Total|Round|Round|
        Num  | ID / Rating | Pts |  1  |  2  |
           1 | ANN         |0.0  |L   2|U    |
          ON | 154 / 1794  |     |B    |     |
           2 | BOB         |2.0  |W   1|B    |
          MI | 145 / 1553  |     |W    |     |
    """)
    assert (byes(reading), codes(reading)) == ([("ANN", "zero-bye", 2), ("BOB", "pairing-bye", 2)], [])
    assert [(game.first, game.first_is_white) for game in reading.event.games] == [(2, True)]


def test_signs_after_the_colour_are_games_where_no_cell_has_a_figure():
    text = (
        "No;Name;R1;R2;R3\n1;Ann;4W +;2W +;3B =\n2;Bob;3W +;1B -;4B =\n3;Cyd;2B -;4W -;1W =\n"
        "4;Dan;1B -;3B +;2W ="
    )
    assert results(opened(text)) == FOUR


def test_a_page_of_vega():
    def player(number, name, *rounds):
        card = (
            f'<div class="player-container"\n<div class="box"><div><span>{name}</span></div><div>'
            f'<div class="sort-num">{number}</div><div class="title-box"><div>-</div></div>'
            f'<div class="rating">15{number}0</div></div></div>'
        )
        seats = (
            f'<div class="res">{score}</div><div class="{kind}">{other} </div>'
            for score, kind, other in rounds
        )
        return "<tr><td>" + "<td>".join([card, *seats])

    reading = opened(
        "<table><tr><th>Player<th>1<th>2"
        + player(1, "Ann", ("1", "cw", 2), ("1", "cf", 3))
        + player(2, "Bob", ("0", "cb", 1), (" ½ ", "cf", "BYE"))
        + player(3, "Cyd", ("1", "cf", "BYE"), ("0", "cf", 1))
    )
    assert (results(reading), codes(reading)) == (["Ann +/- Cyd", "Ann 1-0 Bob"], [])
    assert byes(reading) == [("Bob", "half-bye", 2), ("Cyd", "pairing-bye", 1)]
    assert [player.rating for player in reading.event.players] == [1510, 1520, 1530]


@pytest.mark.parametrize(
    "half",
    [
        "<sup>1</sup>&frasl;<sub>2</sub>",
        "<sup>1</sup>/<sub>2</sub>",
        "<sup>1</sup>/2",
        "&frac12;",
        "&sup1;&frasl;&#8322;",
    ],
)
def test_fractions_on_a_page(half):
    reading = opened(
        f"<table><tr><td>Name<td>1<td>2<td>Pts<tr><td>Ann<td>x<td>1 {half}<td>1{half}"
        f"<tr><td>Bob<td>0 {half}<td>x<td>{half}"
    )
    assert (results(reading), reading.event.stated.rows[0].points) == (["Ann 1-0 Bob", "Ann ½-½ Bob"], 1.5)


def page_of(*parts):
    def table(games):
        rows = [("White", "Black", "Result"), *(game.split() for game in games)]
        return "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>"

    return "<html>" + "".join(part if isinstance(part, str) else table(part) for part in parts)


A1, A2, B1, B2 = ["Ann Bob 1-0"], ["Bob Cyd 1-0"], ["Eve Fay 0-1"], ["Fay Gus 1-0"]


@pytest.mark.parametrize(
    "parts",
    [
        (
            "<h2>Boys</h2><h3>Results</h3><p>Round 1</p>",
            A1,
            "<p>Round 2</p>",
            A2,
            "<h2>Girls</h2><h3>Results</h3><p>Round 1</p>",
            B1,
            "<p>Round 2</p>",
            B2,
        ),
        (
            "<h1>Boys</h1><h2>Pairings of round 1</h2>",
            A1,
            "<h2>Pairings of round 2</h2>",
            A2,
            "<h1>Girls</h1><h2>Pairings of round 1</h2>",
            B1,
            "<h2>Pairings of round 2</h2>",
            B2,
        ),
        (
            "<h2>Round 1</h2><h3>Boys</h3>",
            A1,
            "<h3>Girls</h3>",
            B1,
            "<h2>Round 2</h2><h3>Boys</h3>",
            A2,
            "<h3>Girls</h3>",
            B2,
        ),
        (
            "<h2>Boys, round 1</h2>",
            A1,
            "<h2>Girls, round 1</h2>",
            B1,
            "<h2>Boys, round 2</h2>",
            A2,
            "<h2>Girls, round 2</h2>",
            B2,
        ),
    ],
)
def test_groups_and_rounds_on_one_page(parts):
    assert "several events: Boys and Girls" in refusal(page_of(*parts))
    reading = opened(page_of(*parts), event="Girls")
    assert (results(reading), codes(reading)) == (["Eve 0-1 Fay", "Fay 1-0 Gus"], [])
    assert [game.round for game in reading.event.games] == [1, 2]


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


def test_the_user_names_the_columns_of_a_list():
    text = listed("Kdo;S kým;Body", "{b};{w};{x}")
    assert results(opened(text, columns={"Kdo": "black", "B": "white", 3: "white-score"})) == FOUR
    swapped = listed("White;Black;Result", "{b};{w};{x}-{y}")
    assert results(opened(swapped, columns={"White": "black"})) == FOUR
    assert "no column “Rapid”" in refusal(swapped, columns={"Rapid": "ignore"})


def test_a_line_of_a_workbook_is_left_out_of_one_sheet_only():
    head = ["White", "Black", "Result"]
    book = xlsx(
        Round_1=[head, ["Ann", "Bob", "1-0"]], Round_2=[head, ["Ann", "Cyd", "1-0"], ["Bob", "Dan", "0-1"]]
    )
    assert results(opened(book, skip=["Round 2!2"])) == ["Ann 1-0 Bob", "Bob 0-1 Dan"]
    assert "Round 1!2" in refusal(book, skip=[2])


def test_days_on_a_page_are_one_event():
    assert (
        len(results(opened(page_of("<h1>Cup</h1><h3>Monday 3 March</h3>", A1, "<h3>10 марта</h3>", A2)))) == 2
    )


@pytest.mark.parametrize(
    "label", ["Bd {n}.", "Bo.{n}", "Table {n}:", "Board #{n}", "Пара № {n}.", "Игра {n}.", "Д{n}", "B{n}"]
)
def test_the_label_of_a_board_is_no_part_of_a_name(label):
    assert results(opened(listed("", label + " {w} - {b} {x}-{y}"))) == results(opened(TYPED))


@pytest.mark.parametrize(
    "line", ["Cyd - Dan 1-0 за чёрных", "Cyd was beaten by Dan", "Cyd resigned against Dan"]
)
def test_more_words_that_give_the_game_to_the_second_player(line):
    assert "Cyd - Dan 0-1" in TYPED
    assert results(opened(TYPED.replace("Cyd - Dan 0-1", line))) == results(opened(TYPED))


@pytest.mark.parametrize("line", ["Пара 1 - Пара 2 1-0", "Table 1 vs Table 2 1-0"])
def test_a_numbered_side_is_no_label_of_a_board(line):
    assert sorted(name[-1] for name in names(opened(line))) == ["1", "2"]


@pytest.mark.parametrize(
    "remark", ["(чёрные)", "ч", "B", "by Black", "Ann flagged", "не считать", "(friendly)"]
)
def test_a_remark_that_is_not_understood_is_reported(remark):
    assert "remark-ignored" in codes(opened(TYPED.replace("Ann - Dan 1-0", f"Ann - Dan 1-0 {remark}")))


@pytest.mark.parametrize("template", ["{w} (б) - {b} (ч) {x}-{y}", "{w} (W) v {b} (B) {x}-{y}"])
def test_a_colour_beside_a_name_makes_no_other_player(template):
    assert (results(reading := opened(listed("", template))), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize(
    ("header", "template"),
    [
        ("", "{b} (ч) - {w} (б) {y}:{x}"),
        ("", "Black: {b}, White: {w}, Result: {y}-{x}"),
        ("White;Black;Result", "{b} (B);{w} (W);{y}-{x}"),
        ("Black;Result;White", "{b};{x}-{y};{w}"),
        ("Player;Colour;Opponent;Result", "{b};Black;{w};{y}-{x}"),
    ],
)
def test_a_score_that_follows_blacks_name_gets_one_warning(header, template):
    reading = opened(listed(header, template))
    assert (results(reading), codes(reading)) == (FOUR, ["black-named-first"])
    assert all(names(reading)[g.first - 1] == "Ann" for g in reading.event.games[:1] if g.first_is_white)


@pytest.mark.parametrize(
    "template",
    [
        "White: {w}, Black: {b}, {x}-{y}",
        "Белые - {w}; чёрные - {b}; счёт {x}:{y}",
        "{w} / {b} / {x}-{y}",
        "{w}/{b} {x}-{y}",
        "{n} {w} - {r} {b} {x}-{y}",
        "_{w}_ - {b} {x}-{y}",
        "{w} 15{r}0 - {b} 14{n}0 {x}-{y}",
        "{w} {x}-{y} {b} on time",
    ],
)
def test_what_is_typed_around_a_name_is_no_part_of_it(template):
    assert (results(reading := opened(listed("", template))), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize("bullets", ["a) b) c) d) e) f)", "а. б. в. г. д. е.", "I. II. III. IV. V. VI."])
def test_games_counted_by_letters(bullets):
    lines = zip(bullets.split(), TYPED.strip().splitlines(), strict=True)
    assert (results(reading := opened("\n".join(map(" ".join, lines)))), codes(reading)) == (FOUR, [])


def test_initials_and_numbered_names_stay():
    assert names(opened("I. Lee - V. Orr 1-0\nV. Orr - I. Poe 1-0")) == ["I. Lee", "V. Orr", "I. Poe"]
    assert len(names(opened("Player 100 - Player 101 1-0\nPlayer 102 - Player 100 1-0"))) == 3
    assert names(opened("Siti bt Ahmad 1-0 Bob")) == ["Siti bt Ahmad", "Bob"]


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("Dan d. Cyd", "0-1"),
        ("Dan bt Cyd 1-0", "0-1"),
        ("Dan beat Cyd with Black", "0-1"),
        ("Cyd forfeited to Dan", "-/+"),
        ("Cyd 0-1 Dan (forfeit)", "-/+"),
        ("Cyd - Dan 0-1 forfeit Cyd", "-/+"),
        ("Cyd - Dan 0-1 Dan by default", "-/+"),
    ],
)
def test_short_verbs_and_forfeits(line, result):
    reading = opened(TYPED.replace("Cyd - Dan 0-1", line))
    assert (results(reading), codes(reading)) == ([*FOUR[:5], f"Cyd {result} Dan"], [])


@pytest.mark.parametrize("line", ["Dan d. Cyd ½-½", "Dan drew Cyd 1-0", "~Cyd - Dan 0-1~"])
def test_a_line_that_takes_itself_back_is_refused(line):
    assert "line 5: " in refusal("Cup\n" + TYPED.strip().replace("Cyd - Dan 0-1", line))


@pytest.mark.parametrize("cell", ["yes", "TRUE", "Bob"])
def test_a_column_of_forfeits(cell):
    reading = opened(f"White,Black,Result,Forfeit\nAnn,Bob,1-0,{cell}\nAnn,Cyd,1-0,no\nBob,Cyd,1-0,N")
    assert (results(reading), codes(reading)) == (["Ann +/- Bob", "Ann 1-0 Cyd", "Bob 1-0 Cyd"], [])


def test_a_winner_0_gets_a_warning():
    assert codes(opened("White,Black,Winner\nAnn,Bob,0\nAnn,Cyd,1")) == ["score-guessed"]


@pytest.mark.parametrize(
    ("header", "warnings"),
    [
        ("Фамилия;Имя;Фамилия;Имя;Результат", []),
        ("White last;White first;Black last;Black first;Result", []),
        ("Белые;;Чёрные;;Счёт", ["namesakes-apart"]),
    ],
)
def test_brothers_in_a_list_with_a_column_for_first_names(header, warnings):
    reading = opened(f"{header}\nLee;Tom;Orr;Bob;1-0\nLee;Sam;Poe;Cyd;0-1\nLee;Tom;Lee;Sam;1-0")
    assert (len(names(reading)), len(results(reading)), codes(reading)) == (4, 3, warnings)


def test_a_bare_bye_in_what_may_be_a_swiss_gets_a_warning():
    games = "Ann - Bob 1-0\nCyd - Dan 1-0\nEve - Fay 1-0\nGus - bye"
    assert codes(opened(games)) == ["bye-unscored"]
    assert (byes(reading := opened(f"{games} 1-0")), codes(reading)) == ([("Gus", "pairing-bye", None)], [])


def test_a_square_table_of_signs_alone_holds_played_games():
    assert results(opened(PLAIN.replace(",1", ",+").replace(",0", ",-").replace("Name,+", "Name,1"))) == FOUR


@pytest.mark.parametrize("cell", ["{1} ({0})", "{0} ({1})"])
def test_an_opponent_or_a_result_in_brackets(cell):
    seats = {"Ann": "41 21 3½", "Bob": "31 10 4½", "Cyd": "20 40 1½", "Dan": "10 31 2½"}
    rows = [";".join([name, *(cell.format(*seat) for seat in row.split())]) for name, row in seats.items()]
    text = "\n".join(["Name;R1;R2;R3", *rows])
    assert results(opened(text)) == FOUR
    assert "Ann, round 1: " in refusal(text.replace(" (", " < ").replace(")", ""))


@pytest.mark.parametrize("word", ["неявка", "не пришла", "no-show", "forfeit"])
def test_the_name_after_an_absence_is_the_losers(word):
    def with_first(result):
        return TYPED.replace("Ann - Dan 1-0", f"Ann - Dan {result}")

    assert results(opened(with_first(f"1-0 {word} Dan"))) == results(opened(with_first("+/-")))
    with pytest.raises(InputError) as refused:
        opened(with_first(f"1-0 {word} Ann"))
    assert refused.value.problems[0].code == "remark-differs"
