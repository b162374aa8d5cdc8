import unicodedata
from fractions import Fraction

import pytest

from berger.model.regulations import Scoring, System
from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results

HALF = Fraction(1, 2)


def player(number, name, points, *rounds, pad=str.ljust):
    blocks = "".join(f"{block:>10}" for block in rounds)
    return f"001 {number:4}      {pad(name, 33)} 1500 {'':26}{points:>5}     {blocks}\n"


def four(ann="Ann", pad=str.ljust, points=("2.5", "1.5", "0.5", "1.5")):
    return (
        player(1, ann, points[0], "4 w 1", "2 w 1", "3 b =", pad=pad)
        + player(2, "Bob", points[1], "3 w 1", "1 b 0", "4 b =")
        + player(3, "Cyd", points[2], "2 b 0", "4 w 0", "1 w =")
        + player(4, "Dan", points[3], "1 b 0", "3 b 1", "2 w =")
    )


def pair(first, second):
    return player(1, "Ann", "", first) + player(2, "Bob", "", second)


@pytest.mark.parametrize(
    ("first", "second", "game"),
    [
        ("2 b 1", "1 w 0", (2, 1, "0-1", 1, 1, True, True)),
        ("2 w d", "1 b D", (1, 2, "1/2-1/2", 1, 1, True, False)),
        ("2 - +", "1 - -", (1, 2, "+/-", 1, 1, False, True)),
        ("2 w -", "1 b -", (1, 2, "-/-", 1, 1, True, True)),
        ("2 w =", "1 b 0", (1, 2, "1/2-0", 1, 1, True, True)),
        ("2 w  ", "1 b ?", (1, 2, "*", 1, 1, True, True)),
    ],
)
def test_a_game_is_made_of_both_lines(first, second, game):
    assert [found[:7] for found in opened(pair(first, second)).event.games] == [game]


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("2 w 1", "1 b =", "line 1: Ann and Bob, round 1: the results 1 and ½ contradict"),
        ("2 w +", "1 b 0", "the results + and 0 contradict"),
        ("2 w 1", "1 b  ", "the results 1 and … contradict"),
        ("2 w 1", "1 w 0", "both have the same colour"),
        ("2 w 1", "", "Ann, round 1: the opponent is Bob, whose own line (2) has no game"),
        ("1 w 1", "", "Ann: the same player is on both sides"),
        ("2 w 7", "1 b 0", "Ann, round 1: “2 w 7” is not"),
    ],
)
def test_lines_that_disagree_are_refused(first, second, message):
    assert message in refusal(pair(first, second))


def by_bytes(name, width):
    return name.encode()[:width].ljust(width).decode(errors="surrogateescape")


@pytest.mark.parametrize(
    ("name", "pad", "expected"),
    [
        ("Иванов, Иван", by_bytes, "Иванов, Иван"),  # ten bytes more: a whole round's width
        ("Константинопольская Анна", by_bytes, "Константинопольс"),  # cut in half a letter
        ("Zoé Niña", lambda name, width: unicodedata.normalize("NFD", name.ljust(width)), "Zoé Niña"),
        ("Ann Lee", lambda name, width: name.ljust(width + 3), "Ann Lee"),
    ],
)
def test_names_that_push_the_columns_aside(name, pad, expected):
    reading = opened(four(name, pad).encode(errors="surrogateescape").decode(errors="replace"))
    assert (reading.event.players[0][1:4], len(reading.event.games)) == ((expected, 1, 1500), 6)


def test_a_line_whose_blanks_were_squeezed_is_refused():
    assert "line 1: The columns" in refusal("\n".join(" ".join(line.split()) for line in four().splitlines()))


def test_the_regulations_that_the_file_states():
    head = "012 Cup\n142 6\n162  W 3.0    D 1.0    P 1.0\n192 FIDE_DOUBLEROUNDROBIN\n"
    head += "202 SB\n212 PTS, de,KS/L+1\n"
    event = opened(f"### FIDE C.07, 2024 edition\n{head}{four()}").event
    assert event.regulations[:7] == (
        System.ROUND_ROBIN,
        False,
        2,
        6,
        "2024",
        (3, 1, 0, 0, 1),
        ("DE", "KS/L+1"),
    )
    assert (event.info.name, event.stated.rows[0].points) == ("Cup", Fraction(5, 2))


