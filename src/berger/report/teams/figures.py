"""The reasons and the working of the tie-breaks that only teams have."""

from collections.abc import Sequence

from berger.model.games import Outcome
from berger.model.teams import GAME_POINTS, MATCH_POINTS, SCORES, TeamId
from berger.report import tiebreak_names
from berger.report.grid import Grid
from berger.report.language import Language
from berger.rules.figures import Figure
from berger.rules.teams import TeamTable
from berger.tiebreaks.boards import BoardCount, BoardCriterion, BottomBoardElimination, TopBoardResults
from berger.tiebreaks.criterion import Players
from berger.tiebreaks.teams import ScoresAndStrength, of_teams

LARGEST_BOARD_GRID = 24


def why_not_applied(criterion: BoardCriterion, group: Players, lang: Language) -> str | None:
    name = tiebreak_names.name(criterion.tiebreak, lang)
    if not criterion.applies(group):
        return lang.text(
            "the {tiebreak} does not apply, as here it is only for two teams level on both scores",
            tiebreak=name,
        )
    if isinstance(criterion, BoardCount) and not criterion.are_level(group, GAME_POINTS):
        return lang.text("the {tiebreak} does not apply, as they are not level on game points", tiebreak=name)
    return None


def compared_boards(
    criterion: TopBoardResults, group: Players, teams: Players, lang: Language
) -> tuple[str, list[str]]:
    """Where the group first differs, and the points of these of its teams there. Empty if it does not."""
    table, index = of_teams(criterion.table), criterion.first_difference(group)
    if index is None:
        return "", []
    if not isinstance(criterion, BottomBoardElimination):
        where = lang.text("board {number}", number=index + 1)
    elif (last := table.rules.boards - 1 - index) > 1:
        where = lang.text("boards 1–{number}", number=last)
    else:
        where = lang.text("board {number}", number=1)
    return where, [lang.ratio(criterion.comparisons(team)[index], table.scale) for team in teams]


def boards_level(criterion: TopBoardResults, lang: Language) -> str:
    name = tiebreak_names.name(criterion.tiebreak, lang)
    return lang.text("the {tiebreak} does not separate them on any board", tiebreak=name)


def board_grid(table: TeamTable, teams: Sequence[TeamId], lang: Language) -> Grid | None:
    if len(teams) > LARGEST_BOARD_GRID:
        return None
    boards = [lang.text("Board {number}", number=number + 1) for number in range(table.rules.boards)]
    rows = [
        [table.players[team].name, *(lang.ratio(units, table.scale) for units in table.by_board(team))]
        for team in teams
    ]
    return Grid([lang.text("Team"), *boards], rows)


def board_count(measure: BoardCount, team: TeamId, lang: Language) -> tuple[list[str], str]:
    """Lines of words, and the left side of the formula."""
    by_board = enumerate(of_teams(measure.table).by_board(team), start=1)
    products = [f"{number} × {lang.ratio(units, measure.scale)}" for number, units in by_board]
    return [lang.text("Each board's number times the points made on it. Lower is better.")], " + ".join(
        products
    )


def board_terms(measure: BoardCount, team: TeamId, figure: Figure, lang: Language) -> Grid:
    by_board = enumerate(zip(of_teams(measure.table).by_board(team), figure.terms, strict=True), start=1)
    rows = [
        [str(number), lang.ratio(units, measure.scale), lang.ratio(term or 0, measure.scale)]
        for number, (units, term) in by_board
    ]
    return Grid([lang.text("Board"), lang.text("Points"), lang.text("Counts")], rows, words=())


def scores_and_strength(measure: ScoresAndStrength, team: TeamId, lang: Language) -> tuple[list[str], str]:
    other = lang.ratio(measure.secondary.points(team), measure.scale)
    figure = measure.buchholz.figure(team)
    strength = lang.ratio(sum(filter(None, figure.terms)), measure.buchholz.scale)
    addends = " + ".join(lang.ratio(term or 0, measure.buchholz.scale) for term in figure.terms)
    lines = [
        lang.text("The other score: {points}.", points=other),
        lang.text(
            "Buchholz on the primary score: {sum}.", sum=f"{addends} = {strength}" if addends else strength
        ),
    ]
    if not measure.tiebreak.divisor:
        lines.append(
            lang.text(
                "The divisor is the most that the primary score can reach, over the other score of one match "
                "won in full, rounded down."
            )
        )
    return lines, f"{other} + {strength} ÷ {measure.divisor}"


def basis(table: TeamTable, lang: Language) -> str:
    """What the summary says of the boards and the two scores."""
    rules = table.rules
    boards = lang.plural("teams on {count} board", "teams on {count} boards", rules.boards)
    scoring = "–".join(map(lang.number, rules.match_points))
    if rules.primary == MATCH_POINTS:
        return lang.text("{boards} · ranked by match points ({scoring})", boards=boards, scoring=scoring)
    return lang.text(
        "{boards} · ranked by game points · match points {scoring}", boards=boards, scoring=scoring
    )


def paragraph_of_teams(table: TeamTable, lang: Language) -> str:
    """What the regulations say of matches."""
    rules = table.rules
    win, draw, loss = map(lang.number, rules.match_points)
    scoring = lang.text(
        "Boards in a match: {boards}. A match won gives {win} in match points, a match drawn {draw} and"
        " a match lost {loss}.",
        boards=rules.boards,
        win=win,
        draw=draw,
        loss=loss,
    )
    if not table.everybody_meets:
        in_matches, in_games = (table.on(score).scoring().points()[Outcome.PAIRING_BYE] for score in SCORES)
        scoring += " " + lang.text(
            "The bye of an odd field gives {match} in match points and {game} in game points.",
            match=lang.number(in_matches),
            game=lang.number(in_games),
        )
    if rules.primary == MATCH_POINTS:
        return f"{scoring} " + lang.text("Teams are ranked by match points.")
    return f"{scoring} " + lang.text("Teams are ranked by game points.")
