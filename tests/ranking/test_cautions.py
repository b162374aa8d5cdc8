from fractions import Fraction

import pytest

from berger.model.event import Info, Stated, StatedRow
from berger.model.games import Bye, Outcome
from berger.ranking.cautions import cautions, wrong_totals
from tests import team_notation as teams
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import SWISS_OF_EIGHT as SWISS
from tests.notation import ranked


def codes(event, tiebreaks="SB", **options):
    return [warning.code for warning in cautions(ranked(event, tiebreaks, **options))]


@pytest.mark.parametrize(
    ("start", "tiebreaks", "rules", "expected"),
    [
        ("2025/05/01", "BH", 2026, ["other-edition"]),
        ("28.02.2026", "BH", 2026, ["other-edition"]),
        ("2026/03/01", "BH", 2024, ["other-edition"]),
        ("May 29, 2020", "BH", 2026, ["older-edition"]),
        ("2025/05/01", "BH", 2024, []),
        ("2025/05/01", "WIN", 2026, []),
        ("2026.??.??", "BH", 2026, []),
        ("soon", "BH", 2026, []),
    ],
)
def test_a_date_under_another_edition_warns_only_if_a_figure_changes(start, tiebreaks, rules, expected):
    assert codes(SWISS._replace(info=Info(start=start)), tiebreaks, rules=rules) == expected


def test_the_editions_agree_on_a_round_robin():
    assert codes(FIVE._replace(info=Info(start="2025/05/01"))) == []


def test_a_guessed_system_warns_only_if_the_other_would_change_a_figure():
    event = FIVE._replace(games=FIVE.games[:6], regulations=FIVE.regulations._replace(system=None))
    assert codes(event, "SB") == ["guessed-round-robin"]
    assert codes(event, "WON") == []
    assert codes(event, "SB", system="round-robin") == []


def test_a_stated_total_is_checked_and_never_used():
    ranking = ranked(FIVE._replace(stated=Stated(rows=(StatedRow(1, points=Fraction(4)),))))
    [warning] = wrong_totals(ranking.table)
    assert (warning.players, warning.facts) == (("Ann",), {"stated": 4, "computed": 2.5})


def test_asking_for_another_scoring_does_not_make_the_totals_wrong():
    event = FIVE._replace(stated=Stated(rows=(StatedRow(1, points=Fraction(5, 2)),)))
    assert wrong_totals(ranked(event, scoring="3,1,0").table) == []


def test_swiss_rounds_that_a_file_leaves_out_are_named():
    [warning] = cautions(ranked(SWISS._replace(byes=SWISS.byes[1:])))
    assert (warning.code, warning.players) == ("absences-assumed", ("Eve",))


def test_a_free_round_written_as_a_pairing_bye_warns_unless_the_totals_ignore_it():
    event = FIVE._replace(byes=(Bye(1, Outcome.PAIRING_BYE, 1),))
    assert codes(event) == ["bye-in-round-robin"]
    assert codes(event._replace(stated=Stated(rows=(StatedRow(1, points=Fraction(5, 2)),)))) == []


@pytest.mark.parametrize(
    ("stated", "options", "wrong"),
    [
        (2, {"match_scoring": "3,1,0"}, 0),
        (3, {"scoring": "2,1,0", "primary": "GP"}, 0),
        (1, {"match_scoring": "3,1,0"}, 1),
    ],
)
def test_a_teams_total_is_not_wrong_for_being_in_the_usual_scoring(stated, options, wrong):
    event = teams.team_event("A-B 1110")._replace(
        team_stated=Stated(rows=(StatedRow(1, points=Fraction(stated)),))
    )
    assert len(wrong_totals(teams.ranked(event, **options).table)) == wrong
