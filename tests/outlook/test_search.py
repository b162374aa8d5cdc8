from itertools import count

import pytest

from berger.model.event import Event, Player
from berger.model.games import PairTotal, Result
from berger.model.problems import InputError
from berger.model.regulations import Regulations, System
from berger.outlook import clock, look_ahead
from berger.outlook.bounds.position import DRAWN
from berger.ranking import rank
from tests.notation import HALF, SWISS_OF_EIGHT, ranked, round_robin
from tests.outlook.enumeration import compare, every_ending, unfinished


def places(outlook):
    names = outlook.ranking.table.players
    return {
        names[player].name: (best.bound.rank, worst.bound.rank) for player, best, worst in outlook.chances
    }


# In 16 and 259 two endings give the same rank, and only one the narrowest share of it.
# In 1057 one of a contender's own two games does not matter.
@pytest.mark.parametrize("seed", [*range(100), 259, 1057])
def test_places_conditions_and_grid_agree_with_plain_enumeration(seed):
    compare(seed, most_open=5)


@pytest.mark.parametrize("seed", range(20))
def test_whenever_time_runs_out_the_bounds_are_safe_and_the_endings_real(seed, monkeypatch):
    event = unfinished(seed, 5)
    endings = every_ending(event, look_ahead(rank(event), seconds=0).games)
    for ticks in (0, 5, 30, 100, 300):
        monkeypatch.setattr(clock, "monotonic", count().__next__)
        outlook = look_ahead(rank(event), seconds=ticks)
        assert outlook.is_exact or outlook.is_cut_short
        for player, best, worst in outlook.chances:
            ranks, lasts = zip(*(each[player][1:] for each, _ in endings.values()), strict=True)
            for end, reached in enumerate((ranks, lasts)):
                assert best.bound[end] <= min(reached) <= max(reached) <= worst.bound[end]
            for extreme in (best, worst):
                assert extreme.ending is None or endings[extreme.ending][0][player].rank == extreme.bound.rank


def test_without_open_games_the_answer_is_the_final_table_and_takes_no_time():
    outlook = look_ahead(ranked(round_robin("Ann ½-½ Bob", "Ann 1-0 Cyd", "Bob 1-0 Cyd")), seconds=0)
    assert outlook.is_exact
    assert places(outlook) == {"Ann": (1, 1), "Bob": (1, 1), "Cyd": (3, 3)}
    assert [each.status(1) for each in outlook.chances] == ["shared", "shared", "out"]


def test_when_a_draw_is_worth_a_win_the_best_place_may_need_the_draw():
    # At 1-1-0 Ann, Cyd and Dan end on 2. If Ann beats Bob, her coefficient is 1 + 2 and Dan's is 2 + 2.
    # A draw brings Bob to 2 as well, and then every coefficient is 4.
    event = round_robin(
        "Ann * Bob", "Ann 1-0 Cyd", "Ann 0-1 Dan", "Bob 0-1 Cyd", "Bob 1-0 Dan", "Cyd ½-½ Dan"
    )
    [best] = [each.best for each in look_ahead(ranked(event, scoring="1,1,0")).chances if each.player == 1]
    assert (best.place, best.ending) == ((1, 4), (DRAWN,))


def test_open_games_of_a_pair_with_a_total_count_as_more_games_of_it():
    # If Ann draws her last game with Bob, every match ends 1½–1½ and direct encounter parts nobody.
    totals = (PairTotal(1, 2, 2, (1, 1)), *(PairTotal(n, 3, 3, (3 * HALF, 3 * HALF)) for n in (1, 2)))
    players = tuple(Player(n, name) for n, name in enumerate(("Ann", "Bob", "Cyd"), start=1))
    outlook = look_ahead(ranked(Event(players, (), Regulations(cycles=3), totals=totals), "DE"))
    assert [each.best.place for each in outlook.chances if each.player == 3] == [(1, 3)]


def test_a_player_who_left_has_no_open_games():
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Dan", "Bob 1-0 Dan", "Ann * Cyd")
    outlook = look_ahead(ranked(event, withdrawn=["Dan"]))
    assert [(game.first, game.second, game.result) for game in outlook.games] == [
        (1, 4, Result.OPEN),
        (2, 4, Result.OPEN),
    ]
    assert places(outlook)["Dan"] == (4, 4)


@pytest.mark.parametrize(("players", "is_exact"), [(24, True), (300, False)])
def test_before_the_first_game_anyone_can_finish_anywhere(players, is_exact):
    event = Event(tuple(Player(n, f"Name {n}") for n in range(players)), (), Regulations(System.ROUND_ROBIN))
    outlook = look_ahead(rank(event), seconds=600)
    assert outlook.is_exact == is_exact
    assert set(places(outlook).values()) == {(1, players)}


@pytest.mark.parametrize(
    ("code", "problem"), [("PS", "outlook-needs-rounds"), ("BWG", "outlook-needs-colours")]
)
def test_a_tiebreak_that_the_open_games_lack_data_for_is_refused(code, problem):
    event = round_robin("Ann 1-0 Bob", "Ann * Cyd")
    event = event._replace(games=(event.games[0]._replace(round=1, first_is_white=True),))
    with pytest.raises(InputError) as refusal:
        look_ahead(ranked(event, code))
    assert [(each.code, each.players) for each in refusal.value.problems] == [(problem, ("Ann", "Cyd"))]


def test_a_swiss_is_refused():
    with pytest.raises(InputError, match="outlook-of-swiss"):
        look_ahead(ranked(SWISS_OF_EIGHT))
