"""The table of a round robin: everybody meets, a free round is nothing, and the 50% rule applies."""

from collections import Counter
from functools import cached_property

from berger.model.games import PairTotal, PlayerId, Result, pair_count
from berger.model.limits import MAX_ROUND_ROBIN_PLAYERS
from berger.model.problems import InputError, Problem
from berger.model.regulations import System
from berger.rules import withdrawal
from berger.rules.table import Table


class RoundRobinTable(Table):
    system = System.ROUND_ROBIN
    everybody_meets = True
    has_dummies = False
    has_half_rule = True

    def _choose_entries(self) -> None:
        if (count := len(self.event.players)) > MAX_ROUND_ROBIN_PLAYERS:
            raise InputError(
                Problem("round-robin-too-big", facts={"count": count, "limit": MAX_ROUND_ROBIN_PLAYERS})
            )
        self.forfeited = withdrawal.forfeits(self.event)
        self.struck = withdrawal.struck_out(self.event, self.forfeited)
        if self.forfeited:
            self.games = withdrawal.with_forfeits(self.games, self.forfeited)
        if struck := set(self.struck):
            self.games = [game for game in self.games if struck.isdisjoint(game.pair)]

    @property
    def cycles(self) -> int:
        return self.event.regulations.cycles

    @cached_property
    def open_games(self) -> int:
        listed = sum(game.result is Result.OPEN for game in self.unscored)
        summed = sum(total.games for total in self.event.totals if self.players.keys() >= set(total.pair))
        return listed + self.cycles * pair_count(len(self.players)) - len(self.games) - summed

    @property
    def rounds_remain(self) -> bool:
        return False

    @property
    def games_so_far(self) -> int:
        return self._most_games_due() if self.open_games else self.cycles * (len(self.players) - 1)

    def _most_games_due(self) -> int:
        last = self.last_round
        counts: Counter[PlayerId] = Counter()
        for game in self.event.games:
            is_due = (
                game.result is not Result.OPEN if last is None or game.round is None else game.round <= last
            )
            if is_due and game.first in self.players and game.second in self.players:
                counts.update(game.pair)
        for player, record in self.records.items():
            counts[player] += sum(entry.games for entry in record.entries if isinstance(entry, PairTotal))
        return max(counts.values(), default=0)
