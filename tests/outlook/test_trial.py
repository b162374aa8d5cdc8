import json

from berger.bridge import handle


def tried(size, picks, cycles=1, **keys):
    players = [{"id": id_, "name": f"P{id_}"} for id_ in range(1, size + 1)]
    regulations = {"system": "round-robin", "cycles": cycles}
    event = {"format": "berger-event", "version": 2, "players": players, "regulations": regulations}
    arguments = {"lang": "en", "event": {**event, "games": [], **keys}, "picks": picks}
    return json.loads(handle("outlook.tried", json.dumps(arguments))[0])["value"]


def test_a_pick_fills_its_game_and_a_game_without_one_stays_open():
    first, second = (
        {"first": 1, "second": 3, "result": "*", "round": 2},
        {"first": 2, "second": 1, "result": "*", "round": 3, "first_is_white": True},
    )
    copy = tried(3, [None, 2], games=[first, {**second, "postponed": True}])
    assert copy["games"] == [first, {**second, "result": "0-1"}]


def test_a_pick_lists_a_game_that_was_not_listed():
    assert tried(2, [1])["games"] == [{"first": 1, "second": 2, "result": "1/2-1/2"}]


def test_picks_join_a_pairs_total_from_whichever_side_the_game_is_named():
    totals = [{"first": 2, "second": 1, "games": 2, "points": ["1.5", "0.5"]}]
    copy = tried(2, [0, 1], cycles=4, totals=totals)
    # Player 1 wins and draws: 1½ + 0 + ½ against ½ + 1 + ½.
    assert copy["totals"] == [{"first": 2, "second": 1, "games": 4, "points": ["2", "2"]}]
    assert copy["games"] == []
