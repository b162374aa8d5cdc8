"""What every front end needs in order to speak: languages, problems in words, and JSON."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from berger.model.problems import InputError, Problem
from berger.report.language import LANGUAGES, Language, language, marked
from berger.report.plain import printable
from berger.report.problems import word_all
from berger.report.teams.language import team_language

__all__ = ["LANGUAGES", "InputError", "Language", "Problem", "language", "marked", "printable", "word_all"]

FORMATS = ("text", "json", "csv", "markdown", "html")
FILE_FORMATS = (*FORMATS, "xlsx")  # of a report
Json = dict[str, Any]


def speaking(lang: Language, *, of_teams: bool) -> Language:
    """The language in which to report a table of teams, or of players."""
    return (team_language if of_teams else language)(lang.code, lang.decimals)


def messages(problems: Sequence[Problem], lang: Language) -> list[Json]:
    lines = word_all(problems, lang)
    # The last line may count the problems that were left out, and then takes the code of one of them.
    return [{"code": problem.code, "text": text} for problem, text in zip(problems, lines, strict=False)]


def json_text(value: object) -> str:
    """One line, with control codes escaped, including those that JSON itself would let through."""
    text = json.dumps(value, ensure_ascii=False, check_circular=False)
    if not text.isprintable():
        text = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    return text + "\n"


@contextmanager
def worded(lang: Language) -> Iterator[None]:
    """Errors carry facts until they leave the library."""
    try:
        yield
    except InputError as error:
        error.args = ("\n".join(word_all(error.problems, lang)),)
        raise
