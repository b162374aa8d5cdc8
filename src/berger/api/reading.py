"""A file or pasted text, as the user sees it before it is opened."""

from collections.abc import Sequence
from fractions import Fraction

from berger.api import reading_table
from berger.api.loading import Progress, with_scoring
from berger.api.schedule import LARGEST_FIELD
from berger.api.words import Json, messages
from berger.audit.places import off_stated_places
from berger.formats.choices import NO_CHOICES, Choices
from berger.formats.entries.lines import typed_entries
from berger.formats.event_file import to_document
from berger.formats.found import SeveralEventsError
from berger.formats.reading import Reading, read
from berger.formats.uses import Account
from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.model.team_view import team_view
from berger.ranking import rank
from berger.ranking.cautions import wrong_totals
from berger.report.language import Language, marked
from berger.report.problems import word

FORMAT_NAMES = {
    "event": marked("Berger event file"),
    "backup": marked("Backup of Berger events"),
    "trf": marked("FIDE tournament report (TRF)"),
    "pgn": marked("Games in PGN"),
    "crosstable": marked("Crosstable"),
    "by-round": marked("Crosstable by round"),
    "games": marked("List of games"),
    "names": marked("List of players"),
}
ENCODING_NAMES = {
    "utf-8": marked("Unicode (UTF-8)"),
    "utf-16": marked("Unicode (UTF-16)"),
    "cp1251": marked("Cyrillic (Windows-1251)"),
    "cp866": marked("Cyrillic (DOS, 866)"),
    "koi8-r": marked("Cyrillic (KOI8-R)"),
    "cp1252": marked("Western European (Windows-1252)"),
    "cp1250": marked("Central European (Windows-1250)"),
}
MOST_MERGES_OFFERED = 50


def view(
    data: bytes,
    lang: Language,
    *,
    file: str | None = None,
    encoding: str | None = None,
    event: str | None = None,
    choices: Choices = NO_CHOICES,
    progress: Progress | None = None,
) -> Json:
    """A file of several events gives their names, and no preview until one is chosen."""
    accounts: list[Account] = []
    try:
        reading = read(
            data,
            file=file,
            encoding=encoding,
            event=event,
            choices=choices,
            progress=progress,
            show=accounts.append,
        )
    except SeveralEventsError as error:
        return {"events": error.names, "preview": None}
    reading = with_scoring(reading, choices.scoring and choices.scoring.game_points)
    # Nobody needs to see the lines of a TRF that was read whole.
    is_whole = reading.format == "trf" and not accounts[0].left_out_lines and not choices.skip_lines
    source = reading_table.view(None if is_whole else accounts[0], reading.warnings, lang, is_refused=False)
    return {"events": reading.events, "preview": {**_preview(reading, lang), "source": source}}


def refused(
    data: bytes, lang: Language, *, encoding: str | None, event: str | None, choices: Choices
) -> Json:
    """As much of a file as was made out before it was refused."""
    accounts: list[Account] = []
    problems: Sequence[Problem] = ()
    try:
        read(data, encoding=encoding, event=event, choices=choices, show=accounts.append)
    except InputError as error:
        problems = error.problems
    return reading_table.view(next(iter(accounts), None), problems, lang, is_refused=True)


def encodings(lang: Language) -> list[Json]:
    return [{"code": code, "name": lang.text(name)} for code, name in ENCODING_NAMES.items()]


def _preview(reading: Reading, lang: Language) -> Json:
    encoding = None
    if code := reading.encoding:
        name = lang.text(ENCODING_NAMES[code]) if code in ENCODING_NAMES else code
        encoding = {"code": code, "name": name, "guessed": reading.encoding_guessed}
    near = [problem for problem in reading.warnings if problem.code == "near-spelling"]
    others = [p for p in reading.warnings if p.code not in ("near-spelling", "encoding-guessed")]
    others += _against_stated(reading.event)
    return {
        "event": to_document(reading.event),
        "format": lang.text(FORMAT_NAMES[reading.format]),
        "encoding": encoding,
        "warnings": messages([problem._replace(file=None) for problem in others], lang),
        "nearSpellings": [
            {"keep": p.players[0], "drop": p.players[1], "text": word(p._replace(file=None), lang)}
            for p in near[:MOST_MERGES_OFFERED]
        ],
    }


def _against_stated(event: Event) -> list[Problem]:
    try:
        event = team_view(event) if event.regulations.teams else event
        ranking = rank(event, lenient=True)
        names = {player.id: player.name for player in event.players}
        off = tuple(names[player] for player in off_stated_places(ranking))
        return [*([Problem("places-will-differ", players=off)] if off else []), *wrong_totals(ranking.table)]
    except InputError:  # the standings report it once the event is open, where it can be mended
        return []


def entrants(typed: str, lang: Language) -> Json:
    names = typed.encode(errors="replace")
    try:
        reading = read(names, encoding="utf-8")
    except InputError:
        # The user has said that these are names, so one alone or an odd one is taken as typed.
        lines = [line.strip() for line in names.decode().splitlines() if line.strip()]
        if len(lines) > LARGEST_FIELD:
            raise
        reading = typed_entries(lines)
    players = tuple(player._replace(withdrawn=False, bonus=Fraction(0)) for player in reading.event.players)
    warnings = messages(reading.warnings, lang)
    doubts = (problem for problem in reading.warnings if problem.code in ("rating-or-year", "years-of-birth"))
    return {
        "players": to_document(Event(players))["players"],
        "warnings": warnings,
        "ratedOrBorn": [name for problem in doubts for name in problem.players],
    }
