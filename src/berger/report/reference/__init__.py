"""The site's reference pages. Every figure in them comes from the engine, and they need no script."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from berger.report.language import LANGUAGES, Language, language, marked
from berger.report.reference import berger_tables, buchholz, guide, steps, tiebreaks
from berger.report.reference.markup import Html, calculator, link, stylesheet, tag

STYLESHEET = "reference.css"
LANGUAGE_NAME = marked("English")  # each catalogue gives its own language's name


class Page(NamedTuple):
    title: str
    summary: str
    body: Callable[[Language], Iterable[Html]]


def _contents(lang: Language) -> Iterator[Html]:
    for name, page in list(_PAGES.items())[1:]:
        yield tag("h2", link(f"{name}.html", lang.text(page.title)))
        yield tag("p", lang.text(page.summary))


_PAGES = {
    "index": Page(marked("Reference"), marked("Tables and rules for running a chess tournament."), _contents),
    "swiss": Page(
        marked("Running a Swiss"),
        marked("What to press, from the list of players to the diplomas."),
        steps.swiss,
    ),
    "guide": Page(
        marked("Organising a round robin"),
        marked("From the list of players to the signed report, with wording for the regulations."),
        guide.body,
    ),
    "teams": Page(
        marked("Running a team event"),
        marked("What to press, from the rosters to the diplomas."),
        steps.teams,
    ),
    "tables": Page(
        marked("Berger tables"),
        marked("Who plays whom, and with which colour, in every round of a round robin."),
        berger_tables.body,
    ),
    "tiebreaks": Page(
        marked("Tie-breaks"),
        marked("Every individual tie-break of FIDE C.07, each worked out on an example."),
        tiebreaks.body,
    ),
    "buchholz": Page(
        marked("Buchholz in Swiss events"),
        marked("How it is added up, what the cuts remove, and how unplayed rounds count."),
        buchholz.body,
    ),
}


def pages() -> dict[str, str]:
    """The text of each file, by its path from the root of the site."""
    files = {f"reference/{STYLESHEET}": stylesheet(Path(__file__).with_name(STYLESHEET))}
    for code in LANGUAGES:
        files.update((f"reference/{code}/{name}.html", _document(name, language(code))) for name in _PAGES)
    return files


def _navigation(name: str, lang: Language) -> Html:
    links = [link(calculator(lang), lang.text("Calculator")), link("index.html", lang.text("Reference"))]
    links += [
        tag("a", language(code).text(LANGUAGE_NAME), href=f"../{code}/{name}.html", lang=code, hreflang=code)
        for code in LANGUAGES
        if code != lang.code
    ]
    return tag("header", tag("nav", *links))


def _document(name: str, lang: Language) -> str:
    page = _PAGES[name]
    title, summary = lang.text(page.title), lang.text(page.summary)
    disclaimer = lang.text(
        "The wording is Berger's own, and the players are invented. In a dispute, the FIDE Handbook and "
        "the event's regulations decide."
    )
    lines = [
        "<!doctype html>",
        f'<html lang="{lang.code}">',
        '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta name="description" content="{escape(summary)}">',
        tag("title", title),
        *(f'<link rel="alternate" hreflang="{code}" href="../{code}/{name}.html">' for code in LANGUAGES),
        f'<meta property="og:title" content="{escape(title)}">',
        f'<meta property="og:description" content="{escape(summary)}">',
        f'<link rel="icon" href="data:,"><link rel="stylesheet" href="../{STYLESHEET}"></head>',
        "<body>",
        _navigation(name, lang),
        tag("main", tag("h1", title), tag("p", summary, class_="summary"), *page.body(lang)),
        tag("footer", disclaimer),
        "</body></html>",
    ]
    return "\n".join(lines) + "\n"
