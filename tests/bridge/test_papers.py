import json
from fractions import Fraction

import pytest

from berger.bridge import handle
from berger.formats.event_file import from_document, to_document
from berger.model.event import Info
from berger.model.regulations import Prizes, Scoring
from berger.model.report import Report
from berger.report.language import language
from berger.report.reference import samples
from tests.pairing.events import field, played_through, with_newcomer, without

FINISHED = samples.round_robin(language("en"))  # Anna 4; Boris, Vera and Gleb 2½; Dina 2; Egor 1½


def ask(operation, event=None, lang="en", area="papers", **arguments):
    arguments.update(lang=lang, event=event and to_document(event))
    answer = json.loads(handle(f"{area}.{operation}", json.dumps(arguments))[0])
    return answer["value"] if "value" in answer else answer["problems"][0]["code"]


def section(name, event, lang="en"):
    paper = ask("paper", event._replace(report=Report(sections=(name,))), lang, area="report")
    return next(iter(paper["parts"]), None)


def rows(part):
    return [row["cells"] for row in part["grid"]["rows"]]


def withdrawn(event, id_):
    return event._replace(players=tuple(p._replace(withdrawn=p.id == id_) for p in event.players))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("1. Ann Lee 1500\n2. Bob", [("Ann Lee", 1500), ("Bob", None)]),
        ("Ann Lee 1500", [("Ann Lee", 1500)]),
        ("<img src=x>\nBob", [("<img src=x>", None), ("Bob", None)]),
    ],
)
def test_pasted_names_become_players(names, expected):
    assert [
        (each["name"], each.get("rating")) for each in ask("entrants", area="reading", names=names)["players"]
    ] == expected


def test_the_page_gets_dates_as_the_report_prints_them():
    spans = [["2026/12/25", "2026-12-27"], ["2026-03-01", "1.3.2026"], ["весна", ""], ["", ""]]
    expected = ["25.12.2026 – 27.12.2026", "01.03.2026", "весна", ""]
    assert ask("dates", lang="ru", area="report", spans=spans) == expected


def test_scheduling_gives_no_names_to_the_unnamed():
    event = field(3)._replace(players=tuple(player._replace(name="") for player in field(3).players))
    assert {
        player["name"] for player in ask("schedule", event, draw={"method": "lots"})["event"]["players"]
    } == {""}


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (with_newcomer(played_through(0, 10)), "The schedule follows the Berger table: 11 rounds."),
        (with_newcomer(played_through(2, 11)), "stay as they were: 11 rounds in all. 2 games fall into"),
        (with_newcomer(played_through(2, 10)), "The games still to play have been paired anew"),
        (
            without(played_through(2, 10), 4),
            "no opponent in a round is free. The start numbers have moved up",
        ),
    ],
)
def test_a_change_of_the_field_is_put_into_words(event, words):
    assert words in ask("schedule", event)["notes"][0]


def test_the_seed_is_printed_and_so_is_a_later_change_of_the_list():
    event = from_document(ask("schedule", field(7), draw={"method": "lots", "seed": 42})["event"])
    note = "The start numbers were drawn by lots with the seed 42."
    assert ask("draw", event) == note
    assert ask("draw", with_newcomer(event)) == f"{note} The list has changed since."


def test_the_regulations_state_scoring_order_and_edition():
    chosen = {"scoring": Scoring(Fraction(3), Fraction(1)), "tiebreaks": ("DE", "SB"), "rules": "2024"}
    event = field(6, 2)._replace(regulations=field(6, 2).regulations._replace(**chosen))
    english, russian = (ask("regulations", event, lang) for lang in ("en", "ru"))
    assert "A win scores 3, a draw 1 and a loss 0." in english
    assert "1) direct encounter (DE); 2) Sonneborn-Berger coefficient (SB)." in english
    assert "2024 edition" in english
    assert "в 2 круга" in russian


def test_places_round_by_round_end_in_the_present_order():
    progress = ask("progress", FINISHED)
    assert progress["rounds"] == [1, 2, 3, 4, 5]
    assert [line["name"] for line in progress["lines"]] == ["Anna", "Boris", "Vera", "Gleb", "Dina", "Egor"]
    # Vera and Dina won in round 1, and Anna drew with Egor.
    assert [line["ranks"][0] for line in progress["lines"]] == [3, 5, 1, 5, 1, 3]


