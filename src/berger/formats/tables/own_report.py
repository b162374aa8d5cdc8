"""Our own report, of whose several tables only the crosstable holds the event."""

from collections.abc import Sequence

from berger.formats.sheets import Row, Sheet

# The headings of berger.report.final, in each language.
_STANDINGS = ("Standings", "Положение участников")
_CROSSTABLE = ("Crosstable", "Турнирная таблица")
_TIES = ("How the ties were decided", "Как распределены места при равенстве очков")


def _line(row: Row) -> str:
    return row.cells[0].strip('# ,;"').replace("\\", "") if len(row.cells) == 1 else ""


def crosstable_alone(sheets: Sequence[Sheet]) -> list[Sheet]:
    """The sentences become notes, wherever they stand: they give the rules, play-offs and penalties."""
    lines = {*(sheet.name for sheet in sheets), *(_line(row) for sheet in sheets for row in sheet.rows)}
    if lines.isdisjoint(_CROSSTABLE) or sum("C.07" in line and " · " in line for line in lines) != 1:
        return list(sheets)
    notes: dict[str, None] = {}
    kept: list[list[Row]] = [[] for _ in sheets]
    for sheet, rows in zip(sheets, kept, strict=True):
        section = sheet.name
        for row in sheet.rows:
            line = _line(row)
            section = line if line in (*_STANDINGS, *_CROSSTABLE, *_TIES) else section
            if section in _TIES:
                continue
            if "C.07" in line or (line.endswith(".") if section else " · " in line):
                notes[line] = None
            elif section not in _STANDINGS:
                rows.append(row)
    return [
        sheet._replace(rows=rows, notes=tuple(dict.fromkeys((*sheet.notes, *notes))))
        for sheet, rows in zip(sheets, kept, strict=True)
    ]
