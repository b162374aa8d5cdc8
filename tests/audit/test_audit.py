import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from berger.audit import audit
from berger.audit.columns import agreement
from berger.audit.trials import Fit
from berger.bridge import handle
from berger.formats.event_file import to_document
from berger.model.event import Stated, StatedColumn, StatedRow
from berger.model.regulations import System
from berger.report import audit as report
from berger.report.language import language
from tests import invented
from tests.export.events import with_player, with_regulations
from tests.notation import FIVE_WITH_A_FORFEIT, HALF, SWISS_OF_EIGHT, ranked, round_robin

EN = language("en")
FIVE = FIVE_WITH_A_FORFEIT
LEVEL = round_robin("Ann ½-½ Bob", "Bob 1-0 Cyd", "Ann 1-0 Cyd")


def published(event, tiebreaks="SB", *, columns=True, named=True, **options):
    """The event with the standings that these options give, as a file would state them."""
    ranking = ranked(event, tiebreaks, **options)
    shown = ranking.columns if columns else []
    rows = [
        StatedRow(player, place.rank, ranking.score(player), tuple(column.value(player) for column in shown))
        for player, place in ranking.places.items()
    ]
    headers = [
        StatedColumn(f"TB{n}", column.code if named else None) for n, column in enumerate(shown, start=1)
    ]
    return event._replace(stated=Stated(tuple(headers), tuple(rows)))


def misprinted(event, player, **fields):
    rows = [row._replace(**fields) if row.player == player else row for row in event.stated.rows]
    return event._replace(stated=event.stated._replace(rows=tuple(rows)))


def with_ranks(event, *ranks):
    return event._replace(stated=Stated(rows=tuple(StatedRow(n, r) for n, r in enumerate(ranks, start=1))))


def with_column(event, code, *figures):
    rows = tuple(StatedRow(n, figures=(Fraction(f),)) for n, f in enumerate(figures, start=1))
    return event._replace(stated=Stated((StatedColumn("TB1", code),), rows))


def differences(event, **options):
    return [difference[:4] for difference in audit(event, **options).differences]


def words(event):
    found = audit(event)
    reasons = [f"{finding.sentence(EN)} {finding.reason}" for finding in report.findings(found, EN)]
    return "\n".join([report.verdict(found, EN), *report.notes(found, EN), *reasons])


@given(st.integers(0, 10**6), st.sampled_from(["SB", "SB,WIN,ARO", "PS,SB/C1"]), st.booleans())
def test_right_standings_have_no_difference(seed, tiebreaks, named):
    assert differences(published(invented.either(seed), tiebreaks, named=named)) == []


def test_a_file_that_states_nothing_is_not_called_right():
    assert not audit(FIVE).has_checked
    assert "nothing to check" in words(FIVE)


def test_a_wrong_total_is_shown_with_its_sum():
    event = misprinted(published(FIVE), 3, points=Fraction(3))
    assert differences(event) == [("points", 3, 3, 2)]
    assert "Cyd. Points: 3 in the file, 2 by the results. " in words(event)
    assert "1 + ½ + ½ = 2" in words(event)


@pytest.mark.parametrize("named", [True, False])
def test_a_wrong_figure_is_shown_with_its_terms(named):
    event = misprinted(published(FIVE, named=named), 1, figures=(Fraction(9),))
    assert differences(event) == [("tiebreak", 1, 9, 2.5 + 0.5 + HALF * 2)]
    assert "Drew with: Cyd (2)" in words(event)


def test_a_wrong_place_has_the_rankings_own_reason():
    event = with_ranks(round_robin("Ann 1-0 Bob", "Bob 1-0 Cyd", "Ann 1-0 Cyd"), 2, 1, 3)
    assert differences(event) == [("place", 1, 2, 1), ("place", 2, 1, 2)]
    assert "Ann and Bob: points decide — 2 against 1." in words(event)
    assert "do not follow the points" in words(event)


@pytest.mark.parametrize("ranks", [(1, 1, 3), (1, 2, 3), (2, 1, 3), (1, 1, 2)])
def test_shared_places_may_be_numbered_in_any_usual_way(ranks):
    assert differences(with_ranks(LEVEL, *ranks)) == []


