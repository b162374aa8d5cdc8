"""Printed sheets and diplomas as files: text, CSV, Markdown, or HTML that prints on A4."""

from collections.abc import Iterator, Sequence

from berger.export.layouts import Block, Heading, render
from berger.export.layouts.html import html_fragment, html_page
from berger.model.report import Diploma
from berger.report.final.diplomas import Page
from berger.report.language import Language
from berger.report.papers import Sheet
from berger.report.papers.paging import paged

SIGNATURE_LINE = "_" * 24
_SHEET_STYLE = (
    "@page{{size:{size};margin:12mm}}@media print{{body{{font-size:8pt;margin:0}}"
    "th,td{{padding:.2em .25em;min-width:1.4em}}}}th,.words{{white-space:normal}}"
    "table{{width:100%}}tr{{break-inside:avoid}}h3{{break-after:avoid}}"
    # As the foot of a table, the lines to sign stand on every page.
    "@media print{{body{{display:table;width:100%}}"
    ".berger+.berger{{display:table-footer-group;break-inside:avoid}}.berger+.berger p{{margin:7mm 0 0}}}}"
)
_DIPLOMA_STYLE = (
    "@page{{size:210mm 297mm;margin:0}}body{{margin:0}}.berger{{padding:{top}mm 25mm 0;break-after:page;"
    "font:18pt/1.3 Georgia,serif;text-align:center}}.berger:last-child{{break-after:auto}}"
    "h2{{font-size:44pt}}h3{{font-size:28pt}}"
)
_TITLE_TOP = 45  # millimetres


def _to_sign(signatures: Sequence[str]) -> list[str]:
    return [f"{signature} {SIGNATURE_LINE}" for signature in signatures]


def _blocks(sheet: Sheet) -> Iterator[Block]:
    yield Heading(sheet.title)
    yield from sheet.lines
    for part in sheet.parts:
        yield Heading(part.heading, 2)
        yield part.grid or ""
        yield from part.lines
    yield from _to_sign(sheet.signatures)


def sheet_text(sheet: Sheet, format: str, lang: Language) -> str:
    if format != "html":
        return render(list(_blocks(sheet)), format, lang)
    sheet = paged(sheet, lang)
    style = _SHEET_STYLE.format(size="297mm 210mm" if sheet.across else "210mm 297mm")
    body = [
        sheet_fragment(sheet._replace(signatures=()), lang),
        html_fragment(_to_sign(sheet.signatures), lang),
    ]
    return html_page(sheet.title, body, lang, style)


def sheet_fragment(sheet: Sheet, lang: Language) -> str:
    return html_fragment(list(_blocks(sheet)), lang)


def diplomas_text(
    pages: Sequence[Page], layout: Diploma, signatures: Sequence[str], format: str, lang: Language
) -> str:
    each: list[list[Block]] = [
        [
            Heading(page.title),
            *(Heading(line.text, 2) if line.role == "name" else line.text for line in page.lines),
            *_to_sign(signatures),
        ]
        for page in pages
    ]
    if format != "html":
        return render([block for blocks in each for block in blocks], format, lang)
    style = _DIPLOMA_STYLE.format(top=layout.top if layout.on_blank else _TITLE_TOP)
    return html_page(lang.text("Diplomas"), [html_fragment(blocks, lang) for blocks in each], lang, style)
