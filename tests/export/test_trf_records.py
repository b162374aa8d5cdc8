"""A TRF that is read and written again keeps the records that the standings do not need."""

import pytest

from berger import export
from berger.report.language import language
from berger.report.problems import word_all
from tests.export.events import with_player
from tests.formats.support import codes, opened, refusal
from tests.formats.test_trf import four, player

HEAD = [
    "012 Cup",
    "022 Lyon",
    "032 FRA",
    "042 2026/04/11",
    "052 2026/04/18",
    "102 Ida Marsh",
    "112 Tom Reed",
    "112 Eva Stone",
    "132" + " " * 88 + "26/04/11  26/04/11  26/04/18",
    "182 A pairing program",
    "192 FIDE_DUTCH",
    "222 5400+30",
]
NATIONAL = [
    f"FRA    1 w mf {'Ann, née Lee':33} 1620 IDF      A12345 2001/02/03",
    f"FRA    2      {'':33} 1410",
]


def converted(event, format_="trf26"):
    made = export.write(event, format_, language("en"))
    return made.content.decode().split("\r\n"), word_all(made.warnings, language("en"))


def source(*lines):
    return "".join(f"{line}\n" for line in lines) + four()


def test_the_records_come_back_as_they_were():
    kept = [*HEAD, "172 FRA NIDOF", *NATIONAL]
    lines, warnings = converted(opened(source(*kept)).event)
    assert set(kept) <= set(lines)
    assert not any(line.startswith("122") for line in lines)
    assert [line[48:52] for line in lines if line.startswith("001")] == ["1500"] * 4
    assert warnings == ["The file serves for standings. For rating, FIDE also needs FIDE IDs (missing: 4)."]


def test_a_time_control_in_words_and_in_code_are_two_records():
    lines, _ = converted(opened(source("122 90 min", "222 5400")).event)
    assert {"122 90 min", "222 5400"} < set(lines)


@pytest.mark.parametrize(
    ("method", "ratings"),
    [
        ("FIDE", [1500, 1500, 1500]),
        ("NRO", [1620, 1410, None]),
        ("FIDON", [1500, 1500, 1500]),
        ("NIDOF", [1620, 1410, 1500]),
        ("HBFN", [1620, 1500, 1500]),
        ("LBFN", [1500, 1410, 1500]),
    ],
)
def test_172_chooses_the_rating_and_an_edited_one_reads_back(method, ratings):
    event = opened(source(f"172 FRA {method}", *NATIONAL)).event
    assert [each.rating for each in event.players[:3]] == ratings
    for rating in (1000, 2000, None):
        edited = with_player(with_player(event, 1, rating=rating), 3, rating=rating)
        for format_ in ("trf26", "trf16"):
            back = opened("\n".join(converted(edited, format_)[0])).event
            assert [each.rating for each in back.players[:3]] == [rating, ratings[1], rating]


def test_national_lines_that_cannot_be_followed_are_named():
    assert "172 FRA BEST" in refusal(source("172 FRA BEST"))
    assert "line 2" in refusal(source("172 FRA NRO", "FRA    9      Eve"))
    assert codes(opened(source("172 FRA OTHER"))) == ["trf-national-other"]
    assert codes(opened(source(*NATIONAL, "GER    1      Ann", "DDD SSSS sTTT"))) == ["trf-national-ignored"]


def test_a_national_name_padded_by_bytes():
    line = "RUS    1      " + "Иванова Анна".encode().ljust(33).decode() + " 1777"
    assert opened(source("172 RUS NRO", line)).event.players[0].rating == 1777


@pytest.mark.parametrize(
    ("stated", "system", "written"),
    [
        ("FIDE_DUTCH_2026_BAKU", "swiss", "FIDE_DUTCH_2026_BAKU"),
        ("", "swiss", "CUSTOM_SWISS"),
        ("FIDE_ROUNDROBIN", "swiss", "CUSTOM_SWISS"),
        ("FIDE_DUTCH", "round-robin", "CUSTOM_ROUNDROBIN"),
    ],
)
def test_a_stated_type_is_kept_while_it_is_true(cli, tmp_path, stated, system, written):
    (tmp_path / "in.trf").write_text(source(f"192 {stated}"))
    cli("convert", tmp_path / "in.trf", tmp_path / "out.trf", "--system", system)
    assert f"192 {written}" in (tmp_path / "out.trf").read_text().splitlines()


def test_what_a_rating_report_lacks_is_named_until_nothing_is():
    [warning] = converted(opened(four()).event)[1]
    assert all(f"({code})" in warning for code in ("012", "022", "032", "042", "052", "102", "132"))
    event = opened(source(*HEAD)).event
    numbered = tuple(each._replace(fide_id=f"60{each.id}") for each in event.players)
    assert converted(event._replace(players=numbered))[1] == []


def test_round_dates_are_given_by_a_flag_or_follow_from_an_event_of_one_day(cli, tmp_path):
    file, out = tmp_path / "in.trf", tmp_path / "out.trf"
    file.write_text(source("042 2026/04/11", "052 11.04.2026"))
    cli("convert", file, out)
    assert opened(out.read_bytes()).event.info.round_dates == ("2026/04/11",) * 3
    cli("convert", file, out, "--round-dates", "1.5.2026,,2026-05-08")
    assert opened(out.read_bytes()).event.info.round_dates == ("2026/05/01", "", "2026/05/08")
    assert "“1.5” is not a date" in cli("convert", file, out, "--round-dates", "1.5").err


@pytest.mark.parametrize(("title", "written"), [("mf", "WIM"), ("g", " GM"), ("wfm", "WFM"), ("II", "   ")])
def test_only_fides_eight_titles_are_written(title, written):
    lines, _ = converted(with_player(opened(four()).event, 1, title=title))
    assert next(line for line in lines if line.startswith("001"))[10:13] == written


@pytest.mark.parametrize(
    ("record", "win", "bye"),
    [("XXS W=3 D=1", 3, 1), ("XXS PAB=2 W=3", 3, 2), ("XXS WW=5 BW=4 W=2", 2, 1), ("XXS W=2\nXXS W=3", 3, 1)],
)
def test_in_xxs_a_later_key_wins_and_the_bye_is_one_point_unless_given(record, win, bye):
    scoring = opened(f"{record}\n" + player(1, "Ann", "", "0000 - U")).event.regulations.scoring
    assert (scoring.win, scoring.pairing_bye) == (win, bye)
