"""Points, and the tie-breaks made from a player's own record: C.07 article 7."""

from itertools import accumulate

from berger.model.games import OVER_THE_BOARD, Outcome, PlayerId
from berger.rules.cuts import cut_article
from berger.rules.figures import Figure, total
from berger.rules.table import Table
from berger.rules.unplayed import VOLUNTARY
from berger.tiebreaks.criterion import Measure, Tiebreak

_SCORELESS = frozenset({Outcome.LOSS, Outcome.FORFEIT_LOSS, Outcome.ZERO_BYE})


class Points(Measure):
    score_factors = 1

    def figure(self, player: PlayerId) -> Figure:
        return Figure(self.table.points(player), self.table.records[player].units)


class Wins(Measure):
    """7.1: rounds that gave the points of a win, played or not."""

    def figure(self, player: PlayerId) -> Figure:
        win = self.table.worth[Outcome.WIN]
        return total([units >= win for units in self.table.records[player].units])


class GamesWon(Measure):
    """7.2: wins over the board."""

    def figure(self, player: PlayerId) -> Figure:
        return total([outcome is Outcome.WIN for outcome in self.table.records[player].outcomes])


class GamesWithBlack(Measure):
    """7.3: games played over the board with Black."""

    counted = OVER_THE_BOARD

    def figure(self, player: PlayerId) -> Figure:
        record = self.table.records[player]
        sides = zip(record.had_black(), record.outcomes, strict=True)
        return total([had_black and outcome in self.counted for had_black, outcome in sides])


class WinsWithBlack(GamesWithBlack):
    """7.4: games won over the board with Black."""

    counted = frozenset({Outcome.WIN})


class ProgressiveScore(Measure):
    """7.5: the sum of the running scores, with a term for every round."""

    score_factors = 1

    def figure(self, player: PlayerId) -> Figure:
        record = self.table.records[player]
        by_round = dict(zip(record.rounds(), record.units, strict=True))
        running = list(accumulate(by_round.get(round_, 0) for round_ in range(1, self.table.rounds + 1)))
        cut = self.tiebreak.low_cuts
        return total(running, {index: cut_article(cut, 0) for index in range(min(cut, len(running)))})


class RoundsElectedToPlay(Measure):
    """7.6: all rounds but requested byes and forfeit losses."""

    def figure(self, player: PlayerId) -> Figure:
        return total([outcome not in VOLUNTARY for outcome in self.table.records[player].outcomes])


class StandardPoints(Measure):
    """7.7: the score on the 1-½-0 scale, found by comparing each round with a draw."""

    def __init__(self, table: Table, tiebreak: Tiebreak) -> None:
        super().__init__(table, tiebreak)
        self.scale = 2

    def figure(self, player: PlayerId) -> Figure:
        record, draw = self.table.records[player], self.table.worth[Outcome.DRAW]
        return total(
            [
                2 if units > draw else int(units == draw and outcome not in _SCORELESS)
                for units, outcome in zip(record.units, record.outcomes, strict=True)
            ]
        )


class PairingNumber(Measure):
    """7.8."""

    lower_is_better = True

    def figure(self, player: PlayerId) -> Figure:
        number = self.table.players[player].number
        assert number is not None, "the registry asks for start numbers"
        return Figure(number)