@pytest.mark.parametrize(
    ("record", "bye"), [("XXS W=3 D=1", 1), ("XXS WW=3 BW=3 WD=1 BD=1", 1), ("BBW  3.0\nBBD  1.0", None)]
)
def test_the_scoring_of_pairing_programs(record, bye):
    assert opened(f"{record}\n{four()}").event.regulations.scoring == Scoring(3, 1, pairing_bye=bye)


def test_a_scoring_that_explains_every_total_is_used_and_reported():
    reading = opened(four(points=("7.0", "4.0", "1.0", "4.0")))
    assert (reading.event.regulations.scoring, codes(reading)) == (Scoring(3, 1), ["scoring-inferred"])
    assert opened(four(points=("7.0", "4.0", "1.0", "1.5"))).event.regulations.scoring == Scoring()


def test_byes_and_the_value_that_the_totals_give_them():
    reading = opened(
        player(1, "Ann", "1.5", "2 w 1", "U") + player(2, "Bob", "1.5", "1 b 0", "0000 - H", "0000 - 1")
    )
    assert byes(reading) == [("Ann", "pairing-bye", 2), ("Bob", "half-bye", 2), ("Bob", "full-bye", 3)]
    assert reading.event.regulations.scoring.pairing_bye == HALF
    assert codes(reading) == ["result-without-opponent", "bye-value-inferred"]


def test_record_240_fills_blank_rounds_and_must_agree_with_the_others():
    assert byes(opened(f"240 H 004    2    3\n{four()}")) == [("Bob", "half-bye", 4), ("Cyd", "half-bye", 4)]
    assert "line 1: Bob, round 3: record 240" in refusal(f"240 H 003    2\n{four()}")


@pytest.mark.parametrize(
    "record", ["299          -1.0  000    2", "299        -1.0 000    2", "299   -1.0 0 2"]
)
def test_record_299_without_a_type_is_a_penalty(record):
    assert [p.bonus for p in opened(f"{four()}{record}").event.players] == [0, -1, 0, 0]


def test_record_299_with_a_type_replaces_the_points_of_that_result():
    event = opened(f"{four()}299 D         0.0  003    1\n299 W         2.0  001").event
    assert event.awards == ((1, 1, 2), (1, 3, 0), (2, 1, 2))


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("299 Q         1.0", "This record changes the points"),
        ("299           1.0  000    9", "This record changes the points"),
        ("162  W three", "This record changes the points"),
        ("XXS WW=2 BW=3", "differ between White and Black"),
        ("192 FIDE_DOUBLESWISS", "FIDE_DOUBLESWISS are not supported"),
        (player(4, "Eve", ""), "Dan and Eve: both have the number 4"),
    ],
)
def test_what_would_give_wrong_standings_is_refused(record, message):
    assert message in refusal(four() + record)


def test_doubts_are_warnings():
    reading = opened(f"062 5\n212 SB,PTS\n013 Rooks\n{four()}")
    assert codes(reading) == [
        "trf-player-count",
        "trf-points-not-first",
        "teams-left-out",
        "game-without-team",
    ]
    assert results(reading) == FOUR


def test_every_001_line_is_a_player_however_short():
    assert names(opened("001    1      BYE\n001    2")) == ["BYE", ""]


def test_a_pair_that_meets_again_is_in_a_second_cycle():
    event = opened(player(1, "Ann", "", "2 w 1", "2 b 1") + player(2, "Bob", "", "1 b 0", "1 w 0")).event
    assert ([game.cycle for game in event.games], event.regulations.cycles) == ([1, 2], 2)


def test_a_line_that_stops_after_the_start_number_is_a_player_without_games():
    reading = opened(four() + "001    5")
    assert (results(reading), names(reading)[4]) == (FOUR, "")


def test_half_a_letter_is_reported_as_a_guess_and_a_named_encoding_shows_its_line():
    data = four("Константинопольская Анна", by_bytes).encode(errors="surrogateescape")
    assert codes(opened(b"012 Cup\n" + data)) == ["encoding-guessed"]
    assert "line 2: The file is not in the encoding utf-8" in refusal(b"012 Cup\n" + data, encoding="utf-8")
