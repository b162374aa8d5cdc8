from fractions import Fraction

import pytest

from berger.model.regulations import Scoring, System
from tests.formats.support import FOUR, codes, names, opened, refusal, results

PLAIN = "Name,1,2,3,4\nAnn,x,1,½,1\nBob,0,x,1,½\nCyd,½,0,x,0\nDan,0,½,1,x\n"
LAYOUTS = {
    "no header": "Ann,x,1,½,1\nBob,0,x,1,½\nCyd,½,0,x,0\nDan,0,½,1,x",
    "no header, empty diagonal": "Ann,,1,½,1,2.5\nBob,0,,1,½,1.5\nCyd,½,0,,0,0.5\nDan,0,½,1,,1.5",
    "zeros on the diagonal": PLAIN.replace("x", "0"),
    "dashes on the diagonal": PLAIN.replace("x", "—"),
    "upper triangle": "Name,1,2,3,4\nAnn,,1,½,1\nBob,,,1,½\nCyd,,,,0\nDan",
    "lower triangle": "Name,1,2,3,4\nAnn\nBob,0\nCyd,½,0\nDan,0,½,1",
    "triangle filled with dashes": "Name,1,2,3,4\nAnn,x,1,½,1\nBob,-,x,1,½\nCyd,-,-,x,0\nDan,-,-,-,x",
    "columns reversed": "4,3,2,1,Name\n1,½,1,x,Ann\n½,1,x,0,Bob\n0,x,0,½,Cyd\nx,1,½,0,Dan",
    "rows sorted": "No,Name,1,2,3,4\n1,Ann,,1,½,1\n4,Dan,0,½,1,\n2,Bob,0,,1,½\n3,Cyd,½,0,,0",
    "a gap in the numbers": "No,Name,1,2,4,5\n1,Ann,x,1,½,1\n2,Bob,0,x,1,½\n4,Cyd,½,0,x,0\n5,Dan,0,½,1,x",
    "names in another order": (
        ",Dan,Ann,Cyd,Bob,Total\nAnn,1,,½,1,2.5\nBob,½,0,1,,1.5\nCyd,0,½,,0,.5\nDan,,0,1,½,1.5"
    ),
    "scores in cells": (
        "Name,1,2,3,4\nAnn,x,1:0,½:½,1-0\nBob,0:1,x,1:0,½-½\nCyd,½:½,0:1,x,0:1\nDan,0-1,½-½,1:0,x"
    ),
    "unused template": (
        "№;ФИО;1;2;3;4;5\n1;Ann;x;1;½;1\n2;Bob;0;x;1;½\n3;Cyd;½;0;x;0\n4;Dan;0;½;1;x\n5;;;;;;x\n;Судья"
    ),
    "titles and totals": f'sep=,\n"Cup, 2026"\n\n,Games\n{PLAIN}Total,0.5,1.5,2.5,1.5\n\nArbiter: Eve\n,,,,',
    "empty rows": PLAIN.replace("\n", "\n,,,,\n"),
    "numbers in the names": "Name,1,2,3,4\n1. Ann,x,1,½,1\n2. Bob,0,x,1,½\n3. Cyd,½,0,x,0\n4. Dan,0,½,1,x",
    "a club before the name": (
        "Club,Player,1,2,3,4\nNorth,Ann,x,1,½,1\nNorth,Bob,0,x,1,½\n,Cyd,½,0,x,0\n,Dan,0,½,1,x"
    ),
    "markdown": (
        "Name|1|2|3|4\n-|-|-|-|-\n**Ann**|\\*|1|½|1\n[Bob](b)|0|*|1|½\n_Cyd_|½|0|*|0\nDan|0|&frac12;|1|*"
    ),
    "drawn with bars": (
        "┌───┬─┐\n│   │1│2│3│4│\n├───┼─┤\n│Ann│■│1│½│1│\n│Bob│0│■│1│½│\n│Cyd│½│0│■│0│\n│Dan│0│½│1│■│"
    ),
    "single blanks": "1 2 3 4 Pts\n1 Ann * 1 ½ 1 2½\n2 Bob 0 * 1 ½ 1½\n3 Cyd ½ 0 * 0 ½\n4 Dan 0 ½ 1 * 1½",
    "single blanks, empty diagonal": "Name 1 2 3 4\nAnn 1 0.5 1\nBob 0 1 0.5\nCyd 0.5 0 0\nDan 0 0.5 1",
    "single blanks, no header": "Ann x 1 1/2 1\nBob 0 x 1 1/2\nCyd 1/2 0 x 0\nDan 0 1/2 1 x",
    "aligned triangle": (
        "Name  1  2  3  4\n----------------\nAnn      1  =  1\nBob         1  =\nCyd            0\nDan"
    ),
    "aligned names as headings": (
        "     Ann Bob Cyd Dan\nAnn       1   =   1\nBob   0       1   =\nCyd   =   0       0\nDan   0   =   1"
    ),
    "run together": "      1234\n1 Ann *1½1 2.5\n2 Bob 0*1½ 1.5\n3 Cyd ½0*0 0.5\n4 Dan 0½1* 1.5",
    "short names over a triangle": "Name,An,Bo,Cy,Da\nAnn,,1,½,1\nBob,,,1,½\nCyd,,,,0\nDan",
    "single blanks, lower triangle": "No Name 1 2 3 4\n1 Ann x\n2 Bob 0 x\n3 Cyd ½ 0 x\n4 Dan 0 ½ 1 x",
    "single blanks, a heading of two words": (
        "Name Born in 1 2 3 4\nAnn 2010 x 1 ½ 1\nBob 2011 0 x 1 ½\nCyd 2012 ½ 0 x 0\nDan 2010 0 ½ 1 x"
    ),
    "single blanks, ratings without a heading": (
        "Name 1 2 3 4\nAnn 1500 x 1 ½ 1\nBob 1400 0 x 1 ½\nCyd 1300 ½ 0 x 0\nDan 1200 0 ½ 1 x"
    ),
    "a row that ends like a header": (
        "Name,Club,1,2,3,4,A,B\nAnn,,x,1,½,1\nBob,,0,x,1,½\nCyd,School,½,0,x,0,1,2\nDan,,0,½,1,x"
    ),
    "colour codes": PLAIN.replace("Ann", "\x1b[1mAnn\x1b[0m"),
    "fenced": f"```csv\n{PLAIN}```",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_games_and_no_warning(layout):
    reading = opened(LAYOUTS[layout].encode())
    assert (results(reading), codes(reading), len(names(reading))) == (FOUR, [], 4)
    assert reading.event.regulations[:3] == (System.ROUND_ROBIN, True, 1)


@pytest.mark.parametrize(
    "half",
    [
        "=",
        "1/2",
        "0,5",
        "0.5",
        ".5",
        "1⁄2",
        "5.0E-01",
        "01.фев",
        "2-Jan",
        "01.02.2026",
        "1/2/2026",
        "46054",
        "1 Feb 2026",
    ],
)
def test_a_draw_in_any_spelling_or_turned_into_a_date(half):
    assert results(opened(PLAIN.replace(",", ";").replace("½", half))) == FOUR


def two(cell, mirror, totals=("", "")):
    return f"Name;1;2;Points\nAnn;x;{cell};{totals[0]}\nBob;{mirror};x;{totals[1]}"


@pytest.mark.parametrize(
    ("cell", "mirror", "expected"),
    [
        ("+", "−", ["+/-"]),
        ("анн.", "annulled", ["annulled"]),
        ("1½", "0½", ["1-0", "½-½"]),
        ("1 1/2", "0 1/2", ["1-0", "½-½"]),
        ("1/0", "0/1", ["1-0", "0-1"]),
        ("1-1", "0-0", ["1-0", "1-0"]),
        ("1-½", "0-½", ["1-0", "½-½"]),
        ("1 : 0", "0 : 1", ["1-0"]),
        ("1-0", "0+1", ["1-0", "-/+", "0-1"]),
        ("1,0", "0,1", ["1-0", "0-1"]),
        ("0,5 1", "0,5 0", ["½-½", "1-0"]),
        ("10", "1", ["1-0", "0-1"]),  # a spreadsheet dropped the zero of 01
        ("11", "0", ["1-0", "1-0"]),
        ("'+ 1", "'− 0", ["+/-", "1-0"]),
        ("1=0", "0=1", ["1-0", "½-½", "0-1"]),
    ],
)
def test_the_games_of_a_pair(cell, mirror, expected):
    reading = opened(two(cell, mirror))
    assert [game.result.replace("1/2", "½") for game in reading.event.games] == expected
    assert (reading.event.regulations.cycles, codes(reading)) == (len(expected), [])


def test_an_open_game_keeps_its_cycle():
    event = opened(two("· 1 ·", "· 0 ·")).event
    assert ([game.cycle for game in event.games], event.regulations.cycles) == ([2], 3)


@pytest.mark.parametrize(
    "table",
    [
        "Name,1,,2,,3,,Pts\nAnn,x,x,1,½,0,1,2.5\nBob,0,½,x,x,1,1,2.5\nCyd,1,0,0,0,x,x,1",
        "Name,1,1,2,2,3,3\nAnn,,,1,½,0,1\nBob,0,½,,,1,1\nCyd,1,0,0,0",
        "Name,1,,2,,3\n,1,2,1,2,1,2\nAnn,,,1,½,0,1\nBob,0,½,,,1,1\nCyd,1,0,0,0",
        "Name,1,2,3,1,2,3\nAnn,x,1,0,x,½,1\nBob,0,x,1,½,x,1\nCyd,1,0,x,0,0,x",
        "Name,1,2,3,Pts,1,2,3,Total\nAnn,x,1,0,1,x,½,1,2.5\nBob,0,x,1,1,½,x,1,2.5\nCyd,1,0,x,1,0,0,x,1",
        "No,Name,1,2,3\n1,Ann,x,1,0\n,,,½,1\n2,Bob,0,x,1\n,,½,,1\n3,Cyd,1,0,x\n,,0,0",
        "Name    1     2     3\nAnn   * *   1 ½   0 1\nBob   0 ½   * *   1 1\nCyd   1 0   0 0   * *",
        "Name   1     2     3\nAnn   ***   1 ½   0 1\nBob   0 ½   ***   1 1\nCyd   1 0   0 0   ***",
        "Ann,x,x,1,½,0,1\nBob,0,½,x,x,1,1\nCyd,1,0,0,0,x,x",
    ],
)
def test_two_cycles_in_paired_columns_or_rows(table):
    reading = opened(table)
    assert results(reading, cycle=1) == ["Ann 0-1 Cyd", "Ann 1-0 Bob", "Bob 1-0 Cyd"]
    assert results(reading, cycle=2) == ["Ann 1-0 Cyd", "Ann ½-½ Bob", "Bob 1-0 Cyd"]
    assert codes(reading) == []


def test_cells_that_each_list_the_white_game_first():
    reading = opened("Name,1,2,3\nAnn,x,1 ½,0 1\nBob,½ 0,x,1 1\nCyd,0 1,0 0,x")
    assert results(reading, cycle=2) == ["Ann 1-0 Cyd", "Ann ½-½ Bob", "Bob 1-0 Cyd"]
    assert codes(reading) == ["table-mirror-reversed"]


@pytest.mark.parametrize(
    ("cell", "mirror"), [("1½", "½"), ("1,5", "0,5"), ("01.май", "½"), ("1½ of 2", "½ из 2")]
)
def test_a_sum_stays_a_sum(cell, mirror):
    event = opened(two(cell, mirror)).event
    assert (event.games, event.totals) == ((), ((1, 2, 2, (Fraction(3, 2), Fraction(1, 2))),))


TRIANGLE = "Name,1,2,3,Points\nAnn,x,1½,1,{}\nBob,,x,½,{}\nCyd,,,x,{}"


def test_without_mirrors_the_totals_decide_between_a_sum_and_two_games():
    assert len(opened(TRIANGLE.format(2.5, 1, 2.5)).event.totals) == 3
    assert len(opened(TRIANGLE.format(2.5, 1, 0.5)).event.games) == 4
    assert "line 2: Ann against Bob: “1½” may be single games or their sum" in refusal(
        TRIANGLE.format("", "", "")
    )


@pytest.mark.parametrize(
    "table",
    [
        "Name,1,2,3,4\nAnn,x,3,1,3\nBob,0,x,3,1\nCyd,1,0,x,0\nDan,0,1,3,x",
        "Name,1,2,3,4\nAnn,x,3,1,3\nBob,,x,3,1\nCyd,,,x,0\nDan,,,,x",
        "Name,1,2,3,4,Pts\nAnn,x,1,½,1,7\nBob,0,x,1,½,4\nCyd,½,0,x,0,1\nDan,0,½,1,x,4",
    ],
)
def test_three_points_for_a_win_in_the_cells_or_in_the_totals(table):
    reading = opened(table)
    assert (results(reading), codes(reading)) == (FOUR, ["scoring-inferred"])
    assert reading.event.regulations.scoring == Scoring(3, 1, 0)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("Bob,1,x,1,½", "line 2: Ann and Bob: their cells “1” and “1” contradict"),
        ("Bob,0,x,2,½", "line 3: Bob against Cyd: “2” is not a result"),
        ("Bob,0,x,3,½", "line 3: Bob against Cyd: “3” is not a result"),
        ("Bob,#REF!,x,1,½", "line 3: Bob against Ann: “#REF!” is not a result"),
        ("Bob,0,0,x,1,½", "line 3: Bob: the player's own cell holds “0”"),
        ("", "result columns for 4 players and rows for 3"),
    ],
)
def test_a_faulty_row_is_refused_with_its_line_and_players(wrong, message):
    assert message in refusal(PLAIN.replace("Bob,0,x,1,½", wrong))


