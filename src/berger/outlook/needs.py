"""What a contender needs: for each result of their own, the condition on the other games."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from berger.model.games import OUTCOMES, Outcome, PlayerId
from berger.outlook.bounds.position import ENDS, PICKS, Position, Seat
from berger.outlook.clauses import Ends
from berger.outlook.conditions import Condition, shortest_condition
from berger.outlook.endings import Endings
from berger.outlook.points import UP
from berger.outlook.search import game_to_decide

_MOST_OWN_GAMES = 5  # with more, only winning them all is looked at
_FEW_GAMES = 10  # up to a last round of 20 players, every case is worked out
_MOST_STEPS = 2000  # in one case, when there are more games: a tree that large makes no sentence
_MOST_EARLY_STEPS = 200  # with more own games than are looked at, when nearly everyone is a contender


class Own(NamedTuple):
    """The player's own results: how every game ends, or else the points scored in them, in units."""

    outcomes: tuple[Outcome, ...] = ()
    units: tuple[int, ...] = ()


class Case(NamedTuple):
    own: Own
    outright: Condition  # the whole place is inside the top
    shared: Condition  # failing that, a shared place reaches into it

    @property
    def has_more(self) -> bool:
        return self.outright.more or self.shared.more

    @property
    def length(self) -> int:
        return sum(map(len, self.outright.terms + self.shared.terms))


class _Tiers(NamedTuple):
    outright: list[Position]
    shared: list[Position]
    outside: list[Position]


class Needs:
    """The cases, best first. They fill in as `steps` runs, and each is right whenever that stops."""

    def __init__(self, endings: Endings, player: PlayerId, top: int) -> None:
        self._endings, self.player, self._top = endings, player, top
        self.cases: list[Case] = []
        self.is_complete = False  # no result of the player's own is left out

    def steps(self) -> Iterator[None]:
        start = self._endings.start
        seats = start.seats[self.player]
        everything = _Tiers([], [], [])
        for own, ways in _own_results(seats):
            if len(seats) > 1 and self.cases and self.cases[-1].has_more:
                return
            starts = [start.after(zip((seat.game for seat in seats), way, strict=True)) for way in ways]
            tiers = yield from self._leaves(starts)
            if tiers is None:
                return
            self._add((yield from self._case(own, tiers)))
            everything = _Tiers(*(known + new for known, new in zip(everything, tiers, strict=True)))
        self.is_complete = len(seats) <= _MOST_OWN_GAMES
        if self.is_complete and len(seats) > 1:
            # Going by points hides it when just one of the player's own games matters.
            whole = yield from self._case(Own(), everything)
            if not whole.has_more and whole.length <= sum(case.length for case in self.cases):
                self.cases = [whole]

    def _case(self, own: Own, tiers: _Tiers) -> Generator[None, None, Case]:
        start, (outright, shared, outside) = self._endings.start, tiers
        first = yield from shortest_condition(start, self.player, outright, shared + outside)
        second = yield from shortest_condition(start, self.player, shared, outside)
        return Case(own, first, second)

    def games(self) -> list[int]:
        """Those that the conditions name."""
        terms = [term for case in self.cases for term in case.outright.terms + case.shared.terms]
        return [clause.game for term in terms for clause in term if isinstance(clause, Ends)]

    def _add(self, case: Case) -> None:
        if self.cases and self.cases[-1][1:] == case[1:]:
            earlier = self.cases.pop().own
            case = case._replace(
                own=Own(earlier.outcomes + case.own.outcomes, earlier.units + case.own.units)
            )
        self.cases.append(case)

    def _leaves(self, pending: list[Position]) -> Generator[None, None, _Tiers | None]:
        """Decide games until the player is surely inside the top, on its edge or outside it."""
        tiers = _Tiers([], [], [])
        is_early = len(self._endings.start.seats[self.player]) > _MOST_OWN_GAMES
        steps, most_steps = 0, _MOST_EARLY_STEPS if is_early else _MOST_STEPS
        while pending:
            steps += 1
            if steps > most_steps and len(self._endings.games) > _FEW_GAMES:
                return None
            yield
            position = pending.pop()
            prospect = self._endings.prospect(position, self.player)
            if prospect.worst_last <= self._top:
                tiers.outright.append(position)
            elif prospect.best_rank > self._top:
                tiers.outside.append(position)
            elif prospect.worst_rank <= self._top < prospect.best_last:
                tiers.shared.append(position)
            else:
                game = game_to_decide(position, prospect, UP)
                assert game is not None, "a place that is known falls in one of the three"
                pending += [position.after([(game, pick)]) for pick in PICKS]
        return tiers


def _pick(seat: Seat, outcome: Outcome) -> int:
    return next(pick for pick in PICKS if OUTCOMES[ENDS[pick]][seat.side] is outcome)


def _own_results(seats: Sequence[Seat]) -> Iterable[tuple[Own, list[tuple[int, ...]]]]:
    """Each case with its ways: a pick for each seat."""
    if not seats:
        return [(Own(), [()])]
    if len(seats) == 1 or len(seats) > _MOST_OWN_GAMES:
        outcomes = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS) if len(seats) == 1 else (Outcome.WIN,)
        return [(Own(outcomes=(each,)), [tuple(_pick(seat, each) for seat in seats)]) for each in outcomes]
    ways: dict[int, list[tuple[int, ...]]] = {}
    for way in product(PICKS, repeat=len(seats)):
        ways.setdefault(sum(seat.units[pick] for seat, pick in zip(seats, way, strict=True)), []).append(way)
    return [(Own(units=(units,)), ways[units]) for units in sorted(ways, reverse=True)]
