import dataclasses
from fractions import Fraction
from pathlib import Path

import pytest

import berger

EXAMPLES = Path(__file__).parents[3] / "examples"
HALF = Fraction(1, 2)
GAMES = [(1, "Ann", "Bob", "1-0"), (2, "Cyd", "Ann", "½-½"), (3, "Bob", "Cyd", None)]


def test_an_event_gives_its_players_games_and_regulations():
    event = berger.read(GAMES)
    assert [player.name for player in event.players] == ["Ann", "Bob", "Cyd"]
    assert [(g.round, g.white.name, g.black.name, g.result) for g in event.games] == [
        (1, "Ann", "Bob", "1-0"),
        (2, "Cyd", "Ann", "1/2-1/2"),
        (3, "Bob", "Cyd", "*"),
    ]
    assert (event.regulations.scoring, event.regulations.tiebreaks) == ((1, HALF, 0), ("SB",))


def test_a_crosstable_does_not_make_up_colours():
    assert {(game.white, game.black) for game in berger.read(EXAMPLES / "example.csv").games} == {
        (None, None)
    }


def test_an_event_cannot_be_changed_and_ranks_as_its_file_does():
    event = berger.read(EXAMPLES / "swiss.trf")
    with pytest.raises(dataclasses.FrozenInstanceError):
        event.players[0].name = "Zed"
    with pytest.raises(AttributeError):
        event.games = ()
    table = berger.standings(event, tiebreaks="BH")
    assert table.to_dict() == berger.standings(EXAMPLES / "swiss.trf", tiebreaks="BH").to_dict()
    assert {row.player for row in table} == set(event.players)


def test_a_row_sees_its_games_from_its_own_side():
    ann = berger.standings(GAMES, scoring="3,1,0")[0]
    assert [(g.round, g.opponent.name, g.colour, g.outcome, g.points) for g in ann.games] == [
        (1, "Bob", "white", "win", 3),
        (2, "Cyd", "black", "draw", 1),
    ]


def test_the_games_of_a_row_add_up_with_the_byes():
    table = berger.standings(EXAMPLES / "swiss.trf")
    assert [sum(game.points for game in row.games) for row in table] == [row.points for row in table]
    assert any(game.opponent is None for row in table for game in row.games)


def test_an_explanation_has_exact_figures():
    table = berger.standings(EXAMPLES / "round-robin.trf", tiebreaks="SB")
    pair = table.explanation("Avery", "Brook")
    assert "the Sonneborn-Berger coefficient decides" in pair.reasons[0]
    assert [(w.player.name, w.code, w.value) for w in pair.working] == [
        ("Avery", "SB", Fraction(19, 4)),
        ("Brook", "SB", Fraction(15, 4)),
    ]
    assert [w.value for w in table.explanation("Avery").working] == [Fraction(5, 2), Fraction(19, 4)]


def test_an_audit_names_the_player_and_both_figures():
    audit = berger.standings(b"Name,1,2,3,SB\nAnn,x,1,1,7\nBob,0,x,1,0\nCyd,0,0,x,0").audit()
    assert [(d.player.name, d.kind, d.code, d.stated, d.computed) for d in audit.differences] == [
        ("Ann", "tiebreak", "SB", 7, 1)
    ]


def test_the_chances_are_the_outlooks():
    table = berger.standings(GAMES)
    assert [(c.player.name, c.best, c.worst, c.status) for c in table.chances().players] == [
        (p["name"], p["best"], p["worst"], p["status"]) for p in table.outlook()["players"]
    ]


def test_a_win_between_equals_gains_half_of_k():
    table = berger.standings(b"Name,Rating,1,2\nAnn,2000,x,1\nBob,2000,0,x")
    assert [(r.player.name, r.change) for r in table.rating_changes()] == [("Ann", 10), ("Bob", -10)]


def test_the_fragment_keeps_names_as_text():
    table = berger.standings([("<b>Ann</b>", "Bob", "1-0")])
    assert table._repr_html_() == table.to_html()
    assert table.to_html().startswith('<div class="berger" lang="en">')
    assert "&lt;b&gt;Ann" in table.to_html()
    assert "<b>" not in table.to_html()


def test_a_schedule_by_names_is_the_command_lines(cli, tmp_path):
    (path := tmp_path / "names.txt").write_text("Ann\nBob\nCyd")
    printed = cli("schedule", path, "--draw=lots", "--seed=7", "--format=json").json
    assert berger.schedule(["Ann", "Bob", "Cyd"], draw="lots", seed=7) == printed
    assert berger.schedule(berger.read(path), draw="lots", seed=7) == printed
