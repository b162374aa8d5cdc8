"""From an event to its places, with the criteria that gave them."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from berger.model.event import Decision, Event
from berger.model.games import PlayerId
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations
from berger.model.team_view import score_code
from berger.ranking.tree import Group, grow
from berger.rules.kinds import table_of
from berger.rules.table import Table
from berger.tiebreaks.criterion import Criterion, Measure
from berger.tiebreaks.decisions import DECISIONS, RecordedDecisions
from berger.tiebreaks.own_record import Points
from berger.tiebreaks.registry import POINTS, criterion_of, listed_codes, parse_code
from berger.tiebreaks.requirements import DROPPED_FOR_UNRATED, lack

_TOLERATED = (DROPPED_FOR_UNRATED, "tiebreak-of-organiser")


class Column(NamedTuple):
    """An entry of the tie-break list: either its criterion, or why it has none."""

    code: str
    criterion: Criterion | None = None
    problem: Problem | None = None

    @property
    def is_among_tied(self) -> bool:
        """Its criterion orders a tied group and gives no figure of a player's own, as direct encounter."""
        return self.criterion is not None and not isinstance(self.criterion, Measure)

    def value(self, player: PlayerId) -> Fraction | None:
        """None where there is no figure, as with direct encounter."""
        if isinstance(self.criterion, Measure) and player in self.criterion.table.players:
            value = self.criterion.value(player)
            return value if isinstance(value, Fraction) else None
        return None


class Place(NamedTuple):
    player: PlayerId
    rank: int
    last: int  # of the places shared; the same as rank for a place held alone


def places_of(tree: Group) -> dict[PlayerId, Place]:
    places: dict[PlayerId, Place] = {}
    for leaf in tree.leaves():
        rank = len(places) + 1
        for player in leaf.players:
            places[player] = Place(player, rank, rank + len(leaf.players) - 1)
    return places


def make_column(table: Table, code: str) -> Column:
    try:
        tiebreak = parse_code(code)
    except InputError as error:
        return Column(code, problem=error.problems[0])
    if problem := lack(table, tiebreak):
        return Column(code, problem=problem)
    return Column(code, criterion_of(table, tiebreak))


def _columns(table: Table) -> list[Column]:
    """The players of a team event are ranked without the codes that are for their teams."""
    regulations = table.event.regulations
    columns = [make_column(table, code) for code in listed_codes(regulations.tiebreaks)]
    own = [c for c in columns if not (c.problem and c.problem.code == "tiebreak-needs-teams")]
    if regulations.teams is None or len(own) == len(columns):
        return columns
    return own or [make_column(table, code) for code in Regulations().tiebreaks]


class Ranking:
    """Figures and places are worked out when first asked for.

    Article 10 drops the rating tie-breaks from the list if someone is unrated. Any other tie-break
    that cannot be computed ends the list there, since those after it might give a wrong place.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.event = table.event
        self.points = Points(table, POINTS._replace(name=score_code(table.score)) if table.score else POINTS)
        self.columns = _columns(table)
        self.criteria: list[Criterion] = [self.points]
        self.halted_by: Column | None = None
        for column in self.columns:
            if column.criterion:
                self.criteria += column.criterion.stages()
            elif column.problem and column.problem.code != DROPPED_FOR_UNRATED:
                self.halted_by = column
                break
        self.decisions = RecordedDecisions(table, DECISIONS)
        self.criteria.append(self.decisions)

    @cached_property
    def tree(self) -> Group:
        """Players who share a place stand by start number, which decides nothing."""
        players = sorted(self.table.players.values(), key=lambda player: player.number or 0)
        return grow(tuple(player.id for player in players), self.criteria)

    @cached_property
    def places(self) -> dict[PlayerId, Place]:
        """In order of place, without the players who are struck out."""
        return places_of(self.tree)

    @property
    def score_groups(self) -> tuple[Group, ...]:
        """The players on each score, highest first."""
        return self.tree.parts if self.tree.split_by is self.points else (self.tree,)

    def decision_of(self, group: Group) -> Decision:
        """Of a group that a recorded decision has split."""
        index = self.decisions.applicable(group.players, group.place)
        assert index is not None
        return self.event.decisions[index]

    def score(self, player: PlayerId) -> Fraction:
        return Fraction(self.table.points(player), self.table.scale)


def rank(event: Event, *, lenient: bool = False) -> Ranking:
    """Unless lenient, refuse a tie-break that is unknown, is forbidden or lacks its data."""
    ranking = Ranking(table_of(event))
    refused = [c.problem for c in ranking.columns if c.problem and c.problem.code not in _TOLERATED]
    if refused and not lenient:
        raise InputError(*refused)
    return ranking
