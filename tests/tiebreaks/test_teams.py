import pytest

from berger.model.problems import InputError
from berger.model.teams import TeamAward
from berger.ranking.cautions import cautions
from tests import notation
from tests.team_notation import HALF, LEAGUE, SWISS, figures, order, ranked, team_event


def test_11_a_match_goes_to_more_game_points_be_they_half_of_the_boards_or_not():
    event = team_event("A-B 110x")
    assert (figures(event, "MPTS"), figures(event, "GPTS")) == ([2, 0], [2, 1])


def test_11_the_primary_score_ranks_and_mpvgp_is_the_other():
    event = team_event("A-B 2½:1½", "A-C 2½:1½", "B-C 4:0")
    assert (order(event, ""), figures(event, "MPvGP")) == ("A B C", [5, 5.5, 1.5])
    assert (order(event, "", primary="GP"), figures(event, "MPvGP", primary="gp")) == ("B A C", [4, 2, 0])
    assert order(event, "GPTS") == "B A C"
    assert figures(event, "MPTS", match_scoring="3,1,0") == [6, 3, 0]


def test_11_a_match_is_forfeited_only_if_no_game_was_played_and_at_most_one_team_scored():
    assert [figures(team_event("A-B +++x"), code) for code in ("GPTS", "WON:MP")] == [[3, 0], [0, 0]]
    assert figures(team_event("A-B +++-"), "GPTS") == [3, 1]
    assert figures(team_event("A-B xxxx"), "MPTS") == [0, 0]


def test_a_match_with_an_open_board_does_not_count_yet():
    event = team_event("A-B 111*")
    assert (figures(event, "GPTS"), ranked(event).table.open_games) == ([0, 0], 1)


def test_13_2_the_four_extended_sonneborn_berger_scores_of_a():
    # A (4 MP, 7 GP) drew 2:2 with D (1, 4½) and with B (4, 7), and beat C (3, 5½) by 3:1.
    assert figures(LEAGUE, "EMMSB")[0] == 1 * 1 + 4 * 1 + 3 * 2 == figures(LEAGUE, "SB")[0]
    assert figures(LEAGUE, "EMGSB")[0] == 1 * 2 + 4 * 2 + 3 * 3
    assert figures(LEAGUE, "EGMSB")[0] == 4.5 * 1 + 7 * 1 + 5.5 * 2
    assert figures(LEAGUE, "EGGSB")[0] == 4.5 * 2 + 7 * 2 + 5.5 * 3 == figures(LEAGUE, "SB:GP")[0]
    assert figures(LEAGUE, "EMGSB/C1")[0] == 4 * 2 + 3 * 3


def test_12_board_count_top_boards_and_bottom_board_elimination():
    # By board, A made 2½ 1 ½ 3 and B 2 1 3 1.
    assert figures(LEAGUE, "BC")[:2] == [2.5 + 2 * 1 + 3 * HALF + 4 * 3, 2 + 2 * 1 + 3 * 3 + 4 * 1]
    assert [order(LEAGUE, code)[:3] for code in ("MPvGP,EDE", "BC", "TBR", "BBE")] == [
        "A=B",
        "B A",
        "A B",
        "B A",
    ]
    assert [order(LEAGUE, code)[:3] for code in ("EDET", "EDEB", "EDEBT", "EDEBB")] == ["A B", *["B A"] * 3]


def test_12_1_board_count_splits_only_teams_level_on_game_points():
    assert order(team_event("A-B 1110", "B-C 11=0", "C-A 11=0"), "BC") == "A=B=C"


def test_13_3_the_extended_encounter_goes_on_to_the_other_score():
    circle = team_event("A-B 3:1", "B-C 2½:1½", "C-A 2½:1½")
    assert (order(circle, "DE"), order(circle, "EDE")) == ("A=B=C", "A C B")


def test_13_3_2_boards_decide_only_between_two_teams():
    circle = team_event("A-B 1110", "B-C 0111", "C-A 1011")
    assert (order(circle, "EDET"), order(circle, "TBR")) == ("A=B=C", "C A B")


def test_16_unplayed_matches_count_in_each_score():
    assert figures(SWISS, "GPTS") == [7.5, 6, 2, 2, 3.5]
    assert figures(SWISS, "BH")[0] == 1 + 5 + min(5, 3)
    assert figures(SWISS, "BH", rules="2024")[0] == 1 + 5 + 5
    assert figures(SWISS, "BH:GP")[1] == (2 + 1.5) + 7.5 + 2  # D missed the last round
    assert figures(SWISS, "BH/C1")[4] == 3 + 1  # the forfeit goes, not the weakest opponent


