import io
import json
import subprocess
import sys
from random import Random

import pytest

from berger.bridge import handle
from berger.formats.reading import read
from berger.model.problems import InputError
from berger.ranking import rank
from berger.report.language import language
from berger.report.problems import word_all
from scripts import fuzz
from tests.formats.support import SAMPLES, codes, names, opened, refusal

MEGABYTE = 2**20
WITH_GAMES = sorted(path.name for path in SAMPLES.iterdir() if path.name != "names.txt")


class Pipe(io.RawIOBase):
    """Cannot seek, and gives a little at a time."""

    def __init__(self, data, step=1000):
        self.source, self.step = io.BytesIO(data), step

    def read(self, size):
        return self.source.read(min(size, self.step))


@pytest.mark.parametrize("name", WITH_GAMES)
def test_every_sample_is_the_same_event_from_bytes_or_a_pipe(name):
    data = (SAMPLES / name).read_bytes()
    reading = opened(data)
    ranking = rank(reading.event)
    by_name = sorted(reading.event.players, key=lambda player: player.name)
    assert [ranking.score(player.id) for player in by_name] == [2.5, 1.5, 0.5, 1.5]
    assert by_name[0].name in ("Зотов Артём", "Arvélo, Niña")
    assert codes(reading) == ["encoding-guessed"] * ("-cp" in name)
    assert read(Pipe(data)) == reading


RUSSIAN = [
    ("Иванов Пётр", "Ли Ян"),
    ("ЮДИН", "КИМ"),
    ("петров", "сидоров"),
    ("Аня", "Оля"),
    ("Петров А.", "Ёж Б."),
]
WESTERN = [("Müller", "Groß"), ("Éric", "François"), ("Åse Sørbø", "Núñez"), ("René", "Bob"), ("Ann", "Bob")]


@pytest.mark.parametrize(
    ("encoding", "pair"),
    [
        *(
            (encoding, pair)
            for encoding in ("cp1251", "cp866", "utf-16", "utf-16-be", "utf-8-sig")
            for pair in RUSSIAN
        ),
        *(("cp1252", pair) for pair in WESTERN),
    ],
)
def test_two_names_are_read_right_or_else_a_named_encoding_is_asked_for_and_puts_them_right(encoding, pair):
    draw = "½" if encoding == "cp1252" else "="
    data = f"Name;1;2\n{pair[0]};x;{draw}\n{pair[1]};{draw};x".encode(encoding)
    assert tuple(names(opened(data, encoding=encoding))) == pair
    if (encoding, pair[0]) in {("cp1252", "Åse Sørbø"), ("utf-16-be", "Петров А.")}:
        with pytest.raises(InputError) as caught:
            read(data)
        assert "--encoding" in word_all(caught.value.problems, language("en"), hints=True)[-1]
        return
    reading = opened(data)
    assert reading.encoding_guessed == ("encoding-guessed" in codes(reading)) == encoding.startswith("cp")
    assert tuple(names(reading)) == pair or (encoding, pair[0]) == ("cp1251", "ЮДИН")


def test_plain_ascii_is_no_guess():
    assert codes(opened("Ann - Bob 1:0")) == []


def test_a_named_encoding_does_not_load_the_detector():
    code = "import sys, berger\nberger.read(b'A - B 1:0', encoding='utf-8')\nprint('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


