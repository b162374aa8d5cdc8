"""What the other side of each round of a Swiss is worth, played or not: C.07 article 16."""

from berger.model.games import FORFEITS, OVER_THE_BOARD, Outcome, PlayerId
from berger.rules.table import NOBODY, Opposition, Table

REQUESTED_BYES = frozenset({Outcome.HALF_BYE, Outcome.ZERO_BYE})  # 16.1.1
VOLUNTARY = REQUESTED_BYES | {Outcome.FORFEIT_LOSS}  # 16.1.2, the VURs


class OppositionWithDummies(Opposition):
    def __init__(self, table: Table, forfeits_are_games: bool) -> None:
        super().__init__(table)
        games = OVER_THE_BOARD | FORFEITS if forfeits_are_games else OVER_THE_BOARD
        self._games = {*games, None}  # None is a pair's total
        self._scores: dict[PlayerId, list[int]] = {}
        self.adjusted = {player: _adjusted_score(table, player) for player in table.players}

    def scores(self, player: PlayerId) -> list[int]:
        if player not in self._scores:
            record, adjusted, games = self.table.records[player], self.adjusted, self._games
            self._scores[player] = [
                adjusted[opponent] if outcome in games else self._dummy_score(player, opponent)
                for opponent, outcome in zip(record.opponents, record.outcomes, strict=True)
            ]
        return self._scores[player]

    def is_dummy(self, outcome: Outcome | None) -> bool:
        return outcome not in self._games

    def voluntary(self, player: PlayerId) -> list[int]:
        outcomes = self.table.records[player].outcomes
        if VOLUNTARY.isdisjoint(outcomes):
            return []
        return [
            index for index, outcome in enumerate(outcomes) if outcome in VOLUNTARY and self.is_dummy(outcome)
        ]

    def _dummy_score(self, player: PlayerId, opponent: PlayerId) -> int:
        """16.4: the player's own score, which the 2026 edition caps."""
        table = self.table
        if not table.edition.dummy_score_is_capped:
            return table.scores[player]
        cap = table.worth[Outcome.DRAW] * table.rounds if opponent == NOBODY else self.adjusted[opponent]
        return min(table.scores[player], cap)


def _adjusted_score(table: Table, player: PlayerId) -> int:
    """16.3: a requested bye that only voluntary unplayed rounds follow (16.2.5) counts as a draw."""
    record = table.records[player]
    if REQUESTED_BYES.isdisjoint(record.outcomes):
        return table.scores[player]
    # An absence whose round is unknown is taken to be at the end, as after a withdrawal.
    last_present, byes = 0, []
    for round_, outcome, units in zip(record.rounds(), record.outcomes, record.units, strict=True):
        if outcome in REQUESTED_BYES:
            byes.append((round_ or table.rounds + (outcome is Outcome.ZERO_BYE), units))
        elif outcome not in VOLUNTARY and (round_ or table.rounds) > last_present:
            last_present = round_ or table.rounds
    for round_ in table.unscored_rounds.get(player, ()):
        if round_ and last_present < round_ <= table.rounds:
            last_present = round_
    draw = table.worth[Outcome.DRAW]
    return table.scores[player] + sum([draw - units for round_, units in byes if round_ > last_present])
