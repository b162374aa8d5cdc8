"""What gets printed. The page lays these sheets out."""

from collections.abc import Iterator, Sequence

from berger.model.event import Event
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking
from berger.ranking.cautions import cautions
from berger.report import standings
from berger.report.grid import Grid
from berger.report.labels import dates_text
from berger.report.language import Language
from berger.report.papers import Part, Sheet, awards, schedule
from berger.report.problems import word_all
from berger.report.reasons import Reasons
from berger.report.swiss import papers as swiss

WIDEST_PRINTED_TABLE = 40  # players, in a square table


def _sheet(event: Event, kind: str, lines: Sequence[str], parts: Sequence[Part]) -> Sheet:
    info = event.info
    name = info.name.strip()
    about = " · ".join(filter(None, (name and kind, info.place, dates_text(info), info.time_control)))
    return Sheet(name or kind, [line for line in (about, *lines) if line], parts)


def _basis(ranking: Ranking, lang: Language) -> list[str]:
    return [standings.summary(ranking, lang), standings.status(ranking, lang)]


def _remarks(ranking: Ranking, lang: Language) -> list[str]:
    """A printed table must say so if a tie-break was dropped or could not be computed."""
    return [*standings.notes(ranking, lang), *word_all(cautions(ranking), lang)]


def check_width(event: Event) -> None:
    if len(event.players) > WIDEST_PRINTED_TABLE:
        raise InputError(Problem("print-too-wide", facts={"limit": WIDEST_PRINTED_TABLE}))


def crosstable(ranking: Ranking, results: Part, lang: Language) -> Sheet:
    part = results._replace(lines=[*results.lines, *_remarks(ranking, lang)])
    return _sheet(ranking.event, lang.text("Crosstable"), _basis(ranking, lang), [part])


def wall_table(ranking: Ranking, lang: Language) -> Sheet:
    """To be filled in by hand. A player who has no name yet gets an empty line."""
    event = ranking.event
    check_width(event)
    numbers = [str(number) for number in range(1, len(event.players) + 1)]
    totals = [lang.text("Points"), *(standings.column_titles(column, lang)[0] for column in ranking.columns)]
    totals.append(lang.text("Place"))
    rows = [
        [own, player.name, *("×" if other == own else "" for other in numbers), *[""] * len(totals)]
        for own, player in zip(numbers, event.players, strict=True)
    ]
    grid = Grid([lang.text("No."), lang.text("Player"), *numbers, *totals], rows, words=(1,))
    return _sheet(event, lang.text("Crosstable"), [standings.summary(ranking, lang)], [Part(grid=grid)])


def _round_parts(ranking: Ranking, lang: Language, only: int | None = None) -> list[Part]:
    rounds = schedule.pairings(ranking.event, ranking.table.settled_by_withdrawal())
    wanted = [each for each in rounds if only in (None, each.round)]
    if not wanted:
        raise InputError(Problem("schedule-no-round", round=only))
    if ranking.table.everybody_meets:
        return [schedule.round_part(each, lang, struck=ranking.table.struck) for each in wanted]
    return [swiss.round_part(ranking.event, each.round, lang) for each in wanted]


def _struck_note(ranking: Ranking, lang: Language) -> str:
    names = lang.listing(player.name for player in ranking.event.players if player.id in ranking.table.struck)
    return names and lang.text(
        "Struck out after withdrawing: {players}. Their games count for nobody, and any results stand in "
        "brackets.",
        players=names,
    )


def whole_schedule(ranking: Ranking, lang: Language) -> Sheet:
    parts = _round_parts(ranking, lang)
    return _sheet(
        ranking.event,
        lang.text("Schedule"),
        [schedule.draw_note(ranking.event, lang), _struck_note(ranking, lang)],
        parts,
    )


def round_sheet(ranking: Ranking, number: int, lang: Language) -> Sheet:
    sheet = _sheet(
        ranking.event,
        lang.text("Pairings"),
        [_struck_note(ranking, lang)],
        _round_parts(ranking, lang, number),
    )
    return sheet._replace(signatures=[lang.text("Arbiter")])


def board_finder(ranking: Ranking, number: int, lang: Language) -> Sheet:
    part = swiss.board_finder(ranking.event, number, lang, has_byes=not ranking.table.everybody_meets)
    return _sheet(ranking.event, lang.text("Find your board"), [], [part])


def slips(ranking: Ranking, number: int, lang: Language) -> Sheet:
    return Sheet(lang.text("Result slips"), [], list(swiss.slips(ranking.event, number, lang)))


def _tie_parts(ranking: Ranking, lang: Language) -> Iterator[Part]:
    reasons = Reasons(ranking, lang)
    steps = [step for tie in reasons.ties() for step in reasons.of_tie(tie)]
    for index, (text, table) in enumerate(steps):
        yield Part("" if index else lang.text("How the ties were decided"), lines=[text])
        if table:
            yield Part(grid=table)


def report(ranking: Ranking, results: Part | None, lang: Language) -> Sheet:
    """results is the crosstable, if it fits on the page."""
    places = Part(lang.text("Standings"), standings.grid(ranking, lang), _remarks(ranking, lang))
    parts = [
        places,
        results and results._replace(heading=lang.text("Crosstable")),
        *_tie_parts(ranking, lang),
        awards.prizes_part(ranking, lang),
        awards.ratings_part(ranking, lang),
    ]
    event = ranking.event
    kind = lang.text("Interim report") if ranking.table.provisional else lang.text("Final report")
    lines = [*_basis(ranking, lang), schedule.draw_note(event, lang)]
    arbiter = ": ".join(filter(None, (lang.text("Chief arbiter"), event.info.arbiter.strip())))
    sheet = _sheet(event, kind, lines, [part for part in parts if part])
    return sheet._replace(signatures=[arbiter, lang.text("Chief secretary")])
