"""Each flag changes the answer, and means what the library's keyword does."""

import json
from pathlib import Path

import pytest

import berger
from berger.formats.event_file import to_document
from tests.team_notation import LEAGUE, team_event

SWISS = Path(__file__).parents[2] / "examples" / "swiss.trf"
CIRCLE = "White,Black,Result\nAnn,Bob,1-0\nBob,Cyd,1-0\nCyd,Ann,1-0"
ENTRIES = (
    "Name,Rating,Sex,School,Town,1,2,3\nAnn,1900,f,A,Bath,x,1,0\nBob,,m,A,York,0,x,1\nCyd,1700,f,B,York,1,0,x"
)
TWO_EVENTS = "".join(
    f'[Event "{name}"]\n[White "{name}"]\n[Black "Bob"]\n[Result "1-0"]\n\n1-0\n\n' for name in ("Ann", "Cyd")
)
SCORES = "A - B 2:1\nC - D +/-"
TEAMS = {"teams": True}


def as_file(event):
    return json.dumps(to_document(event))


def flags(keywords):
    return [f"--{key}" if value is True else f"--{key}={value}" for key, value in keywords.items()]


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        (path := tmp_path / "event").write_text(text, encoding="utf-8")
        return path

    return saved


@pytest.mark.parametrize(
    ("text", "always", "flag", "keyword"),
    [
        (CIRCLE, {}, "--system=swiss", {"system": "swiss"}),
        (CIRCLE, {}, "--play-off=Cyd > Bob > Ann", {"play_offs": [["Cyd", "Bob", "Ann"]]}),
        (CIRCLE, {}, "--skip-line=3-4", {"skip_lines": [3, 4]}),
        (f"{CIRCLE}\nAnn,Bob,1-0", {}, "--count-repeats", {"count_repeats": True}),
        (ENTRIES, {"tiebreaks": "ARO"}, "--unrated-rating=1400", {"unrated_rating": 1400}),
        (ENTRIES, {"tiebreaks": "RTNG/U1400"}, "--column=Rating=ignore", {"columns": {"Rating": "ignore"}}),
        (TWO_EVENTS, {}, "--event=Cyd", {"event": "Cyd"}),
        (as_file(LEAGUE), TEAMS, "--primary=gp", {"primary": "GP"}),
        (as_file(LEAGUE), TEAMS, "--match-scoring=3,1,0", {"match_scoring": (3, 1, 0)}),
        (SCORES, TEAMS, "--boards=4", {"boards": 4}),
    ],
    ids=lambda value: value if str(value).startswith("--") else "",
)
def test_a_flag_of_the_event(text, always, flag, keyword, cli, saved):
    command = "standings", saved(text), "--format=json", *flags(always)
    printed = cli(*command, flag)
    assert printed.json == berger.standings(saved(text), **always, **keyword).to_dict()
    assert printed.out != cli(*command).out


@pytest.mark.parametrize(
    ("always", "flag", "keyword"),
    [
        ({}, "--arbiter=Dan", {"arbiter": "Dan"}),
        ({}, "--secretary=Dan", {"secretary": "Dan"}),
        ({}, "--details=Town", {"details": ["Town"]}),
        ({"clubs": 2}, "--clubs-by=Town", {"clubs_by": "Town"}),
        ({"prizes": "90,50,10"}, "--prize-method=Equal", {"prize_method": "equal"}),
    ],
)
def test_a_flag_of_the_report(always, flag, keyword, cli, saved):
    path = saved(ENTRIES)
    printed = cli("report", path, *flags(always), flag).out
    assert printed == f"{berger.standings(path).report(**always, **keyword)}\n"
    assert printed != cli("report", path, *flags(always)).out


def test_several_prizes(cli, saved):
    command = (
        "report",
        saved(ENTRIES),
        "--prizes=90",
        "--lots=Ann > Bob > Cyd",
        "--category=sex=f, prizes=50",
        "--format=json",
    )

    def won_by_ann(*more):
        return sum(prize["amount"] for prize in cli(*command, *more).json["prizes"] if prize["name"] == "Ann")

    assert (won_by_ann(), won_by_ann("--several-prizes")) == (90, 90 + 50)


def test_the_title_of_a_season(cli):
    assert cli("season", SWISS, "--title=Winter").out.startswith("Winter\n")


def test_relax(cli, saved):
    event = json.loads(berger.standings(b"Ann\nBob", system="swiss").export("json"))
    path = saved(json.dumps({**event, "swiss": {"apart": [{"players": [1, 2]}]}}))
    assert "--relax" in cli("pair", path).err
    assert cli("pair", path, "--relax", "--format=json").json == berger.pair(path, relax=True).to_dict()


@pytest.mark.parametrize("name", ["-", "event", "event.csv"])
def test_pair_names_the_files_that_it_can_write(name, cli):
    assert "Only a .json or .trf file" in cli("pair", SWISS, "--output", name).err


def test_the_pairings_of_teams_are_not_called_dutch(cli, saved):
    path = saved(as_file(team_event("A-C 11, D-B 11", system="swiss", boards=2)))
    assert "Swiss system for teams" in cli("check", path, "--teams", "--pairings").out
