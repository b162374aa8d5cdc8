"""What an event's own rules say about Swiss pairing."""

from fractions import Fraction
from typing import NamedTuple

from berger.model.games import PlayerId

STARTING_TIEBREAKS = ("BH/C1", "BH", "SB", "DE", "WIN")  # of a Swiss that is made here


class Apart(NamedTuple):
    """No two of the players meet in these rounds (TRF record 260)."""

    players: tuple[PlayerId, ...] = ()
    clubs: bool = False  # in place of the players: no two of any one club
    first_round: int = 1
    last_round: int | None = None  # None for the end of the event


class VirtualPoints(NamedTuple):
    """Added to these players' scores for pairing alone (TRF record 250)."""

    points: Fraction
    first_round: int
    last_round: int
    players: tuple[PlayerId, ...]


class Swiss(NamedTuple):
    numbering: str = ""  # rating, lots or list; empty for what suits the entry list
    seed: int | None = None  # of those lots
    first_colour: str = ""  # white or black, of start number 1 in round 1; empty for a lot
    baku: bool = False
    last_accelerated: PlayerId | None = None  # round 1 fixes where Baku's upper group ends
    virtual_points: tuple[VirtualPoints, ...] = ()
    apart: tuple[Apart, ...] = ()
