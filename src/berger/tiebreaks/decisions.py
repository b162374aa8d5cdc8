"""Play-offs and drawings of lots, which people decide and the ranking only applies: C.07 3 and 4.2."""

from berger.model.event import Decision, Tie
from berger.tiebreaks.criterion import Criterion, Players, Tiebreak, parts_by_value

DECISIONS = Tiebreak("", "")


class RecordedDecisions(Criterion):
    reapplies = True  # lots may follow a play-off

    def tie(self, players: Players, place: int) -> Tie:
        return Tie(tuple(sorted(players)), place, self.table.provisional)

    def applicable(self, players: Players, place: int | None) -> int | None:
        """The index of the first decision that is for this tie, took in all its players and parted them."""
        for index, decision in enumerate(self.table.event.decisions):
            parts = [set(players).intersection(part) for part in decision.order]
            is_parted = set().union(*parts) == set(players) and max(map(len, parts)) < len(players)
            if is_parted and self._is_for(decision, players, place):
                return index
        return None

    def _is_for(self, decision: Decision, players: Players, place: int | None) -> bool:
        return decision.ties is None or any(
            tie.place == place
            and set(tie.players) == set(players)
            and tie.provisional >= self.table.provisional
            for tie in decision.ties
        )

    def split(self, players: Players) -> list[Players]:
        """Without the place, only a decision that is bound to no tie can apply."""
        return self.split_at(players, None)

    def split_at(self, players: Players, place: int | None) -> list[Players]:
        index = self.applicable(players, place)
        if index is None:
            return [players]
        order = self.table.event.decisions[index].order
        places = {player: place for place, part in enumerate(order) for player in part}
        return parts_by_value(players, [places[player] for player in players], lowest_first=True)
