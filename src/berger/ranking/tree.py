"""A ranking as a tree of splits. The lowest node that holds two players says what separated them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.tiebreaks.criterion import Criterion, Players


class Group(NamedTuple):
    players: Players
    place: int  # the first of those that its players take
    tried: Sequence[Criterion] = ()  # on this very group, without separating anyone
    split_by: Criterion | None = None  # None in a leaf, whose players share a place
    parts: tuple["Group", ...] = ()  # best first

    def walk(self) -> Iterator["Group"]:
        """This group and all below it, each before its parts."""
        pending = [self]
        while pending:
            group = pending.pop()
            yield group
            pending += reversed(group.parts)

    def leaves(self) -> Iterator["Group"]:
        return (group for group in self.walk() if not group.parts)

    def in_order(self) -> Players:
        return tuple(player for leaf in self.leaves() for player in leaf.players)

    def places_given_by(self, criterion: Criterion) -> dict[PlayerId, int]:
        """Each player's place inside the tied group that this criterion was first applied to."""
        places: dict[PlayerId, int] = {}
        for group in self.walk():
            if group.split_by and group.split_by.owner is criterion:
                place = places.get(group.players[0], 1)
                for part in group.parts:
                    places.update(dict.fromkeys(part.players, place))
                    place += len(part.players)
        return places

    def path(self, player: PlayerId) -> list["Group"]:
        """From this group down to the player's leaf."""
        path = [self]
        while path[-1].parts:
            path.append(next(part for part in path[-1].parts if player in part.players))
        return path


def grow(players: Players, criteria: Sequence[Criterion], place: int = 1) -> Group:
    """C.07 4.2: each criterion in turn splits whoever is still level."""
    if len(players) < 2:
        return Group(players, place)
    for index, criterion in enumerate(criteria):
        if len(parts := criterion.split_at(players, place)) > 1:
            rest = criterion.followed_by(criteria[index + 1 :])
            starts = accumulate(map(len, parts), initial=place)
            groups = tuple([grow(part, rest, start) for part, start in zip(parts, starts, strict=False)])
            return Group(players, place, criteria[:index], criterion, groups)
    return Group(players, place, criteria)
