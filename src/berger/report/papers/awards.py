"""Prize money, performances and rating changes as tables."""

from fractions import Fraction

from berger.awards.prizes import Finish, payouts
from berger.awards.rating_change import RatingResult, rating_results
from berger.model.numbers import round_half_up
from berger.ranking import Ranking
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language
from berger.report.papers import Part
from berger.report.papers.regulations import PRIZE_RULES
from berger.report.standings import place_text, status

_NO_BREAK = "\N{NO-BREAK SPACE}"


def _fixed(value: Fraction, places: int, lang: Language) -> str:
    """Without a sign. Trailing zeros stay, so that a column lines up."""
    whole, rest = divmod(round_half_up(abs(value) * 10**places), 10**places)
    digits = f"{whole:,}".replace(",", _NO_BREAK)
    return f"{digits}{lang.decimal_mark}{rest:0{places}}" if places else digits


def prizes_part(ranking: Ranking, lang: Language) -> Part | None:
    prizes = ranking.event.prizes
    if prizes is None or not any(prizes.amounts):
        return None
    places = list(ranking.places.values())
    paid = payouts([Finish(place.rank, ranking.score(place.player)) for place in places], prizes)
    fund, total = sum(prizes.amounts, Fraction(0)), sum(paid, Fraction(0))
    decimals = next((n for n in (0, 2, 3) if not any(amount * 10**n % 1 for amount in (*paid, fund))), 6)

    def money(amount: Fraction) -> str:
        return f"{_fixed(amount, decimals, lang)}{_NO_BREAK}{prizes.currency}".strip()

    rows = [
        [
            place_text(place),
            ranking.table.players[place.player].name,
            lang.number(ranking.score(place.player)),
            money(amount),
        ]
        for place, amount in zip(places, paid, strict=True)
        if amount
    ]
    rows.append(["", lang.text("Total"), "", money(total)])
    lines = [status(ranking, lang), lang.text(PRIZE_RULES[prizes.method])]
    if total < fund:
        lines.append(lang.text("Not awarded, for want of players: {amount}", amount=money(fund - total)))
    head = [lang.text("Place"), lang.text("Player"), lang.text("Points"), lang.text("Prize")]
    return Part(lang.text("Prize money"), Grid(head, rows, words=(1,)), [line for line in lines if line])


def _rating_row(result: RatingResult, lang: Language) -> list[str]:
    player, games, points, performance, change = result
    gained = expected = k_factor = NO_VALUE
    if change:
        sign = "+" if change.rating_points > 0 else "−" if change.rating_points else ""
        gained = sign + _fixed(change.rating_points, 1, lang)
        expected, k_factor = _fixed(change.expected, 2, lang), str(change.k_factor)
    score = lang.text("{points} of {games}", points=lang.number(points), games=games).replace(" ", _NO_BREAK)
    rating = str(player.rating or NO_VALUE)
    return [player.name, rating, gained, lang.number(performance), score, expected, k_factor]


def ratings_part(ranking: Ranking, lang: Language) -> Part | None:
    """In order of place. None until somebody has played a rated opponent."""
    order = {player: row for row, player in enumerate(ranking.places)}
    results = sorted(
        rating_results(ranking.event), key=lambda result: order.get(result.player.id, len(order))
    )
    if not results:
        return None
    head = [lang.text("Player"), lang.text("Rating"), lang.text("Change"), lang.text("Performance")]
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
