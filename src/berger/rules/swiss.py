"""The table of a Swiss: everyone has an entry in every round, and article 16 values the unplayed ones."""

from collections.abc import Sequence
from functools import cached_property

from berger.model.games import Bye, Outcome, PlayerId, Result
from berger.model.limits import MAX_SWISS_ENTRIES
from berger.model.problems import InputError, Problem
from berger.model.regulations import System
from berger.rules.table import NOBODY, Opposition, Table
from berger.rules.unplayed import OppositionWithDummies


class SwissTable(Table):
    system = System.SWISS
    everybody_meets = False
    has_dummies = True
    has_half_rule = False

    def _choose_entries(self) -> None:
        self.byes = self.event.byes

    def _enter_byes(self) -> None:
        """An absence is a zero-point bye."""
        super()._enter_byes()
        if len(self.players) * self.rounds > MAX_SWISS_ENTRIES:
            raise InputError(Problem("swiss-too-long", facts={"count": self.rounds}))
        for player, record in self.records.items():
            if len(record.entries) < self.rounds and (missed := self._absences(player)):
                if not self.is_paired_here:
                    self.absent.append(player)
                for round_ in missed:
                    absence = Bye(player, Outcome.ZERO_BYE, round_)
                    record.add(absence, NOBODY, absence.outcome, self.worth[absence.outcome])

    def _absences(self, player: PlayerId) -> Sequence[int | None]:
        record = self.records[player]
        present = [*record.rounds(), *self.unscored_rounds.get(player, ())]
        if self.last_round is None or None in present:
            hidden = sum(total.games - 1 for total in self.event.totals if player in total.pair)
            return [None] * (self.rounds - len(present) - hidden)
        return sorted(set(range(1, self.rounds + 1)).difference(present))

    @cached_property
    def last_round(self) -> int | None:
        """A round in which the pairing bye went to the only one present has no game, and is over."""
        last = self._last_with_a_result()
        while last is not None and len(byes := [b for b in self.byes if b.round == last + 1]) == len(
            self.players
        ):
            if all(bye.outcome is not Outcome.PAIRING_BYE for bye in byes):
                break
            last += 1
        return last

    @property
    def cycles(self) -> None:
        return None

    @cached_property
    def open_games(self) -> int:
        return sum(game.result is Result.OPEN for game in self.unscored)

    @property
    def rounds_remain(self) -> bool:
        rounds = self.event.regulations.rounds
        return max(rounds or 0, 1) > self.rounds or (not rounds and self.is_paired_here)

    @cached_property
    def is_paired_here(self) -> bool:
        """Then it goes on until its last round is named, and nobody is absent by a file's omission."""
        return bool(self.event.swiss) and any(game.paired for game in self.event.games)

    @property
    def games_so_far(self) -> int:
        return self.rounds

    def opposition(self, forfeits_are_games: bool) -> Opposition:
        """Made once, since a list has several sums over the same scores."""
        key = (Opposition, forfeits_are_games)
        if key not in self.shared:
            self.shared[key] = OppositionWithDummies(self, forfeits_are_games)
        opposition: Opposition = self.shared[key]
        return opposition
