import pytest

import berger
from berger.awards.next_event import groups, next_event
from berger.formats.event_file import from_document, to_document
from berger.model.event import Event, KeptCell, Player
from berger.model.problems import InputError
from berger.model.regulations import Category, Prizes
from berger.model.team_view import team_view
from berger.pairing.schedule import scheduled
from berger.ranking import rank
from tests.notation import FIVE_WITH_A_FORFEIT, SWISS_OF_EIGHT, ranked, round_robin
from tests.team_notation import LEAGUE

A = round_robin("Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob 1-0 Cyd")
B = round_robin("Dan 0-1 Eve", "Fay 0-1 Dan", "Fay ½-½ Eve")


def names(event):
    return [player.name for player in event.players]


def test_the_same_players_keep_their_details_and_nothing_that_happened():
    first = FIVE_WITH_A_FORFEIT.players[0]._replace(withdrawn=True, kept=(KeptCell("Coach", "Kim"),))
    event = FIVE_WITH_A_FORFEIT._replace(players=(first, *FIVE_WITH_A_FORFEIT.players[1:]))
    made, warnings = next_event([rank(event)], None, False)
    assert made.players[0] == first._replace(withdrawn=False, number=None)
    assert (names(made), made.games, warnings) == (names(event), (), [])


def test_a_swiss_stays_one_but_its_final_is_a_round_robin_without_buchholz():
    ranking = ranked(SWISS_OF_EIGHT, "BH,SB")
    assert next_event([ranking], None, False)[0].regulations.system == "swiss"
    final = next_event([ranking], 4, False)[0].regulations
    assert (final.system, final.tiebreaks) == ("round-robin", ("SB",))


def test_those_who_qualify_bring_only_their_games_with_each_other():
    made, _ = next_event([rank(A), rank(B)], 2, True)
    assert names(made) == ["Ann", "Eve", "Bob", "Dan"]
    table = rank(scheduled(from_document(to_document(made))).event).table
    assert [table.points(player) / table.scale for player in table.players] == [1, 1, 0, 0]
    assert table.open_games == 4


def test_a_shared_last_place_is_not_settled_by_the_order_of_the_list():
    made, [warning] = next_event([rank(round_robin("Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob ½-½ Cyd"))], 2, False)
    assert (len(made.players), warning.code, warning.players) == (3, "next-shared-place", ("Bob", "Cyd"))


def test_a_name_that_qualifies_twice_is_pointed_out():
    made, [warning] = next_event([rank(A), rank(round_robin("Ann 1-0 Eve"))], 2, False)
    assert (names(made), warning.code, warning.players) == (
        ["Ann", "Bob", "Eve"],
        "next-one-player",
        ("Ann",),
    )


def test_groups_keep_the_categories_and_none_of_the_money():
    girls = Category(1, sex="f", amounts=(500,))
    event = SWISS_OF_EIGHT._replace(prizes=Prizes(amounts=(900,)), categories=(girls,))
    assert [(each.prizes, each.categories) for each in groups(event, 2)] == [
        (None, (Category(1, sex="f"),))
    ] * 2


def test_groups_are_dealt_like_a_snake():
    event = Event(tuple(Player(n, str(n), rating=2000 - n if n < 7 else None) for n in (7, 3, 1, 2, 6, 5, 4)))
    assert ["".join(names(group)) for group in groups(event, 3)] == ["167", "25", "34"]
    with pytest.raises(InputError):
        groups(event, 4)


def test_teams_go_on_with_their_rosters_and_their_match():
    ranking = rank(team_view(LEAGUE))
    made = from_document(to_document(next_event([ranking], 2, True)[0]))

    def rosters(event):
        players = {player.id: player.name for player in event.players}
        return {team.name: [players[id_] for id_ in team.roster] for team in event.teams}

    best = list(ranking.places)[:2]
    assert rosters(made) == {name: rosters(LEAGUE)[name] for name in ranking.table.names(best)}
    [played] = [sheet for sheet in ranking.event.source.sheets.values() if set(sheet.match.pair) == set(best)]
    assert [match.score for match in made.matches] == [played.points]
    dealt = [rosters(from_document(to_document(group))) for group in groups(team_view(LEAGUE), 2)]
    assert dealt[0] | dealt[1] == rosters(LEAGUE)


def test_the_library_goes_from_an_entry_list_to_groups_and_a_final():
    first, second = berger.groups(berger.read(b"Ann 2000\nBob 1900\nCyd 1800\nDan 1700"), 2)
    assert [(each.name, names(each)) for each in (first, second)] == [
        ("Group A", ["Ann", "Dan"]),
        ("Group B", ["Bob", "Cyd"]),
    ]
    tables = [berger.standings([("Ann", "Dan", "0-1")]), berger.standings([("Bob", "Cyd", "1-0")])]
    assert [row.name for row in berger.standings(berger.next_event(tables, top=1))] == ["Dan", "Bob"]
