from fractions import Fraction

import pytest

from berger.model.event import Event, Player
from berger.model.games import Award, Bye, Game, Outcome, PairTotal, Result
from berger.model.problems import InputError
from berger.rules.kinds import table_of
from berger.rules.system import choose_system
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import HALF, by_round, figures, order, ranked, round_robin


def unstated(event):
    return event._replace(regulations=event.regulations._replace(system=None))


@pytest.mark.parametrize(
    ("result", "points"),
    [("0-0", [0, 0]), ("½-0", [HALF, 0]), ("-/-", [0, 0]), ("-/+", [0, 1]), ("annulled", [0, 0])],
)
def test_rare_results_end_the_game(result, points):
    ranking = ranked(round_robin(f"Ann {result} Bob"))
    assert [ranking.score(1), ranking.score(2)] == points
    assert not ranking.table.provisional


def test_games_that_are_open_or_not_listed_make_the_table_provisional():
    assert table_of(round_robin("Ann 1-0 Bob", "Bob * Cyd", cycles=2)).open_games == 2 * 3 - 1


def test_a_bye_in_a_round_robin_is_the_free_round():
    event = FIVE._replace(byes=(Bye(1, Outcome.PAIRING_BYE, 1),))
    assert ranked(event).score(1) == 2.5


def test_an_open_swiss_game_is_no_forfeit_and_later_byes_do_not_count_yet():
    event = by_round("swiss", "Ann 0 2w1 3w* H", "Bob 0 1b0 4w1 .", "Cyd 0 4w1 1b* .", "Dan 0 3b0 2b0 .")
    assert ranked(event).score(1) == 1
    assert figures(event, "BH")[0] == 1
    assert figures(event, "REP")[0] == 1


def test_a_penalty_changes_the_points_and_no_tiebreak():
    event = FIVE._replace(players=(FIVE.players[0]._replace(bonus=Fraction(-1)), *FIVE.players[1:]))
    assert order(event) == "Dan Bob Cyd Ann Eve"
    assert figures(event, "SB") == figures(FIVE, "SB")


def test_an_award_replaces_what_one_round_is_worth():
    assert ranked(FIVE._replace(awards=(Award(4, 3, Fraction(1, 4)),))).score(4) == 2.5 - 1 + 0.25


def test_the_system_is_inferred_from_the_pairings():
    everyone_met = unstated(FIVE)
    unfinished = everyone_met._replace(games=FIVE.games[:4])
    with_a_bye = unfinished._replace(byes=(Bye(1, Outcome.PAIRING_BYE, 1),))
    large = Event(tuple(Player(n, str(n)) for n in range(25)), (Game(0, 1, Result.DRAW),))
    assert [choose_system(event) for event in (everyone_met, unfinished, with_a_bye, large)] == [
        ("round-robin", True, False),
        ("round-robin", True, True),
        ("swiss", True, True),
        ("swiss", True, True),
    ]


def test_standings_after_a_round_need_rounds():
    with pytest.raises(InputError):
        ranked(round_robin("Ann 1-0 Bob"), after_round=1)


def test_a_round_robin_above_the_limit_is_refused():
    event = round_robin("Ann 1-0 Bob")._replace(players=tuple(Player(n, str(n)) for n in range(1001)))
    with pytest.raises(InputError):
        table_of(event)


def test_in_a_swiss_a_pairs_total_stands_for_as_many_rounds_as_it_has_games():
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Bob", "Cyd * Dan")
    event = event._replace(games=event.games[:2], totals=(PairTotal(3, 4, 2, (3 * HALF, HALF)),))
    assert figures(event, "SB", system="swiss") == [0, 0, 1.5 * 0.5, 0.5 * 1.5]
