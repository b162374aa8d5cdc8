"""The question that points alone answer: can all but a few rivals be kept from passing a player?

It is far easier than the question of places, because a rival who passes anyway, or who cannot pass,
may as well take everything from the others. Tie-breaks forbid that shortcut, and points do not.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import PICKS, Position, Seat

# The way in which rivals pass: upwards when we seek the best place, downwards for the worst.
UP, DOWN = 1, -1


class Plan(NamedTuple):
    picks: dict[int, int]  # for every undecided game
    passing: int  # no more rivals than this pass


class _Game(NamedTuple):
    number: int
    players: tuple[PlayerId, PlayerId]
    steps: tuple[tuple[int, ...], ...]  # by side and pick: how far it moves that player towards passing
    load: int  # the least that it moves the two together


class _State(NamedTuple):
    room: dict[PlayerId, int]  # how far each rival who still matters may move without passing
    games: list[_Game]
    spare: int  # how many more may pass
    held: frozenset[PlayerId]  # who may not
    picks: dict[int, int]


def hold_back(
    position: Position, player: PlayerId, way: int, spare: int, *, level_passes: bool = False
) -> Generator[None, None, Plan | None]:
    """A plan with at most `spare` rivals passing, if there is one. The player's games are decided.

    It yields after each step, so that the caller can share out the time.
    """
    nearest = position.least if way == UP else position.most
    room = {
        p: way * (nearest[player] - points) - level_passes for p, points in nearest.items() if p != player
    }
    games = [_game(position.games[index], way) for index, pick in enumerate(position.picks) if pick is None]
    pending = [_State(room, games, spare, frozenset(), {})]
    while pending:
        if state := _simplified(pending.pop()):
            if not state.games:
                return Plan(state.picks, spare - state.spare)
            pending += reversed(list(_branches(state)))
        yield
    return None


def _game(seats: tuple[Seat, Seat], way: int) -> _Game:
    first, second = seats
    steps = []
    for seat in seats:
        moves = [way * units for units in seat.units]
        steps.append(tuple([move - min(moves) for move in moves]))
    load = min([a + b for a, b in zip(*steps, strict=True)])
    return _Game(first.game, (first.player, second.player), tuple(steps), load)


def _simplified(state: _State) -> _State | None:
    """Without the rivals who have passed or cannot pass; None if too many have passed."""
    room, games, spare, held, picks = state
    passed = {player for player, left in room.items() if left < 0}
    if len(passed) > spare or not held.isdisjoint(passed):
        return None
    room = {player: left for player, left in room.items() if left >= 0}
    picks = picks.copy()
    while True:
        reach = dict.fromkeys(room, 0)
        contested = []
        for game in games:
            first, second = game.players
            if first in room and second in room:
                contested.append(game)
                reach[first] += max(game.steps[0])
                reach[second] += max(game.steps[1])
            else:
                picks[game.number] = game.steps[second in room].index(0)
        games = contested
        if all(reach[player] > left for player, left in room.items()):
            return _State(room, games, spare - len(passed), held, picks)
        room = {player: left for player, left in room.items() if reach[player] > left}


def _branches(state: _State) -> Iterator[_State]:
    """The most promising first, and none if the games hold more points than there is room for."""
    room, games, spare, held, picks = state
    load = dict.fromkeys(room, 0)
    for game in games:
        for player in game.players:
            load[player] += game.load
    free = [player for player in room if player not in held] if spare else []
    reliefs = sorted((max(load[player] - room[player], 0) for player in free), reverse=True)
    if sum(load.values()) // 2 - sum(room.values()) > sum(reliefs[:spare]):
        return
    if held and sum(g.load for g in games if held.issuperset(g.players)) > sum(room.get(p, 0) for p in held):
        return

    def excess(player: PlayerId) -> int:
        return load[player] - 2 * room[player]

    if free:
        tightest = max(free, key=excess)
        yield state._replace(room=room | {tightest: -1})
        if len(free) > spare:
            yield state._replace(held=held | {tightest})
        return
    tightest = min(room, key=lambda player: (room[player], -load[player]))
    game = max((g for g in games if tightest in g.players), key=lambda g: sum(map(excess, g.players)))
    sides = list(zip(game.players, game.steps, strict=True))
    rest = [other for other in games if other is not game]
    for pick in sorted(
        PICKS, key=lambda pick: sum((excess(p) + steps[pick]) * steps[pick] for p, steps in sides)
    ):
        after = room | {player: room[player] - steps[pick] for player, steps in sides}
        yield _State(after, rest, spare, held, picks | {game.number: pick})
