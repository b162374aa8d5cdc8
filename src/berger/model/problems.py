"""Errors and warnings as facts. berger.report.problems puts them into words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

Fact = str | int | Fraction | tuple[str, ...]


class Problem(NamedTuple):
    code: str  # stable, and the key of its message
    file: str | None = None
    line: int | None = None
    cell: str | None = None  # in a workbook, such as "C5"
    round: int | None = None
    players: tuple[str, ...] = ()
    facts: Mapping[str, Fact] = {}  # whatever else the message names


class InputError(ValueError):
    """Holds all the problems found, so that one pass repairs the file."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def bad_option(option: str, value: object) -> InputError:
    return InputError(Problem("bad-option", facts={"option": option, "value": str(value)}))


def require_option(is_valid: bool, option: str, value: object) -> None:
    if not is_valid:
        raise bad_option(option, value)
