"""Games as people type them in a chat."""

import pytest

from berger.model.problems import InputError
from tests.formats.support import FOUR, codes, names, opened, refusal, results
from tests.formats.test_lists import TYPED, listed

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


@pytest.mark.parametrize(
    "final", ["Финал\nBob - Dan 1-0", "Final: Dan - Bob 1-0", "Матч за 2 место\nBob - Dan 1-0"]
)
def test_a_final_under_a_list_gives_no_points(final):
    assert (results(reading := opened(TYPED + final)), codes(reading)) == (FOUR, ["play-off-skipped"])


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
    "remark", ["(чёрные)", "ч", "B", "by Black", "Ann flagged", "не считать", "(friendly)", "No forfeit"]
)
def test_a_remark_that_is_not_understood_is_reported(remark):
    assert "remark-ignored" in codes(opened(TYPED.replace("Ann - Dan 1-0", f"Ann - Dan 1-0 {remark}")))


@pytest.mark.parametrize("template", ["{w} (б) - {b} (ч) {x}-{y}", "{w} (W) v {b} (B) {x}-{y}"])
def test_a_colour_beside_a_name_makes_no_other_player(template):
    assert (results(reading := opened(listed("", template))), codes(reading)) == (FOUR, [])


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
        ("Dan beat Cyd 1-0 Sicilian", "0-1"),
        ("Dan drew with Cyd 1-1", "½-½"),
        ("Dan beat Cyd with Black", "0-1"),
        ("Cyd forfeited to Dan", "-/+"),
        ("Cyd 0-1 Dan (forfeit)", "-/+"),
        ("Cyd - Dan 0-1 forfeit Cyd", "-/+"),
        ("Cyd 0-1 Dan by default", "-/+"),
        ("0-1 Cyd - Dan (forfeit)", "-/+"),
        ("Cyd - Dan 0-1 forfeit on time", "0-1"),
        ("Cyd - Dan 0,5:0,5 ничья", "½-½"),
        ("Cyd - Dan ½-½ (draw agreed)", "½-½"),
    ],
)
def test_short_verbs_and_forfeits(line, result):
    reading = opened(TYPED.replace("Cyd - Dan 0-1", line))
    assert (results(reading), codes(reading)) == ([*FOUR[:5], f"Cyd {result} Dan"], [])


@pytest.mark.parametrize("line", ["Dan d. Cyd ½-½", "Dan drew Cyd 1-0", "~Cyd - Dan 0-1~"])
def test_a_line_that_takes_itself_back_is_refused(line):
    assert "line 5: " in refusal("Cup\n" + TYPED.strip().replace("Cyd - Dan 0-1", line))


@pytest.mark.parametrize("word", ["неявка", "не пришла", "no-show", "forfeit"])
def test_the_name_after_an_absence_is_the_losers(word):
    def with_first(result):
        return TYPED.replace("Ann - Dan 1-0", f"Ann - Dan {result}")

    assert results(opened(with_first(f"1-0 {word} Dan"))) == results(opened(with_first("+/-")))
    with pytest.raises(InputError) as refused:
        opened(with_first(f"1-0 {word} Ann"))
    assert refused.value.problems[0].code == "remark-differs"


@pytest.mark.parametrize("remark", ["(не считать)", "(неявка Кима)"])
def test_a_remark_after_the_second_name_makes_no_player(remark):
    reading = opened(TYPED.replace("Cyd - Dan 0-1", f"Cyd 0-1 Dan {remark}"))
    assert (results(reading), codes(reading)) == (FOUR, ["remark-ignored"])
