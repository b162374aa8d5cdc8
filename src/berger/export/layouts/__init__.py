"""Headings, paragraphs and grids as a document. Users' text stays text in each layout.

Each is a module here with write(blocks, lang), loaded by its name.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from berger.report.grid import Grid
from berger.report.language import Language


class Heading(NamedTuple):
    text: str
    level: int = 1


Block = Heading | str | Grid


def render(blocks: Sequence[Block], format: str, lang: Language) -> str:
    """As text, csv, markdown or html: a whole document, with its last line end."""
    document: str = import_module(f"{__name__}.{format}").write(shown(blocks), lang)
    return document


def shown(blocks: Sequence[Block]) -> list[Block]:
    """Without the empty headings and paragraphs."""
    return [block for block in blocks if isinstance(block, Grid) or words(block)]


def words(block: Heading | str) -> str:
    return block.text if isinstance(block, Heading) else block
