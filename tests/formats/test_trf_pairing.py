from fractions import Fraction

import pytest

from berger.export import write
from berger.formats.reading import read
from berger.model.games import Bye, Outcome
from berger.model.problems import InputError
from berger.model.regulations import Scoring
from berger.model.swiss import Apart, Swiss, VirtualPoints
from berger.report.language import language

ONE, HALF = Fraction(1), Fraction(1, 2)


def line(number, points="", *rounds):
    return f"001 {number:4}      {f'Name{number}':66}{points:>4} {number:4}" + "".join(
        f"{r:>10}" for r in rounds
    )


def swiss(*records, players=None):
    lines = ["092 Swiss", "142 5", *records, *(players or [line(number) for number in (1, 2, 5, 9)])]
    return read("\n".join(lines).encode()).event


def written(event, format="trf26"):
    return write(event, format, language("en")).content.decode().splitlines()


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("152 B", Swiss(first_colour="black")),
        ("XXC rank white1", Swiss(first_colour="white")),
        ("192 FIDE_DUTCH_2026_BAKU", Swiss(baku=True)),
        ("250       1.0 001 002 0001 0005", Swiss(virtual_points=(VirtualPoints(ONE, 1, 2, (1, 2, 5)),))),
        ("250  0.0  0.5   3        2", Swiss(virtual_points=(VirtualPoints(HALF, 3, 3, (2,)),))),
        ("250 0,5 3 4 1 2", Swiss(virtual_points=(VirtualPoints(HALF, 3, 4, (1, 2)),))),
        ("XXA    2  0.0  0.5", Swiss(virtual_points=(VirtualPoints(HALF, 2, 2, (2,)),))),
        ("260 002 004 0001 0009", Swiss(apart=(Apart((1, 9), first_round=2, last_round=4),))),
        ("260   2        1    9", Swiss(apart=(Apart((1, 9), first_round=2, last_round=2),))),
        ("XXP 1 9", Swiss(apart=(Apart((1, 9)),))),
        ("260", None),
    ],
)
def test_a_record_is_read(record, expected):
    assert swiss(record).swiss == expected


@pytest.mark.parametrize(
    "record", ["260 001 005 0001 0003", "260 4 2 1 2", "250 x 1 2 1 2", "XXA    1  one", "XXZ 7"]
)
def test_a_faulty_record_is_refused_by_its_line(record):
    with pytest.raises(InputError) as error:
        swiss(record)
    assert (error.value.problems[0].code, error.value.problems[0].line) == ("trf-bad-record", 3)


def test_xxz_keeps_players_out_of_the_next_round():
    assert swiss("XXZ 5").byes == (Bye(5, Outcome.ZERO_BYE, 1),)


def test_only_x_marks_a_game_as_postponed():
    event = swiss(
        players=[line(1, "", "2 w X"), line(2, "", "1 b X"), line(3, "", "4 w ?"), line(4, "", "3 b ?")]
    )
    assert [game.postponed for game in event.games] == [True, False]


def test_a_bye_that_the_total_does_not_count_yet_is_still_worth_a_win():
    players = [line(1, "1.0", "2 w 1", "3 b  "), line(2, "0.0", "1 b 0", "0000 - U")]
    assert swiss(players=[*players, line(3, "0.5", "0000 - H", "1 w  ")]).regulations.scoring == Scoring()


def test_the_records_follow_the_start_numbers_when_their_gaps_close():
    event = swiss("152 B", "192 FIDE_DUTCH_BAKU", "260 001 002 0002 0009", "240 H 001 0005")
    assert [record for record in written(event) if record[:3] in ("152", "192", "240", "250", "260")] == [
        "192 FIDE_DUTCH_BAKU",
        "152 B",
        "240 H 001 0003",
        "250       1.0 001 002 0001 0002",
        "250       0.5 003 003 0001 0002",
        "260 001 002 0002 0004",
    ]
    assert [record for record in written(event, "trf16") if record.startswith("XX")] == [
        "XXR 5",
        "XXC black1",
        "XXA    1  1.0  1.0  0.5",
        "XXA    2  1.0  1.0  0.5",
        "XXP 0002 0004",
    ]
