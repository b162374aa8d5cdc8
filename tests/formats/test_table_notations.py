"""Results in crosstables, as other programs and other games write them."""

import pytest

from berger.model.regulations import Scoring
from tests.formats.support import FOUR, byes, codes, opened, refusal, results
from tests.formats.test_lists import TYPED
from tests.formats.test_square import PLAIN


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


def test_a_square_table_of_signs_alone_holds_played_games():
    assert results(opened(PLAIN.replace(",1", ",+").replace(",0", ",-").replace("Name,+", "Name,1"))) == FOUR


@pytest.mark.parametrize("cell", ["{1} ({0})", "{0} ({1})"])
def test_an_opponent_or_a_result_in_brackets(cell):
    seats = {"Ann": "41 21 3½", "Bob": "31 10 4½", "Cyd": "20 40 1½", "Dan": "10 31 2½"}
    rows = [";".join([name, *(cell.format(*seat) for seat in row.split())]) for name, row in seats.items()]
    text = "\n".join(["Name;R1;R2;R3", *rows])
    assert results(opened(text)) == FOUR
    assert "Ann, round 1: " in refusal(text.replace(" (", " < ").replace(")", ""))
