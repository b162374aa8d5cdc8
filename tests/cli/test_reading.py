"""A refusal names the flag that settles it, and that flag does."""

import re
import shlex

import pytest

import berger


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("White,Black,Classical,Rapid\nAnn,Bob,1-0,0-1\nBob,Cyd,½-½,1-0\nCyd,Ann,0-1,1-0", "Ann"),
        ("Шеф;Подшефный;1;2\nОрлова Мария;Ли Ян;x;1\nБелов Иван;Ким Оля;0;x", "Ли Ян"),
        ("Ann - Bob 2:0\nBob - Cyd 1:1\nCyd - Ann 0:2", "Ann"),
        ("Ann - Bob 1-0\nBob - Cyd ½-½\nCyd - Ann 0-1\nAnn - Bob 0-1", "Ann"),
        ("Ann - Bob 1-0\nBob - Cyd 1:O\nCyd - Ann 0-1", "Ann"),
    ],
)
def test_the_flag_that_a_refusal_names_settles_it(text, winner, cli, tmp_path):
    (path := tmp_path / "games.txt").write_text(text, "utf-8")
    refused = cli("standings", path, "--lang=en")
    flag = re.search(r"--[a-z-]+ (?:'[^']+'|[\d,]+)", refused.err)
    assert (refused.status, bool(flag)) == (2, True)
    assert (
        cli("standings", path, "--format=json", *shlex.split(flag[0])).json["standings"][0]["name"] == winner
    )


def test_the_library_takes_the_same_choices():
    text = b"White,Black,Classical,Rapid\nAnn,Bob,2-0,0-2\nBob,Cyd,1-1,2-0\nCyd,Ann,0-2,2-0"
    choices = {"columns": {"Rapid": "result", 3: "ignore"}, "skip_lines": [3], "scoring": (2, 1, 0)}
    for table in (berger.standings(text, **choices), berger.standings(berger.read(text, **choices))):
        assert {row.name: row.points for row in table} == {"Ann": 0, "Bob": 2, "Cyd": 2}
    for wrong in ({"columns": {"Rapid": "fast"}}, {"columns": ["Rapid"]}, {"skip_lines": ["seven"]}):
        with pytest.raises(berger.InputError):
            berger.read(text, **wrong)


def test_whole_rounds_of_eight_players_may_be_a_swiss(cli, tmp_path):
    games = [game for round_ in berger.schedule(8)["rounds"][:4] for game in round_["games"]]
    (path := tmp_path / "games.txt").write_text(
        "".join(f"P{g['white']} - P{g['black']} 1-0\n" for g in games)
    )
    assert "--system swiss" in cli("standings", path).err