def test_a_table_without_a_header_that_is_cut_off_is_refused():
    assert "may be cut off" in refusal("Ann,x,1,½,1\nBob,0,x,1,½\nCyd,½,0,x,0")


@pytest.mark.parametrize(
    ("odd", "code"),
    [
        ("Bob,,x,1,½", "table-one-sided"),
        ("Bob,0,x,0,½", "table-unusual-result"),
        ("Bob,0,x,11,½", "table-one-sided"),
    ],
)
def test_what_may_be_a_slip_gets_a_warning(odd, code):
    assert codes(opened(PLAIN.replace("Bob,0,x,1,½", odd))) == [code]


def test_two_dashes_are_a_double_forfeit_with_a_warning():
    reading = opened(two("-", "-"))
    assert (results(reading), codes(reading)) == (["Ann -/- Bob"], ["table-unusual-result"])


def test_a_table_with_tabs_that_is_cut_off_is_not_read_again_by_its_blanks():
    assert "may be cut off" in refusal(
        "No\tName\t1\t2\t3\n2\tOrr-Roy, Bob\t0 0\t×\t1 ·\n3\tКим Ян\t0 0\t0 ·\t×\n1"
    )


def test_a_further_row_of_results_is_not_dropped():
    assert "columns for 4 players and rows for 5" in refusal(f"{PLAIN}\nEve,1,1,0,0")


