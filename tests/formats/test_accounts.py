"""Add a result-like cell, column or line anywhere in a good file: it counts, or the user is told."""

from random import Random

import pytest

from berger.formats.reading import read
from berger.model.problems import InputError
from tests.formats.support import FOUR, SAMPLES, codes, opened, results, xlsx
from tests.formats.test_by_round import TABLE
from tests.formats.test_lists import listed

TRIALS = 60
TABLES = {
    "square": "Cup\nNo;Name;Club;1;2;3;4;Pts\n1;Ann;N;x;1;½;1;2,5\n2;Bob;S;0;x;1;½;1,5\n"
    "3;Cyd;;½;0;x;0;0,5\n4;Dan;S;0;½;1;x;1,5",
    "square without a header": "Ann;x;1;½;1\nBob;0;x;1;½\nCyd;½;0;x;0\nDan;0;½;1;x",
    "by round": TABLE,
    "list": listed("Тур;Белые;Чёрные;Результат", "{r};{w};{b};{x}:{y}"),
    "list of scores": listed("White;Black;White score;Black score", "{w};{b};{x};{y}"),
    "list without a header": listed("", "{w};{b};{x}-{y}").strip(),
}
WRITERS = {
    "csv": lambda rows: "\n".join(map(";".join, rows)).encode(),
    "markdown": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows).encode(),
    "html": lambda rows: ("<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows)).encode(),
    "xlsx": lambda rows: xlsx(Sheet1=rows),
}
TEXTS = {
    "typed": listed("Results:", "{w} - {b} {x}:{y}"),
    "chat": listed("", "Тур {r}\n[12.03.2026, 18:45] Coach: {w} {x}:{y} {b}"),
    "aligned": "Name  1  2  3  4\nAnn   x  1  =  1\nBob   0  x  1  =\nCyd   =  0  x  0\nDan   0  =  1  x",
    "names": "Ann\nBob\nCyd\nDan",
    "trf": (SAMPLES / "report.trf").read_text("utf-8"),
    "pgn": (SAMPLES / "games.pgn").read_text("utf-8"),
}
SCORES = ["1-0", "0:1", "½-½", "+/-"]


def assert_accounted_for(data, before, new_game=None):
    try:
        reading = read(data, encoding=None if data.startswith(b"PK") else "utf-8")
    except InputError:
        return
    assert reading.warnings or (new_game and results(reading) == sorted([*before, new_game])), data


def with_a_cell(rows, rng):
    """Into an empty place."""
    row = rng.choice(rows)
    column = rng.choice([c for c in range(max(map(len, rows)) + 2) if not "".join(row[c : c + 1])])
    row += [""] * (column + 1 - len(row))
    row[column] = rng.choice(SCORES)


def with_a_column(rows, rng):
    column, values = (
        rng.randint(0, max(map(len, rows))),
        rng.choice([SCORES, ["1", "0", "½"], ["1", "0", ""]]),
    )
    has_header = not any("Ann" in row for row in rows[:1])
    heading = rng.choice(["", "Extra", "Финал", "Blitz"])
    body = [row for row in rows if len(row) > 1]
    cells = [heading] * has_header + [values[index % len(values)] for index in range(len(body))]
    for row, cell in zip(body, cells, strict=False):
        row.insert(column, cell)


def with_a_line(rows, rng):
    line = rng.choice(
        [["Ann - Eve 1-0"], ["Ann", "Eve", "1-0"], ["", "Ann", "Eve", "1-0"], ["Eve", "1", "0", "½", "1"]]
    )
    rows.insert(rng.randint(0, len(rows)), line)
    return "Ann 1-0 Eve"


@pytest.mark.parametrize("change", [with_a_cell, with_a_column, with_a_line])
@pytest.mark.parametrize("name", TABLES)
def test_nothing_added_to_a_table_goes_unnoticed(name, change):
    assert (results(clean := opened(TABLES[name])), codes(clean)) == (FOUR, [])
    rng = Random(f"{name} {change.__name__}")
    for _ in range(TRIALS):
        rows = [line.split(";") for line in TABLES[name].splitlines()]
        new_game = change(rows, rng)
        [write] = rng.choices(list(WRITERS.values()), weights=[8, 4, 4, 1])
        assert_accounted_for(write(rows), FOUR, new_game)


@pytest.mark.parametrize("name", TEXTS)
def test_no_line_added_to_a_text_goes_unnoticed(name):
    lines, clean = TEXTS[name].splitlines(), opened(TEXTS[name].encode())
    assert codes(clean) == []
    rng = Random(name)
    for place in range(len(lines) + 1):
        for line in rng.sample(["Ann - Eve 1-0", "Ann 1:0 Eve", "Final: Ann vs Eve 1-0", "Ann,Eve,1-0"], 2):
            text = "\n".join([*lines[:place], line, *lines[place:]])
            assert_accounted_for(text.encode(), results(clean), "Ann 1-0 Eve")


@pytest.mark.parametrize("name", ["typed", "chat", "aligned", "names", "trf"])
def test_no_score_added_to_a_line_goes_unnoticed(name):
    lines, rng = TEXTS[name].splitlines(), Random(name)
    for place, line in enumerate(lines):
        if line.startswith("001") or (line and name != "trf"):
            text = "\n".join([*lines[:place], f"{line}  {rng.choice(SCORES)}", *lines[place + 1 :]])
            assert_accounted_for(text.encode(), [])
