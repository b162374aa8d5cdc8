"""HTML from text, grids and workings. Whatever is not yet Html gets escaped."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.reasons import Step
from berger.report.working import Working


class Html(str):
    """Text that is already markup."""


def tag(name: str, /, *children: str, **attributes: str) -> Html:
    """An attribute such as class_ or aria_label is written as class or aria-label."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value)}"' for key, value in attributes.items() if value
    )
    content = "".join(child if isinstance(child, Html) else escape(child, quote=False) for child in children)
    return Html(f"<{name}{written}>{content}</{name}>")


def stylesheet(path: Path) -> str:
    """With the colours that it names."""
    return "\n".join(each.read_text("utf-8") for each in (Path(__file__).parents[1] / "tokens.css", path))


def calculator(lang: Language, view: str = "") -> str:
    return f"../../{lang.code}.html" + (f"#/{view}" if view else "")


def link(address: str, text: str) -> Html:
    return tag("a", text, href=address)


def paragraphs(*texts: str) -> Iterator[Html]:
    return (tag("p", text) for text in texts if text)


def bullets(items: Iterable[str], kind: str = "") -> Html:
    return tag("ul", *(tag("li", item) for item in items), class_=kind)


def table(grid: Grid, label: str) -> Html:
    """It scrolls sideways on a phone, by keyboard too."""

    def cells(name: str, row: Sequence[str]) -> Iterator[Html]:
        return (tag(name, cell, class_="words" * (column in grid.words)) for column, cell in enumerate(row))

    rows = (
        tag("tr", *cells("td", row), class_="cut" * (index in grid.cut))
        for index, row in enumerate(grid.rows)
    )
    whole = tag("table", tag("thead", tag("tr", *cells("th", grid.head))), tag("tbody", *rows))
    return tag("div", whole, class_="scroller", role="group", aria_label=label, tabindex="0")


def example(title: str, *content: Html) -> Html:
    return tag("div", tag("p", tag("b", title)), *content, class_="example")


def worked(player: str, working: Working) -> Html:
    title = f"{player}, {working.code}: {working.value}"
    terms = [table(working.terms, title)] if working.terms else []
    return example(title, *terms, *paragraphs(*working.lines, working.formula))


def reasons(steps: Iterable[Step]) -> Iterator[Html]:
    for text, grid in steps:
        yield tag("p", text)
        if grid:
            yield table(grid, text)
