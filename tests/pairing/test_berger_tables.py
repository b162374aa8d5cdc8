from collections import Counter
from itertools import combinations

import pytest

from berger.model.problems import InputError
from berger.pairing.berger_tables import berger_table

FIELDS = range(3, 41)


def written(table):
    return [" ".join(f"{white}-{black}" for white, black in round_.boards) for round_ in table]


def colours(table, player):
    return "".join(
        "wb"[board.index(player)] for round_ in table for board in round_.boards if player in board
    )


def test_the_tables_are_those_of_annex_1():
    assert written(berger_table(4)) == ["1-4 2-3", "4-3 1-2", "2-4 3-1"]
    assert written(berger_table(6)) == [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ]
    assert written(berger_table(8)) == [
        "1-8 2-7 3-6 4-5",
        "8-5 6-4 7-3 1-2",
        "2-8 3-1 4-7 5-6",
        "8-6 7-5 1-4 2-3",
        "3-8 4-2 5-1 6-7",
        "8-7 1-6 2-5 3-4",
        "4-8 5-3 6-2 7-1",
    ]


def test_in_an_odd_field_the_opponent_of_the_missing_number_rests():
    table = berger_table(5)
    assert [round_.free for round_ in table] == [1, 4, 2, 5, 3]
    assert written(table)[0] == "2-5 3-4"


def test_a_double_round_robin_swaps_the_last_two_rounds_of_the_first_cycle():
    second_cycle = ["4-1 3-2", "3-4 2-1", "4-2 1-3"]
    assert written(berger_table(4, 2)) == ["1-4 2-3", "2-4 3-1", "4-3 1-2", *second_cycle]
    assert written(berger_table(4, 2, swapped=False)) == ["1-4 2-3", "4-3 1-2", "2-4 3-1", *second_cycle]


def test_two_players_take_turns_with_white():
    assert written(berger_table(2, 3)) == ["1-2", "2-1", "1-2"]


@pytest.mark.parametrize("players", FIELDS)
def test_every_pair_has_the_round_and_colours_of_the_closed_formula(players):
    size = players + players % 2
    expected = set()
    for low, high in combinations(range(1, players + 1), 2):
        total, low_is_white = (2 * low, low <= size // 2) if high == size else (low + high, (low + high) % 2)
        expected.add(((total - 2) % (size - 1) + 1, (low, high) if low_is_white else (high, low)))
    assert {(round_.number, board) for round_ in berger_table(players) for board in round_.boards} == expected


@pytest.mark.parametrize("players", FIELDS)
def test_everyone_meets_once_a_cycle_with_balanced_colours(players):
    everyone = list(range(1, players + 1))
    for cycles in range(1, 7 if players < 9 else 4):
        table = berger_table(players, cycles)
        met = Counter((round_.cycle, *sorted(board)) for round_ in table for board in round_.boards)
        assert met == Counter((c, *pair) for c in range(1, cycles + 1) for pair in combinations(everyone, 2))
        for round_ in table:
            assert sorted(filter(None, [round_.free, *sum(round_.boards, ())])) == everyone
        for player in everyone:
            sequence = colours(table, player)
            assert abs(sequence.count("w") - sequence.count("b")) == len(sequence) % 2
            assert "www" not in sequence
            assert "bbb" not in sequence


@pytest.mark.parametrize(
    ("players", "cycles", "code"),
    [
        (1, 1, "schedule-field"),
        (1001, 1, "schedule-field"),
        (4, 0, "schedule-cycles"),
        (1000, 3, "schedule-cycles"),
    ],
)
def test_an_impossible_size_is_refused(players, cycles, code):
    with pytest.raises(InputError) as refusal:
        berger_table(players, cycles)
    assert refusal.value.problems[0].code == code
