import re

import pytest

from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results

TABLE = """No.;Name;1.Rd;2.Rd;3.Rd;Pts.
1;Ann;4w1;2w1;3b½;2,5
2;Bob;3w1;1b0;4b½;1,5
3;Cyd;2b0;4w0;1w½;0,5
4;Dan;1b0;3b1;2w½;1,5
"""


def written(template, colours="wb", marks="1½0", table=TABLE):
    def cell(match):
        return template.format(n=match[1], c=colours["wb".index(match[2])], m=marks["1½0".index(match[3])])

    return re.sub(r"(\d)([wb])([1½0])", cell, table)


NUMBERED = TABLE.replace(".Rd", "")
COLOURED = {
    "chess-results": TABLE,
    "plain numbers as headings": NUMBERED,
    "no header": TABLE.partition("\n")[2],
    "Russian": written("{n}{c}{m}", "бч").replace(".Rd", " тур"),
    "German": written("{n} {c} {m}", "ws", ("1", "0,5", "0")),
    "Spanish": written("{n}{c}{m}", "bn"),
    "Papi": written("{m} {n}{c}", "BN", "+=-"),
    "Vega": written("{m}{c}{n}", "WB", "+=-"),
    "three columns for a round": written("{n};{c};{m}").replace("Rd;", "Rd;;;"),
    "aligned": written("{n} {c} {m}").replace(";", "\t").expandtabs(),
    "single blanks": TABLE.replace(";", " "),
    "sorted by points": "\n".join(TABLE.splitlines()[index] for index in (0, 1, 4, 2, 3)),
    "header repeated": TABLE.replace("3;Cyd", TABLE.splitlines()[0] + "\n3;Cyd"),
}


@pytest.mark.parametrize("notation", COLOURED)
def test_rounds_and_colours_in_every_notation(notation):
    reading = opened(COLOURED[notation])
    assert (results(reading), codes(reading), reading.format) == (FOUR, [], "by-round")
    pairings = {(game.round, game.first, game.second) for game in reading.event.games if game.first_is_white}
    assert pairings == {(1, 1, 4), (1, 2, 3), (2, 1, 2), (2, 3, 4), (3, 3, 1), (3, 4, 2)}


@pytest.mark.parametrize("table", [TABLE, NUMBERED])
@pytest.mark.parametrize(
    ("template", "marks"), [("{m}{n}", "+=−"), ("{m} {n}", "WDL"), ("{n} {m}", "1½0"), ("{n}:{m}", "WDL")]
)
def test_notations_without_colours(template, marks, table):
    reading = opened(written(template, marks=marks, table=table))
    assert results(reading) == FOUR
    assert not any(game.first_is_white for game in reading.event.games)


@pytest.mark.parametrize(
    ("cell", "total", "outcome"),
    [
        ("-1", 1, "pairing-bye"),
        ("-½", 0.5, "half-bye"),
        ("-0,5", 0.5, "half-bye"),
        ("0", 0, "zero-bye"),
        ("-0", 0, "zero-bye"),
        ("H---", 0.5, "half-bye"),
        ("F", 1, "full-bye"),
        ("+BYE", 1, "pairing-bye"),
        ("EXE", 1, "pairing-bye"),
        ("bye", 0, "zero-bye"),
        ("ABS", 0, "zero-bye"),
    ],
)
def test_byes(cell, total, outcome):
    reading = opened(f"No;Name;R1;Pts\n1;Ann;2w+;1\n2;Bob;1b-;0\n3;Cyd;{cell};{total}")
    assert (results(reading), byes(reading), codes(reading)) == (["Ann +/- Bob"], [("Cyd", outcome, 1)], [])


def test_byes_written_as_letters_are_not_taken_for_a_header_of_names():
    reading = opened("No;Name;R1;R2\n1;Ann;H;U\n2;Bob;H;3w1\n3;Cyd;U;2b0\n4;Dan;Z;Z")
    assert (results(reading), len(byes(reading))) == (["Bob 1-0 Cyd"], 6)


def test_an_american_table_with_two_lines_for_each_player():
    reading = opened("""
        Pair | Player Name |Total|Round|Round|
        Num  | ID / Rating | Pts |  1  |  2  |
           1 | ANN         |2.0  |W   2|X   3|
          ON | 154 / 1794  |N:2  |W    |     |
           2 | BOB         |0.5  |L   1|H    |
          MI | 145 / 1553  |N:2  |B    |     |
           3 | CYD         |1.0  |B    |F   1|
    """)
    assert results(reading) == ["ANN +/- CYD", "ANN 1-0 BOB"]


def test_open_and_annulled_games():
    reading = opened("No;Name;R1;R2;R3\n1;Ann;2w ann.;2b*;2w\n2;Bob;1b ann.;1w*;1b")
    assert [game.result for game in reading.event.games] == ["annulled", "*", "*"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1b0;4b½", "1b1;4b½", "line 2: Ann and Bob, round 2: the results 1 and 1 contradict"),
        ("1b0;4b½", "1w0;4b½", "Ann and Bob, round 2: both have the same colour"),
        ("1b0;4b½", "1bb;4b½", "line 3: Bob, round 2: “1bb” is not"),
        (
            "4;Dan;1b0;3b1;2w½;1,5\n",
            "",
            "Ann, round 1: the opponent is number 4, and there is no such player",
        ),
    ],
)
def test_a_contradiction_names_the_round_and_the_players(old, new, message):
    assert message in refusal(TABLE.replace(old, new))


def test_scores_by_round_without_opponents_are_refused():
    assert "without the opponents" in refusal("Name,R1,R2,R3\nAnn,1,1,½\nBob,1,0,½\nCyd,0,0,½\nDan,0,1,½")


def test_a_players_row_that_ends_in_small_numbers_is_no_header():
    reading = opened("Rk,Name,Club,R1,R2,Pts,SB,Place\n1,Ann,School,2w1,2b1,2,4,3\n2,Bob,,1b0,1w0,0,0,2")
    assert results(reading) == ["Ann 1-0 Bob"] * 2


def test_a_game_against_the_row_of_the_free_round_is_a_bye():
    reading = opened("No,Name,R1\n1,Ann,2w1\n2,Bob,1b0\n3,Cyd,4w+\n4,spielfrei,3b-")
    assert (names(reading), byes(reading)) == (["Ann", "Bob", "Cyd"], [("Cyd", "pairing-bye", 1)])


def test_a_bare_bye_that_no_total_values_is_reported():
    reading = opened("No;Name;R1\n1;Ann;2w1\n2;Bob;1b0\n3;Cyd;bye")
    assert (byes(reading), codes(reading)) == ([("Cyd", "zero-bye", 1)], ["bye-unvalued"])
