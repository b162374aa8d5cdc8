import json
import os

import pytest

from berger import export
from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.formats.reading import read
from berger.report.language import language
from tests.export.events import with_player
from tests.notation import FIVE_WITH_A_FORFEIT, round_robin

CLICKED = round_robin("Ann 1-0 Bob", "Bob ½-½ Cyd", "Cyd 0-1 Ann")


@pytest.fixture
def saved(tmp_path):
    def save(event, name="event.json"):
        path = tmp_path / name
        path.write_text(json.dumps(to_document(event)))
        return path

    return save


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.json", b'{\n "format"'),
        ("a.TRF", b"012"),
        ("a.xlsx", b"PK"),
        ("a.csv", b"\xef\xbb\xbfNo."),
        ("a.htm", b"<!doctype"),
        ("a.md", b"Round robin"),
        ("a.txt", b"1. Dan"),
    ],
)
def test_the_format_follows_the_extension(cli, saved, tmp_path, name, start):
    run = cli("convert", saved(FIVE_WITH_A_FORFEIT), tmp_path / name)
    assert (run.status, run.out) == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("spelling", "name"), [("TRF-26", "trf26"), ("trf_16", "trf16"), (".md", "markdown")]
)
def test_spellings_of_a_format(spelling, name):
    assert export.format_named(spelling) == name


def test_options_apply_and_a_dash_is_standard_output(cli, saved):
    run = cli("convert", saved(FIVE_WITH_A_FORFEIT), "-", "--to", "trf-26", "--tiebreaks", "de,sb")
    assert (run.status, run.err.count("\n"), "For rating" in run.err) == (0, 1, True)
    assert "202 DE,SB\r\n" in run.out


def test_the_event_file_keeps_an_empty_name(cli, saved):
    event = with_player(CLICKED, 1, name="")
    assert read(cli("convert", saved(event), "-", "--to", "json").out.encode()).event == event


def test_the_event_file_keeps_control_codes_and_shows_none():
    event = with_player(CLICKED, 1, name="Ёж\x9b2J\x1b\n")
    content = export.write(event, "json", language("en")).content
    assert content.isascii()
    assert read(content).event == event


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["old.trf"], "--berger-order"), (["old.pdf"], "--to"), (["old.trf", "--to", "pdf"], "“pdf”")],
)
def test_a_refusal_is_one_message_and_changes_nothing(cli, saved, tmp_path, arguments, words):
    old = tmp_path / arguments[0]
    old.write_text("old")
    run = cli("convert", saved(CLICKED), old, *arguments[1:])
    assert (run.status, run.out, old.read_text()) == (2, "", "old")
    [message] = run.err.splitlines()
    assert words in message


def test_a_failure_to_write_leaves_the_old_file_whole(cli, saved, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    old = tmp_path / "old.csv"
    old.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert cli("convert", saved(CLICKED), old).status == 2
    assert old.read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["event.json", "old.csv"]


def test_bare_standings_never_replace_the_results(cli, saved):
    path = saved(CLICKED, "event.txt")
    assert cli("convert", path, path).status == 2
    assert read(path.read_bytes()).event == CLICKED


def test_the_berger_order_is_announced(cli, saved, tmp_path):
    run = cli("convert", saved(CLICKED), tmp_path / "a.trf", "--berger-order")
    assert run.status == 0
    assert "taken from the Berger tables" in run.err


def test_the_page_is_offered_the_order_without_a_word_of_flags():
    arguments = {"event": to_document(CLICKED), "format": "trf26", "lang": "ru"}
    [problem] = json.loads(handle("export.file", json.dumps(arguments))[0])["problems"]
    assert problem["code"] == "trf-needs-order"
    assert "--" not in problem["text"]
    answer, content = handle("export.file", json.dumps({**arguments, "bergerOrder": True}))
    assert json.loads(answer)["value"]["extension"] == "trf"
    assert len(read(content).event.games) == 3
