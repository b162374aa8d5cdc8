"""The table: each competitor's side of the games that count, with points as scaled integers.

Its kinds are in round_robin, swiss and teams, and kinds.table_of chooses between them.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, ClassVar, NamedTuple, Self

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
    highest_round,
)
from berger.model.problems import InputError, Problem
from berger.model.regulations import Scoring, System
from berger.rules.editions import EDITIONS
from berger.rules.system import SystemChoice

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


class Opposition:
    """The opposing scores that Buchholz and Sonneborn-Berger add up: here the real ones (C.07 15.2)."""

    def __init__(self, table: "Table") -> None:
        self.table = table

    def scores(self, player: PlayerId) -> list[int]:
        """One for each entry of the player's record."""
        scores = self.table.scores
        return [scores.get(opponent, 0) for opponent in self.table.records[player].opponents]

    def is_dummy(self, outcome: Outcome | None) -> bool:
        return False

    def voluntary(self, player: PlayerId) -> list[int]:
        """The indexes of the entries that a cut looks at first (16.5)."""
        return []


class Table(ABC):
    """A point is `scale` units. Players who are struck out are in `struck` and nowhere else."""

    system: ClassVar[System]
    everybody_meets: ClassVar[bool]  # so the pairings, and the games still open, are known in advance
    has_dummies: ClassVar[bool]  # article 16 applies to unplayed rounds, and the editions differ
    has_half_rule: ClassVar[bool]  # whoever withdraws forfeits the remaining games or is struck out
    score: str | None = None  # MP or GP in a table of teams

    def __init__(self, event: Event, choice: SystemChoice) -> None:
        self.event = event
        self.choice = choice
        self.system_inferred, self.system_guessed = choice.inferred, choice.guessed
        self.edition = EDITIONS[event.regulations.rules]
        self.games: Sequence[Game] = event.games  # open and annulled ones too
        self.byes: Sequence[Bye] = ()  # those of the event that count
        self.forfeited: list[Game] = []  # by the players who withdrew
        self.struck: tuple[PlayerId, ...] = ()
        self.absent: list[PlayerId] = []  # from a round, with not even a bye entered
        self.unscored: list[Game] = []  # the open and annulled games
        self.shared: dict[object, Any] = {}  # what several tie-breaks would each work out
        self._set_scale()
        self._choose_entries()
        self.players = {player.id: player for player in event.players if player.id not in self.struck}
        self.records = {player: Record([], [], [], []) for player in self.players}
        self._enter()
        self.scores = {player: sum(record.units) for player, record in self.records.items()}

    @abstractmethod
    def _choose_entries(self) -> None:
        """Say which games and byes count, and who is struck out."""

    @property
    @abstractmethod
    def open_games(self) -> int: ...

    @property
    @abstractmethod
    def rounds_remain(self) -> bool:
        """Whether rounds are to come whose games are not yet known."""

    @property
    @abstractmethod
    def games_so_far(self) -> int:
        """The most games that anyone has been scheduled to play. A free round is not one."""

    @property
    @abstractmethod
    def cycles(self) -> int | None:
        """How often every pair meets, where that is fixed."""

    def opposition(self, forfeits_are_games: bool) -> Opposition:
        return Opposition(self)

    def _enter(self) -> None:
        self._enter_games()
        self._enter_totals()
        self._enter_byes()
        self._enter_awards()

    def scoring(self) -> Scoring:
        """What a round is worth in this table."""
        return self.event.regulations.scoring

    def _bonus_points(self) -> dict[PlayerId, Fraction]:
        return {player.id: player.bonus for player in self.event.players if player.bonus}

    def _awarded(self) -> Iterator[tuple[PlayerId, int, Fraction]]:
        """To whom, in which round, and how much."""
        return ((award.player, award.round, award.points) for award in self.event.awards)

    def _amounts(self) -> Iterator[Fraction]:
        """All that must be a whole number of units."""
        yield from self.scoring().points().values()
        yield from self._bonus_points().values()
        yield from (points for _, _, points in self._awarded())

    def _set_scale(self) -> None:
        if not self.event.regulations.scoring.is_sound():
            raise InputError(Problem("unsound-scoring"))
        self.scale = lcm(*{amount.denominator for amount in self._amounts()})
        self._bonuses = {player: self.units(bonus) for player, bonus in self._bonus_points().items()}
        self.worth = {outcome: self.units(value) for outcome, value in self.scoring().points().items()}

    def units(self, points: Fraction) -> int:
        return points.numerator * self.scale // points.denominator

    def settled_by_withdrawal(self) -> list[Game]:
        """The forfeits as they count: one against a player who is struck out gives nothing."""
        return [
            game if set(game.pair).isdisjoint(self.struck) else game._replace(result=Result.ANNULLED)
            for game in self.forfeited
        ]

    def _enter_games(self) -> None:
        records = self.records
        sides = {result: (a, b, self.worth[a], self.worth[b]) for result, (a, b) in OUTCOMES.items()}
        for game in self.games:
            if game.result not in sides:
                self.unscored.append(game)
                continue
            first_outcome, second_outcome, first_units, second_units = sides[game.result]
            records[game.first].add(game, game.second, first_outcome, first_units)
            records[game.second].add(game, game.first, second_outcome, second_units)

    def _enter_byes(self) -> None:
        for bye in self.byes:
            if (bye.round or 0) <= self.rounds:
                self.records[bye.player].add(bye, NOBODY, bye.outcome, self.worth[bye.outcome])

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
        for player, round_, points in self._awarded():
            if (record := self.records.get(player)) and round_ in (rounds := record.rounds()):
                record.units[rounds.index(round_)] = self.units(points)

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
        return self._last_with_a_result()

    def _last_with_a_result(self) -> int | None:
        rounds = {game.round for game in self.event.games if game.result in OUTCOMES}
        if None in rounds or self.event.totals:
            return None
        if self.everybody_meets and not self.open_games:
            rounds.update(game.round for game in self.games)  # a withdrawal may have ended the event
        return max((round_ for round_ in rounds if round_), default=0)

    @cached_property
    def rounds(self) -> int:
        """How many rounds count. Without round numbers, as many as the busiest player has had."""
        if self.last_round is not None:
            return self.last_round
        counts = dict.fromkeys(self.players, 0)
        seats = [player for game in self.games if game.result is not Result.OPEN for player in game.pair]
        for player in seats + [bye.player for bye in self.byes]:
            counts[player] += 1
        for total in self.event.totals:
            for player in counts.keys() & total.pair:
                counts[player] += total.games
        return max(counts.values(), default=0)

    @property
    def final_round(self) -> int:
        return max(self.event.regulations.rounds or 0, highest_round(self.games))

    @property
    def provisional(self) -> bool:
        return self.open_games > 0 or self.rounds_remain

    def with_final_round_drawn(self) -> Self:
        """8.3: every pairing of the event's final round becomes a played draw. Byes stay."""
        return type(self)(self._event_with_final_round_drawn(), self.choice)

    def _event_with_final_round_drawn(self) -> Event:
        event, final = self.event, self.final_round
        games = tuple(
            game._replace(result=Result.DRAW)
            if game.round == final and game.result is not Result.ANNULLED
            else game
            for game in event.games
        )
        paired = {player for game in games if game.round == final for player in game.pair}
        awards = tuple(award for award in event.awards if award.round != final or award.player not in paired)
        return event._replace(games=games, awards=awards)

    def names(self, players: Sequence[PlayerId]) -> tuple[str, ...]:
        return tuple(self.players[player].name for player in players)
