"""Categories in words, and their tables."""

from collections.abc import Iterator, Sequence

from berger.awards.categories import places_in, undecided
from berger.model.regulations import Category
from berger.ranking import Ranking
from berger.report import standings
from berger.report.details import heading, with_details
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.papers import Part
from berger.report.problems import some_of


def _born(low: int | None, high: int | None, lang: Language) -> str:
    if low and high:
        return lang.text("born {years}", years=low if low == high else f"{low}–{high}")
    if low:
        return lang.text("born {year} or later", year=low)
    return lang.text("born {year} or earlier", year=high) if high else ""


def _rated(low: int | None, high: int | None, lang: Language) -> str:
    if low and high:
        return lang.text("rated {ratings}", ratings=f"{low}–{high}")
    if low:
        return lang.text("rated {rating} or more", rating=low)
    return lang.text("rated up to {rating}", rating=high) if high else ""


def conditions(category: Category, lang: Language) -> str:
    is_junior = category.born_from is not None
    sexes = {
        "f": lang.text("girls") if is_junior else lang.text("women"),
        "m": lang.text("boys") if is_junior else lang.text("men"),
    }
    born = _born(category.born_from, category.born_to, lang)
    parts = [
        " ".join(filter(None, (sexes.get(category.sex), born))),
        _rated(category.rating_from, category.rating_to, lang),
        category.detail and f"{heading(category.detail, lang)}: {category.value or '—'}",
    ]
    text = ", ".join(filter(None, parts)) or lang.text("everybody")
    return text[0].upper() + text[1:]


def category_name(category: Category, lang: Language) -> str:
    return category.name.strip() or conditions(category, lang)


def needed(category: Category, lang: Language) -> str:
    """What a player who is left undecided may lack."""
    if not category.sex:
        return lang.text("a year of birth")
    is_by_age = category.born_from or category.born_to
    return lang.text("a sex or a year of birth") if is_by_age else lang.text("a sex")


def undecided_note(ranking: Ranking, category: Category, lang: Language) -> str:
    if names := [player.name for player in undecided(ranking, category)]:
        return lang.text(
            "Left out of “{category}” for want of {needed}: {players}.",
            needed=needed(category, lang),
            category=category_name(category, lang),
            players=some_of(names, lang),
        )
    return ""


def category_parts(ranking: Ranking, columns: Sequence[str], lang: Language) -> Iterator[Part]:
    overall = standings.grid(ranking, lang)
    rows = dict(zip(ranking.places, overall.rows, strict=False))
    for category in ranking.event.categories:
        places = places_in(ranking, category)
        grid = Grid(
            [*overall.head, lang.text("Overall place")],
            [[standings.place_text(p), *rows[p.player][1:], rows[p.player][0]] for p in places],
            overall.words,
        )
        grid = with_details(grid, [ranking.table.players[place.player] for place in places], columns, lang)
        lines = [
            f"{conditions(category, lang).rstrip('.')}." if category.name.strip() else "",
            "" if places else lang.text("Nobody is in this category."),
            undecided_note(ranking, category, lang),
        ]
        yield Part(category_name(category, lang), grid if places else None, list(filter(None, lines)))
