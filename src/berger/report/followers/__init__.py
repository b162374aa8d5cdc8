"""The followers' page, as HTML, with its style and the script that keeps it current.

Of a player it reads the name, club and rating alone. Many players are children: keep it so.
"""

from datetime import UTC, datetime
from pathlib import Path

from berger.ranking import Ranking
from berger.report.followers.matches import TeamParts
from berger.report.followers.parts import Parts
from berger.report.labels import dates_text
from berger.report.language import LANGUAGES, Language, language
from berger.report.reference import LANGUAGE_NAME
from berger.report.reference.markup import Html, paragraphs, stylesheet, tag

MOST_GAMES_WITH_WORKING = 3000  # it names every game again, for each tie-break


def files() -> dict[str, str]:
    """What the page links to, by name."""
    folder = Path(__file__).parent
    plain = {name: (folder / name).read_text("utf-8") for name in ("follow.js", "follow.svg")}
    return {**plain, "follow.css": stylesheet(folder / "follow.css")}


def _document(lang: Language, title: str, *body: Html) -> str:
    return (
        f'<!doctype html><html lang="{lang.code}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="robots" content="noindex, nofollow">{tag("title", title)}'
        '<link rel="icon" href="follow.svg"><link rel="stylesheet" href="follow.css">'
        f'<script defer src="follow.js"></script>{tag("body", *body)}</html>'
    )


def missing_page(lang: Language) -> str:
    title = lang.text("No such event")
    advice = lang.text("The organiser may have unpublished it. Check the link, or ask for a new one.")
    return _document(lang, title, tag("main", tag("h1", title), tag("p", advice)))


def _parts(ranking: Ranking, lang: Language) -> Parts:
    return (TeamParts if ranking.event.source else Parts)(ranking, lang)


def working(ranking: Ranking, lang: Language) -> str:
    """Of every card. It is apart from the page, being twice the work and seldom opened."""
    parts = _parts(ranking, lang).working() if len(ranking.event.games) <= MOST_GAMES_WITH_WORKING else ()
    return _document(lang, "", *parts)


def page(ranking: Ranking, lang: Language, revision: str, saved: int) -> str:
    info = ranking.event.info
    title = info.name.strip() or lang.text("Chess tournament")
    parts = _parts(ranking, lang)
    others = (
        tag("a", language(code).text(LANGUAGE_NAME), href=f"?lang={code}", lang=code)
        for code in LANGUAGES
        if code != lang.code
    )
    moment = datetime.fromtimestamp(saved, UTC)
    changed = tag("time", f"{moment:%H:%M} UTC", datetime=moment.isoformat())
    freshness = tag(
        "p",
        tag("b", id="signal", role="status"),
        tag("span", lang.text("Last change:"), " ", changed),
        class_="freshness",
    )
    where = " · ".join(filter(None, (info.place, dates_text(info, lang))))
    main = tag(
        "main",
        tag("header", tag("h1", title), *paragraphs(where)),
        tag("aside", id="mine", aria_label=lang.text("My players")),
        *parts.sections(),
        tag("div", *parts.cards(), id="cards"),
        data_revision=revision,
        data_live=lang.text("Live"),
        data_lost=lang.text("No connection since {time}", time="{time}"),
        data_gone=lang.text("The organiser has unpublished this event."),
        data_follow=lang.text("Follow my player"),
        data_follow_team=lang.text("Follow my team"),
        data_unfollow=lang.text("Stop following"),
        data_close=lang.text("Close"),
        data_round=lang.text("Round"),
    )
    return _document(lang, title, tag("header", freshness, *others, id="bar"), main)
