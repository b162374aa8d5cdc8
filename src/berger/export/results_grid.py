"""The results and the standings in one table that reads back: square, or by round for a Swiss."""

from collections import defaultdict
from collections.abc import Collection

from berger.export.layouts import Block, Heading
from berger.model.details import filled_keys
from berger.model.event import Player
from berger.model.games import OUTCOMES, Game, Outcome, PlayerId, Result, highest_round
from berger.model.limits import MAX_ROUND_ROBIN_PLAYERS
from berger.model.problems import InputError, Problem
from berger.model.regulations import Scoring
from berger.ranking import Ranking
from berger.report import standings
from berger.report.details import with_details
from berger.report.grid import OUTCOME_MARKS, Grid
from berger.report.labels import dates_text
from berger.report.language import Language
from berger.rules.table import Table
from berger.rules.teams import TeamTable
from berger.rules.withdrawal import with_forfeits
from berger.tiebreaks.registry import COLOURS, ROUNDS, needs

DIAGONAL = "×"
OPEN = "·"
_BYES = {Outcome.PAIRING_BYE: "U", Outcome.FULL_BYE: "F", Outcome.HALF_BYE: "H", Outcome.ZERO_BYE: "Z"}

Cells = dict[PlayerId, list[str]]
Numbers = dict[PlayerId, int]  # of the rows, by which cells name an opponent


def goes_by_round(table: Table) -> bool:
    event = table.event
    has_rounds = all(game.round for game in event.games) and all(bye.round for bye in event.byes)
    return not table.everybody_meets and has_rounds and bool(event.games) and not event.totals


def is_exported_by_round(ranking: Ranking) -> bool:
    """A round robin goes by round too if its tie-breaks need rounds or colours, which a square lacks."""
    table = ranking.table
    criteria = (column.criterion for column in ranking.columns if column.criterion)
    needs_them = any({ROUNDS, COLOURS}.intersection(needs(each.tiebreak)) for each in criteria)
    has_rounds = bool(table.event.games) and all(game.round for game in _counted_games(table))
    return goes_by_round(table) or (needs_them and has_rounds and not table.event.totals and not table.score)


def _counted_games(table: Table) -> list[Game]:
    """With the forfeits of a withdrawal written in."""
    forfeited = [game for game in table.forfeited if all(player in table.players for player in game.pair)]
    return with_forfeits(table.event.games, forfeited)


def row_order(ranking: Ranking) -> list[Player]:
    """A square table keeps the event's order, and a long Swiss list is read by place."""
    if goes_by_round(ranking.table):
        return [ranking.table.players[player] for player in ranking.places]
    return list(ranking.event.players)


def blocks(ranking: Ranking, lang: Language) -> list[Block]:
    info = ranking.event.info
    about = " · ".join(
        filter(None, (info.place, info.federation, dates_text(info, lang), info.time_control, info.arbiter))
    )
    below = [*legend(ranking.table, lang), *standings.notes(ranking, lang)]
    above = [about, standings.summary(ranking, lang), standings.status(ranking, lang)]
    keys = filled_keys(ranking.event.players)
    table = with_details(
        grid(ranking, lang, by_round=is_exported_by_round(ranking)),
        row_order(ranking),
        keys,
        lang,
        as_written=True,
    )
    found: list[Block] = [Heading(info.name), *above, table, *below]
    return [block for block in found if block and block != Heading("")]


def grid(
    ranking: Ranking, lang: Language, bracketed: Collection[PlayerId] = (), *, by_round: bool = False
) -> Grid:
    """The results of the bracketed players are set apart, for a table that nobody will read back."""
    players = row_order(ranking)
    numbers = {player.id: number for number, player in enumerate(players, start=1)}
    if by_round or goes_by_round(ranking.table):
        titles, cells = _by_round(ranking.table, numbers, lang)
    else:
        titles, cells = _square(ranking.table, numbers, lang, bracketed)
    head = [lang.text("No."), lang.text("Player"), *titles, standings.points_title(ranking, lang)]
    head += [*(standings.column_titles(column, lang)[0] for column in ranking.columns), lang.text("Place")]
    placed = {row.id: [row.points, *row.figures, row.place] for row in standings.rows(ranking, lang)}
    rows = [[str(numbers[p.id]), p.name, *cells[p.id], *placed[p.id]] for p in players]
    return Grid(head, rows, words=(1,))


