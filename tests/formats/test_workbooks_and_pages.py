import io
import re
import zipfile
from datetime import date, time

import pytest

from tests.formats.support import (
    FOUR,
    SAMPLES,
    codes,
    names,
    ods,
    opened,
    refusal,
    results,
    xls,
    xlsx,
    zipped,
)

ROWS = [
    ["Name", 1, 2, 3, 4],
    ["Ann", None, 1, date(2026, 1, 2), 1],
    ["Bob", 0, None, 1, 0.5],
    ["Cyd", date(2026, 2, 1), 0, None, 0],
    ["Dan", 0, "½", 1.0, None],
]
WRITERS = {"xlsx": lambda rows: xlsx(Sheet1=rows), "xls": xls, "ods": ods}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_table_anywhere_on_a_sheet(kind):
    reading = opened(WRITERS[kind]([["Cup"], [], *([None, *row] for row in ROWS)]))
    assert (results(reading), reading.encoding, reading.event.info.name) == (FOUR, None, "Cup")


@pytest.mark.parametrize("kind", WRITERS)
def test_a_message_names_the_cell(kind):
    assert "cell D3: Bob against Cyd: “7”" in refusal(
        WRITERS[kind]([*ROWS[:2], ["Bob", 0, None, 7, 0.5], *ROWS[3:]])
    )


def test_sheets_with_tables_are_events_and_notes_are_not():
    book = xlsx(Notes=[["Read me"]], Boys=ROWS, Girls=[ROWS[0], ["Eve", *ROWS[1][1:]], *ROWS[2:]])
    assert "several events: Boys and Girls" in refusal(book)
    assert names(opened(book, event="Girls"))[0] == "Eve"


def test_a_sheet_for_each_round_and_results_turned_into_times():
    head = ["White", "Black", "Result"]
    reading = opened(
        xlsx(Round_1=[head, ["Ann", "Bob", time(1, 0)]], Round_2=[head, ["Bob", "Cyd", time(0, 1)]])
    )
    assert [(game.round, game.result) for game in reading.event.games] == [(1, "1-0"), (2, "0-1")]


def test_the_games_of_a_crosstable_listed_again_are_no_second_event():
    assert (
        results(opened(xlsx(Table=ROWS, Games=[["White", "Black", "Result"], ["Ann", "Bob", "1-0"]]))) == FOUR
    )


def test_workbooks_that_are_damaged_or_swell_are_refused():
    assert "damaged" in refusal(xlsx(Sheet1=ROWS)[:-50])
    assert "damaged" in refusal(xls(ROWS)[:600])
    assert "damaged" in refusal(zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}))
    assert "unpacks to more than the limit of 20 MB" in refusal(zipped({"content.xml": " " * 21 * 2**20}))
    filled = (
        '<table:table-cell table:number-columns-repeated="99999999"><text:p>a</text:p></table:table-cell>'
    )
    assert "too many cells" in refusal(ods(ROWS, f"<table:table-row>{filled}</table:table-row>"))


def table(*rows):
    return "<table>" + "".join(
        "<tr>" + "".join(c if c.startswith("<t") else f"<td>{c}" for c in row) for row in rows
    )


def test_an_encyclopaedia_table_with_spans_footnotes_and_hidden_text():
    half = '<span class="frac"><span class="num">1</span>&frasl;<span class="den">2</span></span>'
    page = table(
        ["<th rowspan=2>Rank", "<th rowspan=2>Player", "<th colspan=6>Games", "<th rowspan=2>Score"],
        ["<th colspan=2>1", "<th colspan=2>2", "<th colspan=2>3"],
        [
            "<td rowspan=2>1–2",
            '<img src="f.png"> <a>Ann</a><sup>[a]</sup>',
            "<td colspan=2>",
            "1",
            half,
            "0",
            "1",
            "2.5 / 4",
        ],
        ['<span style="display:none">Zz</span>Bob', "0", half, "<td colspan=2>", "1", "1", "2½"],
        ["3", "Cyd<style>a{}</style>", "1", "0", "0", "0", "<td colspan=2>", "1"],
    )
    reading = opened(f"<html><script>'<table>'</script><h2>Cup</h2>{page}</table>")
    assert results(reading, cycle=2) == ["Ann 1-0 Cyd", "Ann ½-½ Bob", "Bob 1-0 Cyd"]
    assert [row[1:3] for row in reading.event.stated.rows] == [(1, 2.5), (1, 2.5), (3, 1)]
    assert (reading.event.info.name, codes(reading)) == ("Cup", [])


