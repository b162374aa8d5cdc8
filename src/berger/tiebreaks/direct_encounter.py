"""Direct encounter: C.07 article 6."""

from math import lcm
from typing import NamedTuple

from berger.model.games import FORFEITS, Outcome, PairTotal, PlayerId
from berger.tiebreaks.criterion import Criterion, Players, parts_by_value


class MiniTable(NamedTuple):
    """The games inside a tied group. Two players who met repeatedly count their average (6.1.2)."""

    meetings: dict[PlayerId, dict[PlayerId, list[int]]]  # by player and opponent: indexes in the record
    totals: dict[PlayerId, int]  # in units, times `weight`
    weight: int  # a multiple of every pair's number of games, which keeps averages whole
    is_averaged: bool  # pairs met unequally often, so the totals are no plain sums

    def unmet(self, player: PlayerId) -> int:
        return len(self.meetings) - 1 - len(self.meetings[player])

    @property
    def is_complete(self) -> bool:
        return not any(self.unmet(player) for player in self.meetings)


class DirectEncounter(Criterion):
    reapplies = True  # 6.2

    def mini_table(self, players: Players) -> MiniTable:
        members = set(players)
        meetings = {player: self._meetings(player, members) for player in players}
        pairs = []
        for player, opponents in meetings.items():
            record = self.table.records[player]
            for indexes in opponents.values():
                met = [record.entries[index] for index in indexes]
                games = sum([entry.games if isinstance(entry, PairTotal) else 1 for entry in met])
                pairs.append((player, sum([record.units[index] for index in indexes]), games))
        counts = {games for _, _, games in pairs}
        weight = lcm(*counts)
        totals = dict.fromkeys(players, 0)
        for player, scored, games in pairs:
            totals[player] += scored * weight // games
        return MiniTable(meetings, totals, weight, len(counts) > 1)

    def _meetings(self, player: PlayerId, members: set[PlayerId]) -> dict[PlayerId, list[int]]:
        record = self.table.records[player]
        forfeits_count = self.tiebreak.forfeits_are_games or self.table.everybody_meets  # 6.1.1, 15.2
        meetings: dict[PlayerId, list[int]] = {}
        for index, opponent in enumerate(record.opponents):
            if opponent in members and (forfeits_count or record.outcomes[index] not in FORFEITS):
                meetings.setdefault(opponent, []).append(index)
        return meetings

    def needs_certain_lead(self, mini: MiniTable) -> bool:
        return not self.table.everybody_meets and not mini.is_complete

    def split(self, players: Players) -> list[Players]:
        mini = self.mini_table(players)
        if self.needs_certain_lead(mini):
            return self._certain_leaders(players, mini)
        return parts_by_value(players, [mini.totals[player] for player in players])

    def _certain_leaders(self, players: Players, mini: MiniTable) -> list[Players]:
        """6.3: from the top, whoever stays alone in front however the missing games had ended."""
        win, loss = (self.table.worth[outcome] * mini.weight for outcome in (Outcome.WIN, Outcome.LOSS))
        at_least = {player: mini.totals[player] + mini.unmet(player) * loss for player in players}
        at_most = {player: mini.totals[player] + mini.unmet(player) * win for player in players}
        rest = list(players)
        leaders: list[Players] = []
        while len(rest) > 1:
            leader = max(rest, key=at_least.__getitem__)
            if any(at_most[other] >= at_least[leader] for other in rest if other != leader):
                break
            rest.remove(leader)
            leaders.append((leader,))
        return [*leaders, tuple(rest)]
