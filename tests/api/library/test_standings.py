import io
import json
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

import berger

EXAMPLES = Path(__file__).parents[3] / "examples"
ROUND_ROBIN = EXAMPLES / "round-robin.trf"


def test_a_path_bytes_and_a_binary_file_are_the_same_source():
    data = ROUND_ROBIN.read_bytes()
    answers = [
        berger.standings(source).to_dict()
        for source in (ROUND_ROBIN, str(ROUND_ROBIN), data, io.BytesIO(data))
    ]
    assert answers == [answers[0]] * 4


def test_figures_are_exact():
    first = berger.standings(
        [("Ann", "Bob", "½-½"), ("Ann", "Cyd", "1-0"), ("Bob", "Cyd", "0-1")], scoring="1,1/3,0"
    )[0]
    assert (first.name, first.points, first.tiebreaks) == ("Ann", Fraction(4, 3), {"SB": 1 + Fraction(1, 9)})


def test_a_struck_out_player_comes_last_without_figures():
    table = berger.standings([("Ann", "Bob", "1-0"), ("Cyd", "Dan", "1-0")], withdrawn="Ann")
    assert (table[-1].name, table[-1].rank, table[-1].points, table[-1].tiebreaks) == (
        "Ann",
        None,
        None,
        {"SB": None},
    )
    assert table.provisional


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda table: table.to_dict(), ["standings"]),
        (lambda table: table.check(), ["check"]),
        (lambda table: table.outlook(), ["outlook"]),
    ],
)
def test_the_library_and_the_command_line_agree(cli, call, arguments):
    printed = cli(*arguments, ROUND_ROBIN, "--format", "json", "--tiebreaks", "WIN,SB").json
    assert call(berger.standings(ROUND_ROBIN, tiebreaks=["WIN", "SB"])) == printed


def test_the_schedule_is_the_command_lines(cli):
    assert berger.schedule(5, cycles=2) == cli("schedule", 5, "--cycles", 2, "--format", "json").json


def test_an_export_that_drops_something_warns():
    table = berger.standings([(1, "A" * 40, "Bob", "1-0")])
    with pytest.warns(UserWarning, match="33"):
        assert b"001" in table.export("trf26")


def test_an_error_is_worded_in_the_language_asked_for():
    with pytest.raises(berger.InputError, match=r"nowhere\.pgn: Такого файла нет"):
        berger.standings("nowhere.pgn", lang="ru")
    with pytest.raises(ValueError, match="No player is called"):
        berger.standings(ROUND_ROBIN).explain("Zed")


def test_a_file_opened_as_text_is_refused_clearly():
    with pytest.raises(TypeError, match="binary"):
        berger.standings(io.StringIO("Ann - Bob 1-0"))


def test_warnings_are_returned():
    [warning] = berger.standings(EXAMPLES / "swiss.trf", tiebreaks="ARO").warnings
    assert "no rating" in warning


@pytest.mark.parametrize("option", [{"lang": "de"}, {"after_round": "3"}, {"unrated_rating": 1.5}])
def test_any_bad_option_is_an_input_error(option):
    with pytest.raises(berger.InputError, match="is not a possible value"):
        berger.standings(ROUND_ROBIN, **option)


def test_the_prompt_shows_the_rows():
    assert "name='Avery'" in repr(berger.standings(ROUND_ROBIN))


CIRCLE = [("Ann", "Bob", "1-0"), ("Bob", "Cyd", "1-0"), ("Cyd", "Ann", "1-0")]


@pytest.mark.parametrize("row", [("Ann", "Bob", 1, 0), ("Ann", "Bob", "1-0", 1), {"Ann", "Bob", "1-0"}])
def test_a_row_of_another_shape_is_refused(row):
    with pytest.raises(berger.InputError, match="line 1: A row must be"):
        berger.standings([row])


def test_players_may_be_numbers_after_a_named_round():
    assert [row.name for row in berger.standings([("Round 1", 7, 8, "0-1")])] == ["8", "7"]


def test_a_table_and_an_error_can_leave_a_worker_process():
    table = berger.standings(ROUND_ROBIN, lang="ru")
    assert str(pickle.loads(pickle.dumps(table))) == str(table)
    warned = berger.standings(ROUND_ROBIN, lots=["Avery > Drew"])
    assert pickle.loads(pickle.dumps(warned)).warnings == warned.warnings != ()
    with pytest.raises(berger.InputError) as caught:
        berger.standings("missing.trf")
    assert str(pickle.loads(pickle.dumps(caught.value))) == "missing.trf: There is no such file."


def test_a_check_equals_its_json():
    answer = berger.standings(ROUND_ROBIN, tiebreaks="TPN").check()
    assert answer["order_fits"]
    assert answer == json.loads(json.dumps(answer))


def test_a_play_off_may_settle_only_the_first_place():
    table = berger.standings(CIRCLE, play_offs=["Cyd > Ann = Bob"])
    assert [(row.rank, row.name) for row in table] == [(1, "Cyd"), (2, "Ann"), (2, "Bob")]
    assert table.warnings == ()


@pytest.mark.parametrize(
    "order", ["Cyd", ["Cyd"], "Cyd, Ann, Bob", "Cyd > Cyd", "Cyd = Ann", "Cyd > Ann = Ann"]
)
def test_a_play_off_that_is_no_order_is_refused_with_an_example(order):
    with pytest.raises(berger.InputError, match="is not a finishing order"):
        berger.standings(CIRCLE, play_offs=[order])
