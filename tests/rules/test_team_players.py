import pytest

from berger.model.problems import InputError
from berger.outlook import look_ahead
from tests.notation import ranked
from tests.team_notation import LEAGUE, team_event


def test_the_players_table_is_final_when_the_teams_is():
    assert not ranked(LEAGUE).table.provisional
    assert ranked(LEAGUE, after_round=2).table.provisional


@pytest.mark.parametrize("system", ["round-robin", "swiss"])
def test_a_match_whose_boards_are_not_seated_keeps_it_provisional(system):
    event = team_event("A-B 10, C-D 11", "A-C 10, B-D 11", "A-D 10, B-C 11", system=system, boards=2)
    table = ranked(event._replace(games=event.games[:-2])).table
    assert (table.provisional, table.open_games) == (True, 0)


def test_a_player_who_leaves_a_league_forfeits_nothing_to_anybody():
    assert ranked(LEAGUE, withdrawn=["A1"]).places == ranked(LEAGUE).places


def test_the_outlook_makes_up_no_games_between_them():
    with pytest.raises(InputError) as refusal:
        look_ahead(ranked(LEAGUE, after_round=2))
    assert refusal.value.problems[0].code == "outlook-of-teams"
