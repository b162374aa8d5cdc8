"""What gets printed. The page lays these sheets out."""

from collections.abc import Sequence

from berger.model.event import Event, Info
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking
from berger.ranking.cautions import cautions
from berger.report import standings
from berger.report.grid import Grid
from berger.report.labels import dates_text
from berger.report.language import Language
from berger.report.papers import Part, Sheet, schedule
from berger.report.problems import word_all
from berger.report.swiss import papers as swiss
from berger.report.teams.match_sheets import match_sheets

WIDEST_PRINTED_TABLE = 200  # players, in a square table


def titled(event: Event, kind: str, lines: Sequence[str], parts: Sequence[Part], lang: Language) -> Sheet:
    info = event.info
    name = info.name.strip()
    about = " · ".join(filter(None, (name and kind, info.place, dates_text(info, lang), info.time_control)))
    return Sheet(name or kind, [line for line in (about, *lines) if line], parts)


def signatures(info: Info, lang: Language) -> list[str]:
    def line(role: str, category: str, name: str) -> str:
        office = ", ".join(filter(None, (role, category.strip())))
        return ": ".join(filter(None, (office, name.strip())))

    return [
        line(lang.text("Chief arbiter"), info.arbiter_category, info.arbiter),
        line(lang.text("Chief secretary"), info.secretary_category, info.secretary),
    ]


def signed(sheet: Sheet, info: Info, lang: Language) -> Sheet:
    return sheet._replace(signatures=signatures(info, lang))


def basis(ranking: Ranking, lang: Language) -> list[str]:
    return [standings.summary(ranking, lang), standings.status(ranking, lang)]


def remarks(ranking: Ranking, lang: Language) -> list[str]:
    """A printed table must say so if a tie-break was dropped or could not be computed."""
    return [*standings.notes(ranking, lang), *word_all(cautions(ranking), lang)]


def check_width(event: Event) -> None:
    if len(event.players) > WIDEST_PRINTED_TABLE:
        raise InputError(Problem("print-too-wide", facts={"limit": WIDEST_PRINTED_TABLE}))


def crosstable(ranking: Ranking, results: Part, lang: Language) -> Sheet:
    if results.grid is None:
        check_width(ranking.event)
    part = results._replace(lines=[*results.lines, *remarks(ranking, lang)])
    sheet = titled(ranking.event, lang.text("Crosstable"), basis(ranking, lang), [part], lang)
    return signed(sheet, ranking.event.info, lang)._replace(across=True)


def wall_table(ranking: Ranking, lang: Language) -> Sheet:
    """To be filled in by hand. A player who has no name yet gets an empty line."""
    event = ranking.event
    check_width(event)
    numbers = [str(number) for number in range(1, len(event.players) + 1)]
    totals = [
        standings.points_title(ranking, lang),
        *(standings.column_titles(column, lang)[0] for column in ranking.columns),
    ]
    totals.append(lang.text("Place"))
    rows = [
        [own, player.name, *("×" if other == own else "" for other in numbers), *[""] * len(totals)]
        for own, player in zip(numbers, event.players, strict=True)
    ]
    grid = Grid([lang.text("No."), lang.text("Player"), *numbers, *totals], rows, words=(1,))
    sheet = titled(
        event, lang.text("Crosstable"), [standings.summary(ranking, lang)], [Part(grid=grid)], lang
    )
    return sheet._replace(across=True)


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
    return titled(
        ranking.event,
        lang.text("Schedule"),
        [schedule.draw_note(ranking.event, lang), _struck_note(ranking, lang)],
        parts,
        lang,
    )


def round_sheet(ranking: Ranking, number: int, lang: Language) -> Sheet:
    sheet = titled(
        ranking.event,
        lang.text("Pairings"),
        [_struck_note(ranking, lang)],
        _round_parts(ranking, lang, number),
        lang,
    )
    return sheet._replace(signatures=[lang.text("Arbiter")])


def board_finder(ranking: Ranking, number: int, lang: Language) -> Sheet:
    part = swiss.board_finder(ranking.event, number, lang, has_byes=not ranking.table.everybody_meets)
    return titled(ranking.event, lang.text("Find your board"), [], [part], lang)


def slips(ranking: Ranking, number: int, lang: Language) -> Sheet:
    if ranking.table.score:
        return Sheet(lang.text("Match sheets"), [], list(match_sheets(ranking, number, lang)))
    return Sheet(lang.text("Result slips"), [], list(swiss.slips(ranking.event, number, lang)))
