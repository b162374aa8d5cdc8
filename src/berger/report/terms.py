"""The table of a figure's terms: a row for each round, with what it counted as and why."""

from collections.abc import Collection

from berger.model.games import OVER_THE_BOARD, Outcome, PairTotal, PlayerId
from berger.report.grid import NO_VALUE, OUTCOME_MARKS, Grid
from berger.report.language import Language, marked
from berger.report.teams.figures import board_terms
from berger.rules.figures import Figure
from berger.rules.table import NOBODY
from berger.tiebreaks.boards import BoardCount
from berger.tiebreaks.criterion import Measure
from berger.tiebreaks.opposition import Buchholz, ForeBuchholz, Koya
from berger.tiebreaks.own_record import GamesWithBlack, ProgressiveScore

_BYE_NAMES = {
    Outcome.PAIRING_BYE: marked("pairing bye"),
    Outcome.FULL_BYE: marked("full-point bye"),
    Outcome.HALF_BYE: marked("half-point bye"),
    Outcome.ZERO_BYE: marked("zero-point bye"),
}


def _opponent_name(measure: Measure, player: PlayerId, index: int, lang: Language) -> str:
    record = measure.table.records[player]
    opponent, outcome = record.opponents[index], record.outcomes[index]
    if opponent == NOBODY and outcome:
        return lang.text(_BYE_NAMES[outcome])
    return measure.table.players[opponent].name


def opponent_label(measure: Measure, player: PlayerId, index: int, lang: Language) -> str:
    outcome = measure.table.records[player].outcomes[index]
    if isinstance(measure, Buchholz) and measure.opposition.is_dummy(outcome):
        return lang.text("dummy opponent")
    return _opponent_name(measure, player, index, lang)


def terms_grid(measure: Measure, player: PlayerId, figure: Figure, lang: Language) -> Grid | None:
    if not figure.terms:
        return None
    if isinstance(measure, BoardCount):
        return board_terms(measure, player, figure, lang)
    if isinstance(measure, ProgressiveScore):
        rows = [
            [str(index + 1), _term(measure, figure, index, lang), _cut_note(figure, index, lang)]
            for index in range(len(figure.terms))
        ]
        return _grid([lang.text("Round"), lang.text("Points so far"), ""], rows, figure.cuts)
    rounds = measure.table.records[player].rounds()
    order = sorted(range(len(rounds)), key=lambda index: (rounds[index] is None, rounds[index] or 0))
    head = [lang.text("Round"), lang.text("Opponent"), lang.text("Result"), lang.text("Opponent's points")]
    rows = [
        [
            str(rounds[index] or ""),
            _opponent_name(measure, player, index, lang),
            _result(measure, player, index, lang),
            _opposing_score(measure, player, figure, index, lang),
            _term(measure, figure, index, lang),
            "; ".join(
                filter(None, [_note(measure, player, figure, index, lang), _cut_note(figure, index, lang)])
            ),
        ]
        for index in order
    ]
    cut = [row for row, index in enumerate(order) if index in figure.cuts]
    return _grid([*head, lang.text("Counts"), ""], rows, cut, names=1)


def _grid(head: list[str], rows: list[list[str]], cut: Collection[int], names: int | None = None) -> Grid:
    """Without the columns that have nothing in them. The last of all holds the notes."""
    filled = [column for column in range(len(head)) if any(row[column] for row in rows)]
    words = [shown for shown, column in enumerate(filled) if column in (names, len(head) - 1)]
    return Grid([head[c] for c in filled], [[row[c] for c in filled] for row in rows], words, cut)


def _term(measure: Measure, figure: Figure, index: int, lang: Language) -> str:
    term = figure.terms[index]
    return NO_VALUE if term is None else lang.ratio(term, measure.scale)


def _result(measure: Measure, player: PlayerId, index: int, lang: Language) -> str:
    record = measure.table.records[player]
    entry, outcome = record.entries[index], record.outcomes[index]
    points = lang.ratio(record.units[index], measure.table.scale)
    if isinstance(entry, PairTotal):
        return lang.text("{points} in {games} games", points=points, games=entry.games)
    return OUTCOME_MARKS[outcome] if outcome in (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS) else points


def _opposing_score(measure: Measure, player: PlayerId, figure: Figure, index: int, lang: Language) -> str:
    table = measure.table
    opponent = table.records[player].opponents[index]
    if isinstance(measure, Koya) and opponent != NOBODY:
        return lang.ratio(table.scores[opponent], table.scale)
    return lang.ratio(figure.opposing[index], table.scale) if figure.opposing else ""


def _cut_note(figure: Figure, index: int, lang: Language) -> str:
    return (
        lang.text("left out by article {number}", number=figure.cuts[index]) if index in figure.cuts else ""
    )


def _note(measure: Measure, player: PlayerId, figure: Figure, index: int, lang: Language) -> str:
    record = measure.table.records[player]
    if isinstance(measure, Buchholz):
        return _opposition_note(measure, player, figure, index, lang)
    is_played = record.outcomes[index] in OVER_THE_BOARD
    if isinstance(measure, GamesWithBlack) and is_played:
        return lang.text("with Black") if record.had_black()[index] else lang.text("with White")
    if figure.terms[index] is None or isinstance(measure, GamesWithBlack):
        return lang.text("not played over the board")
    return ""


def _opposition_note(measure: Buchholz, player: PlayerId, figure: Figure, index: int, lang: Language) -> str:
    table = measure.opposition.table
    record, score = table.records[player], figure.opposing[index]
    opponent, outcome = record.opponents[index], record.outcomes[index]
    if measure.opposition.is_dummy(outcome):
        if score == table.scores[player]:
            return lang.text("dummy opponent with the player's own points (article 16.4)")
        if opponent == NOBODY:
            return lang.text("dummy opponent, capped at a draw in every round (article 16.4)")
        return lang.text("dummy opponent, capped at the scheduled opponent's points (article 16.4)")
    if opponent == NOBODY:
        return ""
    if score != table.scores[opponent]:
        real = lang.ratio(table.scores[opponent], table.scale)
        return lang.text(
            "scored {points}; the rounds missed at the end count as draws (article 16.3)", points=real
        )
    if outcome and outcome not in OVER_THE_BOARD:
        return (
            lang.text("forfeit, counted as a game")
            if table.has_dummies
            else lang.text("forfeit, counted as a game (article 15.2)")
        )
    if isinstance(measure, ForeBuchholz) and record.rounds()[index] == table.final_round:
        return lang.text("the last round is taken as drawn (article 8.3)")
    return ""
