"""The final report opens again as the event that it is about."""

import json

import pytest

import berger

GAMES = b"Ann,Bob,1-0\nBob,Cy,1-0\nCy,Ann,1-0\nAnn,Dan,1-0\nBob,Dan,1-0\nCy,Dan,1-0"


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("format", ["xlsx", "html", "markdown", "csv", "text"])
def test_a_report_keeps_its_rules_play_off_and_penalty(format, lang):
    table = berger.standings(GAMES, tiebreaks="DE,WIN", scoring="3,1,0", play_offs=[["Cy", "Bob", "Ann"]])
    document = json.loads(table.export("json"))
    document["players"][3]["bonus"] = -1
    report = berger.standings(json.dumps(document).encode(), lang=lang).report()
    again = berger.standings(report.export(format))
    assert [(row.rank, row.name, row.points) for row in again] == [
        (1, "Cy", 6),
        (2, "Bob", 6),
        (3, "Ann", 6),
        (4, "Dan", -1),
    ]
    assert (list(again[0].tiebreaks), again.warnings) == (["DE", "WIN"], ())