def test_an_order_that_the_list_does_not_give_is_pointed_out():
    assert "leaves level, which is not counted as a difference: Ann and Bob" in words(
        with_ranks(LEVEL, 2, 1, 3)
    )


def test_a_place_shared_against_the_list_follows_from_points_alone():
    found = audit(published(FIVE, ""))
    assert found.differences
    assert [fit.codes for fit in found.order_fits if fit.system is System.ROUND_ROBIN] == [()]


@pytest.mark.parametrize(
    ("printed", "count"), [("0.75", 0), ("0.8", 0), ("0.7", 0), ("0.5", 2), ("1", 2), ("0.74", 2)]
)
def test_a_figure_may_be_rounded_in_print_but_not_to_a_whole_number(printed, count):
    assert len(differences(with_column(LEVEL, "SB", printed, printed, 0))) == count


def test_unnamed_columns_are_recognised_and_taken_for_the_list():
    found = audit(published(SWISS_OF_EIGHT, "BH/C1,BH,PS", named=False))
    assert [column.code for column in found.columns] == ["BH/C1", "BH", "PS"]
    assert (found.list_source, found.differences) == ("columns", [])


def test_a_column_that_nothing_gives_is_not_called_checked():
    event = with_column(FIVE, None, 71, 13, 58, 29, 44)
    assert (differences(event), audit(event).has_checked) == ([], False)
    assert "“TB1” was not checked" in words(event)


def test_a_column_that_is_not_understood_ends_the_list():
    event = published(SWISS_OF_EIGHT, "TPN/R,SB", named=False)
    for row in event.stated.rows:
        event = misprinted(event, row.player, figures=(Fraction(100 + row.player), row.figures[1]))
    assert differences(event) == []
    assert "checked only by what comes before “TB1”" in words(event)


def test_a_column_in_which_nothing_agrees_may_be_another_formula():
    assert "another formula" in words(with_column(FIVE, "SB", 71, 13, 58, 29, 44))


@pytest.mark.parametrize("figures", [(1, 0, 1, 0), (1, 2, 1, 2)])
def test_direct_encounter_is_recognised_as_points_or_as_places(figures):
    event = round_robin(
        "Ann 1-0 Bob", "Cyd 1-0 Dan", "Ann 1-0 Cyd", "Bob 1-0 Cyd", "Bob 1-0 Dan", "Dan 1-0 Ann"
    )
    assert audit(with_column(event, None, *figures)).columns[0].code == "DE"


def test_figures_of_the_other_edition_are_traced_to_it():
    event = published(SWISS_OF_EIGHT, "BH", named=False, rules="2024")
    [column] = audit(event).columns
    assert column.code == "BH"
    assert column.differing
    assert Fit(("BH",), System.SWISS, "2024") in column.fits
    assert "BH in the 2024 edition" in words(event)


def test_a_forfeit_counted_as_in_a_swiss_is_traced_to_that():
    event = round_robin("Ann +/- Bob", "Ann 1-0 Cyd", "Bob 0-1 Cyd")
    assert "SB by the Swiss rules of 2024" in words(published(event, system="swiss", rules="2024"))


def test_an_order_of_the_other_edition_is_traced_to_it():
    events = (with_regulations(invented.swiss(seed), rules="2026", tiebreaks=("BH",)) for seed in range(20))
    audits = (audit(published(event, "BH", columns=False, rules="2024")) for event in events)
    found = next(each for each in audits if each.differences)
    assert Fit(("BH",), System.SWISS, "2024") in found.order_fits


def test_every_common_list_that_fits_is_named_and_no_other():
    events = (published(invented.round_robin(seed), "DE,SB", columns=False) for seed in range(50))
    event = next(each for each in events if differences(each))
    fits = audit(event).order_fits
    assert {("DE", "SB"), ("DE", "SB", "KS")} <= {fit.codes for fit in fits}
    for codes, system, rules in fits:
        assert not differences(
            with_regulations(event, tiebreaks=codes, system=system, rules=rules), list_is_given=True
        )
    assert "names no tie-break list" in words(event)
    assert "Only common lists were tried" in words(event)


