"""The table of places, as every format prints it."""

from berger.api.words import json_text
from berger.export import tables
from berger.ranking import Ranking
from berger.report import standings as report
from berger.report import standings_json
from berger.report.language import Language


def printed(ranking: Ranking, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(standings_json.as_json(ranking))
    if format == "text":
        return report.as_text(ranking, lang) + "\n"
    return tables.standings(ranking, format, lang)
