from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from berger.model.games import Game, PairTotal, Result
from berger.model.integrity import check_integrity
from berger.model.problems import InputError
from berger.model.regulations import Regulations, System
from berger.pairing.schedule import Layout, scheduled
from tests.pairing.events import field, played_through, with_newcomer, without


def finished(event):
    return {game for game in event.games if game.result is not Result.OPEN}


def last_round(event):
    return max(game.round for game in event.games)


def with_cycles(event, cycles):
    games = tuple(game for game in event.games if game.cycle <= cycles)
    return event._replace(games=games, regulations=event.regulations._replace(cycles=cycles))


def test_games_are_listed_by_round_and_board_with_white_first():
    games = scheduled(field(4)).event.games
    assert [(g.round, g.first, g.second) for g in games] == [
        *[(1, 1, 4), (1, 2, 3)],
        *[(2, 4, 3), (2, 1, 2)],
        *[(3, 2, 4), (3, 3, 1)],
    ]
    assert all(game.first_is_white for game in games)


@pytest.mark.parametrize(
    ("clicked", "turned"),
    [("1-0", "0-1"), ("+/-", "-/+"), ("1/2-0", "0-1/2"), ("-/-", "-/-"), ("annulled", "annulled")],
)
def test_a_clicked_result_is_turned_round_to_suit_the_colours(clicked, turned):
    event = field(4)._replace(games=(Game(1, 3, Result(clicked)),))
    assert finished(scheduled(event).event) == {Game(3, 1, Result(turned), 1, 3, True)}


def test_real_colours_stay_and_the_return_game_reverses_them():
    event = field(4, cycles=2)._replace(games=(Game(4, 1, Result.DRAW, first_is_white=True),))
    assert [game.pair for game in scheduled(event).event.games if {*game.pair} == {1, 4}] == [(4, 1), (1, 4)]


def test_a_newcomer_to_an_odd_field_takes_the_free_rounds():
    before = played_through(3, 11)
    after = scheduled(with_newcomer(before))
    assert (after.layout, after.moved, after.to_catch_up) == (Layout.BERGER, 0, 3)
    assert set(before.games) < set(after.event.games)
    assert [game.round for game in after.event.games if game.postponed] == [1, 2, 3]


def test_a_newcomer_to_an_even_field_has_the_rest_paired_anew():
    before = played_through(3, 10)
    after = scheduled(with_newcomer(before))
    assert after.layout is Layout.REDONE
    assert {game for game in after.event.games if game.round <= 3} == finished(before)
    assert last_round(after.event) <= 3 + 11


def boards(event, last):
    return [[game.pair for game in event.games if game.round == round_] for round_ in range(1, last + 1)]


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("size", [4, 5, 6, 8, 9, 14])
def test_late_entrants_leave_played_boards_alone_and_give_nobody_one_colour_four_times(size, cycles):
    for played in range(1, cycles * (size - 1) + 1, 1 + size // 9):
        before = event = played_through(played, size, cycles)
        for newcomer in (98, 99):
            event = scheduled(with_newcomer(event, newcomer)).event
            for old, new in zip(boards(before, played), boards(event, played), strict=True):
                assert new[: len(old)] == old
            for player in event.players:
                colours = "".join("wb"[g.second == player.id] for g in event.games if player.id in g.pair)
                assert "wwww" not in colours
                assert "bbbb" not in colours
                assert abs(colours.count("w") - colours.count("b")) <= (3 if cycles == 1 else 0)


@pytest.mark.parametrize(("round_", "stays_whole"), [(3, True), (5, False)])
def test_a_round_under_way_stays_whole_and_a_game_played_early_keeps_its_board(round_, stays_whole):
    before = played_through(2, 8)
    done = [game for game in before.games if game.round == round_][1]
    games = tuple(game._replace(result=Result.DRAW) if game == done else game for game in before.games)
    after = boards(scheduled(with_newcomer(before._replace(games=games))).event, round_)[-1]
    assert after[1] == done.pair
    assert (after == boards(before, round_)[-1]) == stays_whole


def test_removing_a_player_during_play_leaves_the_other_pairings():
    before = without(played_through(3, 10), 4)
    after = scheduled(before)
    assert (after.layout, after.event.games) == (Layout.KEPT, before.games)
    assert [player.number for player in after.event.players] == [*range(1, 10)]


def test_removing_a_player_before_play_gives_the_smaller_table():
    assert last_round(scheduled(without(played_through(0, 11), 4)).event) == 9


@pytest.mark.parametrize("size", [10, 11])
def test_a_replacement_needs_no_more_rounds(size):
    before = played_through(3, size)
    after = scheduled(with_newcomer(scheduled(without(before, 4)).event))
    assert (after.layout, last_round(after.event)) == (Layout.KEPT, last_round(before))


@pytest.mark.parametrize(("played", "swapped"), [(3, True), (5, False)])
def test_a_second_cycle_swaps_only_rounds_that_are_still_to_come(played, swapped):
    after = scheduled(with_cycles(played_through(played, 6), 2))
    assert (after.layout, after.event.draw.swapped) == (Layout.BERGER, swapped)


@settings(max_examples=60)
@given(st.integers(3, 12), st.integers(1, 3), st.integers(0, 14), st.lists(st.integers(0, 8), max_size=4))
def test_any_changes_keep_every_result_and_give_a_whole_schedule(size, cycles, played, changes):
    event = played_through(played, size, cycles)
    for step, change in enumerate(changes):
        if change < 4 or len(event.players) == 2:
            changed = with_newcomer(event, 100 + step)
        elif change < 7:
            changed = without(event, event.players[change % len(event.players)].id)
        else:
            changed = with_cycles(event, change - 6)
        event = scheduled(changed).event
        check_integrity(event)
        count = len(event.players)
        assert finished(event) == finished(changed)
        assert len(event.games) == event.regulations.cycles * count * (count - 1) // 2
        assert all(game.round and game.first_is_white for game in event.games)
        assert set(scheduled(event).event.games) == set(event.games)


def test_a_swiss_and_a_table_of_totals_are_refused():
    swiss = field(4)._replace(regulations=Regulations(System.SWISS))
    totals = field(4, 2)._replace(totals=(PairTotal(1, 2, 2, (Fraction(1), Fraction(1))),))
    inferred = field(30)._replace(games=(Game(1, 2, Result.DRAW),))
    for event, code in [(swiss, "schedule-swiss"), (inferred, "schedule-swiss"), (totals, "schedule-totals")]:
        with pytest.raises(InputError) as refusal:
            scheduled(event)
        assert refusal.value.problems[0].code == code
