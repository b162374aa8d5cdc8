"""A table of clubs or schools, from each one's best players."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from berger.awards.contenders import contenders
from berger.awards.sharing import shared_places
from berger.model.details import detail, value_key
from berger.ranking import Place, Ranking


class Club(NamedTuple):
    rank: int
    last: int  # of the places shared
    name: str
    points: Fraction
    counted: Sequence[Place]

    @property
    def place(self) -> Place:
        return Place(self.counted[0].player, self.rank, self.last)


def club_table(ranking: Ranking, key: str, best: int) -> list[Club]:
    """By points, then by the place of the best player, of the second best, and so on."""
    members: dict[str, list[Place]] = defaultdict(list)
    for place in contenders(ranking):
        if club := value_key(detail(ranking.table.players[place.player], key)):
            members[club].append(place)

    def points(counted: Sequence[Place]) -> Fraction:
        return sum((ranking.score(place.player) for place in counted), Fraction(0))

    placed = shared_places(
        [places[:best] for places in members.values()],
        key=lambda counted: (-points(counted), [*(place.rank for place in counted), inf]),
    )
    return [
        Club(rank, last, detail(ranking.table.players[counted[0].player], key), points(counted), counted)
        for rank, last, counted in placed
    ]
