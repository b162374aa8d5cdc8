import json

import pytest

import berger

STAGES = {
    "spring": "Ann Lee - Bob Moss 1-0\nAnn Lee - Cy Dunn 1-0\nBob Moss - Cy Dunn 1-0",  # 2, 1, 0
    "summer": "Bob Moss - Cy Dunn ½-½\nBob Moss - Di Fox 1-0\nCy Dunn - Di Fox 1-0",  # 1½, 1½, 0
    "autumn": "Di Fox - Bob Moss 1-0\nDi Fox - Cy Dunn 1-0\nCy Dunn - Bob Moss ½-½",  # 2, ½, ½
}


@pytest.fixture
def files(tmp_path):
    for name, text in STAGES.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    return [tmp_path / f"{name}.txt" for name in STAGES]


def table(run):
    return [(row["rank"], row["name"].split()[0], row["points"]) for row in run.json["standings"]]


def test_points_are_added_and_ties_go_by_places(cli, files):
    run = cli("season", *files, "--format=json")
    assert table(run) == [(1, "Bob", 3), (2, "Cy", 2), (3, "Di", 2), (4, "Ann", 2)]
    assert run.json["events"] == list(STAGES)
    assert run.json["reasons"][0] == (
        "Cy Dunn and Di Fox are level on points (2); the number of times in place 2 decides: 1 against 0."
    )
    assert run.json == berger.season([berger.standings(file) for file in files]).to_dict() | {
        "events": list(STAGES)
    }


def test_only_the_best_results_count_and_shared_places_share_their_points(cli, files):
    run = cli("season", *files, "--best=2", "--place-points=10,6,2", "--format=json")
    assert table(run) == [(1, "Bob", 8 + 6), (2, "Cy", 8 + 4), (3, "Di", 10 + 2), (4, "Ann", 10)]
    assert [result["counts"] for result in run.json["standings"][0]["results"]] == [True, True, False]


def test_a_doubtful_match_is_asked_and_then_follows_the_answer(cli, files):
    files[2].write_text("Lee Ann - Bob Moss 1-0")
    asked = cli("season", files[0], files[2], "--format=json")
    assert "Are Ann Lee (spring) and Lee Ann (autumn) one player?" in asked.err
    assert "--same 1:1=2:1" in asked.err
    assert (asked.json["provisional"], len(table(asked))) == (True, 4)
    same = cli("season", files[0], files[2], "--same=1:1=2:1", "--format=json")
    assert (same.err, same.json["provisional"], table(same)[0]) == ("", False, (1, "Lee", 3))
    two = cli("season", files[0], files[2], "--different=1:1=2:1", "--format=json")
    assert (two.err, table(two)) == ("", table(asked))


def test_players_without_names_are_not_one_across_events(cli, files):
    for file, result in zip(files, ("1-0", "0-1"), strict=False):
        players = '[{"id": 1, "name": ""}, {"id": 2, "name": ""}]'
        games = f'[{{"first": 1, "second": 2, "result": "{result}"}}]'
        file.write_text(f'{{"format": "berger-event", "version": 2, "players": {players}, "games": {games}}}')
    assert len(table(cli("season", *files[:2], "--format=json"))) == 4


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--best=0", "not a possible value of best"),
        ("--place-points=10,x", "not a possible value of place-points"),
        ("--same=1:1=9:1", "does not name two entries"),
        ("--same=1:1=1:2", "cannot be one player"),
        ("--tiebreaks=ARO,BH", "spring.txt: "),
    ],
)
def test_bad_input_is_named(cli, files, flag, words):
    run = cli("season", *files, flag)
    assert (run.status, run.out, words in run.err) == (2, "", True), run.err


def test_a_copy_of_an_event_is_pointed_out(cli, files):
    (copy := files[0].with_name("spring (1).txt")).write_bytes(files[0].read_bytes())
    assert "the same players and results as an earlier event" in cli("season", files[0], copy).err


def test_points_of_different_scorings_are_added_with_a_warning(cli, files):
    (football := files[0].with_name("three.json")).write_bytes(
        berger.standings(files[0], scoring="3,1,0").export("json")
    )
    assert "A win is worth more in some events" in cli("season", football, files[1]).err
    assert cli("season", football, files[1], "--place-points=3,2,1").err == ""


def test_somebody_who_never_came_gets_no_points_for_the_last_place(cli, files):
    event = json.loads(berger.standings([("Ann", "Bob", "1-0")]).export("json"))
    event["regulations"] = {"system": "swiss", "rounds": 1}
    event["players"].append({"id": 9, "name": "Cy"})
    event["games"][0]["round"] = 1
    files[0].write_text(json.dumps(event))
    run = cli("season", files[0], "--place-points=3,2,1", "--format=json")
    assert [name for _, name, _ in table(run)] == ["Ann", "Bob"]
