"""Files saved by a release must open whole in every later one. Never edit tests/released."""

import json
from pathlib import Path

import berger

VERSION_1 = Path(__file__).parent / "released" / "event-v1.json"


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