def test_13_4_scores_and_schedule_strength():
    assert figures(SWISS, "SSSC")[0] == 7.5 + 9 / (3 * 2 // 3)
    assert figures(SWISS, "SSSC/K3")[0] == 7.5 + 9 / 3


def test_12_a_pairing_bye_is_a_win_on_every_board():
    assert figures(SWISS, "BC")[4] == (1 + 2 + 3) + (1 + 3)


def test_7_counts_are_of_matches_on_match_points_and_of_games_on_game_points():
    assert [figures(SWISS, code)[0] for code in ("WIN", "WON", "WIN:GP", "WON:GP")] == [
        2,
        1,
        3 + 1 + 3,
        3 + 1,
    ]
    assert [figures(LEAGUE, code)[0] for code in ("BPG", "BPG:GP", "BWG:GP")] == [1, 6, 3]


def test_a_withdrawal_from_a_round_robin_counts_matches():
    event = team_event("A-D 3:1, B-C 3:1", "A-B 3:1")
    assert figures(event, "GPTS", withdrawn="D") == [3, 4, 1, None]
    assert figures(event, "GPTS", withdrawn="A") == [6, 4, 1 + 4, 1]


def test_a_penalty_and_an_award_change_their_own_score():
    event = team_event("A-B 3:1")
    event = event._replace(
        teams=(event.teams[0]._replace(bonus=-HALF), event.teams[1]),
        team_awards=(TeamAward(2, 1, game_points=HALF),),
    )
    assert (figures(event, "MPTS"), figures(event, "GPTS")) == ([1.5, 0], [3, HALF])


@pytest.mark.parametrize(
    ("code", "refusal"),
    [
        ("TBR", "tiebreak-needs-boards"),
        ("EDEBT", "tiebreak-needs-boards"),
        ("WON:GP", "tiebreak-needs-boards"),
        ("ARO", "tiebreak-needs-players"),
        ("REP:GP", "tiebreak-needs-match-points"),
        ("SSSC", "tiebreak-needs-swiss"),
        ("BH:GP", "buchholz-in-round-robin"),
        ("SB:XP", "unknown-modifier"),
        ("BC:GP", "unknown-modifier"),
    ],
)
def test_a_code_that_cannot_be_computed_is_refused_by_name(code, refusal):
    with pytest.raises(InputError) as raised:
        ranked(team_event("A-B 3:1"), code)
    assert [(p.code, p.facts["code"]) for p in raised.value.problems] == [(refusal, code)]


def test_team_codes_are_refused_for_players_and_skipped_for_the_players_of_teams():
    with pytest.raises(InputError, match="tiebreak-needs-teams"):
        notation.ranked(notation.round_robin("Ann 1-0 Bob"), "BH:GP")
    assert [column.code for column in notation.ranked(LEAGUE, "MPvGP,WIN,TBR").columns] == ["WIN"]


def test_a_board_that_both_teams_left_empty_scores_nothing_in_a_match_won_by_forfeits():
    event = team_event("A-B x++, C-D 111", "A-C +/-, B-D 111", system="swiss", boards=3)
    assert figures(event, "GPTS") == [2 + 3, 3, 3, 0]
    assert figures(event, "BC")[0] == 2 * (1 + 2 + 3)  # by boards it is a round that was not played
    assert figures(event, "WON:MP")[0] == 0


def test_a_line_up_out_of_roster_order_is_a_warning():
    swapped = LEAGUE._replace(
        teams=(LEAGUE.teams[0]._replace(roster=(101, 103, 102, 104)), *LEAGUE.teams[1:])
    )
    problem = cautions(ranked(swapped))[0]
    assert (problem.code, problem.players, problem.round) == ("line-up-out-of-order", ("A",), 1)
    assert problem.facts == {"board": 2, "upper": "A2", "lower": "A3"}


def test_many_such_line_ups_do_not_bury_the_table():
    turned = LEAGUE._replace(teams=tuple(team._replace(roster=team.roster[::-1]) for team in LEAGUE.teams))
    first, rest = cautions(ranked(turned))
    assert (first.round, rest.facts, sorted(rest.players)) == (1, {"count": 4 * 3 - 1}, [*"ABCD"])


def test_a_round_in_which_only_one_team_came_counts_with_its_byes():
    event = team_event("A-B 3:1, C U", "A U, B H, C Z", system="swiss")
    assert figures(event, "MPTS") == [2 + 1, 0 + 1, 1 + 0]
    assert figures(event._replace(team_byes=event.team_byes[:-1]), "MPTS") == [2, 0, 1]  # not paired yet
