"""The sheets on which the captains sign their matches."""

from collections.abc import Iterator

from berger.model.teams import Board, Scoresheet, Seat
from berger.ranking import Ranking
from berger.report.grid import OUTCOME_MARKS, Grid
from berger.report.language import Language
from berger.report.papers import Part
from berger.report.papers.schedule import result_text
from berger.report.swiss.papers import boards
from berger.rules.teams import TeamTable
from berger.tiebreaks.teams import of_teams


def match_sheets(ranking: Ranking, round_: int, lang: Language) -> Iterator[Part]:
    """With what is known filled in. A match that a withdrawal has settled needs none."""
    table, event, text = of_teams(ranking.table), ranking.event, lang.text
    names = {player.id: player.name for player in table.whole.players}
    settled = {game.key for game in table.forfeited}
    teams = {team.id: team.name for team in event.players}
    for number, game in boards(event, round_):
        if game.key in settled:
            continue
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
