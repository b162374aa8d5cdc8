"""Problems put into words. Each module here holds the messages of one area, by problem code.

A message may use {players}, {first} and {second} (the players' names), {round}, {line} and any of the
problem's facts. The file, line and cell are put before it. A module's HINTS, if it has any, name the
command-line flag that helps, and are added there alone.
"""

from collections.abc import Sequence
from importlib import import_module

from berger.model.problems import Fact, Problem
from berger.report.language import Language
from berger.report.plain import printable
from berger.report.tiebreak_names import codes_in_text

AREAS = (
    "engine",
    "teams",
    "reading",
    "reading_choices",
    "export",
    "schedule",
    "swiss",
    "outlook",
    "serving",
    "final",
    "hosting",
)
MOST_PROBLEMS_SHOWN = 10
MOST_NAMES_SHOWN = 12
_ABOUT_TIEBREAKS = ("tiebreak", "buchholz-", "outlook-needs-")  # how their codes start


def _message_and_hint(code: str) -> tuple[str, str]:
    for area in AREAS:
        module = import_module(f"{__name__}.{area}")
        if code in module.MESSAGES:
            return module.MESSAGES[code], getattr(module, "HINTS", {}).get(code, "")
    raise KeyError(code)


def some_of(names: Sequence[str], lang: Language) -> str:
    """A listing that stays readable when it would name a whole field."""
    if len(names) <= MOST_NAMES_SHOWN:
        return lang.listing(names)
    shown = MOST_NAMES_SHOWN - 2
    return lang.listing([*names[:shown], lang.plural("{count} other", "{count} others", len(names) - shown)])


def _fact(fact: Fact, lang: Language) -> str:
    if isinstance(fact, tuple):
        return some_of(fact, lang)
    return fact if isinstance(fact, str) else lang.number(fact)


def word(problem: Problem, lang: Language, *, hints: bool = False) -> str:
    """One line, safe to print."""
    first, second = [*problem.players, "", ""][:2]
    fields = {
        "players": some_of(problem.players, lang),
        "first": first,
        "second": second,
        "round": problem.round,
        "line": problem.line,
    }
    fields.update((key, _fact(fact, lang)) for key, fact in problem.facts.items())
    if problem.code.startswith(_ABOUT_TIEBREAKS) and "code" in fields:
        fields["code"] = codes_in_text(str(fields["code"]).split(", "), lang)
    if "match" in fields and problem.round:
        fields["match"] = lang.text("Round {round}, {match}", round=problem.round, match=fields["match"])
    where = [problem.file] if problem.file else []
    if problem.cell:
        where.append(lang.text("cell {cell}", cell=problem.cell))
    elif problem.line:
        where.append(lang.text("line {line}", line=problem.line))
    template, hint = _message_and_hint(problem.code)
    message = lang.text(template, **fields)
    if hints and hint:
        message += " " + lang.text(hint, **fields)
    return printable(f"{', '.join(where)}: {message}" if where else message)


def word_all(problems: Sequence[Problem], lang: Language, *, hints: bool = False) -> list[str]:
    """A line for each of the first problems, and a count of the rest."""
    lines = [word(problem, lang, hints=hints) for problem in problems[:MOST_PROBLEMS_SHOWN]]
    if (rest := len(problems) - len(lines)) > 0:
        lines.append(lang.plural("…and {count} more problem.", "…and {count} more problems.", rest))
    return lines
