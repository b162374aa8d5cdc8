"""Saved web pages, with their markup and their headings."""

import pytest

from tests.formats.support import byes, codes, opened, refusal, results


def test_a_page_of_vega():
    def player(number, name, *rounds):
        card = (
            f'<div class="player-container"\n<div class="box"><div><span>{name}</span></div><div>'
            f'<div class="sort-num">{number}</div><div class="title-box"><div>-</div></div>'
            f'<div class="rating">15{number}0</div></div></div>'
        )
        seats = (
            f'<div class="res">{score}</div><div class="{kind}">{other} </div>'
            for score, kind, other in rounds
        )
        return "<tr><td>" + "<td>".join([card, *seats])

    reading = opened(
        "<table><tr><th>Player<th>1<th>2"
        + player(1, "Ann", ("1", "cw", 2), ("1", "cf", 3))
        + player(2, "Bob", ("0", "cb", 1), (" ½ ", "cf", "BYE"))
        + player(3, "Cyd", ("1", "cf", "BYE"), ("0", "cf", 1))
    )
    assert (results(reading), codes(reading)) == (["Ann +/- Cyd", "Ann 1-0 Bob"], [])
    assert byes(reading) == [("Bob", "half-bye", 2), ("Cyd", "pairing-bye", 1)]
    assert [player.rating for player in reading.event.players] == [1510, 1520, 1530]


@pytest.mark.parametrize(
    "half",
    [
        "<sup>1</sup>&frasl;<sub>2</sub>",
        "<sup>1</sup>/<sub>2</sub>",
        "<sup>1</sup>/2",
        "&frac12;",
        "&sup1;&frasl;&#8322;",
    ],
)
def test_fractions_on_a_page(half):
    reading = opened(
        f"<table><tr><td>Name<td>1<td>2<td>Pts<tr><td>Ann<td>x<td>1 {half}<td>1{half}"
        f"<tr><td>Bob<td>0 {half}<td>x<td>{half}"
    )
    assert (results(reading), reading.event.stated.rows[0].points) == (["Ann 1-0 Bob", "Ann ½-½ Bob"], 1.5)


def page_of(*parts):
    def table(games):
        rows = [("White", "Black", "Result"), *(game.split() for game in games)]
        return "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>"

    return "<html>" + "".join(part if isinstance(part, str) else table(part) for part in parts)


A1, A2, B1, B2 = ["Ann Bob 1-0"], ["Bob Cyd 1-0"], ["Eve Fay 0-1"], ["Fay Gus 1-0"]


@pytest.mark.parametrize(
    "parts",
    [
        (
            "<h2>Boys</h2><h3>Results</h3><p>Round 1</p>",
            A1,
            "<p>Round 2</p>",
            A2,
            "<h2>Girls</h2><h3>Results</h3><p>Round 1</p>",
            B1,
            "<p>Round 2</p>",
            B2,
        ),
        (
            "<h1>Boys</h1><h2>Pairings of round 1</h2>",
            A1,
            "<h2>Pairings of round 2</h2>",
            A2,
            "<h1>Girls</h1><h2>Pairings of round 1</h2>",
            B1,
            "<h2>Pairings of round 2</h2>",
            B2,
        ),
        (
            "<h2>Round 1</h2><h3>Boys</h3>",
            A1,
            "<h3>Girls</h3>",
            B1,
            "<h2>Round 2</h2><h3>Boys</h3>",
            A2,
            "<h3>Girls</h3>",
            B2,
        ),
        (
            "<h2>Boys, round 1</h2>",
            A1,
            "<h2>Girls, round 1</h2>",
            B1,
            "<h2>Boys, round 2</h2>",
            A2,
            "<h2>Girls, round 2</h2>",
            B2,
        ),
    ],
)
def test_groups_and_rounds_on_one_page(parts):
    assert "several events: Boys and Girls" in refusal(page_of(*parts))
    reading = opened(page_of(*parts), event="Girls")
    assert (results(reading), codes(reading)) == (["Eve 0-1 Fay", "Fay 1-0 Gus"], [])
    assert [game.round for game in reading.event.games] == [1, 2]


def test_days_on_a_page_are_one_event():
    assert (
        len(results(opened(page_of("<h1>Cup</h1><h3>Monday 3 March</h3>", A1, "<h3>10 марта</h3>", A2)))) == 2
    )
