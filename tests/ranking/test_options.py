from fractions import Fraction

import pytest

from berger.model.problems import InputError
from berger.model.regulations import Scoring
from berger.ranking.cautions import cautions
from tests import team_notation as teams
from tests.export.events import with_regulations
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import HALF, SWISS_OF_EIGHT, order, ranked, round_robin

CIRCLE = round_robin("Ann 1-0 Bob", "Bob 1-0 Cyd", "Cyd 1-0 Ann")


def test_4_2_a_tie_that_survives_the_list_is_shared_until_people_decide():
    assert order(CIRCLE, "DE,SB") == "Ann=Bob=Cyd"
    assert order(CIRCLE, "DE,SB", lots=[["Cyd", "Ann", "Bob"]]) == "Cyd Ann Bob"


@pytest.mark.parametrize(("event", "expected"), [(FIVE, "Dan Ann Bob Cyd Eve"), (CIRCLE, "Ann=Bob=Cyd")])
def test_a_play_off_that_fits_no_shared_place_changes_nothing_and_warns(event, expected):
    assert order(event, play_offs=[["Bob", "Ann"]]) == expected
    assert [warning.code for warning in cautions(ranked(event, play_offs=[["Bob", "Ann"]]))] == [
        "decision-unused"
    ]


@pytest.mark.parametrize("scoring", ["3,1,0", "3-1-0", "3; 1,0; 0", (3, 1, 0)])
def test_spellings_of_a_scoring(scoring):
    assert ranked(FIVE, scoring=scoring).score(1) == 3 + 1 + 0 + 3


@pytest.mark.parametrize("scoring", ["3,1", "1,0,5,0", "0,1,3", "1,0.5,-1", "a,b,c", "1,1,1", "1e9,1,0", ""])
def test_impossible_scorings_are_refused(scoring):
    with pytest.raises(InputError):
        ranked(FIVE, scoring=scoring)


def test_a_play_off_that_the_table_overrules_in_part_warns():
    # Ann, Bob and Dan have 2½, and only Ann and Bob have two games won.
    ranking = ranked(FIVE, "WON", play_offs=["Dan > Bob > Ann"])
    assert list(ranking.places)[:3] == [2, 1, 4]
    assert [warning.code for warning in cautions(ranking)] == ["decision-in-part"]
    assert cautions(ranked(FIVE, "WON", play_offs="Bob > Ann > Dan")) == []


@pytest.mark.parametrize(
    ("in_file", "scoring", "worth"),
    [(HALF, "1,0.5,0", 0.5), (HALF, "3,1,0", 1), (0 * HALF, "3,1,0", 0), (None, "3,1,0", 3)],
)
def test_another_scoring_keeps_what_the_file_says_of_the_pairing_bye(in_file, scoring, worth):
    event = with_regulations(SWISS_OF_EIGHT, scoring=Scoring(pairing_bye=in_file))
    assert ranked(event, scoring=scoring).score(7) == worth  # Gus has only that bye


@pytest.mark.parametrize(
    ("played", "boards", "scoring", "points"),
    [("3:1", 4, "2,1,0", 3 + 1), ("9:3", 12, "3,1,0", 9 + 3), ("1110", 4, "3,1,0", 4 * 3)],
)
def test_under_another_scoring_a_forfeit_is_worth_what_a_played_match_can_give(
    played, boards, scoring, points
):
    event = teams.team_event(f"A-B {played}, C-D +/-", boards=boards)
    assert teams.ranked(event, scoring=scoring, primary="GP").score(3) == points


def test_bare_scores_beside_games_cannot_take_another_scoring():
    with pytest.raises(InputError):
        teams.ranked(teams.team_event("A-B 3:1, C-D 1110"), scoring="3,1,0")


@pytest.mark.parametrize(("in_file", "worth"), [(2, 4 * 1), (4, 4 * 3), (0, 0)])
def test_another_scoring_keeps_what_the_file_says_of_a_teams_bye(in_file, worth):
    event = teams.team_event("A-B 1110, C U", system="swiss", bye_game_points=Fraction(in_file))
    assert teams.ranked(event, scoring="3,1,0", primary="GP").score(3) == worth
