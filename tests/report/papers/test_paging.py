from berger.report.grid import Grid
from berger.report.language import language
from berger.report.papers import Part, Sheet
from berger.report.papers.paging import paged


def laid_out(results):
    head = ["No.", "Player", *map(str, range(1, results + 1))]
    part = Part(
        "Crosstable", Grid(head, [["1", "Преображенская Александра", *"½" * results]], (1,)), ["Note"]
    )
    return paged(Sheet("", [], [part]), language("en"))


def test_a_wide_table_turns_the_paper_before_it_is_split():
    assert [(sheet.across, len(sheet.parts)) for sheet in map(laid_out, (12, 30))] == [(False, 1), (True, 1)]


def test_each_piece_has_the_names_and_every_column_stands_once():
    first, second = laid_out(50).parts
    assert first.grid.head == ["No.", "Player", *map(str, range(1, 26))]
    assert second.grid.head == ["No.", "Player", *map(str, range(26, 51))]
    assert (second.heading, first.lines, second.lines) == ("Crosstable, part 2 of 2", (), ["Note"])


def test_the_results_stay_together_where_the_details_can_go_apart():
    details, rounds = ["Club", "Coach", "Town"], [f"Round {number}" for number in range(1, 21)]
    row = ["1", "Ann Lee", *["Central Library Chess Club"] * 3, *["12w½"] * 20]
    grid = Grid(["No.", "Player", *details, *rounds], [row], words=(1, 2, 3, 4))
    first, second = paged(Sheet("", [], [Part(grid=grid)]), language("en")).parts
    assert (first.grid.head[2:], second.grid.head[2:]) == (details, rounds)
