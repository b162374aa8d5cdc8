import pytest

from berger.formats.event_file import from_document, to_document
from berger.model.games import Bye, Outcome
from berger.model.problems import InputError
from berger.model.teams import Walkover
from berger.outlook import look_ahead
from berger.ranking.cautions import cautions
from berger.report import explanation
from berger.report.language import language
from berger.tiebreaks.presets import offered
from tests.notation import ranked
from tests.team_notation import LEAGUE, team_event

EN = language("en")


def test_the_players_table_is_final_when_the_teams_is():
    assert not ranked(LEAGUE).table.provisional
    assert ranked(LEAGUE, after_round=2).table.provisional


@pytest.mark.parametrize("system", ["round-robin", "swiss"])
def test_a_match_whose_boards_are_not_seated_keeps_it_provisional(system):
    event = team_event("A-B 10, C-D 11", "A-C 10, B-D 11", "A-D 10, B-C 11", system=system, boards=2)
    table = ranked(event._replace(games=event.games[:-2])).table
    assert (table.provisional, table.open_games) == (True, 0)


@pytest.mark.parametrize("byes", [(), (Bye(102, Outcome.FULL_BYE, 1),)], ids=["page", "trf"])
@pytest.mark.parametrize("system", ["round-robin", "swiss"])
def test_a_win_on_an_empty_board_scores_once_and_is_explained(system, byes):
    event = team_event("A-B 1", "A-B ==", system=system, boards=2)
    first = event.matches[0]._replace(walkovers=(Walkover(2, 102),))
    event = event._replace(matches=(first, event.matches[1]), byes=byes)
    ranking = ranked(event)
    assert [ranking.score(player) for player in (101, 102, 201, 202)] == [1.5, 1.5, 0.5, 0.5]
    assert cautions(ranking) == []
    codes = [
        code
        for code in offered(ranking.table)
        if not code.startswith(("AR", "AP", "TPR", "PTP", "RTNG", "TPN"))
    ]
    ranking = ranked(event, codes)
    explained = [*explanation.explain_table(ranking, EN), explanation.explain_player(ranking, 102, EN)]
    assert "full-point bye" in explanation.as_text(explained)


def test_the_byes_of_a_trf_give_way_to_a_corrected_line_up():
    event = team_event("A-B 10", "A-B =", system="swiss", boards=2)
    byes = Bye(102, Outcome.FULL_BYE, 1), Bye(202, Outcome.ZERO_BYE, 1), Bye(102, Outcome.FULL_BYE, 2)
    ranking = ranked(from_document(to_document(event._replace(byes=byes))))
    assert [ranking.score(player) for player in (102, 202)] == [0, 1]


def test_a_player_who_leaves_a_league_forfeits_nothing_to_anybody():
    assert ranked(LEAGUE, withdrawn=["A1"]).places == ranked(LEAGUE).places


def test_the_outlook_makes_up_no_games_between_them():
    with pytest.raises(InputError) as refusal:
        look_ahead(ranked(LEAGUE, after_round=2))
    assert refusal.value.problems[0].code == "outlook-of-teams"