def test_a_named_encoding_is_used_or_refused():
    data = "Šimon\nŁukasz".encode("cp1250")
    assert names(opened(data, encoding="Windows-1250")) == ["Šimon", "Łukasz"]
    assert "not in the encoding utf-8" in refusal(data, encoding="utf8")
    for unknown in ("klingon", "base64", "idna", "", "a\0"):
        assert "is not a known encoding" in refusal(data, encoding=unknown)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \n", "the file is empty"),
        (b"%PDF-1.7", "This is a PDF file"),
        (bytes(range(256)) * 4, "No results were found"),
        (b'{"format": "berger-event",\n', "line 2: The event file is damaged"),
        (b'{"a":' * 50_000, "The event file is damaged"),
        (b'{"a": 1}', "not a Berger event file"),
        (b"012 Cup\n022 Here", "The TRF has no players"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_what_cannot_be_read_says_why_and_names_the_file(data, message):
    assert refusal(data, file="in.txt").startswith("in.txt")
    assert message in refusal(data)


def test_the_limits_on_size(tmp_path):
    with pytest.raises(InputError) as caught:
        read(Pipe(b"a" * (20 * MEGABYTE + 1), MEGABYTE))
    assert caught.value.problems[0].facts == {"limit": 20}
    with (tmp_path / "huge.pgn").open("w+b") as file:
        file.write(b'[Event "Cup"]\n')
        file.truncate(200 * MEGABYTE + 1)
        file.seek(0)
        with pytest.raises(InputError) as caught:
            read(file)
        assert (caught.value.problems[0].facts, file.tell() < MEGABYTE) == ({"limit": 200}, True)


def test_our_own_event_file_may_be_larger_than_other_text():
    data = (SAMPLES / "event.json").read_bytes()
    assert read(data + b" " * 20 * MEGABYTE, encoding="utf-8").event == read(data).event


def test_the_limits_on_players():
    lines = "".join(f"001 {number:4}      Player\n" for number in range(1, 1002))
    assert "1001 players, and the limit is 1000" in refusal(f"192 BERGER_ROUNDROBIN\n{lines}")
    games = "".join(f"A{number},B{number},1-0\n" for number in range(5000))
    assert "10000 players, and the limit is 9999" in refusal(f"white,black,result\n{games}")


def test_a_long_pgn_reports_progress():
    shares = []
    read((SAMPLES / "games.pgn").read_bytes().replace(b"e5", b"e5" + b" " * 500_000), progress=shares.append)
    assert (shares == sorted(shares), len(shares) > 2, shares[-1]) == (True, True, 1)


def preview(data, **arguments):
    return json.loads(handle("reading.read", json.dumps({"lang": "en", **arguments}), data)[0])["value"]


def test_the_page_chooses_among_the_events_of_a_backup():
    document = json.loads((SAMPLES / "event.json").read_bytes())
    events = [{**document, "info": {"name": "Cup"}}] * 2
    backup = json.dumps({"format": "berger-backup", "version": 1, "events": events}).encode()
    assert preview(backup) == {"events": ["Cup", "Cup #2"], "preview": None}
    assert preview(backup, event="Cup #2")["preview"]["event"]["games"] == document["games"]


def test_a_line_that_is_read_with_a_warning_is_marked():
    shown = preview("Ann - Bob 1-0\nBob - Cyd 1:0 ч\nCyd - Ann 0-1\n".encode())["preview"]
    assert [row["fate"] for row in shown["source"]["tables"][0]["rows"]] == ["used", "warned", "used"]


def test_the_page_is_offered_merges_and_told_of_a_guess_and_of_wrong_totals():
    data = "Фёдоров — Ким 1:0\nФёдоров — Ли 1:0\nФедоров — Юдин 0:1".encode("cp1251")
    first = preview(data)["preview"]
    assert first["encoding"] == {"code": "cp1251", "name": "Cyrillic (Windows-1251)", "guessed": True}
    assert [(merge["keep"], merge["drop"]) for merge in first["nearSpellings"]] == [("Фёдоров", "Федоров")]
    assert len(preview(data, merges=first["nearSpellings"])["preview"]["event"]["players"]) == 4
    [warning] = preview(b"Name,1,2,Points\nAnn,x,1,1\nBob,0,x,1")["preview"]["warnings"]
    assert "Bob" in warning["text"]


@pytest.mark.parametrize("parser", fuzz.PARSERS)
def test_damaged_samples_are_read_or_refused_with_our_own_error(parser):
    rng, samples = Random(1), fuzz.samples_of(parser)
    assert {fuzz.outcome_of(fuzz.damaged(rng.choice(samples), rng)) for _ in range(100)} == {
        "read",
        "refused",
    }
