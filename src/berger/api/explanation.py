"""The reasons and the working of a table, a player or a pair."""

from collections.abc import Iterator, Sequence

from berger.api.words import json_text
from berger.export import tables
from berger.export.layouts import Block, Heading, render
from berger.model.finding import find_players
from berger.ranking import Ranking
from berger.report import explanation, standings, standings_json
from berger.report.explanation import Section
from berger.report.language import Language
from berger.report.plain import printable


def explain(
    ranking: Ranking, lang: Language, name: str | None = None, other: str | None = None
) -> list[Section]:
    if name is None:
        return explanation.explain_table(ranking, lang)
    return explanation.explain_players(ranking, find_players(ranking.event, name, other), lang)


def printed(
    ranking: Ranking, sections: Sequence[Section], format: str, lang: Language, *, with_table: bool = False
) -> str:
    if format == "json":
        head = standings_json.as_json(ranking) if with_table else standings_json.basis_json(ranking)
        return json_text({**head, "explanation": [explanation.section_json(section) for section in sections]})
    if format == "text":
        above = standings.as_text(ranking, lang) if with_table else printable(tables.basis(ranking, lang))
        return f"{above}\n\n{explanation.as_text(sections)}\n"
    blocks = [block for section in sections for block in _blocks(section)]
    if with_table:
        return tables.standings(ranking, format, lang, blocks)
    return render([tables.basis(ranking, lang), *blocks], format, lang)


def _blocks(section: Section) -> Iterator[Block]:
    yield Heading(section.headline, 2)
    for step in section.steps:
        yield from filter(None, [step.text, step.table])
    for figure in section.figures:
        yield Heading(figure.title, 3)
        yield from filter(None, [figure.terms, *figure.lines, figure.formula])
