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
