"""The rounds of listed games, from labels such as 3, 3.1 (round and board) or 2.3 (cycle and round)."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, repeat
from operator import itemgetter
from typing import NamedTuple

from berger.formats.captions import round_heading
from berger.formats.cards import NOBODY
from berger.formats.text import roman, whole
from berger.model.games import PlayerId, Result
from berger.model.limits import MAX_ROUNDS
from berger.model.problems import Problem


class Pairings(NamedTuple):
    """A list of games by columns, which is the quick way to go through 100,000 of them."""

    whites: list[PlayerId]  # before the roster is made, the indexes of sides
    blacks: list[PlayerId]
    results: list[Result]
    labels: list[str]  # the rounds as written
    lines: list[int]

    def append(self, white: PlayerId, black: PlayerId, result: Result, label: str, line: int) -> None:
        self.whites.append(white)
        self.blacks.append(black)
        self.results.append(result)
        self.labels.append(label)
        self.lines.append(line)

    def only(self, indexes: Sequence[int]) -> "Pairings":
        return Pairings._make([column[index] for index in indexes] for column in self)


Rounds = Sequence[int | None]


def _round_number(label: str) -> int | None:
    match = re.fullmatch(r"[RrТт]? ?(\d{1,4})(?:[-/,:]\d{1,4}| ?\(.*)?", label.strip())
    number = int(match[1]) if match else roman(label.strip()) or round_heading(label) or whole(label)
    return number if number and number <= MAX_ROUNDS else None


def stated_rounds(labels: Sequence[str]) -> Rounds:
    heads = list(map(itemgetter(0), map(str.partition, labels, repeat("."))))
    numbers = {head: _round_number(head) for head in set(heads)}
    if not all(numbers.values()) or "E" in "".join(labels):  # Rd. 3, or 1.2E+01 from a spreadsheet
        heads = [
            label if "E+" in label or not numbers[head] else head
            for head, label in zip(heads, labels, strict=True)
        ]
        numbers = {head: _round_number(head) for head in set(heads)}
    return list(map(numbers.__getitem__, heads))


def clashes(games: Pairings, rounds: Rounds) -> list[int]:
    """The games that seat a player for a second time in one round."""
    seated: dict[int | None, list[PlayerId]] = {}
    end = 0
    for round_, run in groupby(rounds):
        start, end = end, end + len(list(run))
        seated.setdefault(round_, []).extend(filter(None, games.whites[start:end] + games.blacks[start:end]))
    if all(len(set(players)) == len(players) for round_, players in seated.items() if round_):
        return []
    taken: set[tuple[int | None, PlayerId]] = set()
    found = []
    for index, round_ in enumerate(rounds):
        own = {(round_, player) for player in (games.whites[index], games.blacks[index]) if player != NOBODY}
        if round_ and not taken.isdisjoint(own):
            found.append(index)
        taken |= own
    return found


def repeats(games: Pairings, rounds: Rounds) -> dict[int, int]:
    """For each game that repeats the round and the players of an earlier one, that one."""
    first: dict[tuple[object, ...], int] = {}
    found = {}
    for index, (white, black, round_) in enumerate(zip(games.whites, games.blacks, rounds, strict=True)):
        if round_ and (earlier := first.setdefault((round_, frozenset((white, black))), index)) != index:
            found[index] = earlier
    return found


def real_order(games: Pairings, rounds: Rounds) -> Rounds | None:
    """Rounds in which nobody sits twice, if the labels are cycle.round or start again in each cycle."""
    meetings: Counter[frozenset[PlayerId]] = Counter()
    by_cycle = []
    for white, black, round_ in zip(games.whites, games.blacks, rounds, strict=True):
        pair = frozenset((white, black))
        meetings[pair] += 1
        by_cycle.append((meetings[pair], round_ or 0))
    by_label = [tuple(map(int, re.findall(r"[0-9]{1,9}", label)[:2])) for label in games.labels]
    boards = len({*games.whites, *games.blacks} - {NOBODY}) // 2
    for keys in (by_label, by_cycle):
        numbers = {key: number for number, key in enumerate(sorted(set(keys)), start=1)}
        renumbered = [numbers[key] for key in keys]
        are_rounds_full = 2 * len(keys) > len(numbers) * boards
        if all(rounds) and are_rounds_full and len(numbers) <= MAX_ROUNDS and not clashes(games, renumbered):
            return renumbered
    return None


def about(listed: Pairings, index: int, names: list[str], code: str, round_: int | None = None) -> Problem:
    pair = (names[listed.whites[index]], names[listed.blacks[index]])
    return Problem(code, line=listed.lines[index], round=round_, players=pair)
