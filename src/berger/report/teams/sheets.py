"""Board prizes and match sheets."""

from collections.abc import Iterator

from berger.awards.boards import board_standings
from berger.model.numbers import round_half_up
from berger.model.teams import Board, Scoresheet, Seat
from berger.ranking import Ranking
from berger.report.grid import NO_VALUE, OUTCOME_MARKS, Grid
from berger.report.language import Language, marked
from berger.report.papers import Part
from berger.report.papers.schedule import result_text
from berger.report.swiss.papers import boards
from berger.rules.teams import TeamTable
from berger.tiebreaks.teams import of_teams

PLACES_SHOWN = 3
_ORDERS = {
    "points": marked("By points, then by percentage. Each player competes for their place in the roster."),
    "performance": marked(
        "By performance, then by games played. Each player competes for their place in the roster."
    ),
}


def board_prize_parts(ranking: Ranking, lang: Language) -> list[Part]:
    """The first three on each board, and whoever is level with them. Nothing for an individual event."""
    table = ranking.table
    if not isinstance(table, TeamTable):
        return []
    if not (standings := board_standings(table, table.rules.board_prizes, table.rules.least_games)):
        return []
    text = lang.text
    is_rated = table.rules.board_prizes == "performance"
    head = [
        text("Place"),
        text("Name"),
        text("Team"),
        text("Points"),
        text("Games"),
        "%",
        text("Performance"),
    ]
    parts = []
    for board, contenders in standings.items():
        rows = [
            [
                str(each.rank),
                each.player.name,
                table.players[each.team].name,
                lang.number(each.points),
                str(each.games),
                str(round_half_up(100 * each.share)),
                str(each.performance or NO_VALUE),
            ][: 6 + is_rated]
            for each in contenders
            if each.rank <= PLACES_SHOWN
        ]
        title = marked("Board {number}")
        if board > table.rules.boards:
            title = marked("Board {number} (reserves)")
        parts.append(Part(text(title, number=board), Grid(head[: 6 + is_rated], rows, words=(1, 2))))
    rule = [text(_ORDERS[table.rules.board_prizes])]
    if table.rules.least_games > 1:
        rule.append(text("Games needed: {count}.", count=table.rules.least_games))
    return [*parts, Part(lines=[" ".join(rule)])]


def match_sheets(ranking: Ranking, round_: int, lang: Language) -> Iterator[Part]:
    """One for each match, with what is known filled in, for the two captains to sign."""
    table, event, text = of_teams(ranking.table), ranking.event, lang.text
    assert event.source is not None
    names = {player.id: player.name for player in event.source.event.players}
    teams = {team.id: team.name for team in event.players}
    for number, game in boards(event, round_):
        sheet = table.sheets[game.key]
        first, second = (teams[team] for team in game.pair)
        rows = []
        for board in _line_ups(table, sheet):
            colours = "○●" if table.rules.is_white(board.number) else "●○"
            players = [
                f"{colour * game.first_is_white} {'' if seat.player is None else names[seat.player]}".strip()
                for colour, seat in zip(colours, board.seats, strict=True)
            ]
            marks = " : ".join(OUTCOME_MARKS[seat.outcome] if seat.outcome else "" for seat in board.seats)
            rows.append([str(board.number), players[0], marks, players[1]])
        rows.append(["", text("Match score"), result_text(event, game, lang) or " : ", ""])
        rows.append(["", text("Captain:"), "", text("Captain:")])
        where = text("Round {round}, table {table}", round=round_, table=number)
        heading = " · ".join(filter(None, (where, event.info.name.strip())))
        yield Part(heading, Grid([text("Board"), first, text("Result"), second], rows, words=(1, 3)))


def _line_ups(table: TeamTable, sheet: Scoresheet) -> list[Board]:
    """Until they are set, the first players of each roster. A team without one gets empty lines."""
    rosters = {team.id: team.roster for team in table.event.teams}
    numbers = range(1, table.rules.boards + 1)
    if sheet.boards:
        return list(sheet.boards)
    first, second = (
        dict(enumerate(() if sheet.match.score else rosters[team], start=1)) for team in sheet.match.pair
    )
    return [Board(n, (Seat(first.get(n), None), Seat(second.get(n), None))) for n in numbers]
