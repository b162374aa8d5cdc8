import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from berger.formats.event_file import to_document
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import round_robin

EXAMPLE = Path(__file__).parents[2] / "examples" / "example.csv"


@pytest.fixture
def saved(tmp_path):
    def save(event):
        path = tmp_path / "event.json"
        path.write_text(json.dumps(to_document(event)))
        return path

    return save


def test_the_example(cli):
    rows = cli("standings", EXAMPLE, "--format", "json").json["standings"]
    assert [row["points"] for row in rows] == [4, 2.5, 2.5, 2.5, 2, 1.5]
    assert [row["tiebreaks"]["SB"] for row in rows] == [9, 6.5, 5.25, 4.75, 4, 4.5]


def test_explain_adds_the_working(cli):
    assert "7 + ½ × 4 = 9" in cli("standings", EXAMPLE, "--explain").out


def test_the_table_lines_up_and_names_its_basis(cli):
    lines = cli("standings", EXAMPLE, "--lang", "ru").out.splitlines()
    assert "Круговой турнир" in lines[0]
    assert "2026" in lines[0]
    assert len({len(line) for line in lines[-7:]}) == 1


def test_json_keys_are_the_codes_as_asked_for(cli, saved):
    answer = cli("standings", saved(FIVE), "--format", "json", "--tiebreaks", "de,sb-c1,ge").json
    assert answer["standings"][0] == {
        "rank": 1,
        "name": "Dan",
        "points": 2.5,
        "tiebreaks": {"DE": None, "SB-C1": 3.75, "GE": 4},
    }


def test_shared_ranks_and_a_struck_out_player(cli, saved):
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob ½-½ Cyd", "Dan 1-0 Ann")
    rows = cli("standings", saved(event), "--format", "json", "--withdrawn", "dan").json["standings"]
    assert [row["rank"] for row in rows] == [1, 2, 2, None]


def test_a_flag_beats_the_file_and_the_file_beats_the_default(cli, saved):
    path = saved(FIVE._replace(regulations=FIVE.regulations._replace(tiebreaks=("TPN",), rules="2024")))
    assert cli("standings", path, "--format", "json").json["standings"][0]["name"] == "Ann"
    answer = cli("standings", path, "--format", "json", "--tiebreaks", "SB").json
    assert (answer["standings"][0]["name"], answer["rules"]) == ("Dan", "2024")


def test_lots_settle_a_shared_place(cli, saved):
    rows = cli(
        "standings", saved(round_robin("Ann ½-½ Bob")), "--format", "json", "--lots", "Bob > Ann"
    ).json["standings"]
    assert [(row["rank"], row["name"]) for row in rows] == [(1, "Bob"), (2, "Ann")]


def test_csv_has_decimals(cli):
    rows = list(csv.reader(io.StringIO(cli("standings", EXAMPLE, "--format", "csv").out)))
    assert rows[3][:4] == ["3", "Дарья Белова", "2.5", "5.25"]


@pytest.mark.parametrize("format_", ["text", "json", "csv", "markdown", "html"])
@pytest.mark.parametrize("command", [["standings", "--explain"], ["explain", "Bob"]])
def test_a_name_stays_text_in_every_format(cli, saved, command, format_):
    event = FIVE._replace(players=(FIVE.players[0]._replace(name="<b>\x1b[2J\x9b"), *FIVE.players[1:]))
    run = cli(command[0], saved(event), command[1], "--tiebreaks", "DE,SB", "--format", format_)
    assert run.status == 0
    assert "2026" in run.out
    assert not {"\x1b", "\x9b"} & set(run.out)
    assert format_ not in ("markdown", "html") or "<b>" not in run.out


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        (["standings", "missing.trf"], "missing.trf"),
        (["standings", EXAMPLE.parent], "examples"),
        (["standings", EXAMPLE, "--tiebreaks", "XYZ"], "XYZ"),
        (["standings", EXAMPLE, "--tiebreaks", "BH"], "--system swiss"),
        (["standings", EXAMPLE, "--tiebreaks", "BWG"], "colours"),
        (["standings", EXAMPLE, "--rules", "2023"], "2023"),
        (["standings", EXAMPLE, "--scoring", "3,1"], "3,1"),
        (["standings", EXAMPLE, "--withdrawn", "Nobody"], "Nobody"),
        (["standings", EXAMPLE, "--after-round", "2"], "round"),
        (["explain", EXAMPLE, "Орлов", "Никита"], "Никита Орлов"),
        (["standings", "--lang", "ru"], "не хватает аргументов"),
        (["rank"], "rank"),
        ([], "standings"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, arguments, mention):
    run = cli(*arguments)
    assert (run.status, run.out) == (2, "")
    assert mention in run.err


