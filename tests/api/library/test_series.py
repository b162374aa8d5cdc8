import pytest

import berger

FIRST = [("Ann", "Bob", "1-0"), ("Bob", "Cyd", "1-0"), ("Cyd", "Ann", "0-1")]  # Ann 2, Bob 1, Cyd 0
SECOND = [("Ann", "Bob", "0-1"), ("Bob", "Cyd", "0-1"), ("Cyd", "Ann", "1-0")]  # Cyd 2, Bob 1, Ann 0


@pytest.mark.parametrize(
    ("options", "points"),
    [({}, (2, 2, 2)), ({"best": 1}, (2, 1, 2)), ({"place_points": [5, 4]}, (5, 4 + 4, 5))],
)
def test_a_season_adds_up_its_tables(options, points):
    season = berger.season(map(berger.standings, (FIRST, SECOND)), **options)
    assert {row.name: row.points for row in season.rows} == dict(
        zip(("Ann", "Bob", "Cyd"), points, strict=True)
    )
    assert season.warnings == ()


def test_a_season_warns_of_a_table_given_twice():
    assert len(berger.season([berger.standings(FIRST)] * 2).warnings) == 1


@pytest.mark.parametrize(("carry", "results"), [(False, []), (True, ["1-0"])])
def test_the_top_go_on_to_the_next_event(carry, results):
    final = berger.next_event(berger.standings(FIRST), top=2, carry=carry)
    assert [player.name for player in final.players] == ["Ann", "Bob"]
    assert [game.result for game in final.games] == results


def test_groups_are_of_even_strength():
    event = berger.read(b"Name,Rating\nAnn,2000\nBob,1900\nCyd,1800\nDan,1700")
    made = [[player.name for player in group.players] for group in berger.groups(event, 2)]
    assert made == [["Ann", "Dan"], ["Bob", "Cyd"]]
