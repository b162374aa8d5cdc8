"""What an event's own rules say about scoring, ties, the draw and prizes."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from berger.model.games import Outcome
from berger.model.teams import TeamRules

EDITION_NAMES = ("2026", "2024")


class System(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


class Scoring(NamedTuple):
    win: Fraction = Fraction(1)
    draw: Fraction = Fraction(1, 2)
    loss: Fraction = Fraction(0)
    absence: Fraction = Fraction(0)  # a forfeit loss or a zero-point bye
    pairing_bye: Fraction | None = None  # as a win, unless given

    @property
    def game_points(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.win, self.draw, self.loss

    def points(self) -> dict[Outcome, Fraction]:
        return {
            Outcome.WIN: self.win,
            Outcome.DRAW: self.draw,
            Outcome.LOSS: self.loss,
            Outcome.FORFEIT_WIN: self.win,
            Outcome.FORFEIT_LOSS: self.absence,
            Outcome.PAIRING_BYE: self.win if self.pairing_bye is None else self.pairing_bye,
            Outcome.FULL_BYE: self.win,
            Outcome.HALF_BYE: self.draw,
            Outcome.ZERO_BYE: self.absence,
        }

    def is_sound(self) -> bool:
        return self.win > self.loss >= 0 and self.win >= self.draw >= self.loss


class Regulations(NamedTuple):
    system: System | None = None  # None leaves it to be inferred from the games
    system_inferred: bool = False  # a reader took the system from the shape of a table
    cycles: int = 1
    rounds: int | None = None  # as scheduled, where the source says so
    rules: str = EDITION_NAMES[0]
    scoring: Scoring = Scoring()
    tiebreaks: tuple[str, ...] = ("SB",)
    unrated_rating: int | None = None  # the published substitute for the rating tie-breaks
    teams: TeamRules | None = None  # present in a team event


class Draw(NamedTuple):
    """How the start numbers were given out, once the event has a schedule."""

    method: str = "hand"  # or lots, rating or varma
    seed: int | None = None
    swapped: bool = True  # the last two rounds of a cycle change places, so colours do not run
    apart: str = "club"  # whom Varma's draw keeps apart; one of DRAW_GROUPINGS


DRAW_GROUPINGS = ("club", "federation")


class Prizes(NamedTuple):
    amounts: tuple[Fraction, ...] = ()
    method: str = "place"  # one of PRIZE_METHODS
    unit: Fraction = Fraction(1, 100)  # the smallest amount that is paid
    currency: str = ""
    places: int = 3  # so many are awarded, with money or without
    several: bool = False  # a player may win a prize in each list, and not only their best one


class Category(NamedTuple):
    """The players who meet every condition that is set. Both ends of a range are inside it."""

    id: int
    name: str = ""  # if empty, the conditions are put into words
    sex: str = ""  # m or f
    born_from: int | None = None
    born_to: int | None = None
    rating_from: int | None = None
    rating_to: int | None = None  # the unrated are below any rating
    detail: str = ""  # a key of berger.model.details,
    value: str = ""  # and what it must be
    places: int = 3
    amounts: tuple[Fraction, ...] = ()


PRIZE_METHODS = ("place", "equal", "hort")
