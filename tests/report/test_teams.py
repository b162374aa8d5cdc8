import re

import pytest

from berger.model.regulations import System
from berger.report import explanation
from berger.report.language import language
from berger.report.papers.regulations import paragraph
from berger.report.reasons import Reasons
from berger.report.standings import summary
from berger.report.teams.language import REWORDED, REWORDED_PLURALS, team_language
from berger.report.working import working
from berger.tiebreaks.presets import offered
from tests.team_notation import LEAGUE, SWISS, ranked, team_event

EN = team_language("en")


def reasons(event, codes):
    worded = Reasons(ranked(event, codes), EN)
    return " ".join(step.text for step in worded.of_tie(worded.ties()[0]))


def test_every_reworded_message_is_still_in_use():
    russian = language("ru")._catalogue
    assert [message for message in REWORDED if russian.gettext(message) == message] == []
    assert [one for one in REWORDED_PLURALS if russian.ngettext(one, one, 1) == one] == []


def test_a_rewording_asks_only_for_the_fields_of_its_message():
    def fields(message):
        return set(re.findall(r"\{\w+\}", message))

    pairs = [*REWORDED.items(), *((one, many) for one, (_, many) in REWORDED_PLURALS.items())]
    assert [ours for theirs, ours in pairs if not fields(ours) <= fields(theirs)] == []


def test_the_other_score_goes_by_its_own_name():
    assert "По доскам (MPVGP)" in summary(ranked(LEAGUE, "MPvGP"), team_language("ru"))
    assert "Ком. очки (MPVGP)" in summary(ranked(LEAGUE, "MPvGP", primary="GP"), team_language("ru"))


def test_the_reasons_name_the_score_and_the_board():
    assert reasons(LEAGUE, "MPvGP,BBE") == (
        "B and A are level on match points (4); the total of game points does not separate them (7 each). "
        "The bottom board elimination decides — 6 against 4 (boards 1–3)."
    )
    assert reasons(LEAGUE, "TBR").endswith("the result on the top boards decides — 2½ against 2 (board 1).")


def test_the_reasons_follow_each_stage_of_the_extended_encounter():
    assert reasons(team_event("A-B 3:1", "B-C 2½:1½", "C-A 2½:1½"), "EDE") == (
        "A, C and B are level on match points (2); the direct encounter on match points does not separate "
        "them (2 each). The direct encounter on game points decides — 4½, 4 and 3½ respectively."
    )


def test_the_reasons_say_why_board_count_was_not_applied():
    assert "does not apply, as they are not level on game points" in reasons(
        team_event("A-B 1110", "B-C 11=0", "C-A 11=0"), "BC"
    )


@pytest.mark.parametrize(
    ("event", "code", "formula"),
    [
        (LEAGUE, "BC", "1 × 2½ + 2 × 1 + 3 × ½ + 4 × 3 = 18"),
        (LEAGUE, "EMGSB", "3 × 3 + 2 × 5 = 19"),
        (SWISS, "SSSC", "7½ + 9 ÷ 2 = 12"),
    ],
)
def test_the_working_of_a_team_figure(event, code, formula):
    assert working(ranked(event, code).columns[0].criterion, 1, EN).formula == formula


@pytest.mark.parametrize("primary", ["MP", "GP"])
@pytest.mark.parametrize("event", [LEAGUE, SWISS], ids=list(System))
def test_every_code_on_offer_is_explained_in_both_languages_without_a_word_of_players(event, primary):
    ranking = ranked(event, offered(ranked(event).table), primary=primary)
    for code, word in (("en", "player"), ("ru", "участник")):
        lang = team_language(code)
        sections = [*explanation.explain_table(ranking, lang), explanation.explain_player(ranking, 1, lang)]
        assert word not in explanation.as_text(sections).lower()


def test_the_regulations_of_a_team_swiss_name_the_rules_for_teams():
    text = paragraph(ranked(SWISS._replace(games=(), matches=(), team_byes=())), EN)
    assert "C.04.6" in text
    assert "Dutch" not in text
    assert "gives 1 in match points and 1½ in game points" in text