def test_columns_numbered_by_their_last_digit():
    rows = [f"Player {i + 1:<2} {' '.join('0' * i + '*' + '1' * (11 - i))}" for i in range(12)]
    reading = opened("\n".join(["          1 2 3 4 5 6 7 8 9 0 1 2", *rows]).encode())
    assert (names(reading)[-1], len(reading.event.games)) == ("Player 12", 66)


def test_our_own_summary_line_gives_the_regulations():
    summary = "Round robin · scoring 3–1–0 · tie-breaks: DE, SB/C1 · FIDE C.07, 2024 edition · Provisional"
    reading = opened(f"Name;1;2;Points;Direct;Cut\nAnn;x;1;3;;0\nBob;0;x\n{summary}")
    assert reading.event.regulations[:7] == (
        "round-robin",
        False,
        1,
        None,
        "2024",
        Scoring(3, 1),
        ("DE", "SB/C1"),
    )
    assert [column.code for column in reading.event.stated.columns] == ["DE", "SB/C1"]
    assert ([player.withdrawn for player in reading.event.players], codes(reading)) == ([False, True], [])


def test_an_abbreviation_that_looks_like_a_heading():
    reading = opened("Name  Pts an ti bo\nann   2   -- 1  1\ntim   1   0  -- 1\nbob   0   0  0  --")
    assert results(reading) == ["ann 1-0 bob", "ann 1-0 tim", "bob 0-1 tim"]


