"""Branch and bound for one player's best or worst place."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import PICKS, Position, Seat
from berger.outlook.endings import Ending, Endings, Prospect, completed
from berger.outlook.points import UP, Plan, hold_back


class Mark(NamedTuple):
    """The two ends of a place such as 2–4. As a record, each end may come from a different ending."""

    rank: int
    last: int


def useful_picks(seat: Seat, way: int) -> list[int]:
    """The results of a player's own game that can give the best (UP) or the worst (DOWN) place.

    Whoever gains points, from an opponent who gains none, passes everyone who was level and is passed
    by nobody. So only a win counts, unless the scoring or an award makes another result worth as much.
    """
    most = max(way * units for units in seat.units)
    return [pick for pick in PICKS if way * seat.units[pick] == most]


def game_to_decide(position: Position, prospect: Prospect, way: int) -> int | None:
    """A game of the rival who is nearest to passing the player; without one, what the tie-breaks ask for."""
    if not prospect.rivals:
        return prospect.game
    nearest, rivals = position.least if way == UP else position.most, prospect.rivals
    rival = max(rivals, key=lambda rival: way * nearest[rival])
    return max(position.undecided(rival), key=lambda seat: seat.opponent in rivals).game


class Search:
    """`found` is reached by real endings, and no ending goes beyond `bound`. In the end they meet."""

    def __init__(self, endings: Endings, start: Position, player: PlayerId, way: int) -> None:
        self.endings, self.player, self.way = endings, player, way
        self._start = start
        self._field = len(start.seats)
        self._own = {seat.game: useful_picks(seat, way) for seat in start.undecided(player)}
        self._is_finished = False
        # So many rivals pass on points, whatever happens.
        if way == UP:
            self._passing = sum([points > start.most[player] for points in start.least.values()])
        else:
            self._passing = sum([points < start.least[player] for points in start.most.values()])
        self.witness: Ending | None = None
        self.witnessed = self.found = Mark(self._field, self._field) if way == UP else Mark(1, 1)

    def offer(self, ending: Ending, mark: Mark) -> None:
        further = min if self.way == UP else max
        if self.witness is None or further(self.witnessed, mark) != self.witnessed:
            self.witness, self.witnessed = ending, mark
        self.found = Mark(further(self.found.rank, mark.rank), further(self.found.last, mark.last))

    @property
    def bound(self) -> Mark:
        place = 1 + self._passing if self.way == UP else self._field - self._passing
        return self.found if self._is_finished else Mark(place, place)

    def _spare(self) -> int:
        """How many rivals may pass on points in an ending that beats what is found."""
        return self.found.last - 2 if self.way == UP else self._field - self.found.rank - 1

    def _can_improve(self, prospect: Prospect) -> bool:
        if self.way == UP:
            best = Mark(prospect.best_rank, prospect.best_last)
            return best < self.witnessed or best.last < self.found.last
        worst = Mark(prospect.worst_rank, prospect.worst_last)
        return worst > self.witnessed or worst.last > self.found.last

    def steps(self) -> Iterator[Ending | None]:
        """Yields after each step, and yields each promising ending for the caller to rank and offer."""
        root = self._start.after((game, picks[0]) for game, picks in self._own.items() if len(picks) == 1)
        if self.witness is None:
            yield completed(root)
        if not root.undecided(self.player):
            yield from self._by_points(root)
        yield from self._by_places(root)
        self._is_finished = True

    def _by_points(self, root: Position) -> Iterator[Ending | None]:
        """Find how few rivals must pass on points, and then try to have no others level."""
        while self._passing <= self._spare():
            if plan := (yield from hold_back(root, self.player, self.way, self._passing)):
                clear = yield from hold_back(root, self.player, self.way, self._passing, level_passes=True)
                yield completed(root.after((clear or plan).picks.items()))
                return
            self._passing += 1

    def _by_places(self, root: Position) -> Iterator[Ending | None]:
        pending: list[tuple[Position, Plan | None]] = [(root, None)]
        while pending and self._passing <= self._spare():
            yield None
            position, plan = pending.pop()
            prospect = self.endings.prospect(position, self.player)
            if not self._can_improve(prospect):
                continue
            game = game_to_decide(position, prospect, self.way)
            if game is None:
                yield completed(position)
                continue
            if prospect.rivals and (plan is None or plan.passing > self._spare()):
                plan = yield from hold_back(position, self.player, self.way, self._spare())
                if plan is None:
                    continue
            planned = plan.picks[game] if plan else None
            for pick in sorted(self._own.get(game, PICKS), key=lambda pick: pick == planned):
                pending.append((position.after([(game, pick)]), plan if pick == planned else None))


def reaches(
    endings: Endings, start: Position, player: PlayerId, way: int, rank: int
) -> Generator[None, None, bool]:
    """Whether some ending gives the player this rank, or one further that way."""
    search = Search(endings, start, player, way)
    just_short = Mark(rank + 1, rank + 1) if way == UP else Mark(rank - 1, len(start.seats))
    search.found = search.witnessed = just_short
    for ending in search.steps():
        if ending is not None and way * (rank - endings.places(ending)[player].rank) >= 0:
            return True
        yield
    return False
