"""The final report: the sections that the organiser chose, on a sheet to sign."""

from collections.abc import Callable, Iterator

from berger.model.details import KNOWN, filled_keys
from berger.model.event import Event
from berger.model.games import Result
from berger.model.report import SECTIONS, Report
from berger.model.team_view import whole_event
from berger.ranking import Ranking
from berger.report import standings
from berger.report.details import with_details
from berger.report.final.categories import category_parts
from berger.report.final.clubs import clubs_part
from berger.report.final.prizes import prizes_part
from berger.report.grid import Grid
from berger.report.language import Language, marked
from berger.report.papers import Part, Sheet, awards, schedule, sheets
from berger.report.problems import some_of
from berger.report.reasons import Reasons
from berger.report.teams.board_prizes import board_prize_parts

SECTION_NAMES = {
    "standings": marked("Standings"),
    "crosstable": marked("Crosstable"),
    "rosters": marked("Rosters"),
    "boards": marked("Best on each board"),
    "ties": marked("How the ties were decided"),
    "categories": marked("Categories"),
    "prizes": marked("Prizes"),
    "clubs": marked("Clubs"),
    "ratings": marked("Rating changes"),
}
_ONLY_IF_ASKED = ("clubs", "ratings")


def choices(event: Event) -> Report:
    return event.report or Report()


def chosen_columns(event: Event) -> list[str]:
    """A column that is empty for everybody is left out, chosen or not. Teams have none of their own."""
    filled, chosen = [] if event.source else filled_keys(event.players), choices(event).columns
    return filled if chosen is None else [key for key in dict.fromkeys(chosen) if key in filled]


def clubs_by(event: Event) -> str:
    """A choice that was made for another event may name a column that this one lacks."""
    filled, chosen = filled_keys(event.players), choices(event).clubs_by
    likely = (key for key in (chosen, "club", *(key for key in filled if key not in KNOWN)) if key in filled)
    return next(likely, chosen)


def chosen_sections(event: Event) -> list[str]:
    chosen = choices(event).sections
    return [name for name in SECTIONS if (name not in _ONLY_IF_ASKED if chosen is None else name in chosen)]


def postponed_note(ranking: Ranking, lang: Language) -> str:
    """Empty unless a postponed game is still open."""
    games = [game for game in ranking.table.unscored if game.postponed and game.result is Result.OPEN]
    pairs = [" – ".join(ranking.table.names(game.pair)) for game in games]
    return (
        lang.text("Postponed and still to be played: {games}.", games=some_of(pairs, lang)) if pairs else ""
    )


def _standings(ranking: Ranking, lang: Language) -> Part:
    players = {player.id: player for player in ranking.event.players}
    in_order = [players[player] for player in (*ranking.places, *ranking.table.struck)]
    grid = with_details(standings.grid(ranking, lang), in_order, chosen_columns(ranking.event), lang)
    return Part(lang.text("Standings"), grid, sheets.remarks(ranking, lang))


def _rosters(ranking: Ranking, lang: Language) -> Part | None:
    """The players of a team event, team by team in order of place."""
    if ranking.event.source is None:
        return None
    event = whole_event(ranking.event)
    players, teams = {p.id: p for p in event.players}, {team.id: team for team in event.teams}
    seats = [
        (teams[team].name, board, players[player])
        for team in (*ranking.places, *ranking.table.struck)
        for board, player in enumerate(teams[team].roster, start=1)
    ]
    head = [lang.text("Team"), lang.text("Name"), lang.text("Board")]
    grid = Grid(head, [[team, player.name, str(board)] for team, board, player in seats], words=(0, 1))
    grid = with_details(grid, [player for _, _, player in seats], chosen_columns(event), lang)
    return Part(lang.text("Rosters"), grid) if seats else None


def _boards(ranking: Ranking, lang: Language) -> Iterator[Part]:
    for part in board_prize_parts(ranking, lang):
        yield part._replace(heading=part.heading and f"{lang.text(SECTION_NAMES['boards'])} · {part.heading}")


def _ties(ranking: Ranking, lang: Language) -> Iterator[Part]:
    reasons = Reasons(ranking, lang)
    steps = [step for tie in reasons.ties() for step in reasons.of_tie(tie)]
    for index, step in enumerate(steps):
        yield Part("" if index else lang.text("How the ties were decided"), lines=[step.text])
        if step.table:
            yield Part(grid=step.table)


def report(ranking: Ranking, results: Callable[[list[str]], Part], lang: Language) -> Sheet:
    """results makes the crosstable with these details. It carries them when the standings are left out."""
    event = ranking.event
    sections, columns = chosen_sections(event), chosen_columns(event)

    def crosstable() -> Part:
        part = results([] if "standings" in sections else columns)
        remarks = [] if "standings" in sections else sheets.remarks(ranking, lang)
        return Part(lang.text("Crosstable"), part.grid, [*part.lines, *remarks])

    makers: dict[str, Callable[[], list[Part | None]]] = {
        "standings": lambda: [_standings(ranking, lang)],
        "crosstable": lambda: [crosstable()],
        "rosters": lambda: [_rosters(ranking, lang)],
        "boards": lambda: [*_boards(ranking, lang)],
        "ties": lambda: [*_ties(ranking, lang)],
        "categories": lambda: [*category_parts(ranking, columns, lang)],
        "prizes": lambda: [prizes_part(ranking, lang)],
        "clubs": lambda: [clubs_part(ranking, clubs_by(event), choices(event).clubs_best, lang)],
        "ratings": lambda: [awards.ratings_part(ranking, lang)],
    }
    parts = [part for name in sections for part in makers[name]() if part]
    kind = lang.text("Interim report") if ranking.table.provisional else lang.text("Final report")
    lines = [*sheets.basis(ranking, lang), postponed_note(ranking, lang), schedule.draw_note(event, lang)]
    return sheets.signed(sheets.titled(event, kind, lines, parts, lang), event.info, lang)