def test_a_triangle_that_may_be_cut_off_gets_a_warning():
    assert codes(opened("Name,1,2,3,4\nAnn\nBob,0\nCyd,½,0")) == ["table-rows-differ"]


def test_namesakes_stay_two_players():
    assert names(opened(PLAIN.replace("Bob", "Ann"))) == ["Ann", "Ann", "Cyd", "Dan"]


def test_an_empty_table_starts_an_event():
    reading = opened("No,Name,1,2,3\n1,Ann,×\n2,Bob,,×\n3,Cyd,,,×")
    assert (names(reading), reading.event.games) == (["Ann", "Bob", "Cyd"], ())


def test_the_other_columns_and_the_legend_are_kept():
    event = opened("""
        Spring Cup
        SNo;;Фамилия;Имя;Elo;Verein;1;2;3;Очки;TB1;Бергер;Место
        1;GM;Lee;Ann;2 501;North;x;1;½;1,5;0;1;1
        2;;Orr;Bob;0;;0;x;½;0,5;0;0,5;3
        3;;Poe;Cyd;1840 N;;½;½;x;1;0;1;2
        Tie Break1: Direct Encounter (The results of the players in the same point group)
    """).event
    assert event.players[0][:6] == (1, "Lee Ann", 1, 2501, "GM", "North")
    assert [player.rating for player in event.players] == [2501, None, 1840]
    assert event.stated.columns == (("TB1", "DE"), ("Бергер", "SB"))
    assert (event.stated.rows[1], event.info.name) == (
        (2, 3, Fraction(1, 2), (0, Fraction(1, 2))),
        "Spring Cup",
    )


