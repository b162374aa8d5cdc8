"""What programs written against a release rely on. Add to these lists, and never take from them."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

import berger
from berger.cli.commands import COMMANDS
from berger.host.followers import Followers
from berger.host.limits import Limits
from berger.host.officials import Officials

ROUND_ROBIN = Path(__file__).parents[1] / "examples" / "round-robin.trf"
TEAMS = Path(__file__).parent / "released" / "event-v2-teams.json"

MEMBERS = {
    "Standings": "check count explain export index outlook provisional rules system to_dict warnings "
    "audit chances explanation rating_changes to_html prizes report board_prizes",
    "Report": "categories diplomas export prizes to_dict warnings",
    "Season": "export provisional questions rows to_dict warnings",
    "Pairing": "bye event export games reasons round to_dict warnings",
    "Row": "name points rank tiebreaks games player",
    "Event": "dates games name place players regulations warnings teams matches",
}
FIELDS = {
    "Prize": "player category place amount reason",
    "Category": "name ranks",
    "SeasonRow": "rank name player points results",
    "Player": "id name number rating title club federation fide_id national_id birth sex withdrawn other",
    "Game": "first second result white black round board",
    "Team": "id name number roster",
    "Match": "first second result points round games",
    "BoardResult": "board rank player team points games performance",
    "Regulations": "system cycles rounds rules scoring tiebreaks",
    "Encounter": "opponent round colour outcome points",
    "Explanation": "reasons working",
    "Working": "player code name value article lines formula",
    "Audit": "checked tiebreaks differences verdict notes",
    "Difference": "player kind code stated computed reason",
    "Outlook": "exact top players",
    "Chances": "player best worst exact status needs",
    "RatingChange": "player games points performance k_factor expected change",
}
SIGNATURES = {
    berger.season: "(tables, *, best=None, place_points=(), same=(), different=(), title='', lang='en')",
    berger.next_event: "(tables, *, top=None, carry=False, lang='en')",
    berger.groups: "(event, count)",
    berger.Standings.board_prizes: "(self, *, order=None, least_games=None)",
    berger.Standings.prizes: "(self, amounts=None, *, method=None)",
    berger.Standings.report: (
        "(self, *, details=None, sections=None, categories=None, prizes=None, prize_method=None, "
        "several_prizes=None, clubs=None, clubs_by=None, arbiter=None, secretary=None)"
    ),
    berger.standings: (
        "(source, *, tiebreaks=None, system=None, rules=None, scoring=None, unrated_rating=None, "
        "withdrawn=(), play_offs=(), lots=(), after_round=None, teams=False, primary=None, "
        "match_scoring=None, boards=None, event=None, encoding=None, columns=None, skip_lines=(), "
        "count_repeats=False, lang='en')"
    ),
    berger.schedule: "(players, *, cycles=1, swap=True, draw=None, seed=None, teams=False)",
    berger.pair: (
        "(source, *, rounds=None, first_colour=None, half_byes=(), zero_byes=(), relax=False, system=None, "
        "scoring=None, withdrawn=(), after_round=None, teams=False, primary=None, match_scoring=None, "
        "boards=None, event=None, encoding=None, lang='en')"
    ),
    berger.check_pairings: "(source, *, teams=False, lang='en')",
    berger.read: (
        "(source, *, event=None, encoding=None, scoring=None, columns=None, skip_lines=(), "
        "count_repeats=False, "
        "teams=False, lang='en')"
    ),
    berger.Standings.chances: "(self, *, top=1, time_limit=10.0)",
    berger.Standings.explanation: "(self, name=None, other=None)",
    berger.Standings.check: "(self)",
    berger.Standings.explain: "(self, name=None, other=None)",
    berger.Standings.export: "(self, format, *, berger_order=False)",
    berger.Standings.outlook: "(self, *, top=1, time_limit=10.0)",
    berger.Pairing.reasons: "(self, name)",
    berger.Report.diplomas: "(self, format='html')",
    **dict.fromkeys((berger.Pairing.export, berger.Report.export, berger.Season.export), "(self, format)"),
    **dict.fromkeys(
        (berger.Standings.to_dict, berger.Pairing.to_dict, berger.Report.to_dict, berger.Season.to_dict),
        "(self)",
    ),
    **dict.fromkeys(
        (berger.Standings.audit, berger.Standings.rating_changes, berger.Standings.to_html), "(self)"
    ),
}
ROUTES = {
    "/api/events": "POST",
    "/api/events/{id}": "GET PUT DELETE",
    "/api/events/{id}/standings": "GET",
    "/api/events/{id}/revisions": "GET",
    "/api/events/{id}/revisions/{number}": "GET",
    "/api/events/{id}/keys/arbiter": "POST DELETE",
    "/e/{id}": "GET",
    "/e/{id}/working": "GET",
}

SOURCE_FLAGS = (
    "--tiebreaks --system --rules --scoring --unrated-rating --withdrawn --after-round "
    "--event --encoding --teams --primary --match-scoring --boards --column --skip-line --count-repeats"
)
EVENT_FLAGS = f"{SOURCE_FLAGS} --play-off --lots"
FLAGS = {
    "report": f"{EVENT_FLAGS} --format --output --details --sections --category --prizes --prize-method "
    "--several-prizes --clubs --clubs-by --arbiter --secretary --diplomas",
    "season": f"{SOURCE_FLAGS} --format --output --best --place-points --title --same --different",
    "serve": f"{EVENT_FLAGS} --port --no-browser",
    "host": "--data --bind --port --new-key",
    "site": "--url --host",
    "standings": f"{EVENT_FLAGS} --format --explain",
    "explain": f"{EVENT_FLAGS} --format",
    "pair": f"{SOURCE_FLAGS} --format --output --explain --rounds --first-colour --half-bye --zero-bye "
    "--relax",
    "check": f"{EVENT_FLAGS} --pairings --format",
    "convert": f"{EVENT_FLAGS} --to --format --berger-order --round-dates",
    "schedule": "--cycles --no-swap --draw --seed --teams --encoding --format",
    "outlook": f"{EVENT_FLAGS} --format --top --time-limit",
}

# The keys of each object in a command's JSON, by the path to it.
BASIS = "system system_inferred rules scoring tiebreaks"
EXPLANATION = {
    "explanation": "headline steps figures",
    "explanation.steps": "text table",
    "explanation.figures": "code name value article lines formula terms",
}
STANDINGS = {"standings": "rank name points tiebreaks", "standings.tiebreaks": "SB"}
SCHEDULE = {"rounds": "round games bye", "rounds.games": "white black"}
TERMS = {"explanation.figures.terms": "head rows words", "explanation.figures.terms.rows": "cells cut"}


def words(text):
    return set(text.split())


def keys_by_path(value, path=()):
    if isinstance(value, list):
        return {at: keys for item in value for at, keys in keys_by_path(item, path).items()}
    if not isinstance(value, dict):
        return {}
    inner = [keys_by_path(item, (*path, key)) for key, item in value.items()]
    return {".".join(path): set(value), **{at: keys for found in inner for at, keys in found.items()}}


def assert_keys(run, expected):
    assert keys_by_path(run.json) == {path: words(keys) for path, keys in expected.items()}


def test_public_names():
    assert set(berger.__all__) == {
        *words("InputError check_pairings groups next_event pair read schedule season standings"),
        *MEMBERS,
        *FIELDS,
    }
    assert all(getattr(berger, name).__name__ == name for name in berger.__all__)
    assert issubclass(berger.InputError, ValueError)


def test_members():
    table = berger.standings(ROUND_ROBIN)
    made = (table.report(), berger.season([table]))
    for value in (table, table[0], *made, berger.read(ROUND_ROBIN), berger.pair(b"Ann\nBob")):
        assert {name for name in dir(value) if name[0] != "_"} == words(MEMBERS[type(value).__name__])


@pytest.mark.parametrize("name", FIELDS)
def test_fields(name):
    fields = dataclasses.fields(getattr(berger, name))
    assert {field.name for field in fields if field.name[0] != "_"} == words(FIELDS[name])


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__qualname__)
def test_arguments(function):
    parameters = inspect.signature(function).parameters.values()
    untyped = inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters])
    assert str(untyped) == SIGNATURES[function]


def test_every_function_and_method_has_its_arguments_listed():
    public = [getattr(berger, name) for name in berger.__all__]
    methods = [value for each in public for name, value in vars(each).items() if name[0] != "_"]
    assert set(filter(inspect.isfunction, public + methods)) == SIGNATURES.keys()


def test_routes():
    routes = [*Followers(None).routes(), *Officials(None, b"", "", Limits()).routes()]
    found = {(route.path_format, method) for route in routes for method in route.methods - {"HEAD"}}
    assert found == {(path, method) for path, methods in ROUTES.items() for method in words(methods)}


def test_commands():
    assert COMMANDS.keys() == FLAGS.keys()


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command, cli, capsys):
    with pytest.raises(SystemExit):
        cli(command, "--help")
    headings = re.findall(r"(?m)^  -.*?(?:  |$)", capsys.readouterr().out)
    assert set(re.findall(r"--[a-z-]+", " ".join(headings))) == words(f"--help --lang {FLAGS[command]}")


def test_keys_of_standings(cli):
    run = cli("standings", ROUND_ROBIN, "--tiebreaks=SB", "--format=json")
    assert_keys(run, {"": f"{BASIS} provisional standings", **STANDINGS})


def test_keys_of_a_team_event(cli):
    command = "standings", TEAMS, "--tiebreaks=SB", "--format=json"
    of_teams = {path.replace("standings", "teams"): keys for path, keys in STANDINGS.items()}
    assert_keys(cli(*command), {"": f"{BASIS} provisional standings teams", **STANDINGS, **of_teams})
    assert_keys(
        cli(*command, "--teams"),
        {"": f"{BASIS} primary match_scoring boards provisional standings", **STANDINGS},
    )


def test_keys_of_explained_standings(cli):
    run = cli("standings", ROUND_ROBIN, "--tiebreaks=SB", "--explain", "--format=json")
    assert_keys(run, {"": f"{BASIS} provisional standings explanation", **STANDINGS, **EXPLANATION})


def test_keys_of_explain(cli):
    run = cli("explain", ROUND_ROBIN, "Avery", "--tiebreaks=SB", "--format=json")
    assert_keys(run, {"": f"{BASIS} explanation", **EXPLANATION, **TERMS})


def test_keys_of_check(cli, tmp_path):
    path = tmp_path / "table.csv"
    path.write_text(
        "No,Name,1,2,3,4,SB,Place\n1,Ann,x,1,0,1,3,1\n2,Bob,0,x,1,1,2,2\n3,Cyd,1,0,x,0,2,3\n4,Dan,0,0,1,x,1,4"
    )
    assert_keys(
        cli("check", path, "--tiebreaks=TPN/R", "--format=json"),
        {
            "": f"{BASIS} provisional checked differences tiebreaks_from columns order_fits verdict notes",
            "differences": "kind name code stated computed reason",
            "columns": "label code named fits",
            "columns.fits": "tiebreaks system rules",
            "order_fits": "tiebreaks system rules",
        },
    )


def test_keys_of_report(cli):
    every = "--sections=ties,categories,prizes,clubs,ratings"
    run = cli(
        "report",
        ROUND_ROBIN,
        "--tiebreaks=SB",
        every,
        "--details=",
        "--category=rating>2",
        "--clubs-by=rating",
        "--format=json",
    )
    rows = {
        "standings": "rank name points tiebreaks details",
        "standings.tiebreaks": "SB",
        "standings.details": "",
    }
    assert_keys(
        run,
        {
            "": f"{BASIS} provisional event standings ties categories prizes clubs ratings",
            **rows,
            **{f"categories.{path}": keys for path, keys in rows.items()},
            "categories": "name standings",
            "prizes": "name category place amount reason",
            "clubs": "rank name points players",
            "ratings": "name performance change",
        },
    )


def test_keys_of_diplomas(cli):
    run = cli("report", ROUND_ROBIN, "--diplomas", "--format=json")
    assert_keys(run, {"": "diplomas", "diplomas": "title lines", "diplomas.lines": "text role"})


def test_keys_of_season(cli, tmp_path):
    (path := tmp_path / "games.txt").write_text("Averry - Zed 1-0")
    assert_keys(
        cli("season", ROUND_ROBIN, path, "--format=json"),
        {
            "": "provisional events standings reasons questions",
            "standings": "rank name points tiebreaks results",
            "standings.tiebreaks": "",
            "standings.results": "rank points counts",
            "questions": "key players",
        },
    )


def test_keys_of_schedule(cli, tmp_path):
    path = tmp_path / "names.txt"
    path.write_text("Ann\nBob\nCyd")
    assert_keys(cli("schedule", 3, "--format=json"), {"": "rounds", **SCHEDULE})
    assert_keys(
        cli("schedule", path, "--draw=lots", "--format=json"),
        {"": "rounds players seed", "players": "number name", **SCHEDULE},
    )


def test_keys_of_outlook(cli, tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("Name,1,2,3\nAnn,x,,1\nBob,,x,1\nCyd,0,0,x")
    assert_keys(
        cli("outlook", path, "--format=json"),
        {
            "": f"{BASIS} exact top players games grid",
            "players": "name points best worst best_last worst_last best_results worst_results "
            "exact status needs",
            "games": "first second cycle round",
            "grid": "games cells",
            "grid.cells": "results winners certain",
        },
    )


def test_keys_of_pair_and_of_its_check(cli, tmp_path):
    names, paired = tmp_path / "names.txt", tmp_path / "paired.json"
    names.write_text("Ann\nBob\nCyd")
    assert_keys(
        cli("pair", names, "--explain", "--first-colour=white", "--output", paired, "--format=json"),
        {"": "round games bye players", "games": "white black", "players": "number name reasons"},
    )
    paired.write_text(paired.read_text().replace('"white"', '"black"'))
    assert_keys(
        cli("check", paired, "--pairings", "--format=json"),
        {
            "": "rounds differences",
            "differences": "round in_file by_rules",
            "differences.in_file": "white black",
            "differences.by_rules": "white black",
        },
    )
