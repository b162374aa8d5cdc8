"""Round robin or Swiss, when nothing states it."""

from collections import Counter
from typing import NamedTuple

from berger.model.event import Event
from berger.model.games import Outcome, pair_count
from berger.model.regulations import System

LARGEST_LIKELY_ROUND_ROBIN = 24


class SystemChoice(NamedTuple):
    system: System
    inferred: bool = False
    guessed: bool = False  # inferred, and the games would fit the other system too


def choose_system(event: Event) -> SystemChoice:
    regulations = event.regulations
    if regulations.system:
        return SystemChoice(regulations.system, regulations.system_inferred)
    if event.totals or not (event.games or event.byes) or _all_meet_equally_often(event):
        return SystemChoice(System.ROUND_ROBIN, inferred=True)
    has_scoring_bye = any(bye.outcome is not Outcome.ZERO_BYE for bye in event.byes)
    is_swiss = has_scoring_bye or len(event.players) > LARGEST_LIKELY_ROUND_ROBIN
    return SystemChoice(System.SWISS if is_swiss else System.ROUND_ROBIN, inferred=True, guessed=True)


def _all_meet_equally_often(event: Event) -> bool:
    pairs = pair_count(len(event.players))
    if len(event.games) < pairs:
        return False
    meetings = Counter(
        [(g.first, g.second) if g.first < g.second else (g.second, g.first) for g in event.games]
    )
    return len(meetings) == pairs and len(set(meetings.values())) == 1
