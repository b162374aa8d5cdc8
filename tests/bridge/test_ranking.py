import json

from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.formats.reading import read
from berger.model.event import Decision, Event, Player
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import SWISS_OF_EIGHT, round_robin

TIE = {"players": [1, 2], "place": 1, "provisional": False}


def ask(operation, event, lang="en", **arguments):
    answer, _ = handle(
        f"ranking.{operation}", json.dumps({"event": to_document(event), "lang": lang, **arguments})
    )
    return json.loads(answer)


def with_list(event, *codes):
    return event._replace(regulations=event.regulations._replace(tiebreaks=codes))


def test_the_system_is_asked_for_only_where_it_changes_a_figure():
    def is_asked(*games):
        return ask("standings", read("\n".join(games).encode(), encoding="utf-8").event)["value"]["askSystem"]

    assert is_asked("Ann - Bob 1-0", "Ann - Cyd 1-0")
    assert not is_asked("Ann - Bob 1-0", "Cyd - Dan 1-0")


def test_rows_say_who_is_level_and_which_column_decided():
    rows = ask("standings", with_list(FIVE, "BWG", "SB"))["value"]["rows"]
    assert [(row["name"], row["level"], row["decidedBy"]) for row in rows] == [
        ("Dan", 0, 1),
        ("Ann", 0, 1),
        ("Bob", 0, 0),
        ("Cyd", None, None),
        ("Eve", None, None),
    ]


def test_direct_encounter_shows_the_points_in_the_tied_group():
    rows = ask("standings", with_list(FIVE, "DE"))["value"]["rows"]
    assert [row["figures"] for row in rows] == [["1½"], ["1"], ["½"], ["—"], ["—"]]


def test_an_empty_table_has_default_labels_in_the_language_asked_for():
    event = Event((Player(1, "", 1), Player(2, "", 2)))
    assert ask("standings", event)["value"]["rows"][0]["name"] == "Player 1"
    value = ask("standings", event, "ru")["value"]
    assert (value["rows"][0]["name"], value["rows"][0]["place"], value["provisional"]) == (
        "Игрок 1",
        "1–2",
        True,
    )


def test_a_tiebreak_that_lacks_its_data_stops_the_list_and_keeps_the_table():
    event = with_list(
        FIVE._replace(games=tuple(g._replace(first_is_white=False) for g in FIVE.games)), "BWG", "SB"
    )
    value = ask("standings", event)["value"]
    assert [row["place"] for row in value["rows"]] == ["1–3", "1–3", "1–3", "4", "5"]
    assert [warning["code"] for warning in value["warnings"]] == [
        "tiebreak-needs-colours",
        "tiebreaks-halted",
    ]
    assert not any("--" in warning["text"] for warning in value["warnings"])


def test_an_unbroken_tie_can_be_decided_and_stays_listed():
    event = round_robin("Ann ½-½ Bob")
    assert ask("reasons", event, workingOf=[])["value"]["ties"][0]["unbroken"] == [
        {"players": [1, 2], "decision": None, "tie": TIE}
    ]
    decided = event._replace(decisions=(Decision("lots", ((2,), (1,))),))
    assert ask("reasons", decided, workingOf=[])["value"]["ties"][0]["unbroken"] == [
        {"players": [2, 1], "decision": 0, "tie": TIE}
    ]


def test_only_what_suits_the_system_is_offered():
    def offered(event):
        return {choice["code"] for choice in ask("choices", event)["value"]["choices"]}

    assert offered(FIVE) & {"KS", "BH"} == {"KS"}
    assert offered(SWISS_OF_EIGHT) & {"KS", "BH"} == {"BH"}


def test_a_withdrawal_is_previewed():
    value = ask("withdrawal", round_robin("Ann 1-0 Bob", "Cyd 1-0 Dan"), player=1)["value"]
    assert value["struck"]
    assert value["after"]["rows"][-1]["rank"] is None


def test_a_player_who_is_gone_is_a_problem_and_no_crash():
    assert ask("explain", FIVE, player=9)["problems"][0]["code"] == "event-unknown-id"


def test_a_player_is_compared_with_a_chosen_rival_on_the_same_points():
    value = ask("explain", with_list(FIVE, "SB"), player=1, other=2)["value"]
    assert sorted(value["rivals"]) == [2, 4]
    assert "Dan" not in value["steps"][0]["text"]
    assert all(name in value["steps"][0]["text"] for name in ("Ann", "Bob"))


def test_a_play_off_is_offered_only_when_the_event_is_over():
    over, going = round_robin("Ann ½-½ Bob"), round_robin("Ann 1-0 Cyd", "Bob 1-0 Cyd")
    assert ask("explain", over, player=1)["value"]["unbroken"] == {
        "players": [1, 2],
        "decision": None,
        "tie": TIE,
    }
    assert ask("explain", going, player=1)["value"]["unbroken"] is None


def test_only_a_swiss_with_the_default_list_asks_for_its_tiebreaks():
    events = [with_list(SWISS_OF_EIGHT, "SB"), with_list(SWISS_OF_EIGHT, "BH"), with_list(FIVE, "SB")]
    assert [ask("standings", event)["value"]["askTiebreaks"] for event in events] == [True, False, False]
