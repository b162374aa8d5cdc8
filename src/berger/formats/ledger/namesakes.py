"""Players of one name whom a list tells apart by a year, a school or a star."""

from collections import Counter

from berger.formats.ledger.roster import Side
from berger.formats.ledger.rounds import Pairings, stated_rounds
from berger.formats.people import CHILDRENS_YEARS, YEARS
from berger.model.names import name_key
from berger.model.problems import Problem


def told_apart(sides: list[Side], games: Pairings) -> tuple[list[Side], list[Problem]]:
    """A rating may change and a school be spelt in two ways, so the games must show that there are two."""
    tags: dict[str, dict[str, str]] = {}
    for side in sides:
        if side.tag:
            tags.setdefault(name_key(side.name), {}).setdefault(name_key(side.tag), side.tag)
    if not tags:
        return sides, []
    keys = [name_key(side.name) for side in sides]
    starred = {
        key for key, side in zip(keys, sides, strict=True) if "*" in tags.get(key, ()) and not side.tag
    }
    doubtful = {key for key, own in tags.items() if len(own) > 1} | starred
    twice = _seated_twice(keys, games) if doubtful else set()
    counts = Counter(keys[index] for index in (*games.whites, *games.blacks))
    usual = max((count for key, count in counts.items() if key not in doubtful), default=0)
    apart, warnings = set(), []
    for key, name in {
        key: side.name for key, side in zip(keys, sides, strict=True) if key in doubtful
    }.items():
        own = tuple(tags[key].values())
        are_ratings = all(map(str.isdecimal, own)) and not all(int(tag) in YEARS for tag in own)
        only_they_have_one = len(tags) == len(doubtful) < len(counts) and key not in starred
        if key in twice or only_they_have_one or (not are_ratings and 2 * counts[key] > 3 * usual > 0):
            apart.add(key)
            warnings.append(Problem("namesakes-apart", players=(name,), facts={"tags": own}))
        elif not are_ratings and key not in starred:
            warnings.append(Problem("namesakes-joined", players=(name,), facts={"tags": own}))
    apart |= {name_key(side.name.rpartition("(")[0]) for side in sides if side.name.endswith(")")}  # Kim (57)
    numbers = [side.rating for side in sides if side.rating and side.tag == str(side.rating)]
    are_years = all(number in CHILDRENS_YEARS for number in numbers)
    return [_named(s, key in apart, are_years) for key, s in zip(keys, sides, strict=True)], warnings


def _named(side: Side, is_namesake: bool, are_years: bool) -> Side:
    if side.tag == str(side.rating) and (are_years or (is_namesake and side.rating in CHILDRENS_YEARS)):
        side = side._replace(rating=None, birth=side.tag)
    if is_namesake and side.tag:
        side = side._replace(rating=None) if side.tag == str(side.rating) else side
        return side._replace(name=f"{side.name}*" if side.tag == "*" else f"{side.name} ({side.tag})")
    return side


def _seated_twice(keys: list[str], games: Pairings) -> set[str]:
    """The names that meet themselves, or sit at two boards of a round under different tags."""
    seated: dict[tuple[int, str], tuple[int, str]] = {}
    twice = set()
    for white, black, round_ in zip(games.whites, games.blacks, stated_rounds(games.labels), strict=True):
        if keys[white] == keys[black]:
            twice.add(keys[white])
        for side, opponent in ((white, black), (black, white)) if round_ else ():
            other, met = seated.setdefault((round_ or 0, keys[side]), (side, keys[opponent]))
            if other != side and met != keys[opponent]:
                twice.add(keys[side])
    return twice
