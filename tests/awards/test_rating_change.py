from datetime import date
from fractions import Fraction

import pytest

from berger.awards.rating_change import rating_results
from berger.model.event import Event, Info, Player
from berger.model.games import Game, Result
from tests.notation import by_round

FIVE = by_round(
    "round-robin",
    "Ana 2200  .   2w1 3b= 4w0 5b1",
    "Ben 2105  5w1 1b0 .   3w1 4b=",
    "Carl 2000 4w1 5b= 1w= 2b0 .",
    "Dana 1950 3b0 .   5w+ 1b1 2w=",
    "Emil 1800 2b0 3w= 4b- .   1w0",
)


def after_a_draw(own, opponent, *, k_factor=None, birth="", rated=True, **info):
    players = (Player(1, "A", rating=own, k_factor=k_factor, birth=birth), Player(2, "B", rating=opponent))
    return rating_results(Event(players, (Game(1, 2, Result.DRAW, rated=rated),), info=Info(**info)))[0]


def test_8_3_2_the_change_is_k_times_the_score_above_expectation():
    ana = rating_results(FIVE)[0]
    assert ana.change.expected == Fraction(63 + 76 + 81 + 92, 100)
    assert ana.change.rating_points == Fraction("-12.4")
    assert ana.performance == 1964 + 95


def test_a_forfeit_is_not_rated():
    dana = rating_results(FIVE)[3]
    assert (dana.games, dana.change.rating_points, dana.performance) == (3, Fraction("11.8"), 2102)


def test_the_games_of_a_player_who_is_struck_out_are_still_rated():
    players = (*FIVE.players[:4], FIVE.players[4]._replace(withdrawn=True))
    event = FIVE._replace(players=players, games=tuple(game for game in FIVE.games if game.round == 1))
    assert [result.player.name for result in rating_results(event)] == ["Ben", "Carl", "Dana", "Emil"]


@pytest.mark.parametrize(
    ("own", "opponent", "info", "percent"),
    [
        (2649, 2149, {}, 92),
        (2650, 2150, {}, 96),
        (2150, 2650, {}, 8),
        (2650, 2150, {"start": "30.09.2025"}, 92),
        (2650, 2150, {"pace": "rapid"}, 92),
    ],
)
def test_8_3_1_a_gap_counts_as_400_at_most_below_2650(own, opponent, info, percent):
    assert after_a_draw(own, opponent, **info).change.expected == Fraction(percent, 100)


def test_blitz_does_not_rate_a_gap_of_600_at_the_top():
    assert after_a_draw(2601, 2001, pace="blitz").change is None
    assert after_a_draw(2600, 2000, pace="blitz").change is not None


@pytest.mark.parametrize(("own", "given", "used"), [(2399, None, 20), (2400, None, 10), (1500, 40, 40)])
def test_8_3_3_k_is_given_or_assumed_from_the_rating(own, given, used):
    assert after_a_draw(own, 2000, k_factor=given).change.k_factor == used


@pytest.mark.parametrize(
    ("own", "birth", "start", "used"),
    [
        (2010, "2012", "2026/05/01", 40),
        (2299, "01.01.2008", "31.12.2026", 40),
        (2300, "2008", "2026", 20),
        (2010, "2007/12/31", "2026/01/01", 20),
        (2010, "2007", "2025", 40),
        (2010, "", "2026", 20),
        (2010, str(date.today().year - 10), "", 40),
    ],
)
def test_8_3_3_k_is_40_below_2300_through_the_year_of_turning_18(own, birth, start, used):
    assert after_a_draw(own, 2000, birth=birth, start=start).change.k_factor == used


def test_8_3_3_k_times_the_games_is_700_at_most():
    players = (Player(1, "A", rating=1500, k_factor=40), Player(2, "B", rating=1500))
    games = tuple(Game(1, 2, Result.DRAW, cycle) for cycle in range(1, 21))
    assert rating_results(Event(players, games))[0].change.k_factor == 700 // 20


def test_an_unrated_player_or_game_gives_a_performance_and_no_change():
    for result in (after_a_draw(None, 1600), after_a_draw(1500, 1600, rated=False)):
        assert (result.performance, result.change) == (1600, None)