@pytest.mark.parametrize(
    ("heading", "code"),
    [
        ("Усеч. Бухгольц", "BH/C1"),
        ("Усечённый Бухгольц", "BH/C1"),
        ("Усеч. Бухгольц C2", "BH/C2"),
        ("Бухгольц C1", "BH/C1"),
        ("Бухгольц C2", "BH/C2"),
        ("Доп. 1", "BH/C1"),
    ],
)
def test_a_cut_buchholz_is_known_by_each_of_its_russian_headings(heading, code):
    table = f"№;Имя;1;2;Очки;{heading}\n1;Ann;x;1;1;0\n2;Bob;0;x;0;0\nДоп. 1: усечённый Бухгольц"
    assert opened(table).event.stated.columns == ((heading, code),)


def test_numbers_beside_falling_points_are_no_start_numbers():
    assert opened("Nr,Name,1,2,Pts\n1,Ann,x,1,1\n2,Bob,0,x,0").event.players[0].number is None
    assert opened("Nr,Name,1,2,Pts\n1,Ann,x,0,0\n2,Bob,1,x,1").event.players[0].number == 1


@pytest.mark.parametrize(
    "table",
    [
        (
            "   Name       Elo   1 2 3\n1  Ann Lee    1500  x 1 =\n2  Bob de Orr       0 x 1\n"
            "3  Cyd 2      1400  = 0 x"
        ),
        "Name Elo 1 2 3\n1 Ann Lee 1500 x 1 =\n2 Bob de Orr 1450 0 x 1\n3 Cyd 2 1400 = 0 x",
        "Name\t\t1\t2\t3\nAnn Lee\t\tx\t1\t=\nBob de Orr\t0\tx\t1\nCyd 2\t\t=\t0\tx",
    ],
)
def test_names_with_blanks_in_aligned_text(table):
    assert names(opened(table.encode())) == ["Ann Lee", "Bob de Orr", "Cyd 2"]


def test_tables_side_by_side_are_two_events():
    text = "A,,,,,B\nName,1,2,3,,Name,1,2,3\nAnn,x,1,1,,Dan,x,0,0\nBob,0,x,1,,Eve,1,x,0\nCyd,0,0,x,,Fay,1,1,x"
    assert results(opened(text, event="B")) == ["Dan 0-1 Eve", "Dan 0-1 Fay", "Eve 0-1 Fay"]


def test_a_table_for_each_cycle_is_one_event():
    reading = opened(f"1 круг\n{PLAIN}\n2 круг\n{LAYOUTS['rows sorted']}")
    assert results(reading, cycle=1) == results(reading, cycle=2) == FOUR


