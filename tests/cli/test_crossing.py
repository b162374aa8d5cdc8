"""Every kind of event through every command and format, with awkward text in it."""

import json
import random

import pytest

import berger
from berger.cli.commands import main

KINDS = ("round-robin", "swiss", "team round-robin", "team swiss")
AWKWARD = ("=1+1", "<i>Ann</i>", "Ёлкина | Ева", 'O\'Neil, "Bo"', "@Sam *star*", "Esc\x1b[31m")
RESULTS = ("1-0", "0-1", "1/2-1/2", "1-0", "0-1", "+/-")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert status in (0, 2) or (status, arguments[0]) == (1, "check"), arguments
        assert status != 2 or (err and not out), arguments
        assert "\x1b" not in out + err, arguments
        return status, out, err

    return run


def entries(kind):
    size = 14 if "team" in kind else 7
    players = [
        {
            "id": n,
            "name": AWKWARD[n - 1] if n <= len(AWKWARD) else f"Player {chr(64 + n)}",
            "number": n,
            "rating": 2000 - 10 * n,
            "sex": "mf"[n % 2],
            "club": AWKWARD[n % 4],
            "kept": [{"heading": "<i>Coach</i>", "value": AWKWARD[n % 6]}],
        }
        for n in range(1, size + 1)
    ]
    event = {
        "format": "berger-event",
        "version": 2,
        "regulations": {"system": kind.removeprefix("team ")},
        "players": players,
        "games": [],
        "prizes": {"amounts": ["300", "200"]},
        "categories": [{"id": 1, "sex": "f", "amounts": ["50"]}],
    }
    if "swiss" in kind:
        event["regulations"]["rounds"] = 4
    if "team" in kind:
        event["regulations"]["teams"] = {"boards": 2}
        event["teams"] = [
            {"id": n, "name": f"{AWKWARD[n % 5]} {chr(64 + n)}", "number": n, "roster": [2 * n - 1, 2 * n]}
            for n in range(1, 8)
        ]
    elif kind == "swiss":
        event["swiss"] = {"baku": True, "apart": [{"players": [1, 2]}]}
        event["byes"] = [{"player": 3, "outcome": "half-bye", "round": 2}]
    return event


def played(kind, path, run, seed):
    lots, event = random.Random(seed), entries(kind)
    meetings = "matches" if "team" in kind else "games"
    if "swiss" in kind:
        for _ in range(3):
            path.write_text(json.dumps(event))
            status, _, err = run("pair", path, "--output", path, *flags(kind))
            assert status == 0, err
            event = json.loads(path.read_text())
            finish(event, lots)
    else:
        rounds = json.loads(run("schedule", 7, "--format", "json")[1])["rounds"]
        event[meetings] = [
            {"first": game["white"], "second": game["black"], "round": each["round"], "first_is_white": True}
            for each in rounds
            for game in each["games"]
        ]
        finish(event, lots)
    path.write_text(json.dumps(event))
    return event


def finish(event, lots):
    if "teams" not in event:
        for game in event["games"]:
            if game.get("result", "*") == "*":
                game["result"] = lots.choice(RESULTS)
        return
    event["games"] = [game for game in event.get("games", ()) if game.get("result", "*") != "*"]
    done = {game["match"] for game in event["games"]}
    for match in event["matches"]:
        sides = match["first"], match["second"]
        if (key := f"{min(sides)}-{max(sides)}-1") not in done:
            event["games"] += [
                {
                    "first": 2 * sides[0] - 2 + board,
                    "second": 2 * sides[1] - 2 + board,
                    "first_is_white": match["first_is_white"] == (board == 1),
                    "result": lots.choice(RESULTS),
                    "round": match["round"],
                    "board": board,
                    "match": key,
                }
                for board in (1, 2)
            ]


def flags(kind):
    return ["--teams"] if "team" in kind else []


def rows(run, path, *options):
    status, out, err = run("standings", path, "--format", "json", *options)
    assert status == 0, err
    return json.loads(out)["standings"]


def places(run, path, *options):
    """By the start of each name, since an export spells control codes out."""
    return sorted(
        (row["name"].split("\x1b")[0].split("\\")[0], row["rank"], row["points"])
        for row in rows(run, path, *options)
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_command_answers_or_says_why_not(kind, run, tmp_path):
    path = tmp_path / "event.json"
    played(kind, path, run, seed=1)
    names = [row["name"] for row in rows(run, path, *flags(kind)) if "Esc" not in row["name"]][:2]
    commands = (["standings", "--explain"], ["check"], ["outlook"], ["pair"], ["report"], ["season"])
    for index, format_ in enumerate(("text", "json", "csv", "markdown", "html")):
        for turn, (command, *more) in enumerate((*commands, ["explain", *names])):
            lang = ("en", "ru")[(index + turn) % 2]
            status, out, err = run(command, path, *more, *flags(kind), "--format", format_, "--lang", lang)
            assert status == 0 or command in ("check", "outlook", "pair"), (command, format_, err)
            if format_ == "json" and out:
                assert json.loads(out)
            assert format_ != "html" or "<i>" not in out, command
            assert format_ != "csv" or not any(f"{mark}=1+1" in f"\n{out}" for mark in "\n,;"), command


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("to", ["json", "trf26", "trf16", "csv", "xlsx", "html", "markdown"])
@pytest.mark.parametrize("tiebreaks", ["SB", "WIN"])
def test_an_export_warns_just_when_it_changes_the_places(kind, to, tiebreaks, run, tmp_path):
    path, copy = tmp_path / "event.json", tmp_path / "copy"
    event = played(kind, path, run, seed=2)
    decided = [[n] for n in range(7, 0, -1)]
    event["team_decisions" if "team" in kind else "decisions"] = [{"kind": "lots", "order": decided}]
    path.write_text(json.dumps(event))
    status, _, err = run(
        "convert", path, copy, "--to", to, *flags(kind), "--tiebreaks", tiebreaks, "--lang", "en"
    )
    assert status == 0, err
    before = places(run, path, *flags(kind), "--tiebreaks", tiebreaks)
    assert (places(run, copy, *flags(kind)) != before) == ("other places" in err), err


def test_the_players_of_a_team_event_are_warned_of_other_places_too(run, tmp_path):
    path, copy = tmp_path / "event.json", tmp_path / "copy"
    played("team swiss", path, run, seed=5)
    err = run("convert", path, copy, "--to", "trf16", "--lang", "en")[2]
    assert places(run, copy) != places(run, path)
    assert "other places" in err


@pytest.mark.parametrize("kind", ["swiss", "team swiss"])
def test_the_library_finds_our_own_pairings_again(kind, run, tmp_path):
    played(kind, path := tmp_path / "event.json", run, seed=3)
    assert berger.check_pairings(path, teams="team" in kind)["differences"] == []
