"""Places for what is ranked by a plain key, as clubs and a season's players are."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, TypeVar

_Item = TypeVar("_Item")


def shared_places(items: Iterable[_Item], key: Callable[[_Item], Any]) -> Iterator[tuple[int, int, _Item]]:
    """The first and the last place that each item shares, lowest key first."""
    above = 0
    for _, level in groupby(sorted(items, key=key), key):
        sharing = list(level)
        yield from ((above + 1, above + len(sharing), item) for item in sharing)
        above += len(sharing)
