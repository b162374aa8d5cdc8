"""The places that a file states, and the common tie-break lists that would give them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from berger.audit.trials import Fit, Trial
from berger.model.games import PlayerId
from berger.model.regulations import System
from berger.ranking import Place, Ranking, places_of
from berger.ranking.tree import Group, grow
from berger.tiebreaks.presets import presets
from berger.tiebreaks.registry import listed_codes

Places = Mapping[PlayerId, Place]  # in order of place

# Tried besides the presets. The choice is ours: C.07 has no default list.
_COMMON = {
    System.ROUND_ROBIN: (
        "DE,SB SB,DE DE,WIN,SB DE,SB,WIN SB,WIN,DE SB,DE,WIN SB,KS KS,SB WIN,SB WIN,DE,SB DE,KS,SB "
        "DE,BPG,WIN,SB,KS BPG,WIN,DE,SB TPN"
    ),
    System.SWISS: (
        "BH BH,SB BH/C1,BH BH/C1,BH,SB BH,BH/C1,SB BH/M1,BH,SB DE,BH,SB DE,BH/C1,BH,SB BH/C1,BH,DE,WIN "
        "BH/C1,BH,ARO/C1 BH/C1,SB,PS,DE PS,BH ARO,BH ARO/C1,BH/C1,BH TPR,BH TPN"
    ),
}
_OF_TEAMS = (
    "MPVGP MPVGP,DE DE,MPVGP MPVGP,SB SB,MPVGP MPVGP,EMGSB MPVGP,DE,EMGSB MPVGP,EGGSB EMGSB,MPVGP EDE,MPVGP "
    "MPVGP,EDEBT MPVGP,BC MPVGP,TBR MPVGP,BH BH,MPVGP MPVGP,BH:GP TPN"
)


class StatedPlaces:
    def __init__(self, ranks: dict[PlayerId, int]) -> None:
        self.ranks = ranks
        numbers = set(ranks.values())
        self._is_dense = len(numbers) < len(ranks) and numbers == set(range(1, len(numbers) + 1))

    def misplaced(self, places: Places) -> list[PlayerId]:
        """Shared places may be numbered 2, 2, 4, or 2, 3, 4, or 2, 2, 3."""
        if self._is_dense:
            dense = {rank: number for number, rank in enumerate(sorted({p.rank for p in places.values()}), 1)}
            if self.ranks == {player: dense[place.rank] for player, place in places.items()}:
                return []
        stated = (place for place in places.values() if place.player in self.ranks)
        wrong = [place.player for place in stated if not place.rank <= self.ranks[place.player] <= place.last]
        return wrong + [player for player in self.ranks if player not in places]

    def contradicts(self, tie: Group) -> bool:
        """A quick test of one part of the standings. Places numbered 2, 2, 3 need the whole."""
        return not self._is_dense and any(
            not 0 <= self.ranks.get(player, leaf.place) - leaf.place < len(leaf.players)
            for leaf in tie.leaves()
            for player in leaf.players
        )

    def parted(self, places: Places) -> list[PlayerId]:
        """The players who share a place by the list, and whom the file puts in an order."""
        sharing: dict[int, list[PlayerId]] = {}
        for player, place in places.items():
            if place.rank < place.last and place.rank <= self.ranks.get(player, 0) <= place.last:
                sharing.setdefault(place.rank, []).append(player)
        return [p for group in sharing.values() if len({self.ranks[p] for p in group}) > 1 for p in group]

    def rival(self, place: Place, order: Sequence[PlayerId]) -> PlayerId | None:
        """The nearest player who is above this one and is not stated so, or below and not stated so."""
        stated = self.ranks[place.player]
        if stated < place.rank:
            above = map(order.__getitem__, range(place.rank - 2, -1, -1))
            return next((p for p in above if self.ranks.get(p, stated) >= stated), None)
        below = map(order.__getitem__, range(place.last, len(order)))
        return next((p for p in below if self.ranks.get(p, stated + 1) <= stated), None)

    def follow_points(self, ranking: Ranking) -> bool:
        """More points always stand higher, so one place holds one score."""
        stated = sorted({(self.ranks[p], ranking.table.points(p)) for p in ranking.places if p in self.ranks})
        return all(upper < lower and more >= fewer for (upper, more), (lower, fewer) in pairwise(stated))


def off_stated_places(ranking: Ranking) -> list[PlayerId]:
    """Those whose place in the standings is not the one that the event's file stated."""
    rows = ranking.event.stated.rows if ranking.event.stated else ()
    stated = StatedPlaces({row.player: row.rank for row in rows if row.rank is not None})
    return stated.misplaced(ranking.places) + stated.parted(ranking.places) if stated.ranks else []


def fitting_lists(stated: StatedPlaces, own: Trial, own_list: tuple[str, ...]) -> list[Fit]:
    """Another system or edition is named only for a list that does not fit under the event's own."""
    common = [
        tuple(codes.split(","))
        for codes in (_OF_TEAMS if own.table.score else _COMMON[own.table.system]).split()
    ]
    lists = list(dict.fromkeys([tuple(listed_codes(own_list)), *presets(own.table), *common, ()]))
    fits = list(_fits(stated, own, lists))
    rest = [codes for codes in lists if own.fit(*codes) not in fits]
    return fits + [fit for trial in own.others for fit in _fits(stated, trial, rest)]


def _fits(stated: StatedPlaces, trial: Trial, lists: list[tuple[str, ...]]) -> Iterator[Fit]:
    ranking = trial.ranking
    if not stated.follow_points(ranking):
        return
    for codes in lists:
        criteria = [criterion for code in codes if (criterion := trial.column(code).criterion)]
        if len(criteria) == len(codes):
            stages = [stage for criterion in criteria for stage in criterion.stages()]
            if any(stated.contradicts(grow(tie.players, stages, tie.place)) for tie in ranking.score_groups):
                continue  # most lists fail in the first tie, so the figures of the rest are never needed
            places = places_of(grow(tuple(trial.table.players), [ranking.points, *stages, ranking.decisions]))
            # Points alone would fit any order within a score, so there the file must share the places too.
            if not stated.misplaced(places) and (codes or not stated.parted(places)):
                yield trial.fit(*codes)