def test_a_tag_in_a_name_makes_no_web_page():
    assert names(opened(PLAIN.replace("Ann", "<td>Ann</td>")))[0] == "<td>Ann</td>"


def test_two_tables_are_two_events():
    text = f"Group A\n{PLAIN}\nGroup B\n{PLAIN.replace('Ann', 'Eve')}"
    assert "Group A and Group B" in refusal(text)
    assert names(opened(text, event="group b"))[0] == "Eve"


@pytest.mark.parametrize(
    "table",
    [
        "Name,1,2,3\nAnn,x,1 / 1,½ / 0\nBob,0 / 0,x,0 / 1\nCyd,½ / 1,1 / 0,x",
        "Name,1,2,3\nAnn,x,1+1,½+0\nBob,0+0,x,0+1\nCyd,½+1,1+0,x",
        "Name,1,2,3\nAnn,x,01/01/26,½/0\nBob,0/0,x,0/1\nCyd,½/1,1/0,x",
        "Name 1 2 3 Pts\nAnn * * 1 1 ½ 0 2½\nBob 0 0 * * 0 1 1\nCyd ½ 1 1 0 * * 2½",
        "Name 1 2 3\nAnn x 1 1 ½ 0\nBob 0 0 x 0 1\nCyd ½ 1 1 0 x",
    ],
)
def test_signs_between_the_games_of_a_cell(table):
    reading = opened(table)
    assert results(reading, cycle=1) == ["Ann 1-0 Bob", "Ann ½-½ Cyd", "Bob 0-1 Cyd"]
    assert results(reading, cycle=2) == ["Ann 0-1 Cyd", "Ann 1-0 Bob", "Bob 1-0 Cyd"]


def test_the_totals_show_that_a_triangle_of_ones_holds_sums_or_draws():
    triangle = "Name,1,2,3,Pts\nAnn,x,1,0,{}\nBob,,x,1,{}\nCyd,,,x,{}"
    sums = opened(triangle.format(1, 2, 3)).event.totals
    assert [(total.games, total.points) for total in sums] == [(2, (1, 1)), (2, (0, 2)), (2, (1, 1))]
    assert results(opened(triangle.format(1, 2, 4))) == ["Ann 0-1 Cyd", "Ann ½-½ Bob", "Bob ½-½ Cyd"]


@pytest.mark.parametrize(("cell", "mirror"), ["1-", "+0"])
def test_a_forfeit_that_only_one_cell_shows(cell, mirror):
    reading = opened(f"Name,1,2,3\nAnn,x,{cell},1\nBob,{mirror},x,1\nCyd,0,0,x")
    assert ("Ann +/- Bob" in results(reading), codes(reading)) == (True, ["table-half-forfeit"])


@pytest.mark.parametrize(("cell", "mirror"), ["+-", "10", "--", ("", "")])
def test_a_row_for_the_free_round_is_no_player(cell, mirror):
    reading = opened(f"No,Name,1,2,3\n1,Ann,x,½,{cell}\n2,Bob,½,x,{cell}\n3,BYE,{mirror},{mirror},x")
    assert (names(reading), results(reading)) == (["Ann", "Bob"], ["Ann ½-½ Bob"])
    assert codes(reading) == ["table-bye-row"]


def test_a_player_called_bye_who_has_scored_stays():
    assert names(opened(PLAIN.replace("Cyd", "Bye"))) == ["Ann", "Bob", "Bye", "Dan"]


def test_aligned_headings_that_are_names_of_several_words():
    reading = opened("""
                  Player 1  Player 2  Player 3
        Player 1  X         ½         1
        Player 2  ½         X         0
        Player 3  0         1         X
    """)
    assert results(reading) == ["Player 1 1-0 Player 3", "Player 1 ½-½ Player 2", "Player 2 0-1 Player 3"]


def test_a_star_among_single_games_is_a_footnote_and_no_second_cycle():
    reading = opened("No;Name;1;2;3\n1;Ann;x;1*;1\n2;Bob;0*;x;½\n3;Cyd;0;½;x\n* on appeal")
    assert results(reading) == ["Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob ½-½ Cyd"]
    assert (reading.event.regulations.cycles, codes(reading)) == (1, ["table-footnote"])
