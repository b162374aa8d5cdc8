"""With pipe tables whose columns line up."""

import re
from collections.abc import Sequence

from berger.export.layouts import Block, Heading
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.plain import printable, width

_INLINE = re.compile(r"[\\`*_\[\]<>|~&$]")
_BLOCK = re.compile(r"^[#+=-]|(?<=[0-9])[.)](?= |$)")


def _inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", printable(text).strip())


def _table(grid: Grid) -> str:
    rows = [[_inline(cell) for cell in row] for row in (grid.head, *grid.rows)]
    widths = [max(2, *map(width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, column: int) -> str:
        padding = " " * (widths[column] - width(cell))
        return cell + padding if column in grid.words else padding + cell

    rule = [f":{'-' * size}-" if c in grid.words else f"-{'-' * size}:" for c, size in enumerate(widths)]
    lines = [[f" {padded(cell, column)} " for column, cell in enumerate(row)] for row in rows]
    return "\n".join(f"|{'|'.join(cells)}|" for cells in (lines[0], rule, *lines[1:]))


def write(blocks: Sequence[Block], _: Language) -> str:
    def written(block: Block) -> str:
        if isinstance(block, Grid):
            return _table(block)
        if isinstance(block, Heading):
            return "#" * block.level + " " + _inline(block.text).replace("#", r"\#")
        return _BLOCK.sub(r"\\\g<0>", _inline(block), count=1)

    return "\n\n".join(map(written, blocks)) + "\n"
