from collections import Counter
from itertools import combinations

import pytest

from berger.model.problems import InputError
from berger.model.regulations import Draw
from berger.pairing import varma
from berger.pairing.berger_tables import berger_table
from berger.pairing.draw import drawn
from berger.pairing.schedule import scheduled
from tests.pairing.events import field


def order(event, draw):
    return [player.id for player in drawn(event, draw)[0].players]


def with_values(key, values, cycles=1):
    event = field(len(values), cycles)
    players = (player._replace(**{key: value}) for player, value in zip(event.players, values, strict=True))
    return event._replace(players=tuple(players))


def late_meetings(event):
    games, club = scheduled(event).event.games, {player.id: player.club for player in event.players}
    return [g for g in games if g.round > games[-1].round - 3 and club[g.first] == club[g.second] != ""]


def test_a_printed_seed_gives_the_same_numbers_in_every_release():
    # random.Random(1).random() begins 0.134, 0.847, 0.764, 0.255, 0.495
    assert order(field(5), Draw("lots", 1)) == [1, 4, 5, 3, 2]


def test_a_new_draw_records_its_seed_and_can_be_repeated_from_the_drawn_order():
    event, _ = drawn(field(11), Draw("lots"))
    assert drawn(event, event.draw)[0] == event


def test_lots_favour_no_order():
    counts = Counter(tuple(order(field(3), Draw("lots", seed))) for seed in range(1200))
    assert len(counts) == 6
    assert all(160 < count < 240 for count in counts.values())


def test_by_rating_the_unrated_come_last():
    assert order(with_values("rating", [None, 1500, 1800, 1500]), Draw("rating")) == [3, 2, 4, 1]


def test_by_hand_the_given_numbers_count():
    assert order(with_values("number", [7, None, 2]), Draw("hand")) == [3, 1, 2]


@pytest.mark.parametrize("players", varma.FIELDS)
def test_no_two_numbers_of_a_varma_set_meet_in_the_last_three_rounds(players):
    sets = varma.varma_sets(players)
    late = {frozenset(board) for round_ in berger_table(players)[-3:] for board in round_.boards}
    assert sorted(number for numbers in sets for number in numbers) == [*range(1, players + 1)]
    assert not late & {frozenset(pair) for numbers in sets for pair in combinations(numbers, 2)}


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("clubs", ["AAAABBBCCDD", "AAABBCCDDEE", "AAABBB   ", "AAAABBBCCCDD"])
def test_varma_keeps_clubs_apart_whenever_the_sets_allow(clubs, cycles):
    event = with_values("club", [club.strip() for club in clubs], cycles)
    for seed in range(25):
        assert late_meetings(drawn(event, Draw("varma", seed))[0]) == []


def test_varma_says_that_it_corrects_the_row_for_12_players():
    _, warnings = drawn(with_values("federation", "AABBCCDDEEFF"), Draw("varma", 1, apart="federation"))
    assert [warning.code for warning in warnings] == ["draw-varma-corrected"]


def test_a_club_too_big_for_a_set_has_its_late_games_listed():
    event, (warning,) = drawn(with_values("club", "AAAAAAABBC"), Draw("varma", 1))
    assert len(warning.facts["games"]) == len(late_meetings(event)) > 0


@pytest.mark.parametrize(
    ("size", "method", "code"),
    [(8, "varma", "draw-varma-field"), (10, "varma", "draw-no-club"), (10, "rating", "draw-no-ratings")],
)
def test_a_draw_without_its_data_is_refused(size, method, code):
    with pytest.raises(InputError) as refusal:
        drawn(field(size), Draw(method))
    assert refusal.value.problems[0].code == code
