import csv
import io
from html.parser import HTMLParser

import openpyxl
import pytest

from berger import export
from berger.export.layouts import Heading, render
from berger.export.messenger import PHONE_WIDTH
from berger.export.tables import standings
from berger.model.event import Info
from berger.model.regulations import Scoring
from berger.ranking import rank
from berger.report.grid import Grid
from berger.report.language import language
from berger.report.problems import word_all
from tests.export.events import with_player, with_regulations
from tests.notation import FIVE_WITH_A_FORFEIT, HALF, SWISS_OF_EIGHT, round_robin

EN, RU = language("en"), language("ru")
LEVEL = round_robin("Ann ½-½ Bob", "Bob 1-0 Cyd", "Ann 1-0 Cyd")


def csv_rows(text, delimiter=","):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=delimiter))


def named(name):
    return with_player(LEVEL, 1, name=name, club=name)._replace(info=Info(name))


def test_the_standings_csv_is_one_rectangle_of_numbers_that_names_its_rules():
    head, *rows = csv_rows(standings(rank(LEVEL), "csv", EN))
    assert head == ["Place", "Player", "Points", "Berger", "Basis"]
    assert [row[:4] for row in rows] == [
        ["1", "Ann", "1.5", "0.75"],
        ["1", "Bob", "1.5", "0.75"],
        ["3", "Cyd", "0", "0"],
    ]
    assert all("Round robin" in row[4] and "2026" in row[4] for row in rows)


def test_a_russian_csv_has_semicolons_and_decimal_commas():
    rows = csv_rows(export.write(LEVEL, "csv", RU).content.decode(), ";")
    assert rows[0] == ["№", "Участник", "1", "2", "3", "Очки", "Бергер", "Место"]
    assert rows[1] == ["1", "Ann", "×", "0,5", "1", "1,5", "0,75", "1–2"]


@pytest.mark.parametrize("text", ["=1+1", "+7", "-A1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "'=1"])
def test_a_formula_stays_text_in_csv(text):
    rows = csv_rows(render([Heading(text), text, Grid([text], [[text]])], "csv", EN))
    assert [row[0][0] for row in rows if row] == ["'"] * 4


@pytest.mark.parametrize("name", ["=1+1", "#N/A", "007", "<b>", "1/2"])
def test_a_name_stays_text_in_a_workbook(name):
    sheet = openpyxl.load_workbook(io.BytesIO(export.write(named(name), "xlsx", EN).content)).active
    assert [cell.data_type for row in sheet.rows for cell in row if cell.value == name] == ["s"] * 3


def test_a_workbook_holds_figures_as_numbers():
    sheet = openpyxl.load_workbook(io.BytesIO(export.write(LEVEL, "xlsx", EN).content)).active
    assert list(sheet.values)[2] == (1, "Ann", "×", 0.5, 1, 1.5, 0.75, "1–2")


def test_markup_stays_text_in_html():
    class Page(HTMLParser):
        def handle_starttag(self, tag, attrs):
            tags.add(tag)

        def handle_data(self, data):
            texts.append(data)

    tags, texts, name = set(), [], "</title><b>&amp;<script>x</script>"
    Page().feed(export.write(named(name), "html", EN).content.decode())
    assert tags.isdisjoint({"b", "script"})
    assert texts.count(name) == 4


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a|b", r"a\|b"),
        ("<b>*x*", r"\<b\>\*x\*"),
        ("[a](b)", r"\[a\](b)"),
        ("# a", r"\# a"),
        ("1. a", r"1\. a"),
    ],
)
def test_markup_stays_text_in_markdown(text, written):
    assert render([text], "markdown", EN) == written + "\n"


@pytest.mark.parametrize("format_", sorted(export.FORMATS.keys() - {"json"}))
def test_control_codes_are_replaced_and_that_is_said(format_):
    made = export.write(named("A\x1b[2J\nB\x00\uffff\ud800"), format_, EN, berger_order=True)
    if format_ == "xlsx":
        text = str(list(openpyxl.load_workbook(io.BytesIO(made.content)).active.values)).replace("\\\\", "\\")
    else:
        text = made.content.decode()
    assert not {"\x1b", "\x00"} & set(text)
    assert "2J B" in text
    assert "export-control-codes" in [warning.code for warning in made.warnings]


@pytest.mark.parametrize("format_", ["csv", "html", "markdown", "text", "trf26", "trf16"])
def test_every_output_names_the_system_and_the_edition(format_):
    text = export.write(SWISS_OF_EIGHT, format_, EN).content.decode()
    assert "Swiss" in text
    assert "2026 edition" in text


def test_the_messenger_text_has_a_line_for_each_player():
    lines = export.write(LEVEL, "text", EN).content.decode().splitlines()
    assert lines[:5] == [
        "1–2. Ann — 1½ (¾)",
        "1–2. Bob — 1½ (¾)",
        "3. Cyd — 0 (0)",
        "",
        "In brackets: Berger",
    ]


@pytest.mark.parametrize("lang", [EN, RU])
def test_the_messenger_text_fits_a_phone(lang):
    name = "Константинопольский-Преображенский Александр Вячеславович"
    event = with_regulations(
        with_player(SWISS_OF_EIGHT, 1, name=name), tiebreaks=("BH/C1", "BH", "SB", "PS", "WIN")
    )
    text = export.write(event._replace(info=Info(name)), "text", lang).content.decode()
    assert max(map(len, text.splitlines())) <= PHONE_WIDTH
    assert "".join(text.split()).count("".join(name.split())) == 2


def test_a_table_says_what_it_leaves_out():
    [warning] = export.write(FIVE_WITH_A_FORFEIT, "html", EN).warnings
    assert warning.facts["things"] == ("rounds", "colours")
    assert export.write(LEVEL, "html", EN).warnings == ()


@pytest.mark.parametrize(
    ("regulations", "told"),
    [
        ({"scoring": Scoring(pairing_bye=HALF)}, "pairing bye"),
        ({"scoring": Scoring(absence=HALF)}, "absence"),
        ({"unrated_rating": 1400}, "substitute rating"),
        ({"rounds": 7}, "rounds still to be paired"),
    ],
)
def test_a_regulation_that_a_table_cannot_hold_is_told(regulations, told):
    def dropped(event):
        return " ".join(word_all(export.write(event, "csv", EN).warnings, EN))

    assert told in dropped(with_regulations(SWISS_OF_EIGHT, **regulations))
    assert told not in dropped(SWISS_OF_EIGHT)


def test_a_penalty_is_noted_under_the_table():
    ranking = rank(with_player(LEVEL, 1, bonus=-HALF))
    assert "Ann: the points include a bonus or penalty of −½." in standings(ranking, "markdown", EN)
