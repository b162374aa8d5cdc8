"""Lists of games under the headings that organisers give them."""

import pytest

from tests.formats.support import FOUR, codes, names, opened, refusal, results, xlsx
from tests.formats.test_lists import GAMES, listed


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


def test_a_time_in_the_column_of_results_is_a_game_to_come():
    assert results(opened("White;Black;Result\nAnn;Bob;1-0\nAnn;Cyd;18:30")) == ["Ann * Cyd", "Ann 1-0 Bob"]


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


def test_a_column_of_signs_alone_holds_played_games():
    text = listed("White;Black;Result", "{w};{b};{x}").translate(str.maketrans("10½", "+-="))
    assert (results(reading := opened(text)), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize("mark", ["-//-", "?", "«»"])
def test_a_ditto_mark_is_no_player(mark):
    assert "line 3: Cyd: the opponent is missing" in refusal(
        f"White;Black;Result\nAnn;Bob;1-0\n{mark};Cyd;0-1"
    )
