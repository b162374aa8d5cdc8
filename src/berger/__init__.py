"""Standings for chess tournaments that explain themselves.

>>> import berger
>>> table = berger.standings([("Ann", "Bob", "1-0"), ("Bob", "Cyd", "1-0"), ("Cyd", "Ann", "1/2-1/2")])
>>> [(row.rank, row.name, float(row.points), float(row.tiebreaks["SB"])) for row in table]
[(1, 'Ann', 1.5, 1.25), (2, 'Bob', 1.0, 0.5), (3, 'Cyd', 0.5, 0.75)]

The names in __all__ are the whole public surface. Every module inside the package is private.
"""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from berger.api.library import (
        Audit,
        BoardResult,
        Category,
        Chances,
        Difference,
        Encounter,
        Event,
        Explanation,
        Game,
        InputError,
        Match,
        Outlook,
        Pairing,
        Player,
        Prize,
        RatingChange,
        Regulations,
        Report,
        Row,
        Season,
        SeasonRow,
        Standings,
        Team,
        Working,
        check_pairings,
        groups,
        next_event,
        pair,
        read,
        schedule,
        season,
        standings,
    )

__all__ = [
    "Audit",
    "BoardResult",
    "Category",
    "Chances",
    "Difference",
    "Encounter",
    "Event",
    "Explanation",
    "Game",
    "InputError",
    "Match",
    "Outlook",
    "Pairing",
    "Player",
    "Prize",
    "RatingChange",
    "Regulations",
    "Report",
    "Row",
    "Season",
    "SeasonRow",
    "Standings",
    "Team",
    "Working",
    "check_pairings",
    "groups",
    "next_event",
    "pair",
    "read",
    "schedule",
    "season",
    "standings",
]
__version__ = "1.0.0"


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The library loads at first use: the command line and the page pass through here without it."""
        if name not in __all__:
            raise AttributeError(f"module 'berger' has no attribute {name!r}")
        return getattr(import_module("berger.api.library"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
