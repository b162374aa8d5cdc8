"""The public names of `berger`: a thin, stable face on the engine. docs/library.md is their manual."""

from berger.api.library.boards import BoardResult
from berger.api.library.event import Event, Game, Match, Player, Regulations, Team
from berger.api.library.pairing import Pairing, check_pairings, pair, schedule
from berger.api.library.reading import read
from berger.api.library.report import Category, Prize, Report, Season, SeasonRow
from berger.api.library.results import (
    Audit,
    Chances,
    Difference,
    Encounter,
    Explanation,
    Outlook,
    RatingChange,
    Working,
)
from berger.api.library.series import groups, next_event, season
from berger.api.library.table import Row, Standings, standings
from berger.model.problems import InputError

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
