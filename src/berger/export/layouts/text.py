"""For a terminal or a plain file."""

from collections.abc import Sequence

from berger.export.layouts import Block, words
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.plain import printable


def write(blocks: Sequence[Block], _: Language) -> str:
    def lines(block: Block) -> str:
        if isinstance(block, Grid):
            return "\n".join(block.lines())
        return printable(words(block))

    return "\n\n".join(map(lines, blocks)) + "\n"
