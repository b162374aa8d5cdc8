"""numpy and pandas are no dependency, so small classes stand in for what they pass."""

import io
import json
import sqlite3
import tempfile
from collections import namedtuple
from contextlib import closing
from decimal import Decimal
from fractions import Fraction

import pytest

import berger

GAMES = [(1, "Ann", "Bob", "1-0"), (2, "Cyd", "Ann", "0-1"), (3, "Bob", "Cyd", None)]
NAN = float("nan")


class Integer:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class ArrayText(str):
    pass


class NotAvailable:
    def __str__(self):
        return "<NA>"

    def __bool__(self):
        raise TypeError


def outcome(rows):
    try:
        return berger.standings(rows).to_dict()
    except berger.InputError as error:
        return str(error)


@pytest.mark.parametrize("missing", [NAN, NotAvailable(), ArrayText("nan")])
@pytest.mark.parametrize("column", range(4))
def test_a_missing_value_is_an_empty_cell(missing, column):
    def rows(value):
        return [(*GAMES[0][:column], value, *GAMES[0][column + 1 :]), *GAMES[1:]]

    assert outcome(rows(missing)) == outcome(rows(None))


@pytest.mark.parametrize("name", ["Nan", "nan", "NaT"])
def test_nan_is_also_a_name(name):
    assert berger.standings([(name, "Bob", "1-0")])[0].name == name


def test_rows_may_be_the_keys_of_a_dict():
    assert outcome(dict.fromkeys(GAMES)) == outcome(GAMES)


@pytest.mark.parametrize("two", [2.0, Fraction(2), Decimal(2)])
def test_a_number_that_equals_an_integer_will_do(two):
    table = berger.standings(GAMES)
    assert json.dumps(table.outlook(top=two)) == json.dumps(table.outlook(top=2))


def test_rounds_may_be_floats_and_rows_may_be_mappings():
    rows = [{"Result": r, "White": w, "Black": b, "Round": float(n), "Site": "?"} for n, w, b, r in GAMES]
    assert berger.read(rows).games == berger.read(GAMES).games


def test_a_row_that_names_its_fields_is_read_by_them():
    row = namedtuple("Row", "Index black white result round")
    rows = [row(0, black, white, result, round_) for round_, white, black, result in GAMES]
    assert berger.read(rows).games == berger.read(GAMES).games
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        found = database.execute("select 'Bob' as black, 'Ann' as white, '1-0' as result")
        assert berger.standings(found)[0].name == "Ann"


@pytest.mark.parametrize("mode", ["w+", "wb"])
def test_a_file_that_gives_no_bytes_is_an_input_error(mode):
    with tempfile.NamedTemporaryFile(mode) as file, pytest.raises(berger.InputError):
        berger.read(file)


def test_any_integer_will_do():
    assert berger.standings(GAMES, after_round=Integer(1))[0].points == 1
    assert json.dumps(berger.schedule(Integer(4), cycles=Integer(2))) == json.dumps(
        berger.schedule(4, cycles=2)
    )


ODD = [1.5, NAN, object(), b"\0", [NAN], [[1]], {1: 2}]
OPTIONS = (
    "tiebreaks system rules scoring unrated_rating withdrawn play_offs lots after_round event encoding lang"
)


@pytest.mark.parametrize("option", OPTIONS.split())
def test_a_bad_option_is_an_input_error(option):
    for value in ODD:
        with pytest.raises(berger.InputError):
            berger.standings(GAMES, **{option: value})


def test_false_is_an_empty_list_of_names_and_no_other_option():
    assert outcome(GAMES) == berger.standings(GAMES, withdrawn=False, play_offs=False, lots=False).to_dict()
    for option in ("tiebreaks", "scoring", "match_scoring"):
        with pytest.raises(berger.InputError):
            berger.standings(GAMES, **{option: False})


def closed():
    with io.BytesIO() as file:
        return file


@pytest.mark.parametrize("source", [*ODD, None, 7, "a\0b", closed(), io.StringIO("")])
def test_a_bad_source_is_an_input_error(source):
    with pytest.raises(berger.InputError):
        berger.read(source)


@pytest.mark.parametrize(
    "call",
    [
        lambda table: table.explain(1),
        lambda table: table.explanation("Ann", NAN),
        lambda table: table.outlook(top="1"),
        lambda table: table.chances(time_limit=None),
        lambda table: table.export(None),
        lambda _: berger.standings(GAMES, skip_lines=[1]),
        lambda _: berger.standings(berger.read(GAMES), columns={"Rapid": "ignore"}),
        lambda _: berger.schedule("4"),
        lambda _: berger.schedule(4.5),
        lambda _: berger.schedule(4, cycles=None),
        lambda _: berger.schedule(4, draw="lots"),
        lambda _: berger.schedule(["Ann", NAN]),
        lambda _: berger.schedule(["Ann", "Bob"], draw="dice"),
    ],
)
def test_any_other_bad_argument_is_an_input_error(call):
    with pytest.raises(berger.InputError):
        call(berger.standings(GAMES))
