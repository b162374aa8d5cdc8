import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook

import berger
from berger.formats.event_file import to_document
from berger.model.details import KNOWN
from berger.report.details import heading, key_named
from berger.report.language import language
from tests.team_notation import LEAGUE

EXAMPLES = Path(__file__).parents[2] / "examples"
TABLE = """\
№;ФИО;Разряд;Дата рождения;Пол;Организация;ID ФШР;Тренер;1;2;3;4
1;Орлов Никита;II;2014-03-07;м;Лицей 1535;007123;=1+1;x;1;1;1
2;Белова Дарья;1 юн;2016;ж;Ладья;45;Ким А. Б.;0;x;1;1
3;Ян Лев;;2016;м;Ладья;46;<b>;0;0;x;1
4;Ким Ева;б/р;;ж;лицей № 1535;47;Ким А. Б.;0;0;0;x
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "event.csv").write_text(TABLE, encoding="utf-8")
    return path


def with_keys(file, **keys):
    document = json.loads(berger.standings(file).export("json")) | keys
    file.write_text(json.dumps(document))
    return file


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("format_", ["json", "csv", "xlsx"])
def test_every_column_survives_a_file_and_back(file, format_, lang):
    written = berger.standings(file, lang=lang).export(format_)
    back, source = ([replace(p, number=None) for p in berger.read(each).players] for each in (written, file))
    assert back == source
    assert (back[0].national_id, back[0].other) == ("007123", {"Тренер": "=1+1"})


def test_a_trf_names_the_columns_that_it_drops(cli, file):
    warnings = cli("convert", file, "-", "--to=trf", "--berger-order").err
    assert all(words in warnings for words in ("clubs", "national IDs", "other columns"))


def test_the_report_has_the_details_the_dates_and_both_officials(cli, file):
    officials = {"arbiter": "Петров И.", "arbiter_category": "СС1К", "secretary": "Юдина О."}
    out = cli(
        "report", with_keys(file, info={"name": "Кубок", "start": "2026/12/25", **officials}), "--lang=ru"
    ).out
    assert "Итоговый отчёт · 25.12.2026" in out
    assert "1 Орлов Никита II 07.03.2014 м Лицей 1535 007123 =1+1 3 3" in " ".join(out.split())
    assert "Главный судья, СС1К: Петров И. ___" in out
    assert "Главный секретарь: Юдина О. ___" in out


def test_columns_and_sections_are_chosen_by_heading_and_name(cli, file):
    out = cli("report", file, "--details=тренер,Sex", "--sections=crosstable", "--format=csv").out
    assert "No.,Player,Тренер,Sex,1,2,3,4,Points" in out
    assert "Standings" not in out
    assert "'=1+1" in out


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_heading_that_is_printed_names_its_column(lang):
    printed = [heading(key, language(lang)) for key in KNOWN]
    assert [key_named(name, []) for name in printed] == list(KNOWN)


def test_a_column_goes_by_the_headings_of_entry_lists_too(cli, file):
    with_keys(file, report={"diploma": {"text": "{год рождения}, {Клуб}"}})
    run = cli("report", file, "--category=Год рождения>=2016, школа=ладья", "--diplomas", "--format=json")
    assert run.json["diplomas"][1]["lines"][0]["text"] == "2016, Ладья"


def test_nobody_has_won_before_play_so_diplomas_printed_ahead_are_for_taking_part(cli, file):
    with_keys(file, games=[], report={"diploma": {"text": "{award}", "everyone": True}})
    pages = cli("report", file, "--diplomas", "--format=json").json["diplomas"]
    assert [page["lines"][0]["text"] for page in pages] == ["for taking part"] * 4


def test_rating_changes_are_off_unless_asked_for(cli):
    assert "rating change" not in cli("report", EXAMPLES / "round-robin.trf").out
    assert "rating change" in cli("report", EXAMPLES / "round-robin.trf", "--sections=ratings").out


@pytest.mark.parametrize(("condition", "lacking"), [("sex=f", "a sex"), ("born>=2016", "a year of birth")])
def test_only_what_a_category_needs_is_said_to_be_missing(cli, condition, lacking):
    run = cli("report", EXAMPLES / "swiss.trf", f"--category={condition}")
    assert f"for want of {lacking}: Avery" in run.err


def test_a_category_has_its_table_and_names_who_could_not_be_placed(cli, file):
    run = cli(
        "report", file, "--category=sex=f, born>=2016, prizes=500", "--prizes=1000,600", "--format=json"
    )
    [girls] = run.json["categories"]
    assert (girls["name"], [row["name"] for row in girls["standings"]]) == (
        "Girls born 2016 or later",
        ["Белова Дарья"],
    )
    assert "for want of a sex or a year of birth: Ким Ева" in run.err
    assert [(each["name"], each["amount"]) for each in run.json["prizes"]][:2] == [
        ("Орлов Никита", 1000),
        ("Белова Дарья", 600),
    ]
    report = berger.standings(file).report(categories=["sex=f, born>=2016, prizes=500"], prizes=[1000, 600])
    assert report.to_dict() == run.json
    assert [prize.amount for prize in report.prizes] == [1000, 600, 0]


def test_clubs_level_on_points_go_by_their_best_player(cli, file):
    clubs = cli("report", file, "--clubs=2", "--format=json").json["clubs"]
    assert [(club["rank"], club["name"], club["points"]) for club in clubs] == [
        (1, "Лицей 1535", 3 + 0),
        (2, "Ладья", 2 + 1),
    ]
    assert cli("report", file, "--clubs=1", "--format=json").json["clubs"][1]["players"] == ["Белова Дарья"]


def test_the_workbook_has_figures_as_numbers_text_as_text_and_signatures_on_each_sheet(file):
    report = berger.standings(file).report(
        prizes=[1500], categories=["a/b: sex=m", "a/b: sex=f"], arbiter="Kim"
    )
    book = load_workbook(io.BytesIO(report.export("xlsx")))
    assert book.sheetnames == ["Standings", "Crosstable", "a b", "a b1", "Prizes"]
    cells = {cell.value: cell.data_type for sheet in book for row in sheet for cell in row}
    assert [cells[value] for value in ("=1+1", "007123", 1500)] == ["s", "s", "n"]
    assert all(any(str(row[0]).startswith("Chief arbiter: Kim") for row in sheet.values) for sheet in book)


def test_a_workbook_wraps_long_words_in_taller_rows_before_it_takes_a_second_page(file):
    long = "Municipal secondary school of general education 57"
    kept = [{"heading": heading, "value": long} for heading in ("Coach", "School", "Town")]
    with_keys(file, players=[{"id": n, "name": f"Ann {n}", "club": long, "kept": kept} for n in range(1, 5)])
    sheet = load_workbook(io.BytesIO(berger.standings(file).report().export("xlsx")))["Standings"]
    heights = [sheet.row_dimensions[cell.row].height for cell in sheet["C"] if cell.value == long]
    assert (sheet.page_setup.fitToWidth, heights) == (1, [30] * 4)


def test_a_table_says_what_its_cells_mean_under_another_scoring(cli, file):
    assert "1 is a win, ½ a draw" in cli("report", file, "--scoring=2,1,0").out
    assert "1 is a win" not in cli("report", file).out


def test_html_keeps_text_as_text(cli, file):
    assert "<b>" not in cli("report", file, "--format=html").out


def test_diplomas_fill_the_fields_and_leave_out_empty_lines(cli, file):
    diploma = {"text": "{Имя}\n{award}\n{category}\n{разряд / звание}, {venue}\n{typo}", "everyone": True}
    run = cli(
        "report", with_keys(file, report={"diploma": diploma}), "--diplomas", "--format=json", "--lang=ru"
    )
    texts = [[line["text"] for line in page["lines"]] for page in run.json["diplomas"]]
    assert texts[0] == ["Орлов Никита", "за I место", "II", "{typo}"]
    assert [text[1] for text in texts[2:]] == ["за III место", "за участие"]
    assert "{typo}" in run.err


def test_a_postponed_game_is_named_and_the_report_is_not_final(cli, file):
    out = cli(
        "report", with_keys(file, games=[{"first": 1, "second": 2, "result": "*", "postponed": True}])
    ).out
    assert out.startswith("Interim report")
    assert "Postponed and still to be played: Орлов Никита – Белова Дарья." in out


def test_teams_get_their_table_rosters_and_prizes(cli, file):
    file.write_text(json.dumps(to_document(LEAGUE)))
    out = cli("report", file, "--teams", "--prizes=100").out
    assert all(player.name in out.partition("Rosters")[2] for player in LEAGUE.players)
    best = cli("standings", file, "--teams", "--format=json").json["standings"][0]["name"]
    assert cli("report", file, "--teams", "--prizes=100", "--format=json").json["prizes"][0]["name"] == best
    assert cli("season", file, "--teams", "--format=json").json["standings"][0]["name"] == best


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--details=shoe", "No player has a column “shoe”"),
        ("--sections=jokes", "no section “jokes”"),
        ("--category=Girls", "not a condition"),
        ("--category=born>=16", "not a condition"),
        ("--category=sex=f, sex=m", "not a condition"),
        ("--prizes=1,000", "not a possible value of prizes"),
        ("--prizes=0.001", "0.01"),
        ("--clubs=0", "not a possible value of clubs"),
        ("--output=report.pdf", "names no format"),
    ],
)
def test_bad_input_is_named(cli, file, flag, words):
    run = cli("report", file, flag)
    assert (run.status, run.out, words in run.err) == (2, "", True), run.err


def test_the_report_never_replaces_its_source(cli, file):
    assert cli("report", file, "--output", file).status == 2
    assert file.read_text(encoding="utf-8") == TABLE
