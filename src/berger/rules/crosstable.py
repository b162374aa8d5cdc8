"""Each player's side of the games that count, with points as scaled integers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, NamedTuple

from berger.model.event import Event
from berger.model.games import (
    OUTCOMES,
    OVER_THE_BOARD,
    Bye,
    Game,
    Outcome,
    PairTotal,
    PlayerId,
    Result,
    pair_count,
)
from berger.model.limits import MAX_ROUND_ROBIN_PLAYERS, MAX_SWISS_ENTRIES
from berger.model.problems import InputError, Problem
from berger.model.regulations import System
from berger.rules import withdrawal
from berger.rules.editions import EDITIONS
from berger.rules.system import choose_system

NOBODY: PlayerId = -1  # the opponent in a bye

Entry = Game | Bye | PairTotal


class Record(NamedTuple):
    """One player's rounds as parallel lists, which the tie-breaks add up without an object a game."""

    entries: list[Entry]
    opponents: list[PlayerId]
    outcomes: list[Outcome | None]  # None for a pair's total
    units: list[int]

    def add(self, entry: Entry, opponent: PlayerId, outcome: Outcome | None, units: int) -> None:
        self.entries.append(entry)
        self.opponents.append(opponent)
        self.outcomes.append(outcome)
        self.units.append(units)

    def rounds(self) -> list[int | None]:
        return [None if isinstance(entry, PairTotal) else entry.round for entry in self.entries]

    def had_black(self) -> list[bool]:
        """False also where the colour is unknown."""
        return [
            isinstance(entry, Game) and entry.first_is_white and entry.first == opponent
            for entry, opponent in zip(self.entries, self.opponents, strict=True)
        ]

    def played_opponents(self) -> list[PlayerId | None]:
        """The opponent of each game played over the board, and None for the other entries."""
        return [
            o if outcome in OVER_THE_BOARD else None
            for o, outcome in zip(self.opponents, self.outcomes, strict=True)
        ]


