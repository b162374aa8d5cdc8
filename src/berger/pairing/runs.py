"""Moving open games between rounds, where their colours are fixed and would give somebody one too often."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from berger.model.games import Game, PlayerId, Result, highest_round
from berger.pairing.colours import LONGEST_RUN

_FARTHEST_MOVE = 12  # rounds
_MOST_STEPS = 300_000  # seats looked at, which bounds the time in a big field


class _Rounds:
    def __init__(self, games: Sequence[Game], played: int) -> None:
        self.played, self.last, self.steps = played, highest_round(games), 0
        self.games = list(games)
        self.seats: dict[PlayerId, dict[int, int]] = defaultdict(dict)  # by round: the game's index
        self.of_pair: dict[frozenset[PlayerId], list[int]] = defaultdict(list)
        for index, game in enumerate(games):
            self.of_pair[frozenset(game.pair)].append(index)
            for player in game.pair:
                self.seats[player][game.round or 0] = index

    def long_runs(self, player: PlayerId) -> Iterator[list[int]]:
        """The rounds of each."""
        seats = self.seats[player]
        self.steps += len(seats)
        for _, run in groupby(sorted(seats), key=lambda round_: self.games[seats[round_]].first == player):
            if len(rounds := list(run)) > LONGEST_RUN:
                yield rounds

    def excess(self, players: Iterable[PlayerId]) -> int:
        return sum((len(run) - LONGEST_RUN) ** 2 for player in players for run in self.long_runs(player))

    def chain(self, player: PlayerId, rounds: tuple[int, int]) -> set[int]:
        """The games of two rounds that must change places together, so that nobody plays twice in one."""
        found: set[int] = set()
        pending = [player]
        while pending:
            seats = self.seats[pending.pop()]
            for index in {seats[round_] for round_ in rounds if round_ in seats} - found:
                found.add(index)
                pending += self.games[index].pair
        return found

    def exchange(self, chain: set[int], rounds: tuple[int, int]) -> None:
        for index in chain:
            game = self.games[index]
            self.games[index] = game._replace(round=sum(rounds) - (game.round or 0))
            for player in game.pair:
                del self.seats[player][game.round or 0]
        for index in chain:
            for player in self.games[index].pair:
                self.seats[player][self.games[index].round or 0] = index

    def keeps_cycles(self, index: int) -> bool:
        games = [self.games[each] for each in self.of_pair[frozenset(self.games[index].pair)]]
        return sorted(games, key=lambda game: game.cycle) == sorted(games, key=lambda game: game.round or 0)

    def try_exchange(self, player: PlayerId, rounds: tuple[int, int]) -> bool:
        chain = self.chain(player, rounds)
        if any(self.games[index].result is not Result.OPEN for index in chain):
            return False
        players = {each for index in chain for each in self.games[index].pair}
        before = self.excess(players)
        self.exchange(chain, rounds)
        if self.excess(players) < before and all(map(self.keeps_cycles, chain)):
            return True
        self.exchange(chain, rounds)
        return False

    def shorten_run_of(self, player: PlayerId) -> bool:
        for run in list(self.long_runs(player)):
            near = range(
                max(self.played, run[0] - _FARTHEST_MOVE) + 1, min(self.last, run[-1] + _FARTHEST_MOVE) + 1
            )
            inside = [round_ for round_ in near if run[0] <= round_ <= run[-1]]
            for rounds in ((one, other) for one in inside for other in near if other not in inside):
                if self.steps < _MOST_STEPS and self.try_exchange(player, rounds):
                    return True
        return False


def with_runs_broken(games: Sequence[Game], played: int) -> list[Game]:
    """In order of rounds. Those up to `played` stay as they are, and no round is added."""
    rounds = _Rounds(games, played)
    while sum(map(rounds.shorten_run_of, list(rounds.seats))):
        pass
    return sorted(rounds.games, key=lambda game: game.round or 0)
