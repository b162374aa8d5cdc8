import json
from fractions import Fraction
from importlib.resources import files

import jsonschema
import pytest

from berger.formats.event_file import from_document, to_document
from berger.model.event import Decision
from berger.model.problems import InputError
from berger.model.team_view import team_view, whole_event
from berger.model.teams import Walkover
from berger.pairing.schedule import scheduled
from berger.ranking.binding import bound
from berger.report.language import language
from berger.report.problems import word_all
from berger.rules.earlier import after_round
from tests.team_notation import LEAGUE, SWISS, figures, order, team_event


@pytest.mark.parametrize("event", [LEAGUE, SWISS, team_event("A-B 2½:1½", "B-A 11**")])
def test_a_team_event_survives_its_view_and_its_file(event):
    assert whole_event(team_view(event)) == event
    document = json.loads(json.dumps(to_document(team_view(event))))
    assert from_document(document) == event
    jsonschema.validate(
        document, json.loads(files("berger.formats").joinpath("event.schema.json").read_text())
    )


def test_the_schedule_lists_every_match_and_keeps_each_score_with_its_team():
    event = team_event("B-A 3:1, D-C +/-")
    event = event._replace(matches=tuple(m._replace(round=None, first_is_white=False) for m in event.matches))
    made = whole_event(scheduled(team_view(event)).event)
    assert sorted(match.round for match in made.matches) == [1, 1, 2, 2, 3, 3]
    assert figures(made, "GPTS") == [1, 3, 0, 4]


def test_an_earlier_round_cuts_the_matches_with_the_games():
    assert figures(after_round(SWISS, 2), "MPTS") == figures(SWISS, "MPTS", after_round=2) == [3, 3, 1, 0, 3]


def test_a_play_off_of_teams_is_bound_to_their_tie():
    event = bound(
        LEAGUE._replace(
            regulations=LEAGUE.regulations._replace(tiebreaks=()),
            team_decisions=(Decision("lots", ((2,), (1,))),),
        )
    )
    assert (event.team_decisions[0].ties[0].players, order(event, "")) == ((1, 2), "B A C D")


def changed(records, index, **change):
    return (*records[:index], records[index]._replace(**change), *records[index + 1 :])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"teams": changed(LEAGUE.teams, 1, roster=(101,))}, "A1 is in two teams: A and B."),
        (
            {"matches": changed(LEAGUE.matches, 2, score=(Fraction(3), Fraction(2)))},
            "Round 2, D – C: the score 3:2 is impossible on this number of boards (4).",
        ),
        ({"matches": changed(LEAGUE.matches, 2, round=1)}, "D: two matches or byes in round 1."),
        ({"games": changed(LEAGUE.games, 0, board=5)}, "Round 1, A – D: there is a board 5"),
        (
            {"games": LEAGUE.games[1:], "matches": changed(LEAGUE.matches, 0, walkovers=(Walkover(1, 201),))},
            "Round 1, A – D, board 1: B1 is not on the roster",
        ),
    ],
)
def test_bad_input_names_the_team_the_round_and_the_board(change, message):
    with pytest.raises(InputError) as raised:
        from_document(to_document(LEAGUE._replace(**change)))
    assert message in " ".join(word_all(raised.value.problems, language("en")))


def test_a_line_up_follows_its_match_into_another_round_and_colour():
    made = whole_event(scheduled(team_view(team_event("B-A **, C-D **", boards=2))).event)
    [match] = [match for match in made.matches if match.key == "1-2-1"]
    assert (match.pair, match.round) == ((1, 2), 2)
    assert [(game.pair, game.round) for game in made.games[:2]] == [((101, 201), 2), ((202, 102), 2)]
