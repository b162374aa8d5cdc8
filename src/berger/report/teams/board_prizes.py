"""The best players on each board, as tables."""

from berger.awards.boards import Contender, prize_winners
from berger.model.numbers import round_half_up
from berger.ranking import Ranking
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language, marked
from berger.report.papers import Part
from berger.report.standings import place_text
from berger.rules.teams import TeamTable

_ORDERS = {
    "points": marked("By points, then by percentage. Each player competes for their place in the roster."),
    "performance": marked(
        "By performance, then by games played. Each player competes for their place in the roster."
    ),
}


def board_title(table: TeamTable, board: int, lang: Language) -> str:
    if board > table.rules.boards:
        return lang.text("Board {number} (reserves)", number=board)
    return lang.text("Board {number}", number=board)


def board_prize_parts(ranking: Ranking, lang: Language) -> list[Part]:
    """Nothing for an individual event."""
    table, text = ranking.table, lang.text
    if not isinstance(table, TeamTable) or not (winners := prize_winners(table)):
        return []
    rules, is_rated = table.rules, table.rules.board_prizes == "performance"
    head = [text("Place"), text("Name"), text("Team"), text("Points"), text("Games")]
    head.append(text("Performance") if is_rated else "%")

    def row(each: Contender) -> list[str]:
        merit = each.performance or NO_VALUE if is_rated else round_half_up(100 * each.share)
        names = [each.player.name, table.players[each.team].name]
        return [place_text(each.place), *names, lang.number(each.points), str(each.games), str(merit)]

    parts = [
        Part(board_title(table, board, lang), Grid(head, list(map(row, own)), words=(1, 2)))
        for board, own in winners.items()
    ]
    rule = [text(_ORDERS[rules.board_prizes])]
    if rules.least_games > 1:
        rule.append(text("Games needed: {count}.", count=rules.least_games))
    return [*parts, Part(lines=[" ".join(rule)])]
