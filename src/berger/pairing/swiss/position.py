"""All that the pairing of one round depends on, for players and teams alike."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from berger.model.games import OVER_THE_BOARD, Outcome
from berger.model.regulations import Scoring

Competitor = int  # the id of a player or of a team
Board = tuple[Competitor, Competitor]  # White, then Black
Progress = Callable[[float], None]  # takes the share of the field that is paired


class Side(NamedTuple):
    competitor: Competitor
    outcome: Outcome
    points: Fraction  # a team's match points
    game_points: Fraction = Fraction(0)  # of a team


class Meeting(NamedTuple):
    """A game, a match or a bye of an earlier round."""

    round: int
    white: Side
    black: Side | None = None

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.white, self.black) if self.black else (self.white,)

    @property
    def was_played(self) -> bool:
        return self.white.outcome in OVER_THE_BOARD


class Acceleration(NamedTuple):
    points: Fraction
    rounds: range
    competitors: tuple[Competitor, ...]


class TeamPairing(NamedTuple):
    """FIDE C.04.6."""

    boards: int
    game_scoring: Scoring = Scoring()
    scores: str = "mp+gp"  # the primary score, and the one that helps with colours: or gp+mp, mp, gp
    colours: str = "typea"  # or typeb


class Position(NamedTuple):
    round: int  # the one to pair
    rounds: int | None  # as scheduled; if unknown, the end is taken to be far off
    competitors: tuple[Competitor, ...]  # in order of start numbers, the absent too
    meetings: tuple[Meeting, ...] = ()  # a round without one is a zero-point bye
    absent: frozenset[Competitor] = frozenset()
    scoring: Scoring = Scoring()  # of matches, in a team event
    white_first: bool = True  # the colour drawn for the first start number in round 1
    apart: tuple[tuple[Competitor, ...], ...] = ()  # in this round, no two of a group may meet
    accelerations: tuple[Acceleration, ...] = ()
    bonuses: Mapping[Competitor, Fraction] = MappingProxyType({})  # added to the primary score
    teams: TeamPairing | None = None

    @property
    def present(self) -> list[Competitor]:
        return [competitor for competitor in self.competitors if competitor not in self.absent]

    def virtual_points(self, competitor: Competitor) -> Fraction:
        given = (a.points for a in reversed(self.accelerations) if self._applies(a, competitor))
        return next(given, Fraction(0))

    def _applies(self, acceleration: Acceleration, competitor: Competitor) -> bool:
        return self.round in acceleration.rounds and competitor in acceleration.competitors

    def scores(self) -> dict[Competitor, Fraction]:
        """Before this round, without virtual points. The primary score, in a team event."""
        by_games = self.teams is not None and self.teams.scores.startswith("gp")
        absence = self.scoring.absence
        scores = {c: absence * (self.round - 1) + self.bonuses.get(c, 0) for c in self.competitors}
        for meeting in self.meetings:
            for side in meeting.sides:
                scores[side.competitor] += (side.game_points if by_games else side.points) - absence
        return scores


class Pairing(NamedTuple):
    boards: tuple[Board, ...]
    bye: Competitor | None = None


def baku(group: tuple[Competitor, ...], rounds: int, win: Fraction) -> tuple[Acceleration, ...]:
    """C.04.7: a win's points in the first half of the accelerated rounds, then half of that."""
    accelerated = (rounds + 1) // 2
    full = (accelerated + 1) // 2
    steps = ((win, range(1, full + 1)), (win / 2, range(full + 1, accelerated + 1)))
    return tuple(Acceleration(points, span, group) for points, span in steps if span)


def baku_group(field: tuple[Competitor, ...]) -> tuple[Competitor, ...]:
    """The upper half, rounded up to an even number."""
    return field[: 2 * ((len(field) + 3) // 4)]
