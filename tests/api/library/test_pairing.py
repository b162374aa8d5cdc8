import json

import pytest

import berger
from berger.formats.event_file import to_document
from tests.team_notation import LEAGUE, team_event

NAMES = b"Name,Rating\nAnn,2000\nBob,1900\nCyd,1800\nDan,1700\nEve,1600"


def as_file(event):
    return json.dumps(to_document(event)).encode()


def test_the_options_are_the_commands(cli, tmp_path):
    (path := tmp_path / "names.txt").write_bytes(NAMES)
    made = berger.pair(path, rounds=3, first_colour="black", half_byes=["Bob"], zero_byes="Cyd")
    flags = "--rounds=3", "--first-colour=black", "--half-bye=Bob", "--zero-bye=Cyd"
    assert made.to_dict() == cli("pair", path, *flags, "--format=json").json
    assert [(game.white.name, game.black.name) for game in made.games] == [("Dan", "Ann")]
    assert (made.round, made.bye.name, made.event.regulations.rounds) == (1, "Eve", 3)


def test_the_scoring_also_says_how_the_results_are_written():
    made = berger.pair(b"1,Ann,Bob,3-0\n1,Cyd,Dan,3-0", system="swiss", scoring="3,1,0")
    assert {frozenset((game.first.name, game.second.name)) for game in made.games} == {
        frozenset(("Ann", "Cyd")),
        frozenset(("Bob", "Dan")),
    }


def test_the_paired_event_of_teams_is_whole():
    made = berger.pair(as_file(team_event("A-C 11, B-D 11", system="swiss", boards=2)), teams=True)
    assert [{game.first.name, game.second.name} for game in made.games] == [{"A", "B"}, {"C", "D"}]
    assert [player.name for player in made.event.teams[3].roster] == ["D1", "D2"]
    assert [(match.round, match.result) for match in made.event.matches[2:]] == [(2, "*"), (2, "*")]
    assert len(made.event.players) == 8


def test_an_export_tells_what_it_drops():
    made = berger.pair(f"{'Ann' * 12}\nBob".encode())
    with pytest.warns(UserWarning, match="AnnAnn"):
        made.export("trf")


@pytest.mark.parametrize(("flags", "first"), [(["--teams"], "A"), ([], "A1")])
def test_teams_are_scheduled_when_asked_for(cli, tmp_path, flags, first):
    (path := tmp_path / "league.json").write_bytes(as_file(LEAGUE))
    made = berger.schedule(berger.read(path), teams=bool(flags))
    assert made == cli("schedule", path, *flags, "--format=json").json
    assert made["players"][0]["name"] == first


def test_a_player_cannot_have_two_byes_in_a_round():
    with pytest.raises(berger.InputError, match="bob cannot have both"):
        berger.pair(NAMES, half_byes=["bob"], zero_byes=["Bob"])