def test_a_table_inside_a_cell_is_no_part_of_the_name():
    card = table(["1", "B", "Bob", "1500"]) + "</table>"
    page = table(["Pl", "Nom", "R 1"], ["1", f"<b>Ann</b>{card}", "+ 2B"], ["2", "Bob", "- 1N"])
    assert results(opened(page)) == ["Ann 1-0 Bob"]


def test_a_table_or_games_in_the_text_of_a_page():
    aligned = "Name  1 2 3 4\nAnn   x 1 = 1\nBob   0 x 1 =\nCyd   = 0 x 0\nDan   0 = 1 x"
    assert results(opened(f"<html><p>News</p><pre>{aligned}</pre></html>")) == FOUR
    assert results(opened("<html><p>Ann – Bob 1:0<br>Bob – Cyd 0:1</p>")) == ["Ann 1-0 Bob", "Bob 0-1 Cyd"]


def test_a_page_without_results_is_not_a_list_of_names():
    assert "No results were found" in refusal("<html><body><p>Home</p><p>News</p><![x <a b")


def test_a_page_may_declare_its_code_page():
    page = '<html><meta charset="koi8-r">' + table(["", "1", "2"], ["Иван", "x", "1"], ["Пётр", "0", "x"])
    assert names(opened(page.encode("koi8-r"))) == ["Иван", "Пётр"]


def test_a_row_number_that_no_sheet_can_have_is_damage():
    source = zipfile.ZipFile(SAMPLES / "crosstable.xlsx")
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b'<row r="7"', b'<row r="99999999"'))
    assert "workbook is damaged" in refusal(content.getvalue())


GAMES = [["White", "Black", "Result"], ["Ann", "Bob", "1-0"], ["Bob", "Cyd", "0-1"]]


def rewritten(workbook, *changes):
    archive = zipfile.ZipFile(io.BytesIO(workbook))
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in changes:
        assert any(re.search(old, text) for text in parts.values())
        parts = {name: re.sub(old, new, text) for name, text in parts.items()}
    return zipped(parts)


def test_formulas_that_were_never_calculated_are_reported():
    table = [["Name", 1, 2, 3], ["Ann", "x", 1, "=1-B4"], ["Bob", 0, "x", 1], ["Cyd", None, 0, "x"]]
    book, no_value = xlsx(Cup=table), r"<v ?/>|<v></v>"
    assert codes(opened(book))[0] == "formulas-without-values"
    assert codes(opened(rewritten(book, (no_value, "<v>0</v>"))))[0] == "formulas-without-values"
    assert "formulas-without-values" not in codes(opened(rewritten(book, (no_value, "<v>1</v>"))))
    assert codes(opened(rewritten(book, ('<c r="D2"', '<c r="D2" t="str"')))) == []  # an empty text
    assert "formulas (1)" in refusal(xlsx(Cup=[["=A2"]]))


def test_an_escaped_character_in_a_name_is_decoded():
    rows = [*GAMES, ["Lee,_x000D_ Dan", "Eve _xD83D__xDE00_", "1-0"]]
    assert names(opened(xlsx(Cup=rows)))[-2:] == ["Lee, Dan", "Eve 😀"]


def test_a_strict_workbook_reads_as_the_usual_one():
    usual = r"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006/"
    strict = rewritten(xlsx(Cup=GAMES), (usual, r"http://purl.oclc.org/ooxml/\1/"))
    assert opened(strict).event == opened(xlsx(Cup=GAMES)).event


def test_a_hidden_ods_sheet_is_not_offered():
    style = (
        '<office:automatic-styles xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0">'
        '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
        "</office:automatic-styles>"
    )
    hidden = (r"<table:table [^>]*>(.*</table:table>)", r'\g<0><table:table table:style-name="h">\1')
    shown = rewritten(ods(GAMES), hidden)
    assert opened(rewritten(shown, ("<office:body>", rf"{style}\g<0>"))).event == opened(ods(GAMES)).event
    assert "several events" in refusal(rewritten(shown, (r"(style-name.*?)Ann", r"\1Eve")))
