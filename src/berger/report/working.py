"""A figure opened into its terms: in short, as lines and a formula, and in full, as a table."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from berger.model.games import Outcome, PlayerId
from berger.model.teams import GAME_POINTS
from berger.ranking import Ranking
from berger.report import tiebreak_names
from berger.report.grid import Grid
from berger.report.language import Language, marked
from berger.report.standings import figure_text
from berger.report.teams import figures as team_figures
from berger.report.terms import opponent_label, terms_grid
from berger.rules import ratings
from berger.rules.figures import Figure, Unavailable
from berger.rules.table import Table
from berger.tiebreaks.boards import BoardCount
from berger.tiebreaks.criterion import Measure
from berger.tiebreaks.opposition import (
    AverageOfOpponentsBuchholz,
    Buchholz,
    ForeBuchholz,
    Koya,
    SonnebornBerger,
)
from berger.tiebreaks.own_record import Points
from berger.tiebreaks.rating import AverageRating, PerfectPerformance, Performance
from berger.tiebreaks.teams import ScoresAndStrength

LONGEST_SPELT_OUT_SUM = 24
_RESULTS = {
    Outcome.WIN: (
        marked("Won against"),
        {Outcome.WIN, Outcome.FORFEIT_WIN, Outcome.PAIRING_BYE, Outcome.FULL_BYE},
    ),
    Outcome.DRAW: (marked("Drew with"), {Outcome.DRAW, Outcome.HALF_BYE}),
}
_NO_VALUE = {
    Unavailable.NO_GAMES_PLAYED: marked(
        "No value: no game was played over the board. It ranks below any figure."
    ),
    Unavailable.ALL_GAMES_CUT: marked("No value: no game is left after the cut. It ranks below any figure."),
}


class Working(NamedTuple):
    code: str
    name: str
    value: str
    article: str
    lines: list[str]
    formula: str
    terms: Grid | None

    @property
    def title(self) -> str:
        return f"{self.name} ({self.article}): {self.value}" if self.article else f"{self.name}: {self.value}"


def measures(ranking: Ranking) -> list[Measure]:
    """The columns that have a figure, each once."""
    by_code = {c.code: c.criterion for c in ranking.columns if isinstance(c.criterion, Measure)}
    return list(by_code.values())


def working(measure: Measure, player: PlayerId, lang: Language, *, in_full: bool = True) -> Working:
    figure, tiebreak = measure.figure(player), measure.tiebreak
    value = figure_text(measure, player, lang)
    if isinstance(figure.value, Unavailable):
        lines, expression = [lang.text(_NO_VALUE[figure.value])], ""
    else:
        lines, expression = _short_form(measure, player, figure, lang)
        if not in_full:
            lines += _addends(measure, player, figure, lang)
    return Working(
        tiebreak.code,
        tiebreak_names.capitalised(tiebreak_names.name(tiebreak, lang)),
        value,
        tiebreak_names.article(tiebreak, lang),
        lines,
        f"{expression} {_equals(measure, figure)} {value}" if expression not in ("", value) else "",
        terms_grid(measure, player, figure, lang) if in_full else None,
    )


def _kept(figure: Figure) -> list[int]:
    return [term for index, term in enumerate(figure.terms) if term is not None and index not in figure.cuts]


def _equals(measure: Measure, figure: Figure) -> str:
    if isinstance(measure, AverageRating):
        return "≈" if sum(_kept(figure)) % len(_kept(figure)) else "="
    return "≈" if isinstance(figure.value, Fraction) and figure.value * 1000 % measure.scale else "="


def _short_form(measure: Measure, player: PlayerId, figure: Figure, lang: Language) -> tuple[list[str], str]:
    """Lines of words, and the left side of the formula."""
    if isinstance(measure, SonnebornBerger):
        return _by_result(measure, player, figure, lang)
    if isinstance(measure, BoardCount):
        return team_figures.board_count(measure, player, lang)
    if isinstance(measure, ScoresAndStrength):
        return team_figures.scores_and_strength(measure, player, lang)
    if isinstance(measure, Performance):
        return _performance(measure, player, figure, lang)
    kept = _kept(figure)
    if isinstance(measure, AverageRating | AverageOfOpponentsBuchholz):
        return [], f"{lang.ratio(sum(kept), measure.scale)} ÷ {len(kept)}"
    lines, addends = [], [term for term in kept if term]
    if isinstance(measure, Koya):
        threshold = lang.ratio(measure.threshold, measure.scale)
        lines.append(
            lang.text(
                "Only the games against players whose points are {threshold} or more count.",
                threshold=threshold,
            )
        )
    if isinstance(measure, ForeBuchholz) and (final := measure.table.final_round) == measure.table.rounds:
        lines.append(
            lang.text("Everybody's points are counted as if round {round} were all draws.", round=final)
        )
    expression = " + ".join(lang.ratio(term, measure.scale) for term in addends)
    if isinstance(measure, Points) and (bonus := _bonus(measure.table, player)):
        lines.append(
            lang.text("Bonus or penalty: {points}. It enters no tie-break.", points=lang.number(bonus))
        )
        expression = f"{expression or 0} {'+' if bonus > 0 else '−'} {lang.number(abs(bonus))}"
    return lines, expression if len(addends) <= LONGEST_SPELT_OUT_SUM else ""


def _bonus(table: Table, player: PlayerId) -> Fraction:
    return Fraction(table.points(player) - table.scores[player], table.scale)


def _addends(measure: Measure, player: PlayerId, figure: Figure, lang: Language) -> list[str]:
    """Whom each addend of a plain sum stands for, where no table of terms shows it."""
    is_plain_sum = isinstance(measure, Points | Koya | Buchholz) and not isinstance(measure, SonnebornBerger)
    if not is_plain_sum or len(figure.terms) > LONGEST_SPELT_OUT_SUM:
        return []

    def listed(indexes: Iterable[int]) -> str:
        return "; ".join(
            f"{opponent_label(measure, player, i, lang)} — {lang.ratio(figure.terms[i] or 0, measure.scale)}"
            for i in indexes
        )

    counted = listed(index for index, term in enumerate(figure.terms) if term and index not in figure.cuts)
    lines = [lang.text("Counted: {terms}", terms=counted) if counted else lang.text("No game adds anything.")]
    return [*lines, f"{lang.text('Left out')}: {listed(figure.cuts)}"] if figure.cuts else lines


def _result_groups(
    table: Table, player: PlayerId, figure: Figure, lang: Language
) -> tuple[dict[int, list[int]], dict[int, str]]:
    """The entries that add something, by the points taken, and a title for the points that one suits.

    "Won against" and "Drew with" must hold for everybody listed, and "nobody" for the games left out too.
    """
    record = table.records[player]
    groups: dict[int, list[int]] = {}
    for index, units in enumerate(record.units):
        if units and index not in figure.cuts:
            groups.setdefault(units, []).append(index)
    titles: dict[int, str] = {}
    if table.score == GAME_POINTS:  # a match is won by many scores
        return groups, titles
    for result, (title, outcomes) in _RESULTS.items():
        worth = table.worth[result]
        if None in record.outcomes or any(record.outcomes[i] not in outcomes for i in groups.get(worth, ())):
            continue
        if worth in groups or (worth and outcomes.isdisjoint(record.outcomes)):
            groups.setdefault(worth, [])
            titles.setdefault(worth, lang.text(title))
    return groups, titles


def _by_result(
    measure: SonnebornBerger, player: PlayerId, figure: Figure, lang: Language
) -> tuple[list[str], str]:
    """Opponents grouped by the points taken from them, which gives the schoolbook 7 + ½ × 4."""
    scale = measure.table.scale
    groups, titles = _result_groups(measure.table, player, figure, lang)

    def listed(indexes: list[int]) -> str:
        labels = (
            f"{opponent_label(measure, player, i, lang)} ({lang.ratio(figure.opposing[i], scale)})"
            for i in indexes
        )
        return " + ".join(labels)

    lines, products = [], []
    for units, indexes in sorted(groups.items(), reverse=True):
        opposing = sum(figure.opposing[index] for index in indexes)
        factor, total = lang.ratio(units, scale), lang.ratio(opposing, scale)
        products.append(total if units == scale else f"{factor} × {total}")
        title = titles.get(units) or lang.text("Scored {points} against", points=factor)
        line = f"{title}: {listed(indexes) or lang.text('nobody')}" + (
            f" = {total}" if len(indexes) > 1 else ""
        )
        if indexes and units != scale:
            product = lang.ratio(units * opposing, scale**2)
            line += (
                lang.text("; half of it is {product}", product=product)
                if 2 * units == scale
                else f"; {products[-1]} = {product}"
            )
        lines.append(line)
    if figure.cuts:
        lines.append(f"{lang.text('Left out')}: {listed(list(figure.cuts))}")
    return lines, " + ".join(products)


def _performance(
    measure: Performance, player: PlayerId, figure: Figure, lang: Language
) -> tuple[list[str], str]:
    opponents, half_points = _kept(figure), measure.half_points(player)
    percent = ratings.score_percent(half_points, len(opponents))
    score = lang.text(
        "Over the board: {points} of {games} ({percent}%).",
        points=lang.ratio(half_points, 2),
        games=len(opponents),
        percent=percent,
    )
    if isinstance(measure, PerfectPerformance):
        if not half_points:
            return [score], f"{min(opponents)} − {ratings.WIDEST_DIFFERENCE}"
        return [score, tiebreak_names.meaning(measure.tiebreak, lang)], ""
    average, difference = ratings.rounded_mean(opponents), ratings.rating_difference(percent)
    line = lang.text(
        "The opponents' mean rating is {average}; FIDE's table gives the correction for this percentage.",
        average=average,
    )
    return [score, line], f"{average} {'+' if difference >= 0 else '−'} {abs(difference)}"
