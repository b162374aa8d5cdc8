"""What the other side of each round is worth, played or not: C.07 articles 15.2 and 16."""

from berger.model.games import FORFEITS, OVER_THE_BOARD, Outcome, PlayerId, Result, highest_round
from berger.rules.crosstable import NOBODY, Crosstable

REQUESTED_BYES = frozenset({Outcome.HALF_BYE, Outcome.ZERO_BYE})  # 16.1.1
VOLUNTARY = REQUESTED_BYES | {Outcome.FORFEIT_LOSS}  # 16.1.2, the VURs


class Opposition:
    """The opposing scores that Buchholz and Sonneborn-Berger add up."""

    def __init__(self, table: Crosstable, forfeits_are_games: bool) -> None:
        self.table = table
        # A round robin has no dummies: a forfeit there is a game like any other (15.2).
        games = OVER_THE_BOARD | FORFEITS if forfeits_are_games else OVER_THE_BOARD
        self._games = {*games, None}  # None is a pair's total
        self._swiss_scores: dict[PlayerId, list[int]] = {}
        self.adjusted = table.scores
        if table.is_swiss:
            self.adjusted = {player: _adjusted_score(table, player) for player in table.players}

    @classmethod
    def of(cls, table: Crosstable, forfeits_are_games: bool) -> "Opposition":
        """Made once for a table, since a Swiss list has several sums over the same scores."""
        key = (cls, forfeits_are_games)
        if key not in table.shared:
            table.shared[key] = cls(table, forfeits_are_games)
        opposition: Opposition = table.shared[key]
        return opposition

    def scores(self, player: PlayerId) -> list[int]:
        """One for each entry of the player's record."""
        if player in self._swiss_scores:
            return self._swiss_scores[player]
        _, opponents, outcomes, _ = self.table.records[player]
        adjusted, games = self.adjusted, self._games
        if not self.table.is_swiss:
            return [adjusted[opponent] for opponent in opponents]
        scores = self._swiss_scores[player] = [
            adjusted[opponent] if outcome in games else self._dummy_score(player, opponent)
            for opponent, outcome in zip(opponents, outcomes, strict=True)
        ]
        return scores

    def is_dummy(self, outcome: Outcome | None) -> bool:
        return self.table.is_swiss and outcome not in self._games

    def voluntary(self, player: PlayerId) -> list[int]:
        """The indexes of the entries that a cut looks at first (16.5)."""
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


def _adjusted_score(table: Crosstable, player: PlayerId) -> int:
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


def final_round(table: Crosstable) -> int:
    return max(table.event.regulations.rounds or 0, highest_round(table.games))


def with_final_round_drawn(table: Crosstable) -> Crosstable:
    """8.3: every pairing of the event's final round becomes a played draw. Byes stay."""
    event = table.event
    final = final_round(table)
    games = tuple(
        game._replace(result=Result.DRAW)
        if game.round == final and game.result is not Result.ANNULLED
        else game
        for game in event.games
    )
    paired = {player for game in games if game.round == final for player in game.pair}
    awards = tuple(award for award in event.awards if award.round != final or award.player not in paired)
    return Crosstable(event._replace(games=games, awards=awards))
