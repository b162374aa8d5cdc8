from fractions import Fraction

import pytest

import berger
from berger.api.reading import view
from berger.export import write
from berger.formats.choices import Choices
from berger.formats.event_file import from_document
from berger.model.event import Decision
from berger.model.games import Result
from berger.model.problems import InputError
from berger.model.team_view import team_view
from berger.model.teams import GAME_POINTS, Walkover
from berger.report.teams.language import team_language
from tests.team_notation import SWISS, team_event

EN = team_language("en")
ROUNDS = ("A-D 2:2, B-C 2.5:1.5", "D-C 4:0, A-B 2.5:1.5", "B-D 2.5:1.5, C-A 2.5:1.5")


def with_list(event, *tiebreaks):
    return event._replace(regulations=event.regulations._replace(tiebreaks=tiebreaks))


def with_first_team(event, **fields):
    return event._replace(teams=(event.teams[0]._replace(**fields), *event.teams[1:]))


LEAGUE = with_list(team_event(*ROUNDS), "MPVGP", "DE")
ON_GAME_POINTS = with_list(team_event(*ROUNDS, primary=GAME_POINTS), "MPVGP")
EVENTS = {
    "league": LEAGUE,
    "three for a win": with_list(team_event(*ROUNDS, win=Fraction(3)), "MPVGP"),
    "on game points": ON_GAME_POINTS,
    "two cycles": with_list(team_event(*ROUNDS, *ROUNDS), "MPVGP"),
    "play-off": with_list(LEAGUE, "WIN")._replace(team_decisions=(Decision("play-off", ((4,), (1,))),)),
    "penalty": with_first_team(LEAGUE, bonus=Fraction(-2)),
    "penalty in game points": with_first_team(ON_GAME_POINTS, game_bonus=Fraction(-2)),
    "struck out": with_first_team(with_list(team_event(ROUNDS[0], "D-C 3:1"), "MPVGP"), withdrawn=True),
    "swiss": with_list(SWISS, "BH", "MPVGP"),
}


def standings(event):
    return write(team_view(event), "text", EN).content.decode()


def opened(event, format, lang=EN, **choices):
    content = write(team_view(event), format, lang).content
    return view(content, EN, choices=Choices(**choices))["preview"]


@pytest.mark.parametrize(
    ("format", "lang"), [("csv", "en"), ("xlsx", "ru"), ("html", "ru"), ("markdown", "en")]
)
@pytest.mark.parametrize("name", EVENTS)
def test_our_team_table_opens_as_teams_with_the_same_standings(name, format, lang):
    preview = opened(EVENTS[name], format, team_language(lang))
    assert standings(from_document(preview["event"])) == standings(EVENTS[name])
    assert preview["warnings"] == []


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_program_that_does_not_ask_for_teams_gets_no_table_of_made_up_players(format):
    table = berger.standings(write(team_view(LEAGUE), format, EN).content)
    assert (list(table), [row["name"] for row in table.to_dict()["teams"]]) == ([], ["B", "D", "A", "C"])
    assert "team event" in table.warnings[0]


def test_it_is_read_as_players_when_the_user_says_so():
    assert "teams" not in opened(LEAGUE, "csv", teams=False)["event"]


def test_scores_that_exceed_its_stated_boards_are_refused():
    content = write(team_view(LEAGUE), "csv", EN).content.replace(b"4 boards", b"2 boards")
    with pytest.raises(InputError) as raised:
        view(content, EN)
    assert "boards" in raised.value.problems[0].code


def test_a_win_on_an_empty_board_is_no_fault_of_a_team_file():
    event = team_event("A-B 101", boards=4)
    event = event._replace(matches=(event.matches[0]._replace(walkovers=(Walkover(4, 104),)),))
    assert opened(event, "trf26")["warnings"] == []


@pytest.mark.parametrize("format", ["trf16", "trf26"])
@pytest.mark.parametrize("ruling", ["+/-", "-/+", "-/-"])
def test_a_match_that_was_forfeited_after_its_line_ups_were_set_comes_back_forfeited(format, ruling):
    event = team_event("A-B **", "A-C 1=", "B-C 10", boards=2)
    ruled = event.matches[0]._replace(ruling=Result(ruling))
    event = event._replace(matches=(ruled, *event.matches[1:]))
    back = from_document(opened(event, format)["event"])
    assert standings(back) == standings(event)
    assert Result.OPEN not in {game.result for game in back.games}


def test_a_match_won_by_forfeits_on_some_boards_keeps_its_game_points_in_a_trf():
    event = with_list(team_event("A-B x+", "A-C 10", "B-C 1=", boards=2), "MPVGP")
    assert standings(from_document(opened(event, "trf26")["event"])) == standings(event)


def test_a_table_warns_if_a_team_that_was_struck_out_would_come_back():
    """Its cells show the short forfeit as a score, which reads as a second match completed."""
    event = with_first_team(team_event("A-B 10, C-D 11", "A-C x-, B-D 11", boards=2), withdrawn=True)
    warnings = write(team_view(event), "csv", EN).warnings
    assert ["A" in each.players for each in warnings if each.code == "export-places-differ"] == [True]


def dropped(event, format):
    warnings = write(team_view(event), format, EN).warnings
    return [thing for each in warnings if each.code == "export-drops" for thing in each.facts["things"]]


def test_a_trf_names_the_players_details_and_the_matches_that_it_drops():
    event = team_event("A-B 10", "A-C **", boards=2)
    event = event._replace(
        players=tuple(player._replace(national_id="7") for player in event.players[:4]),
        games=event.games[:2],
        teams=(*event.teams[:2], event.teams[2]._replace(roster=())),
    )
    assert dropped(event, "trf26") == ["open matches of teams without a roster", "national IDs"]


def test_a_table_says_when_it_drops_what_the_bye_is_worth():
    rules = SWISS.regulations.teams._replace(bye_match_points=Fraction(2))
    as_win = SWISS._replace(regulations=SWISS.regulations._replace(teams=rules))
    assert [any("pairing bye" in thing for thing in dropped(e, "csv")) for e in (SWISS, as_win)] == [
        False,
        True,
    ]
