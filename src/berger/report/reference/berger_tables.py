"""The page of Berger tables."""

from collections.abc import Iterator

from berger.pairing.berger_tables import berger_table
from berger.report.language import Language
from berger.report.papers import tables
from berger.report.reference.markup import Html, bullets, calculator, link, paragraphs, table, tag

SIZES = range(4, 17, 2)


def body(lang: Language) -> Iterator[Html]:
    yield from paragraphs(
        lang.text("In each pair, the first number has White."),
        lang.text(
            "An odd field uses the table for one player more. Whoever is paired with the missing highest "
            "number has a free round, which scores nothing."
        ),
        lang.text(
            "For a second cycle, repeat the table with the colours reversed. FIDE recommends playing the "
            "last two rounds of the first cycle in reverse order, so that nobody has one colour three "
            "times running."
        ),
    )
    any_size = link(calculator(lang, "tables"), lang.text("Any other size, or several cycles"))
    yield bullets([*(link(f"#players-{size}", f"{size - 1}–{size}") for size in SIZES), any_size], "jumps")
    for size in SIZES:
        title = lang.plural("{odd} or {count} player", "{odd} or {count} players", size, odd=size - 1)
        grid = tables.grid(berger_table(size), lang)
        yield tag("section", tag("h2", title), table(grid, title), id=f"players-{size}", class_="whole")
