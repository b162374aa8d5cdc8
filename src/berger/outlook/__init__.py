"""Who can still finish where in a round robin, over every way that its open games can end."""

from collections.abc import Callable, Iterator, Sequence
from math import isfinite
from typing import NamedTuple

from berger.model.games import Game, PlayerId
from berger.model.problems import InputError, Problem
from berger.outlook.chances import Chances, Extreme, Status
from berger.outlook.clock import Clock
from berger.outlook.deciders import Deciders, find_deciders
from berger.outlook.endings import Endings
from berger.outlook.needs import Needs
from berger.outlook.points import DOWN, UP
from berger.outlook.search import Mark, Search
from berger.ranking import Place, Ranking

DEFAULT_SECONDS = 10.0
MOST_GAMES_SEARCHED = 20_000
# Shares of the time. Hard places in the middle of the table must not leave the leaders without conditions.
_PLACES_UNTIL, _NEEDS_UNTIL = 0.6, 0.8


class Outlook(NamedTuple):
    ranking: Ranking  # as the event stands
    top: int
    chances: Sequence[Chances]  # in the present order, without the players who are struck out
    games: Sequence[Game] = ()  # the open ones, which endings and conditions refer to by index
    needs: Sequence[Needs] = ()
    deciders: Deciders | None = None
    is_cut_short: bool = False  # more time might tell more

    @property
    def is_exact(self) -> bool:
        return all(each.best.is_exact and each.worst.is_exact for each in self.chances)


def look_ahead(
    ranking: Ranking,
    top: int = 1,
    seconds: float = DEFAULT_SECONDS,
    progress: Callable[[float], None] | None = None,
) -> Outlook:
    """The conditions are those of finishing in the top so many places."""
    _check(ranking, top, seconds)
    if not ranking.table.open_games:
        return Outlook(ranking, top, [_final(ranking, player) for player in ranking.places])
    if ranking.table.open_games > MOST_GAMES_SEARCHED:
        field = len(ranking.places)
        anywhere = Extreme(Mark(1, 1)), Extreme(Mark(field, field))
        return Outlook(ranking, top, [Chances(player, *anywhere) for player in ranking.places])

    clock = Clock(seconds, progress)
    endings = Endings(ranking)
    pairs = [[Search(endings, endings.start, player, way) for way in (UP, DOWN)] for player in ranking.places]
    searches = [search for pair in pairs for search in pair]
    running = [_sharing(search, searches) for search in searches]

    def chances() -> list[Chances]:
        return [Chances(best.player, _extreme(best), _extreme(worst)) for best, worst in pairs]

    clock.take_turns(running, until=_PLACES_UNTIL)
    needs = [Needs(endings, each.player, top) for each in chances() if _is_contender(each, top)]
    explaining = [each.steps() for each in needs]
    clock.take_turns(explaining, until=_NEEDS_UNTIL)
    clock.take_turns(running + explaining)
    found = chances()
    contenders = {each.player for each in found if _is_contender(each, top)}
    needs = [each for each in needs if each.player in contenders]
    hopeful = [each.player for each in found if each.status(1) is not Status.OUT]
    deciders = clock.run(find_deciders(endings, hopeful, [game for each in needs for game in each.games()]))
    return Outlook(ranking, top, found, endings.games, needs, deciders, is_cut_short=not clock.has_time())


def _check(ranking: Ranking, top: int, seconds: float) -> None:
    if ranking.event.regulations.teams:
        raise InputError(Problem("outlook-of-teams"))
    if not ranking.table.everybody_meets:
        raise InputError(
            Problem("outlook-guessed-swiss" if ranking.table.system_inferred else "outlook-of-swiss")
        )
    if top < 1:
        raise InputError(Problem("outlook-bad-top", facts={"value": str(top)}))
    if not isfinite(seconds) or seconds < 0:
        raise InputError(Problem("outlook-bad-time", facts={"value": f"{seconds:g}"}))


def _mark(place: Place) -> Mark:
    return Mark(place.rank, place.last)


def _final(ranking: Ranking, player: PlayerId) -> Chances:
    mark = _mark(ranking.places[player])
    return Chances(player, *[Extreme(mark, mark, (), mark)] * 2)


def _is_contender(chances: Chances, top: int) -> bool:
    return chances.status(top) not in (Status.SECURED, Status.SHARED, Status.OUT)


def _sharing(search: Search, searches: Sequence[Search]) -> Iterator[None]:
    """The engine ranks each ending that the search turns up, and all the searches learn from it."""
    for ending in search.steps():
        if ending is not None:
            places = search.endings.places(ending)
            for each in searches:
                each.offer(ending, _mark(places[each.player]))
        yield


def _extreme(search: Search) -> Extreme:
    if search.witness is None:
        return Extreme(search.bound)
    if search.found != search.bound:
        return Extreme(search.bound, search.found)
    return Extreme(search.bound, search.found, search.witness, search.witnessed)
