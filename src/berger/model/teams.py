"""Teams and their matches. The games of a match are among the event's games, and name it."""

from fractions import Fraction
from typing import NamedTuple

from berger.model.games import PLAYED, Outcome, Paired, PlayerId, Result

TeamId = int
MATCH_POINTS, GAME_POINTS = SCORES = ("MP", "GP")


class Team(NamedTuple):
    id: TeamId
    name: str
    number: int | None = None
    roster: tuple[PlayerId, ...] = ()  # in board order, reserves last
    withdrawn: bool = False
    bonus: Fraction = Fraction(0)  # in match points; negative for a penalty
    game_bonus: Fraction = Fraction(0)


class Walkover(NamedTuple):
    """A board that the other team left empty."""

    board: int
    player: PlayerId


class Match(NamedTuple):
    """Its result is the ruling if there is one, else the score if there is one, else that of its boards."""

    first: TeamId
    second: TeamId
    cycle: int = 1
    round: int | None = None
    first_is_white: bool = False  # on the first board
    table: int | None = None
    id: str = ""
    ruling: Result | None = None  # forfeited or annulled as a whole
    score: tuple[Fraction, Fraction] | None = None  # game points, where the single games are unknown
    walkovers: tuple[Walkover, ...] = ()
    postponed: bool = False
    paired: Paired | None = None

    @property
    def pair(self) -> tuple[TeamId, TeamId]:
        return self.first, self.second

    @property
    def key(self) -> str:
        """As the key of a game."""
        return self.id or f"{min(self.pair)}-{max(self.pair)}-{self.cycle}"


class TeamAward(NamedTuple):
    """Points that replace what one round is normally worth to one team (TRF record 299)."""

    team: TeamId
    round: int
    match_points: Fraction | None = None
    game_points: Fraction | None = None


class TeamRules(NamedTuple):
    boards: int = 4
    primary: str = MATCH_POINTS  # the score that ranks first
    win: Fraction = Fraction(2)
    draw: Fraction = Fraction(1)
    loss: Fraction = Fraction(0)
    bye_match_points: Fraction | None = None  # of the pairing-allocated bye; as a draw, unless given
    bye_game_points: Fraction | None = None
    cycles: int = 1
    colours: str = ""  # the white team's on each board, such as WBBW; they alternate, unless given
    boards_assumed: bool = False  # the source left the board of some game in doubt
    board_prizes: str = "points"  # one of BOARD_PRIZE_ORDERS
    least_games: int = 1  # for a board prize

    @property
    def secondary(self) -> str:
        return GAME_POINTS if self.primary == MATCH_POINTS else MATCH_POINTS

    @property
    def match_points(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.win, self.draw, self.loss

    def is_white(self, board: int) -> bool:
        """Whether the white team has White on this board."""
        return self.colours[board - 1] == "W" if board <= len(self.colours) else board % 2 == 1


BOARD_PRIZE_ORDERS = ("points", "performance")


class Seat(NamedTuple):
    """One team's side of a board."""

    player: PlayerId | None  # None on an empty board
    outcome: Outcome | None  # None while the game is open, or if it is annulled
    has_black: bool = False  # False also where the colour is unknown


class Board(NamedTuple):
    number: int
    seats: tuple[Seat, Seat]  # the match's first team, then its second


class Scoresheet(NamedTuple):
    """What a match came to. It is worked out, and never stored."""

    match: Match
    result: Result
    points: tuple[Fraction, Fraction]  # of the games that have ended
    boards: tuple[Board, ...] = ()  # none for a bare score
    is_short: bool = False  # won by forfeits, but not on every board

    @property
    def has_own_points(self) -> bool:
        """Otherwise it is open, or is worth what a whole round won or lost by forfeit is."""
        return self.result in PLAYED or self.is_short
