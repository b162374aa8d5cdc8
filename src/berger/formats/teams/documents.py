"""Sheets searched for a table or a list of match scores."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from berger.formats.choices import Choices
from berger.formats.found import Found, Reading
from berger.formats.sheets import Sheet
from berger.formats.teams.lists import listed_matches, typed_matches
from berger.formats.teams.tables import team_table
from berger.formats.uses import Account, Use
from berger.model.problems import InputError

Reader = Callable[[Use], Reading | None]


def find_scores(
    delimited: list[list[Sheet]], aligned: list[list[Sheet]], as_lines: list[Sheet], choices: Choices
) -> list[Found]:
    """Each list of sheets is one way of cutting the file into cells. Empty if there are no scores.

    Typed lines may line up by chance, so a list that is cut at blanks needs its headings.
    """
    listed, typed = (partial(read, merges=choices.merges) for read in (listed_matches, typed_matches))
    headed = partial(listed_matches, merges=choices.merges, needs_header=True)
    lists = [*((sheets, listed) for sheets in delimited), *((sheets, headed) for sheets in aligned)]
    return _first([(sheets, team_table) for sheets in delimited + aligned]) or _first(
        [*lists, (as_lines, typed)]
    )


def _first(attempts: Iterable[tuple[list[Sheet], Reader]]) -> list[Found]:
    """A refusal counts only if no other way of reading works."""
    refusal = None
    for sheets, read in attempts:
        try:
            if found := list(_events(sheets, read)):
                return found
        except InputError as error:
            refusal = refusal or error
    if refusal:
        raise refusal
    return []


def _events(sheets: list[Sheet], read: Reader) -> Iterator[Found]:
    for use in map(Use, sheets):
        if reading := read(use):
            name = (use.sheet.is_workbook and use.sheet.name) or reading.event.info.name
            yield Found(name, reading._replace, partial(Account, [use.sheet], [use]))