def test_a_player_who_is_struck_out_leaves_the_chart():
    last = ask("progress", withdrawn(played_through(2, 8), 1))["lines"][-1]
    assert (last["id"], last["ranks"]) == (1, [1, None])


def test_prizes_show_kopecks_the_total_and_what_is_left():
    prizes = Prizes(tuple(map(Fraction, (1500, 100, 0, 0, 0, 0, 5))), "equal", currency="₽")
    part = section("prizes", FINISHED._replace(prizes=prizes), "ru")
    amounts = ["1 500,00", "33,34", "33,33", "33,33", "—", "—", "1 600,00"]
    assert part["grid"]["head"][2] == "Сумма, ₽"
    assert [row[2].replace("\xa0", " ") for row in rows(part)] == amounts
    assert part["lines"][-1].endswith("5,00\xa0₽")


def test_ratings_are_shown_only_where_there_are_some():
    assert section("ratings", played_through(3, 4)) is None
    expected = Fraction(59 + 68 + 75 + 81 + 90, 100)
    assert 20 * (4 - expected) == Fraction("5.4")
    assert rows(section("ratings", FINISHED))[0] == [
        "Anna",
        "1910",
        "+5.4",
        str(1708 + 240),
        "4\xa0of\xa05",
        "3.73",
        "20",
    ]


def test_the_report_gives_the_reasons_and_lines_to_sign():
    report = ask("paper", FINISHED._replace(info=Info("Spring Cup", arbiter="I. Petrov")), area="report")
    assert (report["title"], report["lines"][0]) == ("Spring Cup", "Final report")
    assert any("6½, 5¼ and 4¾" in line for part in report["parts"] for line in part["lines"])
    assert report["signatures"] == ["Chief arbiter: I. Petrov", "Chief secretary"]


def test_a_report_with_open_games_is_not_called_final():
    assert ask("paper", played_through(1, 4), area="report")["title"] == "Interim report"


def test_a_round_sheet_has_the_forfeits_of_a_withdrawal_and_the_free_player():
    (part,) = ask("sheet", withdrawn(played_through(2, 5), 5), kind="round", round=3)["parts"]
    assert rows(part) == [["1", "P03 (3)", "P01 (1)", ""], ["2", "P04 (4)", "P05 (5)", "+ : −"]]
    assert part["lines"] == ["Free round: P02 (2)"]


def test_print_promises_no_point_against_a_player_who_is_struck_out():
    event = withdrawn(played_through(2, 5), 1)  # one game of four, against number 2
    assert rows(ask("sheet", event, kind="round", round=3)["parts"][0])[0][3] == "ann."
    (part,) = ask("sheet", event, kind="crosstable")["parts"]
    marks = [[cell for cell in row if cell.startswith("(")] for row in rows(part)]
    assert marks == [["(1)"], ["(0)"], [], [], []]
    assert "Results in brackets do not count." in part["lines"]


@pytest.mark.parametrize("kind", ["schedule", "round"])
@pytest.mark.parametrize(("lang", "words"), [("en", "count for nobody"), ("ru", "никому не засчитываются")])
def test_print_brackets_the_results_of_a_player_who_is_struck_out_and_says_why(kind, lang, words):
    sheet = ask("sheet", withdrawn(played_through(2, 6), 1), lang, kind=kind, round=1)
    assert [row[3] for row in rows(sheet["parts"][0])] == ["(1–0)", "½–½", "0–1"]
    assert ("P01" in sheet["lines"][-1], words in sheet["lines"][-1]) == (True, True)


def test_the_wall_table_is_blank_even_after_play():
    (part,) = ask("sheet", FINISHED, kind="wall")["parts"]
    assert rows(part)[1] == ["2", "Boris", "", "×", *[""] * 7]


def test_what_cannot_be_printed_is_refused():
    assert ask("sheet", field(4), kind="schedule") == "schedule-missing"
    assert ask("sheet", FINISHED, kind="round", round=6) == "schedule-no-round"
    assert ask("sheet", field(201), kind="crosstable") == "print-too-wide"


def test_a_link_carries_the_event_but_not_what_was_put_aside():
    data = ask("share", FINISHED._replace(shelved={"players": [{"id": 9, "name": "Removed"}]}), area="export")
    assert ask("receive", area="export", data=data) == to_document(FINISHED)
