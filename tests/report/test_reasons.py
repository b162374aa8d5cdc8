from berger.api.ranking import view
from berger.report.language import language
from berger.report.reasons import Reasons
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import by_round, ranked, round_robin

CIRCLE = round_robin("Ann 1-0 Bob", "Bob 1-0 Cyd", "Cyd 1-0 Ann")


def reasons(event, tiebreaks, lang="en", **options):
    return Reasons(ranked(event, tiebreaks, **options), language(lang))


def texts(steps):
    return [step.text for step in steps]


def test_a_pair_gets_one_sentence_with_the_better_player_first():
    assert texts(reasons(FIVE, "SB", "ru").of_pair(2, 4)) == [
        "Dan и Bob набрали по 2½ очка; места определены по коэффициенту Бергера: 4¼ против 3¾."
    ]


def test_players_on_different_points_need_no_tiebreak():
    assert texts(reasons(FIVE, "SB").of_pair(5, 1)) == ["Ann and Eve: points decide — 2½ against ½."]


def test_a_criterion_that_does_not_separate_says_so_and_the_next_goes_on():
    worded = reasons(FIVE, "WIN,BWG,SB")
    assert texts(worded.of_tie(worded.ties()[0])) == [
        "Dan, Ann and Bob are level on points (2½); the number of wins does not separate them (2 each).",
        "The number of wins with Black separates only some of them — 1, 1 and 0 respectively.",
        "Dan and Ann are still level; the Sonneborn-Berger coefficient decides — 4¼ against 4.",
    ]


def test_a_criterion_that_parted_only_others_does_not_decide_a_pair():
    assert texts(reasons(FIVE, "BWG,SB").of_pair(1, 4)) == [
        "Dan and Ann are level on points (2½); "
        "the number of wins with Black does not separate them (1 each).",
        "The Sonneborn-Berger coefficient decides — 4¼ against 4.",
    ]


def test_direct_encounter_shows_its_mini_table():
    [step] = reasons(FIVE, "DE").of_pair(1, 2)
    assert step.text.endswith("among 3 tied players the direct encounter decides — 1 against ½.")
    assert step.table.rows == [
        ["1. Dan", "×", "1", "½", "1½"],
        ["2. Ann", "0", "×", "1", "1"],
        ["3. Bob", "½", "0", "×", "½"],
    ]


def test_swiss_players_who_never_met_have_no_mini_table():
    event = by_round("swiss", "Ann 0 3w1", "Bob 0 4w1", "Cyd 0 1b0", "Dan 0 2b0")
    first, _ = reasons(event, "DE").of_pair(1, 2)
    assert "no game between them counts" in first.text
    assert first.table is None


def test_a_shared_place_and_lots_are_named():
    assert texts(reasons(CIRCLE, "SB").of_player(1))[-1] == "No tie-break is left, so they share places 1–3."
    assert (
        texts(reasons(CIRCLE, "SB", lots=[["Cyd", "Bob", "Ann"]]).of_player(1))[-1]
        == "The drawing of lots gave the order: Cyd, then Bob, then Ann."
    )


def test_a_struck_out_player_is_told_why():
    [step] = reasons(round_robin("Ann 1-0 Bob", "Cyd 1-0 Dan"), "SB", withdrawn=["Ann"]).of_player(1)
    assert "1 of 3 games" in step.text


def test_a_list_that_stops_early_is_not_said_to_have_run_out():
    assert texts(reasons(CIRCLE, "OTHER_X,SB").of_pair(1, 2)) == [
        "Ann and Bob are level on points (1); the list stops at OTHER_X, so they share places 1–3."
    ]


def shown(event, tiebreaks, key):
    return {row["name"]: row[key] for row in view(ranked(event, tiebreaks), language("en"))["rows"]}


def test_a_figure_is_said_to_decide_only_for_those_whom_it_left_alone():
    assert texts(reasons(FIVE, "BWG", "ru").of_player(1))[0].endswith(
        "разделяет не всех: 1, 1 и 0 соответственно."
    )
    assert texts(reasons(FIVE, "BWG").of_pair(1, 2))[0].endswith("with Black decides — 1 against 0.")
    assert shown(FIVE, "BWG", "decidedBy") == {"Ann": None, "Dan": None, "Bob": 0, "Cyd": None, "Eve": None}
    assert shown(FIVE, "BWG,SB", "decidedBy") == {"Ann": 1, "Dan": 1, "Bob": 0, "Cyd": None, "Eve": None}


def test_the_direct_encounter_column_holds_the_points_among_the_tied():
    assert shown(FIVE, "DE", "figures") == {
        "Dan": ["1½"],
        "Ann": ["1"],
        "Bob": ["½"],
        "Cyd": ["—"],
        "Eve": ["—"],
    }
    # All four have 2 points. Ann and Bob have 2 among them, and Cyd and Dan 1.
    twice = round_robin(
        *("Ann 1-0 Bob", "Ann 1-0 Cyd", "Dan 1-0 Ann", "Bob 1-0 Cyd", "Bob 1-0 Dan", "Cyd 1-0 Dan"),
        *("Cyd 1-0 Eve", "Dan 1-0 Eve"),
    )
    figures = shown(twice, "DE", "figures")
    assert [figures[name] for name in ("Ann", "Bob", "Cyd", "Dan")] == [
        ["2 → 1"],
        ["2 → 0"],
        ["1 → 1"],
        ["1 → 0"],
    ]
