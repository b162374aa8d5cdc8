import pytest

from berger.api.teams import rosters
from berger.report.language import language

TWO_TEAMS = {"School 57": ["Ann Lee", "Bob Ray"], "Elm": ["Cy Fox", "Di Ash"]}


def readings(typed):
    return [
        {team["name"]: [member["name"] for member in team["members"]] for team in reading["rosters"]}
        for reading in rosters(typed, language("en"))
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "School 57\nAnn Lee 1500\nBob Ray\n\nElm\nCy Fox\nDi Ash",
        "1. School 57\n  Ann Lee 1500\n  Bob Ray\n2. Elm\n  Cy Fox\n  Di Ash",
        "School 57: Ann Lee 1500, Bob Ray\nElm: Cy Fox; Di Ash",
        "School 57:\n1. Ann Lee\n2. Bob Ray\nElm:\n1. Cy Fox\n2. Di Ash\n",
        "Team: School 57\nAnn Lee\nBob Ray\nКоманда: Elm\nCy Fox\nDi Ash",
        "School 57\nBoard 1: Ann Lee\nReserve: Bob Ray\n\nElm\n1-я доска: Cy Fox\nЗапасная: Di Ash",
        "Name\tTeam\nAnn Lee\tSchool 57\nCy Fox\tElm\nBob Ray\tSchool 57\nDi Ash\tElm\n\n",
    ],
)
def test_rosters_as_people_paste_them(typed):
    assert readings(typed) == [TWO_TEAMS]


def test_names_between_empty_lines_are_teams_without_rosters():
    assert readings("School 1502\n\nElm") == [{"School 1502": [], "Elm": []}]


def test_bare_lines_may_be_teams_or_one_roster():
    assert readings("School 1502\nAnn Lee\n\n") == [
        {"School 1502": [], "Ann Lee": []},
        {"School 1502": ["Ann Lee"]},
    ]


def test_an_empty_line_under_each_name_need_not_end_the_team():
    first, _ = readings("School 57\n\nAnn Lee\nBob Ray\n\nElm\n\nCy Fox\nDi Ash")
    assert first == TWO_TEAMS


def test_a_pasted_player_in_two_teams_is_pointed_out():
    [reading] = rosters("Ash: Ann Lee\nElm: Ann Lee", language("en"))
    assert [warning["text"] for warning in reading["warnings"]] == ["Ann Lee is in two teams: Ash and Elm."]
