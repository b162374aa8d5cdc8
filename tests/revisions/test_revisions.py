import pytest

from berger.formats.event_file import from_document
from berger.model.teams import Walkover
from berger.revisions import MOST_ENTRIES, differs_beyond_results, only_adds
from tests.host.support import event
from tests.team_notation import team_event

UNLISTED = {"first": 3, "second": 1, "result": "1-0"}


def differs(change):
    after = event()
    change(after)
    return differs_beyond_results(from_document(event()), from_document(after))


@pytest.mark.parametrize(
    "change",
    [
        lambda e: e["games"][0].update(result="*"),
        lambda e: e["games"][2].update(result="+/-"),
        lambda e: e["games"].append(UNLISTED),
        lambda e: e.update(version=1),
    ],
)
def test_results_alone(change):
    assert not differs(change)


@pytest.mark.parametrize(
    "change",
    [
        lambda e: e["players"][0].update(name="Eve"),
        lambda e: e["players"][0].update(bonus="1"),
        lambda e: e["players"][0].update(withdrawn=True),
        lambda e: e["regulations"].update(tiebreaks=["DE"]),
        lambda e: e.update(shelved={"a": 1}),
        lambda e: e.update(awards=[{"player": 1, "round": 1, "points": "2"}]),
        lambda e: e["games"].pop(),
        lambda e: e["games"].reverse(),
        lambda e: e["games"][3].update(round=3),
        lambda e: e["games"][3].update(first=2, second=1),
        lambda e: e["games"][3].update(rated=False),
        lambda e: e["games"][3].update(postponed=True),
        lambda e: e["games"].append({**UNLISTED, "rated": False}),
        lambda e: e["games"].append({**UNLISTED, "round": 3}),
        lambda e: e["games"].append({**UNLISTED, "board": 1}),
        lambda e: e["games"].append({**UNLISTED, "first_is_white": True}),
    ],
)
def test_more_than_results(change):
    assert differs(change)


def test_a_swiss_gains_no_game():
    before = event("swiss")
    after = {**before, "games": [*before["games"], {**UNLISTED, "round": 3}]}
    assert differs_beyond_results(from_document(before), from_document(after))


def test_clearing_a_result_unlists_a_game_that_says_nothing_else():
    assert not differs_beyond_results(from_document(event(games=[UNLISTED])), from_document(event(games=[])))


def test_the_log_loses_only_the_oldest_entries_of_a_full_one():
    log = [{"id": str(number), "edits": []} for number in range(MOST_ENTRIES + 1)]
    assert only_adds(log[:2], log[:3])
    assert only_adds(log[:-1], log[1:])
    assert not only_adds(log[:2], log[1:3])
    assert not only_adds(log[:-1], log[:5] + log[6:])
    assert not only_adds(log[:1], [{**log[0], "at": 5}])
    assert not only_adds([{**log[0], "conflict": True}], log[1:])
    assert only_adds([{**log[0], "edits": ["x" * 60_000]}], [{**log[1], "edits": ["x" * 50_000]}])


def test_in_a_team_event_results_and_first_line_ups_pass_and_nothing_else():
    before = team_event("A-B 1*, C-D 1:1", boards=2)

    def passes(line):
        return not differs_beyond_results(before, team_event(line, boards=2))

    assert all(map(passes, ["A-B 1=, C-D 1:1", "A-B 1*, C-D 2:0", "A-B 1*, C-D +/-", "A-B 1*, C-D 0*"]))
    assert not any(map(passes, ["A-B 1, C-D 1:1", "A-C 1*, B-D 1:1", "A-B 1*, D-C 1:1"]))
    swapped = tuple(game._replace(board=3 - game.board) for game in before.games)
    assert differs_beyond_results(before, before._replace(games=swapped))


SEATED = team_event("A-B 1*", boards=2)
UNSEATED = SEATED._replace(games=())


def with_first_board(**changes):
    return SEATED._replace(games=(SEATED.games[0]._replace(**changes), SEATED.games[1]))


def test_boards_in_roster_order_are_listed_with_a_first_result_and_unlisted_again():
    assert not differs_beyond_results(UNSEATED, SEATED)
    assert not differs_beyond_results(SEATED, UNSEATED)


@pytest.mark.parametrize(
    "other",
    [
        SEATED._replace(games=tuple(game._replace(board=3 - game.board) for game in SEATED.games)),
        SEATED._replace(games=SEATED.games[:1]),
        with_first_board(first=102),
        with_first_board(first=201, second=101),
        with_first_board(rated=False),
        UNSEATED._replace(matches=(SEATED.matches[0]._replace(walkovers=(Walkover(1, 101),)),)),
    ],
)
def test_any_other_line_up_is_neither_listed_nor_unlisted(other):
    assert differs_beyond_results(UNSEATED, other)
    assert differs_beyond_results(other, UNSEATED)


def test_a_short_roster_leaves_its_last_board_to_the_other_team():
    before = UNSEATED._replace(teams=(SEATED.teams[0]._replace(roster=(101,)), SEATED.teams[1]))
    match = before.matches[0]._replace(walkovers=(Walkover(2, 202),))
    assert not differs_beyond_results(before, before._replace(games=SEATED.games[:1], matches=(match,)))
