"""Namesakes, games given again, byes and other scorings, in lists of any kind."""

import pytest

from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results
from tests.formats.test_lists import GAMES, TYPED, listed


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


def test_a_bare_bye_in_what_may_be_a_swiss_gets_a_warning():
    games = "Ann - Bob 1-0\nCyd - Dan 1-0\nEve - Fay 1-0\nGus - bye"
    assert codes(opened(games)) == ["bye-unscored"]
    assert (byes(reading := opened(f"{games} 1-0")), codes(reading)) == ([("Gus", "pairing-bye", None)], [])


ROUND_ROBIN = [game.split() for game in FOUR]


def written(template):
    return "\n".join(template.format(w=w, b=b, x=score[0], y=score[2]) for w, score, b in ROUND_ROBIN)


@pytest.mark.parametrize(
    "template",
    [
        "{w} Б - {b} Ч {x}:{y}",
        "{w} белые - {b} черные {x}:{y}",
        "W {w} - B {b} {x}-{y}",
        "{w} W;{b} B;{x}-{y}",
        "{w} ({x}) - {b} ({y})",
        "{w} [{x}] vs {b} [{y}]",
        "<Tom> {w} {x}-{y} {b} <This message was edited>",
    ],
)
def test_what_stands_beside_a_name_is_no_part_of_it(template):
    reading = opened(written(template))
    assert (results(reading), codes(reading)) == (FOUR, [])


def test_a_bare_colour_may_name_black_first():
    reading = opened(written("{b} Ч - {w} Б {y}:{x}"))
    assert (results(reading), codes(reading)) == (FOUR, ["black-named-first"])
    assert names(reading)[reading.event.games[0].first - 1] == "Ann"


def test_initials_that_look_like_colours_stay():
    reading = opened("Ann W - Ann B 1-0\nBob W - Cyd B 1-0\nAnn W - Bob W 1-0\nAnn B - Cyd B 1-0")
    assert names(reading) == ["Ann W", "Ann B", "Bob W", "Cyd B"]


def test_figures_in_brackets_beside_usual_results_are_not_counted():
    reading = opened("White,Black,Result\nAnn,Bob,1-0\nCyd,Dan,1-0\nAnn (1),Dan (0),*\nCyd (1),Bob (0),*")
    assert results(reading) == ["Ann * Dan", "Ann 1-0 Bob", "Bob * Cyd", "Cyd 1-0 Dan"]
    assert codes(reading) == ["line-left-out"] * 2


@pytest.mark.parametrize("word", ["Я", "Me", "I", "Мой сын"])
def test_the_first_person_may_be_several_people(word):
    assert codes(opened(f"Ольга: {word} - Ким 1:0\nСергей: {word} - Юдин 0:1")) == ["first-person"]


@pytest.mark.parametrize("line", ["Arsenal - Chelsea 1-0", "Go Ann 1-0!"])
def test_a_stray_name_is_reported(line):
    assert codes(opened("\n".join([written("{w} - {b} {x}-{y}"), line]))) == ["player-once"]


@pytest.mark.parametrize("header", ["Білі;Чорні;Очки чорних;Очки білих", "Белые;Чёрные;Ч;Б"])
def test_a_score_goes_to_the_side_that_its_heading_is_like(header):
    assert results(opened(f"{header}\n" + written("{w};{b};{y};{x}"))) == FOUR


def test_a_signature_right_under_a_finished_list_is_no_game():
    rounds = ("1", "2", "3", "2", "3", "1")
    games = [f"{r};{line}" for r, line in zip(rounds, written("{w};{b};{x}:{y}").splitlines(), strict=True)]
    assert results(opened("\n".join(["Тур;Белые;Чёрные;Счёт", *games, ";Завуч;Орлова М.П.;"]))) == FOUR


def test_a_bye_may_follow_the_score():
    reading = opened("1 тур\nИванов 1-0 Петров\nКим 1-0 свободен")
    assert (byes(reading), codes(reading)) == ([("Ким", "pairing-bye", 1)], [])


@pytest.mark.parametrize(("one", "other"), [("Open", "U1600"), ("1-4 классы", "5 класс")])
def test_typed_sections_are_events(one, other):
    text = f"{one}\nEve - Fay 1-0\nFay - Gil 1-0\n{other}\n" + written("{w} - {b} {x}-{y}")
    assert results(opened(text, event=other)) == FOUR
    assert "several events" in refusal(text)
