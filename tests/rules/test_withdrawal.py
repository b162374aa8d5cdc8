from itertools import product

import pytest

from berger.model.event import Event, Player, Stated, StatedRow
from berger.model.games import Bye, Game, Outcome, Result
from berger.model.regulations import Regulations, System
from berger.pairing.berger_tables import berger_table
from berger.ranking.cautions import cautions
from berger.rules.withdrawal import departure, forfeits
from tests.export.events import with_player
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import HALF, SWISS_OF_EIGHT, by_round, figures, order, ranked, round_robin


def eve_leaves_after(last, *, listed=True):
    later = [game for game in FIVE.games if 5 in game.pair and game.round > last]
    opened = [game._replace(result=Result.OPEN) for game in later if listed]
    return FIVE._replace(games=(*(game for game in FIVE.games if game not in later), *opened))


def points(ranking):
    return [ranking.score(player) for player in ranking.table.players]


def test_6_6_under_half_nothing_by_or_against_the_player_counts():
    ranking = ranked(eve_leaves_after(1), withdrawn=["Eve"])
    assert points(ranking) == [1.5] * 4
    assert 5 not in ranking.places
    assert not ranking.table.provisional


def test_6_6_at_exactly_half_the_other_games_are_forfeited():
    for listed in (True, False):
        assert points(ranked(eve_leaves_after(2, listed=listed), withdrawn=["Eve"])) == [
            2.5,
            2.5,
            2,
            2.5,
            0.5,
        ]


def test_6_6_two_absent_players_both_forfeit_their_game():
    event = round_robin("Ann 1-0 Cyd", "Bob 1-0 Cyd")
    assert points(ranked(event, withdrawn=["Ann", "Bob"])) == [1, 0, 1]


def test_a_forfeit_win_is_a_completed_game():
    assert order(round_robin("Ann +/- Bob", "Bob 1-0 Cyd"), withdrawn=["Ann"]) == "Ann=Bob=Cyd"


def test_the_koya_threshold_falls_with_the_field():
    assert figures(eve_leaves_after(1), "KS", withdrawn=["Eve"]) == [1.5, 1.5, 1.5, 1.5, None]


def test_an_unlisted_forfeit_takes_the_one_round_in_which_both_are_free():
    event = by_round(
        "round-robin", "Ann 0 4w1 2w1 3b1", "Bob 0 3w1 1b0 .", "Cyd 0 2b0 4b0 1w0", "Dan 0 1b0 3w1 ."
    )
    assert figures(event, "PS", withdrawn=["Dan"])[1] == 1 + 1 + 2


def test_before_the_withdrawal_the_player_is_in_the_table():
    assert 5 in ranked(eve_leaves_after(1), withdrawn=["Eve"], after_round=1).places
    assert 5 not in ranked(eve_leaves_after(1), withdrawn=["Eve"], after_round=2).places


def test_later_forfeits_do_not_count_in_an_earlier_round():
    assert points(ranked(eve_leaves_after(2), withdrawn=["Eve"], after_round=3)) == [1.5, 1, 2, 1, 0.5]


def test_in_a_swiss_all_results_stand():
    assert ranked(SWISS_OF_EIGHT, withdrawn=["Hal"]).places == ranked(SWISS_OF_EIGHT).places


def test_forfeits_alone_strike_nobody_out_but_warn():
    event = round_robin(
        "Ann 1-0 Dan", "Bob +/- Dan", "Cyd +/- Dan", "Ann 1-0 Bob", "Bob 1-0 Cyd", "Cyd 1-0 Ann"
    )
    ranking = ranked(event)
    assert len(ranking.places) == 4
    assert [(warning.code, warning.players) for warning in cautions(ranking)] == [
        ("may-have-withdrawn", ("Dan",))
    ]