def _marks(table: Table, game: Game, lang: Language) -> list[str]:
    """The first player's and the second's, always as 1, ½ and 0, whatever they are worth.

    Of a match they are the game points.
    """
    if isinstance(table, TeamTable) and (sheet := table.sheet(game)):
        return [lang.number(points) for points in sheet.points]
    if game.result in OUTCOMES:
        return [OUTCOME_MARKS[outcome] for outcome in OUTCOMES[game.result]]
    return [OPEN if game.result is Result.OPEN else lang.text("ann.")] * 2


def _square(
    table: Table, numbers: Numbers, lang: Language, bracketed: Collection[PlayerId]
) -> tuple[list[str], Cells]:
    event = table.event
    if len(numbers) > MAX_ROUND_ROBIN_PLAYERS:
        raise InputError(Problem("export-table-too-big", facts={"limit": MAX_ROUND_ROBIN_PLAYERS}))
    cycles = event.regulations.cycles
    met: dict[tuple[PlayerId, PlayerId], list[str]] = defaultdict(lambda: [OPEN] * cycles)
    for game in _counted_games(table):
        if game.result is not Result.OPEN:
            for pair, mark in zip((game.pair, game.pair[::-1]), _marks(table, game, lang), strict=True):
                met[pair][game.cycle - 1] = mark
    for total in event.totals:
        for pair, points in zip((total.pair, total.pair[::-1]), total.points, strict=True):
            met[pair] = [lang.text("{points} of {games}", points=lang.number(points), games=total.games)]
    cells = {player: [DIAGONAL if other == player else "" for other in numbers] for player in numbers}
    for (player, opponent), marks in met.items():
        text, is_bracketed = " ".join(marks), player in bracketed or opponent in bracketed
        cells[player][numbers[opponent] - 1] = f"({text})" if is_bracketed else text
    return [str(number) for number in numbers.values()], cells


def _by_round(table: Table, numbers: Numbers, lang: Language) -> tuple[list[str], Cells]:
    event = table.event
    games = _counted_games(table)
    last = highest_round((*games, *event.byes, *table.byes))
    cells = {player: [""] * last for player in numbers}
    for bye in table.byes if goes_by_round(table) else ():
        cells[bye.player][(bye.round or 0) - 1] = _BYES[bye.outcome]
    for game in games:
        colours = "wb" if game.first_is_white else "  "
        for player, opponent, colour, mark in zip(
            game.pair, game.pair[::-1], colours, _marks(table, game, lang), strict=True
        ):
            gap = " " if game.result is Result.ANNULLED and game.first_is_white else ""
            cells[player][(game.round or 0) - 1] = (
                f"{numbers[opponent]}{colour}{gap}{mark.replace(OPEN, '*')}"
            )
    return [lang.text("Round {number}", number=number) for number in range(1, last + 1)], cells


def legend(table: Table, lang: Language) -> list[str]:
    """Only for the marks that are not known to every player."""
    event, lines = table.event, []
    if goes_by_round(table) and table.byes:
        lines.append(lang.text("Byes: U for want of an opponent, F full-point, H half-point, Z zero-point."))
    if not table.score and event.regulations.scoring.game_points != Scoring().game_points:
        lines.append(lang.text("In the cells, 1 is a win, ½ a draw and 0 a loss, whatever they score."))
    if any(game.result is Result.ANNULLED for game in event.games):
        lines.append(lang.text("“ann.” marks an annulled game."))
    return lines