def test_two_players_are_compared_in_one_sentence(cli):
    sentence = (
        "Олег Тарасов и Дарья Белова набрали по 2½ очка; "
        "места определены по коэффициенту Бергера: 6½ против 5¼."
    )
    assert sentence in cli("explain", EXAMPLE, "Белова", "Тарасов", "--lang", "ru").out


def test_the_language_follows_the_locale(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "Место" in cli("standings", EXAMPLE).out


def test_standard_input_in_a_process_of_its_own():
    command = [sys.executable, "-m", "berger", "standings", "-", "--format", "json"]
    done = subprocess.run(command, input=EXAMPLE.read_bytes(), capture_output=True, check=True)
    assert json.loads(done.stdout)["standings"][0]["name"] == "Павел Григорьев"


def test_the_language_may_come_first_with_an_equals_sign(cli):
    assert "Место" in cli("--lang=ru", "standings", EXAMPLE).out


def test_a_closed_standard_input_is_refused_as_empty(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert cli("standings", "-")[:2] == (2, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gives_a_message_and_not_the_status_of_a_difference():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "berger", "check", EXAMPLE, "--lang", "en"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert run.returncode == 2
    assert run.stderr.startswith("The output cannot be written")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a shell and a device that is always full")
@pytest.mark.parametrize(("redirection", "rows"), [("2>&-", 7), ("2>/dev/full", 7), (">&-", 0)])
def test_a_stream_that_is_closed_or_full_does_not_spoil_the_other(redirection, rows):
    warned = [EXAMPLE.with_name("swiss.trf"), "--rules", "2024", "--format", "csv"]
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "berger", "standings", *warned]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, len(run.stdout.splitlines()[1:])) == (0, rows)


def test_a_read_only_file_is_not_replaced(cli, tmp_path):
    target = tmp_path / "signed.csv"
    target.write_text("old")
    target.chmod(0o444)
    if os.access(target, os.W_OK):
        pytest.skip("this user may write any file")
    assert cli("convert", EXAMPLE, target).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_missing_folder_does_not_become_a_file(cli, tmp_path):
    assert cli("convert", EXAMPLE, f"{tmp_path}/reports/", "--to", "csv").status == 2
    assert not any(tmp_path.iterdir())


def test_two_players_of_a_swiss_are_shown_what_an_unplayed_round_counted_as(cli):
    out = cli("explain", EXAMPLE.with_name("swiss.trf"), "Brook", "Casey").out
    assert "capped at a draw in every round (article 16.4); left out by article 16.5" in out


def test_csv_gives_direct_encounter_as_the_place_in_the_tie_and_text_as_points(cli, saved):
    arguments = ("standings", saved(FIVE), "--tiebreaks", "DE,SB")
    _, *rows = csv.reader(io.StringIO(cli(*arguments, "--format", "csv").out))
    assert [row[3] for row in rows] == ["1", "2", "3", "", ""]
    assert [line.split()[3] for line in cli(*arguments).out.splitlines()[-5:]] == ["1½", "1", "½", "—", "—"]
