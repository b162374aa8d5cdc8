"""The facts behind a round that is paired: score groups, floats, colours and the bye."""

from fractions import Fraction

from berger.model.event import Event
from berger.model.games import Outcome, Paired, PlayerId
from berger.pairing.swiss.faults import barred_from_bye, groups_apart, rounds_met
from berger.pairing.swiss.history import position_before
from berger.pairing.swiss.search import check_size


class Grounds:
    """The scores are those that the round was paired on, where the event has kept them."""

    def __init__(self, event: Event, round_: int) -> None:
        from berger.pairing.swiss import adapter  # loads networkx

        self.games = {player: game for game in event.games if game.round == round_ for player in game.pair}
        self.byes = {bye.player: bye for bye in event.byes if bye.round == round_}
        self.position = position = position_before(event, round_)
        check_size(position)
        self.today, self.scores = position.scores(), position.scores()
        records = {player: self.how_paired(player) for player in position.present}
        for player, paired in records.items():
            seat = self.games[player].pair.index(player) if player in self.games else 0
            if paired and seat < len(paired.scores):
                self.scores[player] = paired.scores[seat]
        # Only then does what the engine always achieves hold for this round.
        self.is_engines = all(paired and not paired.by_hand for paired in records.values())
        self.group_of = {p: self.scores[p] + position.virtual_points(p) for p in position.present}
        shifts = {p: position.bonuses.get(p, 0) + score - self.today[p] for p, score in self.scores.items()}
        self.record = adapter.Record(position._replace(bonuses=shifts))
        self._met, self._apart = rounds_met(position), groups_apart(position)
        self.barred = barred_from_bye(position)

    def how_paired(self, player: PlayerId) -> Paired | None:
        entry = self.games.get(player) or self.byes.get(player)
        return entry.paired if entry else None

    def has_the_bye(self, player: PlayerId) -> bool:
        return player in self.byes and self.byes[player].outcome is Outcome.PAIRING_BYE

    def group(self, score: Fraction) -> list[PlayerId]:
        return [player for player, own in self.group_of.items() if own == score]

    def may_meet(self, one: PlayerId, other: PlayerId) -> bool:
        """C.04.3, the absolute criteria."""
        standings = [self.record.standing(player) for player in (one, other)]
        need_one_colour = standings[0].due == standings[1].due and all(
            standing.is_absolute and not standing.is_top_scorer for standing in standings
        )
        return not (
            frozenset((one, other)) in self._met or self._apart[one] & self._apart[other] or need_one_colour
        )
