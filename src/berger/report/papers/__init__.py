"""The organiser's papers in words: schedules, regulations, prizes, ratings and sheets to print."""

from collections.abc import Sequence
from typing import NamedTuple

from berger.report.grid import Grid


class Part(NamedTuple):
    """A heading, a table and the lines under it. Any of them may be missing."""

    heading: str = ""
    grid: Grid | None = None
    lines: Sequence[str] = ()


class Sheet(NamedTuple):
    title: str
    lines: Sequence[str]  # under the title
    parts: Sequence[Part]
    signatures: Sequence[str] = ()
    across: bool = False  # the paper is turned on its side
