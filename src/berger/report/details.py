"""Players' details as the columns of a table."""

from collections.abc import Sequence

from berger.formats.headings import role_of
from berger.model.details import KEPT, KNOWN, detail, sex_named
from berger.model.event import Player
from berger.model.names import loose_key
from berger.report.grid import Grid
from berger.report.language import Language, marked

_HEADINGS = {
    "title": marked("Title"),
    "birth": marked("Born"),
    "sex": marked("Sex"),
    "club": marked("Club"),
    "federation": marked("Federation"),
    "rating": marked("Rating"),
    "national_id": marked("National ID"),
    "fide_id": marked("FIDE ID"),
}
_SEXES = {"m": marked("M"), "f": marked("F")}


def heading(key: str, lang: Language) -> str:
    return lang.text(_HEADINGS[key]) if key in _HEADINGS else key.removeprefix(KEPT)


def key_named(name: str, keys: Sequence[str]) -> str | None:
    """One of these columns by its own heading, or a known one by any that an entry list may give it."""
    for key in keys:
        if loose_key(name) in (loose_key(key), loose_key(key.removeprefix(KEPT))):
            return key
    role = role_of(name)
    return role if role in KNOWN else None


def shown(player: Player, key: str, lang: Language) -> str:
    """As the language writes it."""
    if key == "sex" and (sex := sex_named(player.sex)):
        return lang.text(_SEXES[sex])
    return lang.date(player.birth) if key == "birth" else detail(player, key)


def with_details(
    grid: Grid, players: Sequence[Player], keys: Sequence[str], lang: Language, *, as_written: bool = False
) -> Grid:
    """After the second column, which holds the names of these players."""
    rows = [
        [*row[:2], *(detail(p, key) if as_written else shown(p, key, lang) for key in keys), *row[2:]]
        for row, p in zip(grid.rows, players, strict=True)
    ]
    words = [column if column < 2 else column + len(keys) for column in grid.words]
    words += [column for column, key in enumerate(keys, start=2) if key != "rating"]
    titles = {key: heading(key, lang) for key in keys}
    if "birth" in titles and all(len(player.birth) in (0, 4) for player in players):
        titles["birth"] = lang.text("Year of birth")
    head = [*grid.head[:2], *titles.values(), *grid.head[2:]]
    return grid._replace(head=head, rows=rows, words=tuple(sorted(words)))
