"""Whether a file that we have written opens again, and with the same places."""

import io
from collections.abc import Callable, Iterator

from berger.audit.places import off_stated_places
from berger.export.trf.reported import with_numbers
from berger.formats.choices import Choices
from berger.formats.decoding import UTF_8
from berger.formats.found import check_size
from berger.formats.reading import read, size_limit
from berger.model.event import Event
from berger.model.games import PlayerId, Result
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations
from berger.model.team_view import team_view
from berger.ranking import Ranking, rank

_USUAL = Regulations()


def size_warnings(content: bytes) -> Iterator[Problem]:
    try:
        check_size(len(content), size_limit(UTF_8.skim(content[:100])))
        if content.startswith(b"PK\x03\x04"):
            # On the page zipfile is a further download, which only a workbook needs.
            from zipfile import ZipFile

            from berger.formats.sheets.workbooks import check_unpacked_size

            check_unpacked_size(ZipFile(io.BytesIO(content)))
    except InputError as error:
        yield Problem("export-too-large", facts=error.problems[0].facts)


def place_warnings(ranking: Ranking, text: Callable[[], str]) -> Iterator[Problem]:
    """The file is read back and ranked, since what a format loses may or may not move anybody."""
    of_teams = bool(ranking.table.score)
    if not of_teams and _is_plain(ranking.event):
        return
    try:
        event = read(text().encode(), encoding="utf-8", choices=Choices(teams=of_teams or None)).event
        back = rank(team_view(event) if of_teams else event, lenient=True)
    except InputError as error:
        if error.problems[0].code != "file-too-large":
            yield Problem("export-unreadable")
        return
    names = {player.id: player.name for player in back.event.players}
    moved = _moved_teams(ranking, back) if of_teams and not back.event.stated else off_stated_places(back)
    struck = {player.name for player in ranking.event.players if player.id in ranking.table.struck}
    revived = [player for player in back.places if of_teams and names[player] in struck]
    if off := tuple(names[player] for player in (*moved, *revived)):
        yield Problem("export-places-differ", players=off)


def _moved_teams(ranking: Ranking, back: Ranking) -> list[PlayerId]:
    """TRF-16 states no places of teams and may cut their names, but it lists them by start number."""
    written = with_numbers([team for team in ranking.event.players if team.id in ranking.places])
    pairs = zip(back.event.players, written, strict=False)
    return [new.id for new, old in pairs if back.places[new.id].rank != ranking.places[old.id].rank]


def _is_plain(event: Event) -> bool:
    """Its places follow from the results alone, which every format keeps."""
    regulations = event.regulations
    return not (
        event.decisions
        or event.awards
        or event.teams
        or (regulations.tiebreaks, regulations.scoring) != (_USUAL.tiebreaks, _USUAL.scoring)
        or any(player.bonus or player.withdrawn for player in event.players)
        or any(game.result is Result.ANNULLED for game in event.games)
        or (event.byes and not all(bye.round for bye in event.byes))
    )