@pytest.mark.parametrize(("label", "is_wrong"), [("TB1", True), ("Start", False)])
def test_only_a_numbered_column_must_have_decided_the_places(label, is_wrong):
    by_sb = published(FIVE).stated.rows
    rows = tuple(row._replace(figures=(Fraction(row.player),)) for row in by_sb)
    event = FIVE._replace(stated=Stated((StatedColumn(label, "TPN"),), rows))
    assert bool(differences(event)) == is_wrong
    assert ("would give other places" in words(event)) != is_wrong


def test_a_given_list_beats_the_columns():
    event = published(SWISS_OF_EIGHT, "TPN/R")
    assert differences(event) == []
    assert differences(event, list_is_given=True)


def test_a_struck_out_player_has_no_place():
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob 1-0 Cyd", "Dan * Ann")
    event = with_ranks(with_player(event, 4, withdrawn=True), 1, 2, 3, 4)
    assert differences(event) == [("place", 4, 4, None)]
    assert "withdrew" in words(event)


@pytest.fixture
def wrong_file(tmp_path):
    path = tmp_path / "event.json"
    path.write_text(json.dumps(to_document(misprinted(published(FIVE), 3, points=Fraction(3)))))
    return path


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("format_", ["text", "json", "csv", "markdown", "html"])
def test_the_command_exits_with_1_on_a_difference(cli, wrong_file, format_, lang):
    run = cli("check", wrong_file, "--format", format_, "--lang", lang)
    assert (run.status, run.err) == (1, "")
    assert "Cyd" in run.out
    assert "2026" in run.out


def test_the_json_has_its_keys_and_numbers(cli, wrong_file):
    answer = cli("check", wrong_file, "--format", "json").json
    [difference] = answer["differences"]
    assert difference.pop("reason")
    assert difference == {"kind": "points", "name": "Cyd", "code": None, "stated": 3, "computed": 2}
    fit = {"tiebreaks": ["SB"], "system": "round-robin", "rules": "2026"}
    assert answer["columns"] == [{"label": "TB1", "code": "SB", "named": True, "fits": [fit]}]
    assert (answer["checked"], answer["tiebreaks_from"], answer["order_fits"]) == (True, "columns", [])


def test_the_command_exits_with_0_when_all_agrees(cli, tmp_path):
    path = tmp_path / "event.json"
    path.write_text(json.dumps(to_document(published(FIVE))))
    run = cli("check", path)
    assert run.status == 0
    assert "No differences. Checked against the results: places, points and TB1." in run.out


def test_the_page_gets_the_first_differences_and_the_count_of_all():
    arguments = {"event": to_document(with_ranks(FIVE, 5, 4, 3, 2, 1)), "most": 2, "lang": "en"}
    answer = json.loads(handle("audit.check", json.dumps(arguments))[0])["value"]
    assert len(answer["differences"]) == 2 < answer["count"]


def test_a_figure_is_rounded_or_cut_but_never_rounded_up_from_below_the_half():
    agrees = agreement([Fraction("6.3")])
    assert [agrees(Fraction("6.3"), Fraction(x)) for x in ("6.21", "6.25", "6.39")] == [False, True, True]


def test_a_place_shared_across_two_scores_follows_from_no_list():
    event = with_ranks(round_robin("Ann 1-0 Bob", "Bob 1-0 Cyd", "Ann 1-0 Cyd"), 1, 1, 3)
    assert "do not follow the points" in words(event)


def test_an_earlier_round_is_not_checked_in_silence(cli, wrong_file):
    assert "not compared with the standings after round 2" in cli("check", wrong_file, "--after-round", 2).err


def test_a_place_that_differs_by_the_default_list_names_the_flag(cli, tmp_path):
    path = tmp_path / "event.json"
    path.write_text(json.dumps(to_document(published(FIVE, "TPN", columns=False))))
    assert "--tiebreaks" in cli("check", path).out
    assert "--tiebreaks" not in cli("check", path, "--tiebreaks", "SB").out


def test_places_that_only_repeat_the_start_numbers_are_pointed_out():
    assert "repeat the start numbers" in words(with_ranks(FIVE, 1, 2, 3, 4, 5))
    assert "repeat the start numbers" not in words(with_ranks(FIVE, 5, 4, 3, 2, 1))