class Crosstable:
    """A point is `scale` units. Players who are struck out are in `struck` and nowhere else."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.system, self.system_inferred, self.system_guessed = choose_system(event)
        self.is_swiss = self.system is System.SWISS
        self.edition = EDITIONS[event.regulations.rules]
        self._set_scale()
        self._check_size()
        self.forfeited = [] if self.is_swiss else withdrawal.forfeits(event)  # by the players who withdrew
        self.struck = () if self.is_swiss else withdrawal.struck_out(event, self.forfeited)
        self.players = {player.id: player for player in event.players if player.id not in self.struck}
        self.records = {player: Record([], [], [], []) for player in self.players}
        self.games: Sequence[Game] = event.games  # open and annulled ones too
        self.shared: dict[object, Any] = {}  # what several tie-breaks would each work out
        self.absent: list[PlayerId] = []  # from a round of a Swiss, with not even a bye entered
        self.unscored: list[Game] = []  # the open and annulled ones
        self._apply_withdrawals()
        self._enter_games()
        self._enter_totals()
        if self.is_swiss:
            self._enter_byes()
        self._enter_awards()
        self.scores = {player: sum(record.units) for player, record in self.records.items()}

    def _set_scale(self) -> None:
        event = self.event
        if not event.regulations.scoring.is_sound():
            raise InputError(Problem("unsound-scoring"))
        points = event.regulations.scoring.points()
        bonuses = {player.id: player.bonus for player in event.players if player.bonus}
        amounts = [*points.values(), *bonuses.values(), *(award.points for award in event.awards)]
        self.scale = lcm(*{amount.denominator for amount in amounts})
        self._bonuses = {player: self.units(bonus) for player, bonus in bonuses.items()}
        self.worth = {outcome: self.units(value) for outcome, value in points.items()}

    def units(self, points: Fraction) -> int:
        return points.numerator * self.scale // points.denominator

    def _check_size(self) -> None:
        if not self.is_swiss and (count := len(self.event.players)) > MAX_ROUND_ROBIN_PLAYERS:
            raise InputError(
                Problem("round-robin-too-big", facts={"count": count, "limit": MAX_ROUND_ROBIN_PLAYERS})
            )

    def settled_by_withdrawal(self) -> list[Game]:
        """The forfeits as they count: one against a player who is struck out gives nothing."""
        return [
            game if set(game.pair).isdisjoint(self.struck) else game._replace(result=Result.ANNULLED)
            for game in self.forfeited
        ]

    def _apply_withdrawals(self) -> None:
        if self.forfeited:
            self.games = withdrawal.with_forfeits(self.games, self.forfeited)
        if self.struck:
            self.games = [
                game for game in self.games if game.first in self.players and game.second in self.players
            ]

    def _enter_games(self) -> None:
        # The hottest loop of all, hence Record.add is written out.
        records = self.records
        sides = {result: (a, b, self.worth[a], self.worth[b]) for result, (a, b) in OUTCOMES.items()}
        for game in self.games:
            first, second, result = game.first, game.second, game.result
            if result not in sides:
                self.unscored.append(game)
                continue
            first_outcome, second_outcome, first_units, second_units = sides[result]
            entries, opponents, outcomes, units = records[first]
            entries.append(game)
            opponents.append(second)
            outcomes.append(first_outcome)
            units.append(first_units)
            entries, opponents, outcomes, units = records[second]
            entries.append(game)
            opponents.append(first)
            outcomes.append(second_outcome)
            units.append(second_units)

    def _enter_byes(self) -> None:
        """In a Swiss everyone has an entry in every round: an absence is a zero-point bye."""
        for bye in self.event.byes:
            if (bye.round or 0) <= self.rounds:
                self.records[bye.player].add(bye, NOBODY, bye.outcome, self.worth[bye.outcome])
        if len(self.players) * self.rounds > MAX_SWISS_ENTRIES:
            raise InputError(Problem("too-many-rounds", facts={"count": self.rounds}))
        for player, record in self.records.items():
            if len(record.entries) < self.rounds and (missed := self._absences(player)):
                self.absent.append(player)
                for round_ in missed:
                    absence = Bye(player, Outcome.ZERO_BYE, round_)
                    record.add(absence, NOBODY, absence.outcome, self.worth[absence.outcome])

    def _absences(self, player: PlayerId) -> Sequence[int | None]:
        present = [*self.records[player].rounds(), *self.unscored_rounds.get(player, ())]
        if self.last_round is None or None in present:
            hidden = sum(total.games - 1 for total in self.event.totals if player in total.pair)
            return [None] * (self.rounds - len(present) - hidden)
        return sorted(set(range(1, self.rounds + 1)).difference(present))

    def _enter_totals(self) -> None:
        win, draw, loss = (self.worth[outcome] for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
        for total in self.event.totals:
            if win - draw != draw - loss:  # then a win and a loss are not worth two draws
                raise InputError(Problem("totals-need-even-scoring"))
            if total.first in self.players and total.second in self.players:
                for player, opponent, points in zip(
                    total.pair, reversed(total.pair), total.points, strict=True
                ):
                    units = total.games * loss + int(2 * points) * (draw - loss)
                    self.records[player].add(total, opponent, None, units)

    def _enter_awards(self) -> None:
        for award in self.event.awards:
            if (record := self.records.get(award.player)) and award.round in (rounds := record.rounds()):
                record.units[rounds.index(award.round)] = self.units(award.points)

    def points(self, player: PlayerId) -> int:
        """The score with any bonus or penalty, in units."""
        return self.scores[player] + self._bonuses.get(player, 0)

    @cached_property
    def unscored_rounds(self) -> dict[PlayerId, list[int | None]]:
        """The rounds in which each player's game is open or annulled."""
        rounds: dict[PlayerId, list[int | None]] = {}
        for game in self.unscored:
            for player in game.pair:
                rounds.setdefault(player, []).append(game.round)
        return rounds

    @cached_property
    def last_round(self) -> int | None:
        """The last round with a result: 0 before the first, and None if a result has no round."""
        rounds = {game.round for game in self.event.games if game.result in OUTCOMES}
        if None in rounds or self.event.totals:
            return None
        if not self.is_swiss and not self.open_games:
            rounds.update(game.round for game in self.games)  # a withdrawal may have ended the event
        return max((round_ for round_ in rounds if round_), default=0)

    @cached_property
    def rounds(self) -> int:
        """How many rounds count. Without round numbers, as many as the busiest player has had."""
        if self.last_round is not None:
            return self.last_round
        counts = dict.fromkeys(self.players, 0)
        seats = [player for game in self.games if game.result is not Result.OPEN for player in game.pair]
        for player in seats + [bye.player for bye in self.event.byes if self.is_swiss]:
            counts[player] += 1
        for total in self.event.totals:
            for player in counts.keys() & total.pair:
                counts[player] += total.games
        return max(counts.values(), default=0)

    @cached_property
    def open_games(self) -> int:
        listed = sum(game.result is Result.OPEN for game in self.unscored)
        if self.is_swiss:
            return listed
        summed = sum(
            t.games for t in self.event.totals if t.first in self.players and t.second in self.players
        )
        return (
            listed + self.event.regulations.cycles * pair_count(len(self.players)) - len(self.games) - summed
        )

    @property
    def provisional(self) -> bool:
        rounds_remain = self.is_swiss and max(self.event.regulations.rounds or 0, 1) > self.rounds
        return self.open_games > 0 or rounds_remain

    def names(self, players: Sequence[PlayerId]) -> tuple[str, ...]:
        return tuple(self.players[player].name for player in players)
