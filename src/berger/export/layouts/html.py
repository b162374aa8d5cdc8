"""A whole page, or a fragment of one."""

from collections.abc import Sequence
from html import escape

from berger.export.layouts import Block, Heading, shown
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.plain import printable

_STYLE = (
    ":root{color-scheme:light dark}body{font:1rem/1.4 system-ui,sans-serif;margin:1rem}"
    "table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}"
    "th,td{border:1px solid #8888;padding:.25rem .5rem;text-align:center;white-space:nowrap}"
    "th{background:#8882}.words{text-align:left}"
)


def _text(text: str) -> str:
    return escape(printable(text))


def _table(grid: Grid) -> str:
    classes = [' class="words"' if column in grid.words else "" for column in range(len(grid.head))]

    def row(cells: Sequence[str], tag: str) -> str:
        pairs = zip(classes, cells, strict=True)
        return "<tr>" + "".join(f"<{tag}{kind}>{_text(cell)}</{tag}>" for kind, cell in pairs) + "</tr>"

    body = [row(cells, "td") for cells in grid.rows]
    return "\n".join(
        ["<table>", f"<thead>{row(grid.head, 'th')}</thead>", "<tbody>", *body, "</tbody></table>"]
    )


def _block(block: Block, levels_down: int = 0) -> str:
    if isinstance(block, Grid):
        return _table(block)
    if isinstance(block, Heading):
        tag = f"h{block.level + levels_down}"
        return f"<{tag}>{_text(block.text)}</{tag}>"
    return f"<p>{_text(block)}</p>"


def html_fragment(blocks: Sequence[Block], lang: Language) -> str:
    """For somebody else's page, which has its own first heading and its own style."""
    body = [_block(block, levels_down=1) for block in shown(blocks)]
    return "\n".join([f'<div class="berger" lang="{lang.code}">', *body, "</div>", ""])


def html_page(title: str, body: Sequence[str], lang: Language, style: str = "") -> str:
    """The body is HTML already."""
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_text(title)}</title><style>{_STYLE}{style}</style>"
    )
    start = ["<!doctype html>", f'<html lang="{lang.code}">', f"<head>{head}</head>", "<body>"]
    return "\n".join([*start, *body, "</body></html>", ""])


def write(blocks: Sequence[Block], lang: Language) -> str:
    title = next((block.text for block in blocks if isinstance(block, Heading)), "Berger")
    return html_page(title, [_block(block) for block in blocks], lang)
