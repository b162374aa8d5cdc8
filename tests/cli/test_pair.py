import json

import pytest

import berger

NAMES = "Name,Rating,Title\nEve,1500,\nBob,2000,\nDan,2000,FM\nAnn,2000,\nCyd,,\n"


@pytest.fixture
def names(tmp_path):
    path = tmp_path / "names.csv"
    path.write_text(NAMES)
    return path


@pytest.fixture
def paired(cli, names, tmp_path):
    """Dan - Bob and Eve - Ann, and Cyd has the bye."""
    path = tmp_path / "event.json"
    assert cli("pair", names, "--rounds=3", "--first-colour=white", "--output", path).status == 0
    return path


def change(path, *games):
    document = json.loads(path.read_text())
    for game, fields in zip(document["games"], games, strict=False):
        game.update(fields)
    path.write_text(json.dumps(document))


def test_start_numbers_follow_rating_title_and_name(cli, names):
    answer = cli("pair", names, "--first-colour=black", "--format=json").json
    assert [p["name"] for p in answer["players"]] == ["Dan", "Ann", "Bob", "Eve", "Cyd"]
    assert (answer["games"], answer["bye"]) == ([{"white": 3, "black": 1}, {"white": 2, "black": 4}], 5)


@pytest.mark.parametrize(
    "listed", [["Иванов Яков", "Иванова Анна"], ["Müller, Eve", "Myers, Bob"], ["Ёлкин Ян", "Ершов Ян"]]
)
def test_equal_ratings_are_numbered_by_surname_first(listed):
    rows = "".join(f"{name};1500\n" for name in reversed(listed))
    made = berger.pair(f"Name;Rating\n{rows}".encode()).to_dict()
    assert [player["name"] for player in made["players"]] == listed


def test_the_unrated_draw_the_same_lots_in_whatever_order_they_are_listed():
    listed = [f"Pupil {letter}" for letter in "ABCDEFGH"]
    one, other = (berger.pair("\n".join(order).encode()).to_dict() for order in (listed, listed[::-1]))
    assert one == other
    assert [player["name"] for player in one["players"]] not in (listed, listed[::-1])


def test_a_swiss_made_from_a_list_gets_the_swiss_tiebreaks(paired):
    assert berger.read(paired).regulations.tiebreaks == ("BH/C1", "BH", "SB", "DE", "WIN")


def test_open_games_are_named_and_nothing_is_written(cli, paired):
    change(paired, {"result": "1-0"})
    before = paired.read_text()
    run = cli("pair", paired, "--output", paired)
    assert (run.status, run.out, paired.read_text()) == (2, "", before)
    assert "Eve – Ann" in run.err
    assert "Dan" not in run.err


def test_a_postponed_game_is_a_draw_for_the_pairing_alone(paired):
    change(paired, {"result": "1-0"}, {"postponed": True})
    pairing = berger.pair(paired)
    assert pairing.reasons("Eve")[0] == "Score group: ½ point (2 players)."
    assert "Eve – Ann" in pairing.warnings[0]
    assert pairing.event.games[1].result == "*"


def test_byes_that_are_asked_for(names):
    pairing = berger.pair(names, half_byes="Dan", zero_byes=["Eve"], withdrawn="Cyd", first_colour="white")
    assert ([(game.white.name, game.black.name) for game in pairing.games], pairing.bye) == (
        [("Ann", "Bob")],
        None,
    )
    assert pairing.reasons("Dan") == ("Not paired in this round: a half-point bye.",)


def test_a_round_that_is_cut_off_is_paired_again_with_its_own_field(cli, paired):
    change(paired, {"result": "1-0"}, {"result": "0-1"})
    flags = ["--format=json", "--output", paired]
    second = cli("pair", paired, "--half-bye=Dan", *flags).json
    document = json.loads(paired.read_text())
    document["players"][1]["withdrawn"] = True
    document["players"].append({"id": 99, "name": "Late"})
    paired.write_text(json.dumps(document))
    again = cli("pair", paired, "--after-round=1", *flags).json
    assert (again["games"], again["bye"]) == (second["games"], None)
    assert [bye["outcome"] for bye in json.loads(paired.read_text())["byes"]].count("half-bye") == 1


def test_too_many_rounds_suggest_a_round_robin(names):
    assert berger.pair(names, rounds=3).warnings == ()
    assert "may have no legal pairing" in berger.pair(names, rounds=4).warnings[0]
    assert "Play a round robin" in berger.pair(names, rounds=6).warnings[0]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--rounds=1"], "Round 1 was the last"),
        (["--rounds=0"], "rounds"),
        (["--system=round-robin"], "berger schedule"),
        (["--half-bye=Zed"], "Zed"),
        (["--output=event.xlsx"], ".json or .trf"),
        ([f"--withdrawn={name}" for name in ("Ann", "Bob", "Cyd", "Dan")], "fewer than two"),
    ],
)
def test_refusals(cli, paired, flags, said):
    change(paired, {"result": "1-0"}, {"result": "0-1"})
    run = cli("pair", paired, *flags)
    assert (run.status, run.out) == (2, "")
    assert said in run.err


def test_check_lists_the_boards_that_differ(cli, paired):
    assert cli("check", paired, "--pairings").status == 0
    game = json.loads(paired.read_text())["games"][0]
    change(paired, {"first": game["second"], "second": game["first"]})
    run = cli("check", paired, "--pairings")
    assert (run.status, run.out.splitlines()[-1].split()) == (
        1,
        ["1", "Bob", "(3)", "–", "Dan", "(1)", "Dan", "(1)", "–", "Bob", "(3)"],
    )
    assert berger.check_pairings(paired)["differences"] == [
        {"round": 1, "in_file": [{"white": 3, "black": 1}], "by_rules": [{"white": 1, "black": 3}]}
    ]


def test_a_swiss_paired_here_is_final_only_after_its_last_round(cli, names, tmp_path):
    path = tmp_path / "event.json"
    assert "--rounds" in cli("pair", names, "--withdrawn=Cyd", "--output", path).err
    change(path, {"result": "1-0"}, {"result": "0-1"})
    run = cli("standings", path, "--format=json")
    assert run.json["provisional"]
    assert "Cyd" not in run.err
    cli("pair", path, "--rounds=2", "--output", path)
    change(path, *[{"result": "1-0"}] * 4)
    assert not cli("standings", path, "--format=json").json["provisional"]
