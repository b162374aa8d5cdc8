"""The prize list, with why each prize went where it did."""

from collections.abc import Iterator
from fractions import Fraction

from berger.awards.prize_list import OVERALL, Honour, Pool, Prize, Win, awards, list_of
from berger.model.event import Event
from berger.model.regulations import Prizes
from berger.ranking import Place, Ranking
from berger.report.final.categories import category_name
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language, marked
from berger.report.papers import Part
from berger.report.papers.awards import fixed
from berger.report.papers.regulations import PRIZE_RULES
from berger.report.problems import some_of
from berger.report.standings import place_text

_ONE_EACH = marked(
    "A player wins one prize, the largest that is left; between equal ones the overall prize comes first, "
    "then the categories in their order."
)
_SEVERAL = marked("A player may win a prize in each list, and each list's money is divided by itself.")
_POOLING = marked(
    "Each tied player brings one prize into the pool, and a category's prize only if they are in that "
    "category. The whole pool is then divided among all who are tied, unless the category's players would "
    "get more without the others."
)


class PrizeWords:
    def __init__(self, ranking: Ranking, lang: Language) -> None:
        self.ranking, self.lang = ranking, lang
        self.awards = awards(ranking)
        self.rules = ranking.event.prizes or Prizes()
        wins = self.awards.wins
        amounts = [*(win.amount for win in wins), *(a for each in self.awards.lists for a in each.amounts)]
        self._decimals = next((n for n in (0, 2, 3) if not any(a * 10**n % 1 for a in amounts)), 6)
        shared = {id(win.pool): win.pool for win in wins if win.pool and len(win.pool.players) > 1}
        self.pools = list(shared.values())
        self._pool_numbers = {key: number for number, key in enumerate(shared, start=1)}
        self._honoured = {win.player: win.honour.prize.list for win in wins if win.honour}

    def figure(self, amount: Fraction) -> str:
        return fixed(amount, self._decimals, self.lang)

    def money(self, amount: Fraction) -> str:
        return f"{self.figure(amount)}\N{NO-BREAK SPACE}{self.rules.currency}".strip()

    def list_name(self, index: int) -> str:
        category = self.awards.lists[index].category
        return category_name(category, self.lang) if category else self.lang.text("Overall")

    def place(self, win: Win) -> Place | None:
        """What a diploma says. A category's places close up when a player above takes another prize."""
        if win.honour is None:
            return None
        if win.honour.prize.list == OVERALL:
            return self.ranking.places[win.player]
        return Place(win.player, win.honour.prize.number, win.honour.last)

    def _prize(self, prize: Prize) -> str:
        return self.lang.text(
            "{amount} ({list}, prize {number})",
            amount=self.money(prize.amount),
            list=self.list_name(prize.list),
            number=prize.number,
        )

    def _why_honoured(self, win: Win, honour: Honour) -> Iterator[str]:
        lang, index = self.lang, honour.prize.list
        places, overall = self.awards.lists[index].places, self.ranking.places[win.player]
        own = places[win.player]
        if index == OVERALL:
            yield lang.text("Place {place} in the standings.", place=place_text(overall))
        else:
            yield lang.text(
                "Place {place} in the category, and {overall} in the standings.",
                place=place_text(own),
                overall=place_text(overall),
            )
            if not self.rules.several and overall.rank <= len(self.awards.lists[OVERALL].amounts):
                yield lang.text("This prize is larger than the overall one.")
        if own.rank > honour.prize.number:
            above = [p for p in places if places[p].rank < own.rank and self._honoured.get(p) != index]
            names = some_of(self.ranking.table.names(above), lang)
            yield lang.text("Higher, but with another prize: {players}.", players=names)

    def _why_paid(self, win: Win) -> Iterator[str]:
        lang, own = self.lang, win.honour.prize if win.honour else None
        if win.pool is None:
            if own and own.amount:
                yield lang.text("The money for it went into a pool of tied players.")
        elif number := self._pool_numbers.get(id(win.pool)):
            yield lang.text("A share of pool {number}.", number=number)
        elif win.pool.kept_for is not None:
            yield lang.text(
                "Takes {prize} alone, which is more than a share with the others who are tied.",
                prize=self._prize(win.pool.prizes[0]),
            )
        elif win.pool.prizes[0] != own:
            yield lang.text("The largest sum still open: {prize}.", prize=self._prize(win.pool.prizes[0]))

    def reason(self, win: Win) -> str:
        honoured = self._why_honoured(win, win.honour) if win.honour else ()
        return " ".join([*honoured, *self._why_paid(win)])

    def pool_text(self, pool: Pool) -> str:
        lang, total = self.lang, sum((prize.amount for prize in pool.prizes), Fraction(0))
        brought = " + ".join(map(self._prize, pool.prizes))
        text = lang.text(
            "Pool {number}: {sum}. It is divided among: {players}.",
            number=self._pool_numbers[id(pool)],
            sum=f"{brought} = {self.money(total)}" if len(pool.prizes) > 1 else brought,
            players=some_of(self.ranking.table.names(pool.players), lang),
        )
        if pool.kept_for is None:
            return text
        apart = lang.text(
            "The players of “{category}” get more this way than with the others who are tied.",
            category=self.list_name(pool.kept_for),
        )
        return f"{text} {apart}"

    def full_reason(self, win: Win) -> str:
        """With the pool spelt out, for where no notes stand below."""
        is_shared = win.pool and id(win.pool) in self._pool_numbers
        return (
            f"{self.reason(win)} {self.pool_text(win.pool)}" if win.pool and is_shared else self.reason(win)
        )

    def notes(self) -> Iterator[str]:
        lang, fund, categories = self.lang, self.awards.fund, self.ranking.event.categories
        yield from map(self.pool_text, self.pools)
        if categories:
            yield lang.text(_SEVERAL if self.rules.several else _ONE_EACH)
        if fund:
            yield lang.text(PRIZE_RULES[self.rules.method])
        if not self.rules.several and any(any(category.amounts) for category in categories):
            yield lang.text(_POOLING)
        if unpaid := fund - self.awards.paid:
            yield lang.text("Not awarded, for want of players: {amount}", amount=self.money(unpaid))


def has_prizes(event: Event) -> bool:
    """Otherwise the list would only repeat the top of the standings."""
    return bool(event.categories or (event.prizes and any(event.prizes.amounts)))


def prizes_part(ranking: Ranking, lang: Language) -> Part | None:
    if not has_prizes(ranking.event):
        return None
    words = PrizeWords(ranking, lang)
    amount = ", ".join(filter(None, (lang.text("Amount"), words.rules.currency)))
    head = [lang.text("Place"), lang.text("Player"), lang.text("Category"), amount, lang.text("Reason")]
    rows = [
        [
            place_text(place) if (place := words.place(win)) else NO_VALUE,
            ranking.table.players[win.player].name,
            words.list_name(list_of(win)),
            words.figure(win.amount) if win.amount else NO_VALUE,
            words.reason(win),
        ]
        for win in words.awards.wins
    ]
    if words.awards.fund:
        rows.append(["", lang.text("Total"), "", words.figure(words.awards.paid), ""])
    shown = [True, True, bool(ranking.event.categories), bool(words.awards.fund), True]
    kept = [column for column, is_shown in enumerate(shown) if is_shown]
    grid = Grid(
        [head[column] for column in kept],
        [[row[column] for column in kept] for row in rows],
        words=tuple(at for at, column in enumerate(kept) if column in (1, 2, 4)),
    )
    return Part(lang.text("Prizes"), grid, list(words.notes()))
