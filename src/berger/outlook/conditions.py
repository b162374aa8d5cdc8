"""From the leaves of a decision tree to a short condition that holds in just the wanted ones."""

from collections.abc import Collection, Generator, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import Position
from berger.outlook.clauses import Clause, Ends, clauses_of

Term = tuple[Clause, ...]  # it holds if all of them do

# What a person can still read in one sentence.
_MOST_TERMS = 4
_MOST_CLAUSES = 9
_MOST_EXAMPLES = 2
_MOST_TERMS_SOUGHT = 30


class Condition(NamedTuple):
    """It holds if any term does or, when negated, unless one does."""

    terms: tuple[Term, ...]
    negated: bool = False
    more: bool = False  # it also holds in ways that are not listed


ALWAYS = Condition(((),))
NEVER = Condition(())


class _Leaves:
    """Sets of leaves as the bits of an integer. The leaf that leaves most games undecided is the lowest."""

    def __init__(self, leaves: Collection[Position]) -> None:
        self.leaves = sorted(leaves, key=lambda leaf: -leaf.picks.count(None))
        self.all = (1 << len(leaves)) - 1
        self._must = cache(lambda clause: _bits(map(clause.must_hold, self.leaves)))
        self._may = cache(lambda clause: _bits(map(clause.may_hold, self.leaves)))

    def inside(self, term: Iterable[Clause]) -> int:
        found = self.all
        for clause in term:
            found &= self._must(clause)
        return found

    def touching(self, term: Iterable[Clause]) -> int:
        """Every leaf in which the term can hold, and perhaps some in which only each clause can."""
        found = self.all
        for clause in term:
            found &= self._may(clause)
        return found


def _bits(flags: Iterable[bool]) -> int:
    return int("".join(["1" if flag else "0" for flag in flags])[::-1], 2)


def _widened(start: Position, clauses: Sequence[Clause], unwanted: _Leaves) -> Term:
    """Few of a leaf's clauses, each made as wide as keeps the term clear of the unwanted leaves."""
    term: list[Clause] = []
    while touching := unwanted.touching(term):
        term.append(min(clauses, key=lambda clause: (touching & unwanted.touching([clause])).bit_count()))
    for clause in reversed(term.copy()):
        if not unwanted.touching(other for other in term if other is not clause):
            term.remove(clause)
    for index in range(len(term)):
        touching = unwanted.touching(term[:index] + term[index + 1 :])
        while wider := [
            each for each in term[index].wider(start) if not touching & unwanted.touching([each])
        ]:
            term[index] = wider[0]
    return tuple(sorted(term, key=lambda clause: (isinstance(clause, Ends), clause)))


def _cover(
    start: Position, about: PlayerId, wanted: _Leaves, unwanted: _Leaves
) -> Generator[None, None, Condition]:
    """Terms that take in the wanted leaves and touch no unwanted one, the shortest first."""
    inside: dict[Term, int] = {}
    left = wanted.all
    while left and len(inside) < _MOST_TERMS_SOUGHT:
        leaf = wanted.leaves[(left & -left).bit_length() - 1]
        term = _widened(start, list(clauses_of(start, leaf, about)), unwanted)
        inside[term] = wanted.inside(term)
        left &= ~inside[term]
        yield
    for term in sorted(inside, key=len, reverse=True):
        others = 0
        for other, leaves in inside.items():
            others |= leaves if other != term else 0
        if not inside[term] & ~others:
            del inside[term]
    return Condition(tuple(sorted(inside, key=len)), more=bool(left))


def _length(terms: Sequence[Term]) -> int:
    return sum(map(len, terms))


def _effort(condition: Condition) -> tuple[int, int]:
    """Easiest is "unless Ann wins", then "only if Ann does not win", and last "unless Ann does not win"."""
    clauses = [clause for term in condition.terms for clause in term]
    denials = [len(each.picks) > 1 if isinstance(each, Ends) else not each.at_least for each in clauses]
    return len(clauses) + condition.negated * sum(denials), sum(denials)


def shortest_condition(
    start: Position, about: PlayerId, wanted: Collection[Position], unwanted: Collection[Position]
) -> Generator[None, None, Condition]:
    """Endings that are in neither collection may fall on either side."""
    if not wanted or not unwanted:
        return ALWAYS if wanted else NEVER
    ours, theirs = _Leaves(wanted), _Leaves(unwanted)
    plain = yield from _cover(start, about, ours, theirs)
    negated = (yield from _cover(start, about, theirs, ours))._replace(negated=True)
    readable = [
        form
        for form in (plain, negated)
        if not form.more and len(form.terms) <= _MOST_TERMS and _length(form.terms) <= _MOST_CLAUSES
    ]
    if readable:
        return min(readable, key=_effort)
    examples = plain.terms[: _MOST_EXAMPLES if _length(plain.terms[:_MOST_EXAMPLES]) <= _MOST_CLAUSES else 1]
    return Condition(examples, more=plain.more or examples != plain.terms)
