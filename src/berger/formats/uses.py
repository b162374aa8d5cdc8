"""What the readers say that they used of a file. berger.formats.accounts judges the rest."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from berger.formats.sheets import Row, Sheet

Spot = tuple[int, int]  # a sheet's key, and a line or a column
_NO_HEADER = Row(0, [])


class Fate(StrEnum):
    USED = "used"
    HEADER = "header"
    HARMLESS = "harmless"
    LEFT_OUT = "left-out"
    SKIPPED = "skipped"  # by the user
    OTHER_EVENT = "other-event"


class Use:
    """What a reader made of one table or list. Until it says otherwise, it took all the rows given."""

    def __init__(self, sheet: Sheet, rows: Iterable[Row] = (), header: Row = _NO_HEADER) -> None:
        self.sheet, self.header, self.rows = sheet, header, list(rows)
        self.roles: dict[int, str] = {}  # by column; empty where lines are read whole
        self.harmless: list[Row] = []  # though they look like results, as a row of totals does
        self.talk: list[Row] = []  # among the games, and so worth a word whatever it says
        self.is_ours = False  # our own export, whose notes only explain it


class Account:
    """The sheets of a file, with the uses that one event and the file's other events made of them."""

    def __init__(
        self, sheets: Sequence[Sheet] = (), own: Sequence[Use] = (), others: Sequence[Use] = ()
    ) -> None:
        self.sheets, self.own, self.others = sheets, own, others
        self.left_out_lines: set[Spot] = set()
        self.left_out_columns: set[Spot] = set()

    def fates(self) -> dict[Spot, Fate]:
        """Of lines. Once the account is settled, any other line is harmless."""
        fates: dict[Spot, Fate] = {}

        def mark(sheet: Sheet, rows: Iterable[Row], fate: Fate) -> None:
            key = sheet.key
            fates.update({(key, row.line): fate for row in rows})

        for use in self.others:
            mark(use.sheet, (use.header, *use.rows, *use.harmless, *use.talk), Fate.OTHER_EVENT)
        for use in self.own:
            mark(use.sheet, use.harmless, Fate.HARMLESS)
            mark(use.sheet, [use.header], Fate.HEADER)
            mark(use.sheet, use.rows, Fate.USED)
            mark(use.sheet, use.talk, Fate.LEFT_OUT)
        for sheet in self.sheets:
            mark(sheet, sheet.skipped, Fate.SKIPPED)
        return fates | dict.fromkeys(self.left_out_lines, Fate.LEFT_OUT)