def test_points_from_a_single_game_are_explained_too():
    assert "Counted: Cyd — ½." in words(misprinted(published(FIVE), 5, points=Fraction(1)))


def test_other_rules_are_named_once_for_all_their_lists():
    # As a Swiss, Eve keeps her results and the order follows from many lists in both editions.
    event = published(
        round_robin("Ann 1-0 Bob", "Ann +/- Eve", "Eve 1-0 Cyd", "Bob +/- Eve", "Bob 1-0 Cyd", "Ann 1-0 Cyd"),
        columns=False,
    )
    said = words(with_player(event, 3, withdrawn=True))
    assert "follows from: (SB; DE, SB, KS; " in said
    assert said.count("Swiss rules") == said.count("by the Swiss rules of 2026 and 2024") == 1
    assert "Eve. Place: 3 in the file, no place by the results." in said


@pytest.mark.parametrize(
    "places",
    [
        ("2-е", "1-е", "3-е"),
        ("🥈", "🥇", "🥉"),
        ("II место", "I место", "III место"),
        ("2-3-е", "1", "2-3-е"),
    ],
)
def test_places_are_checked_however_they_are_written(cli, tmp_path, places):
    table = "No;Name;1;2;3;Points;Place\n1;Ann;x;1;1;2;{}\n2;Bob;0;x;1;1;{}\n3;Cyd;0;0;x;0;{}"
    (path := tmp_path / "table.csv").write_text(table.format(*places), encoding="utf-8")
    found = cli("check", path, "--format", "json").json["differences"]
    assert [(each["name"], each["stated"], each["computed"]) for each in found[:2]] == [
        ("Ann", 2, 1),
        ("Bob", 1, 2),
    ]


def test_the_verdict_does_not_vouch_for_cells_that_were_not_read(cli, tmp_path):
    table = "No;Name;1;2;3;Points;Place\n1;Ann;x;1;1;2 of 2;first\n2;Bob;0;x;1;1 of 2;2\n3;Cyd;0;0;x;0 of 2;3"
    (path := tmp_path / "table.csv").write_text(table)
    assert "Checked against the results: places (only 2 of 3) and points." in cli("check", path).out


def test_a_place_taken_from_someone_without_a_stated_one_names_that_player():
    event = round_robin("Ann 1-0 Bob", "Ann 1-0 Cyd", "Bob 1-0 Cyd")
    assert "Bob and Cyd: points decide — 1 against 0." in words(with_ranks(event, 1, None, 2))


def test_the_verdict_starts_with_the_places_that_the_standings_show_and_offers_the_files_list():
    event = published(FIVE, "BWG,TPN")  # Ann, Dan, Bob; SB puts Dan first
    found = audit(event)
    assert (found.differences, found.better_list) == ([], ("BWG", "TPN"))
    assert report.verdict(found, EN) == (
        "Ranked by SB, 2 of 5 players have another place than in the file. The file's places follow from "
        "BWG, TPN. These agree with the results: points, TB1 and TB2."
    )
    assert "По списку «Бергер (SB)» у 2 участников из 5" in report.verdict(found, language("ru"))
    applied = audit(with_regulations(event, tiebreaks=found.better_list))
    assert (applied.better_list, report.verdict(applied, EN)) == (
        None,
        "No differences. Checked against the results: places, points, TB1 and TB2. "
        "The places were checked by BWG, TPN.",
    )


def test_tied_places_and_columns_that_went_unchecked_are_in_the_verdict():
    rows = [StatedRow(n, n, figures=(Fraction(figure),)) for n, figure in enumerate((77, 55, 33), start=1)]
    found = audit(LEVEL._replace(stated=Stated((StatedColumn("TB1"),), tuple(rows))))
    assert report.verdict(found, EN) == (
        "These agree with the results: places (only 1 of 3). The places were checked by points alone. "
        "Not checked: the places of 2 players who are level by points alone; the column “TB1”."
    )


def test_differences_in_places_come_first():
    found = audit(misprinted(misprinted(published(FIVE), 1, points=Fraction(5)), 5, rank=1))
    assert [difference.kind for difference in found.differences] == ["place", "points"]
    assert report.verdict(found, EN).startswith("Ranked by SB, 1 of 5 players has another place")
