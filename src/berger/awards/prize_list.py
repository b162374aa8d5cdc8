"""Every prize of an event: the overall ones and each category's.

An honour, such as second among the girls, goes by the standings and cannot be divided. Money can: tied
players pool it. The two are dealt out separately, and differ only where there is a pool.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from berger.awards.categories import places_in
from berger.awards.contenders import contenders
from berger.awards.prizes import Finish, check_amounts, payouts
from berger.model.games import PlayerId
from berger.model.problems import InputError, Problem
from berger.model.regulations import Category, Prizes
from berger.ranking import Place, Ranking

MOST_CATEGORIES = 100
OVERALL = 0  # the index of its list; the categories follow in their order
Players = Sequence[PlayerId]


class PrizeList(NamedTuple):
    category: Category | None
    places: dict[PlayerId, Place]  # everybody who competes for it
    amounts: Sequence[Fraction]  # one for each awarded place


class Prize(NamedTuple):
    list: int
    number: int  # 1 for the list's first prize
    amount: Fraction


class Honour(NamedTuple):
    prize: Prize
    last: int  # of the prize numbers that players on one place share


class Pool(NamedTuple):
    """Money that tied players divide. A player who is alone has a pool too."""

    players: Players
    prizes: Sequence[Prize]
    kept_for: int | None = None  # the category whose players do better here than with all who are tied


class Win(NamedTuple):
    player: PlayerId
    honour: Honour | None
    amount: Fraction
    pool: Pool | None


class Awards(NamedTuple):
    lists: Sequence[PrizeList]
    wins: Sequence[Win]  # list by list, in order of place

    @property
    def fund(self) -> Fraction:
        return sum((amount for each in self.lists for amount in each.amounts), Fraction(0))

    @property
    def paid(self) -> Fraction:
        return sum((win.amount for win in self.wins), Fraction(0))


def awards(ranking: Ranking) -> Awards:
    if len(ranking.event.categories) > MOST_CATEGORIES:
        raise InputError(Problem("too-many-categories", facts={"limit": MOST_CATEGORIES}))
    rules = ranking.event.prizes or Prizes()
    lists = [_prize_list(None, contenders(ranking), rules, rules)]
    lists += [_prize_list(each, places_in(ranking, each), each, rules) for each in ranking.event.categories]
    indexes = range(len(lists))
    contests = [[index] for index in indexes] if rules.several else [list(indexes)]
    wins = [win for contest in contests for win in _Contest(ranking, rules, lists, contest).wins()]
    return Awards(lists, sorted(wins, key=list_of))


def list_of(win: Win) -> int:
    """Where the win is shown."""
    if win.honour:
        return win.honour.prize.list
    return min(prize.list for prize in win.pool.prizes) if win.pool else OVERALL


def _prize_list(
    category: Category | None, places: Sequence[Place], offered: Category | Prizes, rules: Prizes
) -> PrizeList:
    check_amounts(offered.amounts, rules.unit)
    amounts = [*offered.amounts, *[Fraction(0)] * (offered.places - len(offered.amounts))]
    return PrizeList(category, {place.player: place for place in places}, amounts)


def _preference(prize: Prize) -> tuple[Fraction, int, int]:
    """The larger amount, then the overall list, then the earlier category."""
    return -prize.amount, prize.list, prize.number


class _Contest:
    """Lists among which a player wins once."""

    def __init__(self, ranking: Ranking, rules: Prizes, lists: Sequence[PrizeList], among: list[int]) -> None:
        self.ranking, self.rules, self.lists, self.among = ranking, rules, lists, among
        self.places = [p for p in ranking.places.values() if any(p.player in lists[i].places for i in among)]

    def wins(self) -> Iterator[Win]:
        honours, taken = dict(self._honours()), Counter[int]()
        money: dict[PlayerId, tuple[Fraction, Pool]] = {}
        for tied in self._groups(by_points=self.rules.method != "place"):
            for pool in self._pools(tied, taken):
                money.update((player, (amount, pool)) for player, amount in self._shares(pool).items())
        for player in (place.player for place in self.places):
            amount, paid_from = money.get(player, (Fraction(0), None))
            if amount or player in honours:
                yield Win(player, honours.get(player), amount, paid_from if amount else None)

    def _groups(self, *, by_points: bool) -> Iterator[Players]:
        for _, tied in groupby(self.places, lambda p: self.ranking.score(p.player) if by_points else p.rank):
            yield [place.player for place in tied]

    def _open(self, index: int, taken: Counter[int], most: int) -> list[Prize]:
        amounts = self.lists[index].amounts[taken[index] : taken[index] + most]
        return [Prize(index, number, amount) for number, amount in enumerate(amounts, taken[index] + 1)]

    def _honours(self) -> Iterator[tuple[PlayerId, Honour]]:
        """Each takes the best that is left. Players on one place choose at the same moment."""
        taken = Counter[int]()
        for level in self._groups(by_points=False):
            left = sorted((p for index in self.among for p in self._open(index, taken, 1)), key=_preference)
            waiting = list(level)
            for prize in left:
                sharing = [player for player in waiting if player in self.lists[prize.list].places]
                waiting = [player for player in waiting if player not in self.lists[prize.list].places]
                taken[prize.list] += len(sharing)
                yield from ((player, Honour(prize, taken[prize.list])) for player in sharing)

    def _best_pool(self, players: Players, taken: Counter[int]) -> Pool:
        """The most money that the players can bring in, each with one prize of a list that they are on."""
        eligible = {i: [p for p in players if p in self.lists[i].places] for i in self.among}
        queues = {i: self._open(i, taken, len(eligible[i])) for i in self.among}
        brought_by: dict[PlayerId, int] = {}

        def seat(index: int, tried: set[int]) -> bool:
            """Find a player to bring in one more of the list's prizes, moving others if need be."""
            tried.add(index)
            for player in sorted(eligible[index], key=brought_by.__contains__):
                other = brought_by.get(player)
                if other is None or (other not in tried and seat(other, tried)):
                    brought_by[player] = index
                    return True
            return False

        prizes = []
        # A list's prizes go in their order, even where a later one is the larger.
        while heads := [queue[0] for queue in queues.values() if any(prize.amount for prize in queue)]:
            prize = min(heads, key=_preference)
            if seat(prize.list, set()):
                prizes.append(queues[prize.list].pop(0))
            else:
                queues[prize.list] = []
        return Pool(players, prizes)

    def _shares(self, pool: Pool) -> dict[PlayerId, Fraction]:
        finishes = [Finish(self.ranking.places[p].rank, self.ranking.score(p)) for p in pool.players]
        amounts = tuple(prize.amount for prize in pool.prizes)
        return dict(zip(pool.players, payouts(finishes, self.rules._replace(amounts=amounts)), strict=True))

    def _pools(self, tied: Players, taken: Counter[int], kept_for: int | None = None) -> list[Pool]:
        """One pool, unless a category's players get more by themselves. Marks its prizes as taken."""
        pool = self._best_pool(tied, taken)
        if len(tied) > 1 and pool.prizes:
            shares = self._shares(pool)
            gains = {
                index: self._gain_apart(index, shares, taken) for index in self.among if index != OVERALL
            }
            if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
                others, members = self._parted(tied, best)
                return [*self._pools(others, taken, kept_for), *self._pools(members, taken, best)]
        taken.update(prize.list for prize in pool.prizes)
        return [pool._replace(kept_for=kept_for)] if pool.prizes else []

    def _parted(self, tied: Players, index: int) -> tuple[Players, Players]:
        members = self.lists[index].places
        return [p for p in tied if p not in members], [p for p in tied if p in members]

    def _gain_apart(self, index: int, shares: dict[PlayerId, Fraction], taken: Counter[int]) -> Fraction:
        """For each of the category's tied players, if the others take their prizes first."""
        others, members = self._parted(list(shares), index)
        if not others or not members:
            return Fraction(0)
        after = taken + Counter(prize.list for prize in self._best_pool(others, taken).prizes)
        apart = sum((prize.amount for prize in self._best_pool(members, after).prizes), Fraction(0))
        return (apart - sum(shares[player] for player in members)) / len(members)
