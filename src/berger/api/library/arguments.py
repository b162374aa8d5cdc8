"""A program's arguments, made what the engine expects or refused with an InputError."""

import operator
import os
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from berger.api.loading import choices_of
from berger.api.words import speaking, worded
from berger.formats.choices import Choices
from berger.model.problems import InputError, Problem
from berger.ranking.options import Options
from berger.report.language import LANGUAGES, Language, language

_LONGEST_SHOWN = 80


class WrongTypeError(InputError, TypeError):
    """Either `except` catches it."""


def refusal(option: str, value: object) -> InputError:
    shown = value if isinstance(value, str) else repr(value)
    return WrongTypeError(Problem("bad-option", facts={"option": option, "value": shown[:_LONGEST_SHOWN]}))


def chosen_language(code: object, *, of_teams: bool = False) -> Language:
    with worded(language("en")):
        if string("lang", code) not in LANGUAGES:
            raise refusal("lang", code)
    return speaking(language(str(code)), of_teams=of_teams)


def whole(option: str, value: Any) -> int:
    """Any integer, such as numpy's, or a number that equals one."""
    if isinstance(value, Real | Decimal) and not hasattr(value, "__index__") and float(value).is_integer():
        return int(float(value))
    try:
        return operator.index(value)
    except TypeError:
        raise refusal(option, value) from None


def real(option: str, value: object) -> float:
    if not isinstance(value, Real | Decimal):
        raise refusal(option, value)
    return float(value)


def string(option: str, value: object) -> str:
    if not isinstance(value, str):
        raise refusal(option, value)
    return str(value)


def optional_string(option: str, value: object) -> str | None:
    return None if value is None else string(option, value)


def items(option: str, value: Any) -> list[Any]:
    if isinstance(value, str | bytes):
        raise refusal(option, value)
    try:
        each = iter(value)
    except TypeError:
        raise refusal(option, value) from None
    return list(each)


def strings(option: str, value: object) -> str | list[str]:
    """One text is left for the engine to split."""
    return str(value) if isinstance(value, str) else [string(option, item) for item in items(option, value)]


def _orders(option: str, value: object) -> str | list[str | list[str]]:
    return (
        str(value) if isinstance(value, str) else [strings(option, order) for order in items(option, value)]
    )


def numbers(option: str, value: object) -> str | list[Any]:
    return str(value) if isinstance(value, str) else items(option, value)


_LISTS = ("withdrawn", "play_offs", "lots")
# The engine turns any other option into text, and checks that.
_CHECKS = {
    "tiebreaks": strings,
    "scoring": numbers,
    "unrated_rating": whole,
    "withdrawn": strings,
    "play_offs": _orders,
    "lots": _orders,
    "after_round": whole,
    "primary": string,
    "match_scoring": numbers,
    "boards": whole,
}


def checked(options: Options) -> Options:
    empty: dict[str, Any] = {
        name: () for name in _LISTS if getattr(options, name) is False
    }  # `late and [name]`
    given = {name: value for name, value in (options._asdict() | empty).items() if value is not None}
    changed: dict[str, Any] = {name: _CHECKS[name](name, given[name]) for name in given if name in _CHECKS}
    return options._replace(**changed)


def choices(
    columns: object, skip_lines: object, scoring: Any, count_repeats: object, teams: object
) -> Choices:
    if not isinstance(columns, Mapping | None):
        raise refusal("columns", columns)
    roles = [
        (key if isinstance(key, str) else whole("columns", key), role)
        for key, role in (columns or {}).items()
    ]
    lines = [skip_lines] if isinstance(skip_lines, str) else items("skip_lines", skip_lines)
    return choices_of(roles, lines, scoring, bool(count_repeats), teams=bool(teams) or None)


def readable(source: Any) -> Any:
    """A path, bytes, a binary file, or the rows of whatever else it is."""
    if isinstance(source, str | os.PathLike):
        if "\0" in os.fsdecode(source):
            raise refusal("source", repr(source))
        return os.fsdecode(source)
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if hasattr(source, "itertuples"):  # a pandas DataFrame, which iterates over its headings
        return list(source.itertuples(index=False))
    if hasattr(source, "read"):
        return _binary_file(source)
    return items("source", source)


def _binary_file(file: Any) -> Any:
    try:
        file.seekable()
        nothing = file.read(0)
    except (AttributeError, OSError, ValueError):  # no real file, closed, or open for writing
        raise refusal("source", file) from None
    if isinstance(nothing, str):
        raise WrongTypeError(Problem("file-in-text-mode"))
    return file
