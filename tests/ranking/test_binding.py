import json

import pytest

from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.model.event import Decision, Tie
from berger.outlook import look_ahead
from berger.ranking import rank
from berger.ranking.binding import bound
from berger.ranking.cautions import cautions
from tests.notation import order, round_robin

BOB_WON = Decision("play-off", ((2,), (1,)))


def event(ann_cyd="1-0", bob_cyd="1-0", cyd_dan="1-0", decision=None):
    games = ["Ann ½-½ Bob", f"Ann {ann_cyd} Cyd", f"Bob {bob_cyd} Cyd", "Ann 1-0 Dan", "Bob 1-0 Dan"]
    played = round_robin(*games, f"Cyd {cyd_dan} Dan")
    return played._replace(decisions=(decision or BOB_WON._replace(ties=(Tie((1, 2), 1),)),))


def test_a_decision_applies_to_the_tie_that_it_settled():
    assert order(event()) == "Bob Ann Cyd Dan"


@pytest.mark.parametrize(
    ("corrected", "places"),
    [
        (event("0-1", "0-1"), "Cyd Ann=Bob Dan"),  # the same two, for other places
        (event("½-½", "½-½"), "Ann=Bob=Cyd Dan"),  # a third has joined them
        (event(cyd_dan="*"), "Ann=Bob Cyd=Dan"),  # the table is provisional again
    ],
)
def test_a_decision_applies_to_no_other_tie(corrected, places):
    assert order(corrected) == places
    assert [problem.code for problem in cautions(rank(corrected))] == ["decision-stale"]


def test_a_decision_of_three_does_not_order_two_of_them():
    of_three = Decision("lots", ((3,), (2,), (1,)), (Tie((1, 2, 3), 1),))
    assert order(event("½-½", "½-½", decision=of_three)) == "Cyd Bob Ann Dan"
    assert order(event(decision=of_three)) == "Ann=Bob Cyd Dan"


@pytest.mark.parametrize(
    ("results", "ties"),
    [
        (("1-0", "1-0", "1-0"), (Tie((1, 2), 1),)),
        (("0-1", "0-1", "1-0"), (Tie((1, 2), 2),)),
        (("1-0", "1-0", "*"), (Tie((1, 2), 1, provisional=True),)),
        (("1-0", "0-1", "1-0"), ()),
    ],
)
def test_binding_changes_no_place(results, ties):
    unbound = event(*results, decision=BOB_WON)
    assert bound(unbound).decisions[0].ties == ties
    assert order(bound(unbound)) == order(unbound)


def test_the_outlook_applies_a_decision_only_in_the_endings_that_give_its_tie():
    def worst(asked):
        return {each.player: each.worst.bound.rank for each in look_ahead(rank(asked)).chances}

    assert worst(event(cyd_dan="*")) == {2: 1, 1: 2, 3: 4, 4: 4}
    for_second_place = BOB_WON._replace(ties=(Tie((1, 2), 2),))
    assert worst(event(cyd_dan="*", decision=for_second_place)) == {1: 1, 2: 1, 3: 4, 4: 4}


def test_a_file_of_version_1_is_bound_on_reading(cli, tmp_path):
    path = tmp_path / "old.json"
    path.write_text(json.dumps({**to_document(event(decision=BOB_WON)), "version": 1}))
    [decision] = cli("convert", path, "-", "--to", "json").json["decisions"]
    assert decision["ties"] == [{"players": [1, 2], "place": 1}]


def test_the_page_gets_the_binding_the_tie_and_whether_a_decision_applies():
    def ask(operation, asked, **more):
        return json.loads(
            handle(operation, json.dumps({"lang": "en", "event": to_document(asked), **more}))[0]
        )["value"]

    assert ask("ranking.bind", event(decision=BOB_WON))["decisions"][0]["ties"] == [
        {"players": [1, 2], "place": 1}
    ]
    assert ask("ranking.standings", event())["decisions"] == [{"applies": True}]
    assert ask("ranking.standings", event("0-1", "0-1"))["decisions"] == [{"applies": False}]
    unbroken = ask("ranking.explain", event("0-1", "0-1"), player=1)["unbroken"]
    assert (unbroken["decision"], unbroken["tie"]) == (
        None,
        {"players": [1, 2], "place": 2, "provisional": False},
    )
