import csv
import io
import json
from pathlib import Path

import pytest

from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.model.event import Event, Player
from berger.report.outlook.names import short_names
from tests.notation import SWISS_OF_EIGHT, round_robin

CANDIDATES = Path(__file__).parents[3] / "shared/cases/real/pgn-candidates-2013/input.pgn"

# Ann and Bob have 1½, Cyd 1, Dan 0. Ann beat Cyd and Bob beat Dan.
LAST_ROUND = round_robin("Ann ½-½ Bob", "Ann 1-0 Cyd", "Bob 1-0 Dan", "Cyd 1-0 Dan", "Ann * Dan", "Bob * Cyd")


@pytest.fixture
def saved(tmp_path):
    def save(event=LAST_ROUND):
        path = tmp_path / "event.json"
        path.write_text(json.dumps(to_document(event)))
        return path

    return save


def test_json_gives_places_with_results_that_reach_them(cli, saved):
    answer = cli("outlook", saved(), "--format", "json").json
    assert answer["exact"] is True
    assert [(p["name"], p["best"], p["worst"], p["status"]) for p in answer["players"]] == [
        ("Ann", 1, 2, "possible"),  # on 1½ she beats Bob or Cyd on the coefficient
        ("Bob", 1, 3, "possible"),
        ("Cyd", 1, 4, "possible"),
        ("Dan", 3, 4, "out"),
    ]
    assert [(game["first"], game["second"]) for game in answer["games"]] == [(0, 3), (1, 2)]
    assert answer["players"][2]["best_results"] == ["0-1", "0-1"]
    assert {"results": ["0-1", "0-1"], "winners": [2], "certain": True} in answer["grid"]["cells"]


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        (
            "en",
            ["With a win, Cyd is first only if Ann loses.", "With a draw or a loss, Cyd cannot be first."],
        ),
        (
            "ru",
            [
                "В случае победы Cyd занимает первое место, только если Ann проигрывает.",
                "В случае ничьей или поражения Cyd остаётся без первого места.",
            ],
        ),
    ],
)
def test_text_says_what_a_contender_needs(cli, saved, lang, lines):
    # With 2 points Cyd passes Bob, and Ann, who beat Cyd, must stay on 1½.
    assert "\n".join(lines) in cli("outlook", saved(), "--tiebreaks", "DE", "--lang", lang).out


def test_a_shared_place_is_told_from_a_sole_one(cli, saved):
    answer = cli("outlook", saved(), "--tiebreaks", "DE", "--format", "json").json
    assert answer["players"][0]["needs"][0] == (
        "With a win, Ann takes sole first place unless Bob wins too. Otherwise Ann shares first place."
    )


def test_top_changes_the_goal(cli, saved):
    assert "Sure of the top 3: Ann and Bob." in cli("outlook", saved(), "--top", 3).out


def test_without_time_the_places_are_marked_as_bounds(cli, saved):
    assert cli("outlook", saved(), "--time-limit", 0, "--format", "json").json["exact"] is False
    text = cli("outlook", saved(), "--time-limit", 0).out
    assert "Not exact" in text
    assert "≥1" in text


def test_a_player_who_is_struck_out_has_no_places(cli, saved):
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Dan", "Ann * Cyd")
    arguments = ("outlook", saved(event), "--withdrawn", "Dan", "--format")
    last = cli(*arguments, "json").json["players"][-1]
    assert (last["name"], last["best"], last["worst"]) == ("Dan", None, None)
    assert cli(*arguments, "csv").out.splitlines()[-1].startswith("Dan,,,,")


def test_names_stay_text_in_every_format(cli, saved):
    path = saved(LAST_ROUND._replace(players=(Player(1, "=<b>\x1b*"), *LAST_ROUND.players[1:])))
    outputs = {
        name: cli("outlook", path, "--format", name).out for name in ("text", "csv", "markdown", "html")
    }
    assert not any("\x1b" in output for output in outputs.values())
    assert "<b>" not in outputs["html"] + outputs["markdown"]
    assert list(csv.reader(io.StringIO(outputs["csv"])))[1][:4] == ["'=<b>\\x1b*", "1.5", "1", "2"]


@pytest.mark.parametrize(
    ("event", "flags", "words"),
    [
        (SWISS_OF_EIGHT, (), "only for round robins"),
        (LAST_ROUND, ("--top", 0), "1 or more, not 0"),
        (LAST_ROUND, ("--time-limit", "nan"), "0 seconds or more"),
    ],
)
def test_bad_input_gets_one_message(cli, saved, event, flags, words):
    status, out, err = cli("outlook", saved(event), *flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_sentences_use_the_shortest_name_that_is_clear():
    names = ["Lee, Ann", "Kim, Bob", "Kim, Cyd", "Dan Roy", "Dan Roy"]
    event = Event(tuple(Player(n, name) for n, name in enumerate(names)))
    assert list(short_names(event).values()) == [
        "Lee",
        "Kim, Bob",
        "Kim, Cyd",
        "Dan Roy (#4)",
        "Dan Roy (#5)",
    ]


def test_the_page_gets_the_same_answer():
    arguments = {"lang": "en", "event": to_document(LAST_ROUND), "top": 1, "seconds": 60}
    value = json.loads(handle("outlook.search", json.dumps(arguments))[0])["value"]
    assert value["headline"] == "Only Ann, Bob and Cyd can still finish first."
    assert value["rows"][2]["best"] == {"text": "1", "picks": [2, 2]}
    assert value["grid"]["rows"][2]["cells"][2] == {"text": "Cyd", "winners": [3]}


@pytest.mark.skipif(not CANDIDATES.exists(), reason="the public cases are not part of the project")
def test_the_2013_candidates_before_the_last_round(cli):
    flags = ("--after-round", 13, "--tiebreaks", "DE,WIN,SB", "--format", "json")
    players = cli("outlook", CANDIDATES, *flags).json["players"]
    # Both have 8½ and drew their two games, and Carlsen has five wins to Kramnik's four.
    assert {player["name"]: player["needs"] for player in players if player["best"] == 1} == {
        "Carlsen, Magnus": [
            "With a win, Carlsen is first.",
            "With a draw, Carlsen is first unless Kramnik wins.",
            "With a loss, Carlsen is first only if Kramnik loses.",
        ],
        "Kramnik, Vladimir": [
            "With a win, Kramnik is first unless Carlsen wins too.",
            "With a draw, Kramnik is first only if Carlsen loses.",
            "With a loss, Kramnik cannot be first.",
        ],
    }


def test_two_bounds_that_meet_are_one_exact_score(cli, saved):
    event = round_robin(
        *(
            "Ann 1-0 Bob",
            "Cyd ½-½ Dan",
            "Dan ½-½ Eve",
            "Ann 0-1 Cyd",
            "Cyd ½-½ Bob",
            "Eve 0-1 Ann",
            "Bob 1-0 Dan",
        )
    )
    # Dan, on 2, ties for second on 5 only with Eve, who must take 4 points from her last two games.
    out = cli("outlook", saved(event), "--scoring", "3,1,0", "--top", "2").out
    assert (
        "With a win, Dan ties for place 2 only if Eve finishes on exactly 5 points and Cyd does not draw."
        in out
    )


def test_conditions_that_ran_out_of_time_are_not_called_too_many(cli, saved):
    out = cli("outlook", saved(), "--time-limit", "0").out
    assert "Ann: the conditions were not worked out in the time allowed." in out
