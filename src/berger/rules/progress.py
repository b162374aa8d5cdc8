"""How far a scheduled event has got."""

from collections import Counter
from collections.abc import Iterable

from berger.model.games import Game, Result


def round_reached(games: Iterable[Game]) -> int:
    """The last round that is half done, or 0. So one game played early or late does not move it."""
    lead: Counter[int] = Counter()
    for game in games:
        lead[game.round or 0] += -1 if game.result is Result.OPEN else 1
    return max((round_ for round_ in lead if lead[round_] >= 0), default=0)
