"""A bare number after a name: a rating, a year of birth or a school's number."""

import re
from collections.abc import Sequence

from berger.formats.headings import role_of
from berger.formats.people import CHILDRENS_YEARS, YEARS, words_of
from berger.model.event import Player
from berger.model.problems import Problem

_FAR_BELOW_A_YEAR = 1800  # beside ratings under this, 2015 is no rating
_LOWEST_RATING = 400  # that anybody is likely to list

Placed = tuple[Sequence[Player], list[Problem]]


def with_numbers_placed(players: Sequence[Player], heading: str) -> Placed:
    """Each number comes as a rating, and stays one unless the heading or the other numbers say otherwise."""
    roles = set(map(role_of, [*words_of(heading), *re.findall(r"г\.? ?р\b", heading)]))
    players, of_years = _with_years(players, {"birth", "rating"} & roles)
    players, of_schools = (players, []) if "rating" in roles else _with_schools(players)
    return players, of_years + of_schools


def _with_years(players: Sequence[Player], headed: set[str]) -> Placed:
    span = YEARS if headed == {"birth"} else () if headed == {"rating"} else CHILDRENS_YEARS
    years = {player for player in players if player.rating in span and not player.birth}
    if not years:
        return players, []
    names = tuple(player.name for player in players if player in years)
    if not headed and max((p.rating or 0 for p in players if p not in years), default=0) >= _FAR_BELOW_A_YEAR:
        return players, [Problem("rating-or-year", players=names)]
    dated = [p._replace(rating=None, birth=str(p.rating)) if p in years else p for p in players]
    return dated, [] if headed else [Problem("years-of-birth", players=names)]


def _with_schools(players: Sequence[Player]) -> Placed:
    """Where most numbers are too low for ratings, all of them are schools."""
    numbered = [player for player in players if player.rating and not player.club]
    low = [player for player in numbered if (player.rating or 0) < _LOWEST_RATING]
    if not low:
        return players, []
    if 2 * len(low) > len(numbered):
        players = [_with_short_number(player) for player in players]
        low = [player for player in players if player.rating and not player.club]
    pupils = set(low)
    placed = [p._replace(rating=None, club=str(p.rating)) if p in pupils else p for p in players]
    return placed, [Problem("school-numbers", players=tuple(player.name for player in low))]


def _with_short_number(player: Player) -> Player:
    """One or two digits are otherwise part of the name."""
    match = not player.rating and not player.club and re.fullmatch(r"(.+) ([1-9]\d?)", player.name)
    return player._replace(name=match[1], rating=int(match[2])) if match else player
