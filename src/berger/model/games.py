"""Games, and the other ways in which a round can end for a player."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

PlayerId = int


class Outcome(StrEnum):
    """How one round ended for one player."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit-win"
    FORFEIT_LOSS = "forfeit-loss"
    PAIRING_BYE = "pairing-bye"
    FULL_BYE = "full-bye"
    HALF_BYE = "half-bye"
    ZERO_BYE = "zero-bye"


OVER_THE_BOARD = frozenset({Outcome.WIN, Outcome.DRAW, Outcome.LOSS})
FORFEITS = frozenset({Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS})
BYES = frozenset({Outcome.PAIRING_BYE, Outcome.FULL_BYE, Outcome.HALF_BYE, Outcome.ZERO_BYE})


class Result(StrEnum):
    """Both sides of a game at once, so that a contradiction cannot be stored."""

    FIRST_WINS = "1-0"
    DRAW = "1/2-1/2"
    SECOND_WINS = "0-1"
    FIRST_WINS_BY_FORFEIT = "+/-"
    SECOND_WINS_BY_FORFEIT = "-/+"
    DOUBLE_FORFEIT = "-/-"
    BOTH_LOSE = "0-0"
    HALF_AND_ZERO = "1/2-0"
    ZERO_AND_HALF = "0-1/2"
    ANNULLED = "annulled"
    OPEN = "*"


# An open or annulled game has no outcomes.
OUTCOMES: dict[Result, tuple[Outcome, Outcome]] = {
    Result.FIRST_WINS: (Outcome.WIN, Outcome.LOSS),
    Result.DRAW: (Outcome.DRAW, Outcome.DRAW),
    Result.SECOND_WINS: (Outcome.LOSS, Outcome.WIN),
    Result.FIRST_WINS_BY_FORFEIT: (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    Result.SECOND_WINS_BY_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
    Result.DOUBLE_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
    Result.BOTH_LOSE: (Outcome.LOSS, Outcome.LOSS),
    Result.HALF_AND_ZERO: (Outcome.DRAW, Outcome.LOSS),
    Result.ZERO_AND_HALF: (Outcome.LOSS, Outcome.DRAW),
}
# A pair of outcomes that is missing here is a contradiction.
RESULTS: dict[tuple[Outcome, Outcome], Result] = {pair: result for result, pair in OUTCOMES.items()}
PLAYED = frozenset(result for result, pair in OUTCOMES.items() if pair[0] in OVER_THE_BOARD)


def turned(result: Result) -> Result:
    """As the other side has it."""
    return RESULTS[OUTCOMES[result][::-1]] if result in OUTCOMES else result


class Paired(NamedTuple):
    """How a Swiss game or bye came about. A result that is corrected later does not change it."""

    scores: tuple[Fraction, ...]  # of its players at the time
    by_hand: bool = False


class Game(NamedTuple):
    """One meeting of two players. No two games have the same key."""

    first: PlayerId
    second: PlayerId
    result: Result
    cycle: int = 1  # which meeting of this pair it is
    round: int | None = None
    first_is_white: bool = False  # False means that the colours are unknown
    rated: bool = True
    postponed: bool = False
    board: int | None = None
    id: str = ""  # empty where the pair and the cycle name the game, as in every round robin
    paired: Paired | None = None
    match: str = ""  # in a team event, the key of the match that it belongs to

    @property
    def pair(self) -> tuple[PlayerId, PlayerId]:
        return self.first, self.second

    @property
    def key(self) -> str:
        """The game's id. One that follows from the pair is the same on every device, listed or not."""
        return self.id or f"{min(self.pair)}-{max(self.pair)}-{self.cycle}"


class Bye(NamedTuple):
    """A round without an opponent. In a round robin every kind is the free round, worth nothing."""

    player: PlayerId
    outcome: Outcome  # one of BYES
    round: int | None = None
    paired: Paired | None = None


class PairTotal(NamedTuple):
    """What two players scored in several games whose single results are unknown."""

    first: PlayerId
    second: PlayerId
    games: int
    points: tuple[Fraction, Fraction]  # on the 1-½-0 scale

    @property
    def pair(self) -> tuple[PlayerId, PlayerId]:
        return self.first, self.second


class Award(NamedTuple):
    """Points that replace what one round is normally worth to one player (TRF record 299)."""

    player: PlayerId
    round: int
    points: Fraction


def highest_round(entries: Iterable[Game | Bye]) -> int:
    """With a result or not. 0 if none of them has a round."""
    return max((entry.round or 0 for entry in entries), default=0)


def rounds_per_cycle(players: int) -> int:
    """Of a round robin. An odd field needs a round more than each player has games."""
    return players - 1 + players % 2


def pair_count(players: int) -> int:
    return players * (players - 1) // 2
