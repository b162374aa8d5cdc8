"""Files saved by a release must open whole in every later one. Never edit tests/released."""

import json
from pathlib import Path

import pytest

import berger
from berger.export.link import unpacked

RELEASED = Path(__file__).parent / "released"
VERSION_1 = RELEASED / "event-v1.json"
SWISS, TEAMS = RELEASED / "event-v2-swiss.json", RELEASED / "event-v2-teams.json"


def test_an_event_file_of_version_1_gives_the_same_standings():
    assert [(row.rank, row.name, row.points, row.tiebreaks["SB"]) for row in berger.standings(VERSION_1)] == [
        (1, "Brook, Sam", 6, 2 * 6 + 4 * 3),  # level on everything, and placed by lots
        (2, "Ильина Вера", 6, 2 * 6 + 4 * 3),
        (3, "Brook, Sam", 3 - 0.5, 3 * 1),
        (4, "Player 4", 1, 1 * 3),
        (None, "Eden, Jo", None, None),
    ]


def test_an_event_file_of_version_1_loses_nothing(cli):
    kept, stored = cli("convert", VERSION_1, "-", "--to", "json").json, json.loads(VERSION_1.read_bytes())
    assert kept["decisions"][0].pop("ties") == [{"players": [1, 2], "place": 1, "provisional": True}]
    assert {key: kept[key] for key in stored if key != "version"} == {
        key: stored[key] for key in stored if key != "version"
    }


def test_event_files_of_version_2_give_the_same_standings():
    assert [(row.rank, row.name, row.points) for row in berger.standings(SWISS)] == [
        (1, "Brook, Sam", 2),  # by the play-off
        (2, "Ильина Вера", 2),
        (3, "Eden", 1),
        (4, "Drew", 0.5),
        (5, "Casey", 0),
    ]
    teams = berger.standings(TEAMS, teams=True)
    assert [(row.name, row.points, row.tiebreaks["MPVGP"]) for row in teams] == [
        ("Rooks", 1 + 2, 1 + 2),
        ("Knights", 2 + 1, 1.5 + 1),
        ("Pawns", 0, 0.5),
    ]


@pytest.mark.parametrize("path", [SWISS, TEAMS], ids=lambda path: path.stem)
def test_an_event_file_of_version_2_loses_nothing(cli, path):
    assert cli("convert", path, "-", "--to", "json").json == json.loads(path.read_bytes())


def test_a_share_link_of_version_2_holds_its_event():
    link = (RELEASED / "share-link-v2.txt").read_text().removeprefix("#/share/")
    assert unpacked(link) == json.loads(SWISS.read_bytes())