def everyone_draws(players, leave_after, *, listed=False, cycles=1):
    """By the Berger table. An unlisted missed game is a zero-point bye for both, as a TRF writes it."""
    games, byes = [], []
    for number, cycle, boards, _ in berger_table(players, cycles):
        for pair in boards:
            is_played = all(number <= leave_after.get(player, number) for player in pair)
            if is_played or listed:
                games.append(Game(*pair, Result.DRAW if is_played else Result.OPEN, cycle, number, True))
            else:
                byes += [Bye(player, Outcome.ZERO_BYE, number) for player in pair]
    field = tuple(Player(n, f"P{n}", n, withdrawn=n in leave_after) for n in range(1, players + 1))
    return Event(field, tuple(games), Regulations(System.ROUND_ROBIN, cycles=cycles), byes=tuple(byes))


@pytest.mark.parametrize("listed", [True, False])
def test_of_two_who_left_the_one_who_played_on_keeps_the_forfeit_win(listed):
    # 4 was due to meet 10 in round 7, and drew round 8 before leaving too.
    ranking = ranked(everyone_draws(10, {10: 5, 4: 8}, listed=listed))
    assert (ranking.score(4), ranking.score(10)) == (7 * HALF + 1, 5 * HALF)


def test_that_forfeit_win_is_a_completed_game():
    # 2 draws rounds 1, 2 and 4 of 7, and round 3 was against 8.
    event = everyone_draws(8, {8: 1, 2: 4}, listed=True)
    assert departure(event, 2).completed == 4
    assert ranked(event).table.struck == (8,)


def test_a_missed_game_written_as_two_byes_is_forfeited_in_its_round():
    event = everyone_draws(6, {6: 3})  # 5 was due to meet 6 in round 4, and 3 in round 5
    assert points(ranked(event, after_round=4)) == [2, 2, 2, 2, 2.5, 1.5]
    assert figures(event, "PS")[4] == 0.5 + 1 + 1.5 + 2.5 + 3


def test_an_unlisted_forfeit_of_a_round_to_come_does_not_count_after_this_one():
    event = everyone_draws(6, {6: 3})
    event = event._replace(games=tuple(game for game in event.games if game.round <= 4), byes=())
    assert points(ranked(event, after_round=4)) == [2, 2, 2, 2, 2.5, 1.5]


@pytest.mark.parametrize(("players", "cycles"), [(4, 2), (5, 1), (6, 1), (7, 1), (8, 1), (5, 2)])
def test_a_forfeit_never_gets_a_round_that_is_not_its_own(players, cycles):
    rounds = len(berger_table(players, cycles))
    for leaver, last, so_far in product(range(1, players + 1), range(rounds), range(1, rounds + 1)):
        true = {
            (frozenset(game.pair), game.cycle): game.round
            for game in everyone_draws(players, {}, cycles=cycles).games
        }
        event = everyone_draws(players, {leaver: last}, cycles=cycles)
        event = event._replace(games=tuple(game for game in event.games if game.round <= so_far))
        for game in forfeits(event):
            assert game.round in (None, true[frozenset(game.pair), game.cycle])


def test_games_that_only_one_player_lacks_suggest_a_withdrawal():
    event = with_player(everyone_draws(6, {6: 1}), 6, withdrawn=False)
    [warning] = cautions(ranked(event))
    assert (warning.code, warning.players, warning.facts["missing"]) == ("only-one-unfinished", ("P6",), 4)
    assert cautions(ranked(event, withdrawn=["P6"])) == []


def test_the_stated_points_of_a_player_who_is_struck_out_are_not_compared():
    event = eve_leaves_after(1)._replace(
        byes=(Bye(1, Outcome.PAIRING_BYE, 1),), stated=Stated(rows=(StatedRow(5, 5, HALF),))
    )
    assert cautions(ranked(event, withdrawn=["Eve"])) == []


def test_a_last_round_of_nothing_but_unlisted_forfeits_is_a_later_round():
    event = everyone_draws(4, {2: 1, 3: 2})  # round 3 is 2–4 and 3–1
    assert [ranked(event, after_round=last).score(1) for last in (2, 3)] == [0.5, 1.5]
