"""Which entries of several events are one person. What is doubtful is asked, and stays apart meanwhile."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from berger.awards.categories import birth_year
from berger.formats.ledger.near_names import alike
from berger.model.event import Event, Player
from berger.model.games import PlayerId
from berger.model.names import loose_key
from berger.model.problems import InputError, Problem

_ID_FIELDS = ("fide_id", "national_id")
MOST_NAMESAKES = 50  # who are asked about at a time


class Entry(NamedTuple):
    event: int  # its index
    player: PlayerId


class Answer(NamedTuple):
    first: Entry
    second: Entry
    is_same: bool


Person = tuple[Entry, ...]  # in the order of the events


class People(NamedTuple):
    people: list[Person]
    questions: list[tuple[Entry, Entry]]


def people_of(events: Sequence[Event], answers: Sequence[Answer] = ()) -> People:
    matcher = _Matcher(events, answers)
    matcher.join_as_answered(answers)
    matcher.join_by_id()
    matcher.join_by_name()
    return People(list(dict.fromkeys(matcher.person.values())), list(matcher.questions()))


def _id(player: Player, field: str) -> str:
    """Lists put 0 or a dash where there is none."""
    text = loose_key(getattr(player, field)).lstrip("0")
    return text if any(map(str.isdigit, text)) else ""


class _Matcher:
    def __init__(self, events: Sequence[Event], answers: Sequence[Answer]) -> None:
        self.players = {Entry(at, p.id): p for at, event in enumerate(events) for p in event.players}
        self.person: dict[Entry, Person] = {entry: (entry,) for entry in self.players}
        self.ids = {field: {e: _id(p, field) for e, p in self.players.items()} for field in _ID_FIELDS}
        years = {entry: str(birth_year(player) or "") for entry, player in self.players.items()}
        self.marks = [years, *self.ids.values()]
        self.apart = {frozenset((each.first, each.second)) for each in answers if not each.is_same}
        self.named = self._filed((loose_key(player.name), entry) for entry, player in self.players.items())

    @staticmethod
    def _filed(keyed: Iterable[tuple[str, Entry]]) -> list[list[Entry]]:
        by_key: dict[str, list[Entry]] = defaultdict(list)
        for key, entry in keyed:
            if key:
                by_key[key].append(entry)
        return list(by_key.values())

    def _join(self, first: Entry, second: Entry) -> None:
        joined = tuple(sorted({*self.person[first], *self.person[second]}))
        self.person.update(dict.fromkeys(joined, joined))

    def _may_join(self, first: Person, second: Person) -> bool:
        """Nobody plays twice in one event, and an answer is final."""
        if not {entry.event for entry in first}.isdisjoint(entry.event for entry in second):
            return False
        return not self.apart or all(frozenset((a, b)) not in self.apart for a in first for b in second)

    def _fits(self, first: Person, second: Person) -> bool:
        """And no id or year of birth says that they are two."""
        for known in self.marks:
            ours, theirs = ({known[entry] for entry in each if known[entry]} for each in (first, second))
            if ours and theirs and ours.isdisjoint(theirs):
                return False
        return self._may_join(first, second)

    def join_as_answered(self, answers: Sequence[Answer]) -> None:
        for answer in answers:
            first, second = self.person[answer.first], self.person[answer.second]
            if answer.is_same and first != second:
                if not self._may_join(first, second):
                    names = self.players[answer.first].name, self.players[answer.second].name
                    raise InputError(Problem("season-not-one-player", players=names))
                self._join(answer.first, answer.second)

    def join_by_id(self) -> None:
        for ids in self.ids.values():
            for first, *others in self._filed((id_, entry) for entry, id_ in ids.items()):
                if len({entry.event for entry in (first, *others)}) > len(others):  # or it is no id at all
                    for other in others:
                        if self._may_join(self.person[first], self.person[other]):
                            self._join(first, other)

    def join_by_name(self) -> None:
        """Namesakes are one if they fit each other and all the same others: else there is a choice."""
        for entries in self.named:
            events = [entry.event for entry in entries]
            namesakes = list(dict.fromkeys(self.person[entry] for entry in entries))
            fitting: dict[frozenset[Person], list[Entry]] = defaultdict(list)
            for entry in entries:
                if events.count(entry.event) == 1:
                    own = self.person[entry]
                    fitting[frozenset(p for p in namesakes if p == own or self._fits(own, p))].append(entry)
            for first, *others in fitting.values():
                for other in others:
                    self._join(first, other)

    def questions(self) -> Iterator[tuple[Entry, Entry]]:
        spellings = [Player(at, self.players[entries[0]].name) for at, entries in enumerate(self.named)]
        groups = [*self.named, *(self.named[a.id] + self.named[b.id] for a, b in alike(spellings))]
        asked: set[frozenset[Person]] = set()
        for entries in groups:
            namesakes = {self.person[entry]: entry for entry in reversed(entries)}
            for first, second in combinations(sorted(namesakes.values())[:MOST_NAMESAKES], 2):
                pair = self.person[first], self.person[second]
                if frozenset(pair) not in asked and self._fits(*pair):
                    asked.add(frozenset(pair))
                    yield first, second
