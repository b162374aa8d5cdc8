"""Performances and rating changes as tables."""

from fractions import Fraction

from berger.awards.rating_change import RatingResult, rating_results
from berger.model.numbers import round_half_up
from berger.model.team_view import whole_event
from berger.ranking import Ranking
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language
from berger.report.papers import Part

_NO_BREAK = "\N{NO-BREAK SPACE}"


def fixed(value: Fraction, places: int, lang: Language) -> str:
    """Without a sign. Trailing zeros stay, so that a column lines up."""
    whole, rest = divmod(round_half_up(abs(value) * 10**places), 10**places)
    digits = f"{whole:,}".replace(",", _NO_BREAK)
    return f"{digits}{lang.decimal_mark}{rest:0{places}}" if places else digits


def _rating_row(result: RatingResult, lang: Language) -> list[str]:
    player, games, points, performance, change = result
    gained = expected = k_factor = NO_VALUE
    if change:
        sign = "+" if change.rating_points > 0 else "−" if change.rating_points else ""
        gained = sign + fixed(change.rating_points, 1, lang)
        expected, k_factor = fixed(change.expected, 2, lang), str(change.k_factor)
    score = lang.text("{points} of {games}", points=lang.number(points), games=games).replace(" ", _NO_BREAK)
    rating = str(player.rating or NO_VALUE)
    return [player.name, rating, gained, lang.number(performance), score, expected, k_factor]


def ratings_part(ranking: Ranking, lang: Language) -> Part | None:
    """In order of place. None until somebody has played a rated opponent."""
    order = {player: row for row, player in enumerate(() if ranking.event.source else ranking.places)}
    results = sorted(
        rating_results(whole_event(ranking.event)), key=lambda result: order.get(result.player.id, len(order))
    )
    if not results:
        return None
    head = [
        lang.text("Name") if ranking.event.source else lang.text("Player"),
        lang.text("Rating"),
        lang.text("Change"),
        lang.text("Performance"),
    ]
    head += [lang.text("Score"), lang.text("Expected score"), "K"]
    lines = [
        lang.text(
            "Only games played over the board against rated opponents count. The change is an estimate by "
            "FIDE B.02, for this event alone."
        )
    ]
    if any(result.change and not result.player.k_factor for result in results):
        lines.append(
            lang.text(
                "Where no K was entered, it is taken as 20, or 10 from a rating of 2400, or 40 below 2300 "
                "through the year of turning 18, if the year of birth is known. New players usually have 40."
            )
        )
    if ranking.event.totals:
        lines.append(lang.text("Pairs that have only a total of their games are left out."))
    grid = Grid(head, [_rating_row(result, lang) for result in results])
    return Part(lang.text("Performance and rating change"), grid, lines)
