"""Colours for the games of a schedule that no Berger table fits, as after a late entry."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from berger.model.games import Game, PlayerId, highest_round

Pair = frozenset[PlayerId]

# What it costs to have one colour twice, three times and four times running, and the square of an imbalance.
_RUN_COSTS = ((2, 1), (3, 20), (4, 10_000))
_IMBALANCE_COST = 6
LONGEST_RUN = 3


def colour_lines(games: Sequence[Game]) -> dict[PlayerId, str]:
    """For each player, a letter for each round: w, b, or a dash for a round without a known colour."""
    last = highest_round(games)
    lines: dict[PlayerId, list[str]] = defaultdict(lambda: ["-"] * last)
    for game in games:
        if game.round and game.first_is_white:
            lines[game.first][game.round - 1], lines[game.second][game.round - 1] = "wb"
    return {player: "".join(line) for player, line in lines.items()}


def longest_run(games: Sequence[Game]) -> int:
    """Of one colour. A free round does not end a run."""
    lines = (line.replace("-", "") for line in colour_lines(games).values())
    return max((len(list(run)) for line in lines for _, run in groupby(line)), default=0)


def has_long_run(games: Sequence[Game]) -> bool:
    return longest_run(games) > LONGEST_RUN


class _Colours:
    """Each player's colours in the order of play, as 1 for White and -1 for Black."""

    def __init__(self, games: Sequence[Game]) -> None:
        self.lines: dict[PlayerId, list[int]] = defaultdict(list)
        self.seats: dict[Pair, list[tuple[PlayerId, int]]] = defaultdict(list)
        for game in games:
            for player, colour in zip(game.pair, (1, -1), strict=True):
                self.seats[frozenset(game.pair)].append((player, len(self.lines[player])))
                self.lines[player].append(colour)
        self.balances = {player: sum(line) for player, line in self.lines.items()}
        self.turned: set[Pair] = set()

    def turn(self, pair: Pair) -> int:
        """Reverse the colours in every game of the pair. Gives the change in cost."""
        self.turned ^= {pair}
        change = 0
        for player, index in self.seats[pair]:
            change -= self._cost_at(player, index)
            self.lines[player][index] *= -1
            self.balances[player] += 2 * self.lines[player][index]
            change += self._cost_at(player, index)
        return change

    def _cost_at(self, player: PlayerId, index: int) -> int:
        """All of the player's cost that this one game has a part in."""
        line, start, end = self.lines[player], index, index + 1
        while start > 0 and line[start - 1] == line[index]:
            start -= 1
        while end < len(line) and line[end] == line[index]:
            end += 1
        runs = sum(
            cost * max(0, min(index, end - length) - max(start, index - length + 1) + 1)
            for length, cost in _RUN_COSTS
        )
        return runs + _IMBALANCE_COST * self.balances[player] ** 2

    def improve(self, pairs: Sequence[Pair]) -> None:
        """Turn one pair at a time while that helps."""
        is_better = True
        while is_better:
            is_better = False
            for pair in pairs:
                if self.turn(pair) < 0:
                    is_better = True
                else:
                    self.turn(pair)

    def alternate(self, pairs: Collection[Pair]) -> None:
        """A start that needs little improving: in the order of play, White goes to whoever is more due it."""
        for pair, ((one, index), (other, other_index), *_) in self.seats.items():
            if pair in pairs:
                own, others = self.lines[one][:index], self.lines[other][:other_index]
                if _claim_to_white(others) > _claim_to_white(own):
                    self.turn(pair)


def _claim_to_white(colours: list[int]) -> tuple[int, int, int]:
    twice = sum(colours[-2:]) if len(colours) > 1 else 0
    return -twice, -sum(colours), -sum(colours[-1:])


def evened(games: Sequence[Game], free: Iterable[Pair]) -> list[Game]:
    """The games, in order of rounds, with White and Black changed over in some of the free pairs.

    A free pair has only open games. They turn together, so that its colours still alternate by cycle.
    """
    colours, pairs = _Colours(games), dict.fromkeys(free)
    colours.alternate(pairs)
    colours.improve(list(pairs))
    return [
        game._replace(first=game.second, second=game.first)
        if frozenset(game.pair) in colours.turned
        else game
        for game in games
    ]
