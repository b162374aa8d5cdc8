import json

import pytest

import berger
from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.model.report import Report
from tests.team_notation import team_event

EVENT = team_event("A-B 1=, C-D +0", "A-C =1, B-D 11", boards=2)
RATED = EVENT._replace(players=tuple(player._replace(rating=1000 + player.id) for player in EVENT.players))


def on_board(board, **options):
    table = berger.standings(json.dumps(to_document(RATED)).encode(), teams=True)
    return [
        (each.rank, each.player.name, each.points)
        for each in table.board_prizes(**options)
        if each.board == board
    ]


def ask(operation, **arguments):
    return json.loads(handle(operation, json.dumps({"lang": "en", **arguments}))[0])["value"]


def test_a_board_is_ranked_by_points_and_level_players_share_the_prize():
    assert on_board(1) == [(1, "A1", 1.5), (1, "C1", 1 + 0.5), (3, "B1", 1), (4, "D1", 0)]


def test_a_performance_leaves_out_forfeits_and_needs_the_least_number_of_games():
    # A1: 75% against 1251 is 1444. B1: 50% against 1251. C1 and D1 played one game each.
    assert on_board(1, order="performance", least_games=2) == [(1, "A1", 1.5), (2, "B1", 1)]


def test_the_winners_on_each_board_get_diplomas_unless_the_report_leaves_them_out():
    def diplomas(event):
        pages = ask("report.diplomas", event=to_document(event))["pages"]
        return [[line["text"] for line in page["lines"][1:]] for page in pages]

    teams = diplomas(EVENT._replace(report=Report(sections=("standings",))))
    assert [lines[0] for lines in teams] == ["A", "B", "C", "D"]  # the last two share third place
    assert diplomas(EVENT)[4:7] == [
        ["A1", "A", "for place 1–2", "Board 1"],
        ["C1", "C", "for place 1–2", "Board 1"],
        ["B1", "B", "for third place", "Board 1"],
    ]


def test_nobody_is_among_the_best_without_a_point():
    [first, *_] = ask("teams.board_prizes", event=to_document(team_event("A-B 1=", boards=2)))
    assert [row["cells"] for row in first["grid"]["rows"]] == [["1", "A1", "A", "1", "1", "100"]]


def test_a_match_that_a_withdrawal_has_settled_gets_no_sheet():
    event = team_event("A-B 10, C-D 10", "A-C 10, B-D 10", "A-D **, B-C **", boards=2)
    event = event._replace(teams=(event.teams[0]._replace(withdrawn=True), *event.teams[1:]))
    [sheet] = ask("papers.sheet", event=to_document(event), kind="slips", round=3)["parts"]
    assert sheet["grid"]["head"][1::2] == ["B", "C"]


def test_board_prizes_need_the_table_of_teams():
    with pytest.raises(berger.InputError, match="table of teams"):
        berger.standings([("Ann", "Bob", "1-0")]).board_prizes()


def test_the_library_gives_teams_and_matches():
    event = berger.read(json.dumps(to_document(EVENT)).encode())
    match = event.matches[0]
    assert ([player.name for player in match.second.roster], match.points) == (["B1", "B2"], (1.5, 0.5))
    assert [(game.board, game.white.name, game.result) for game in match.games] == [
        (1, "A1", "1-0"),
        (2, "B2", "1/2-1/2"),
    ]


def test_a_match_sheet_has_the_boards_the_score_and_a_line_for_each_captain():
    sheet = ask("papers.sheet", event=to_document(EVENT), kind="slips", round=1)
    assert [row["cells"] for row in sheet["parts"][0]["grid"]["rows"]] == [
        ["1", "○ A1", "1 : 0", "● B1"],
        ["2", "● A2", "½ : ½", "○ B2"],
        ["", "Match score", "1½ : ½", ""],
        ["", "Captain:", "", "Captain:"],
    ]
