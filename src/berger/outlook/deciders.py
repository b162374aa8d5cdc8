"""The one or two games that tell most about who wins the event."""

from collections.abc import Generator, Sequence
from itertools import product
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import PICKS, Position
from berger.outlook.endings import Endings
from berger.outlook.points import DOWN, UP
from berger.outlook.search import reaches

_MOST_GAMES_TRIED = 8
_MOST_CONTENDERS = 6  # before the last round; more do not fit in a cell
_MOST_OWN_GAMES = 3  # earlier than this, no two games decide an event

_Winners = dict[tuple[int, ...], tuple[PlayerId, ...]]  # who can be first, by the picks in some games


class Cell(NamedTuple):
    winners: tuple[PlayerId, ...]  # who can be first, alone or not
    is_certain: bool  # all of them are, however the other games end


class Deciders(NamedTuple):
    games: tuple[int, ...]
    cells: dict[tuple[int, ...], Cell]  # by the pick in each game


def find_deciders(
    endings: Endings, contenders: Sequence[PlayerId], named: Sequence[int]
) -> Generator[None, None, Deciders | None]:
    """The games whose results leave the fewest possible winners, sought first among the contenders' own
    and the named ones. None if no such game changes anything."""
    seats = [endings.start.seats[player] for player in contenders]
    left = max(map(len, seats))
    if len(contenders) < 2 or left > _MOST_OWN_GAMES or (left > 1 and len(contenders) > _MOST_CONTENDERS):
        return None
    own = [seat.game for each in seats for seat in each]
    candidates = list(dict.fromkeys([*own, *named, *range(len(endings.games))]))[:_MOST_GAMES_TRIED]
    games: tuple[int, ...] = ()
    winners: _Winners = {(): tuple(contenders)}
    for _ in range(min(2, len(candidates))):
        tried = {}
        for game in candidates:
            if game not in games:
                tried[*games, game] = yield from _split(endings, (*games, game), winners)
        games, winners = min(tried.items(), key=lambda item: sum(map(len, item[1].values())))
    cells = {}
    for picks, players in winners.items():
        position = endings.start.after(zip(games, picks, strict=True))
        cells[picks] = Cell(players, (yield from _all_win(endings, position, players)))
    return _without_idle_games(Deciders(games, cells))


def _split(endings: Endings, games: tuple[int, ...], winners: _Winners) -> Generator[None, None, _Winners]:
    """The winners by one more game, the last of these."""
    found = {}
    for (earlier, players), pick in product(winners.items(), PICKS):
        position = endings.start.after(zip(games, (*earlier, pick), strict=True))
        left = []
        for player in players:
            if len(players) == 1 or (yield from reaches(endings, position, player, UP, 1)):
                left.append(player)
        found[*earlier, pick] = tuple(left)
    return found


def _all_win(
    endings: Endings, position: Position, players: Sequence[PlayerId]
) -> Generator[None, None, bool]:
    for player in players if len(players) > 1 else ():
        if (yield from reaches(endings, position, player, DOWN, 2)):
            return False
    return True


def _without_idle_games(deciders: Deciders) -> Deciders | None:
    games, cells = deciders
    for axis in reversed(range(len(games))):
        rest = {picks[:axis] + picks[axis + 1 :]: cell for picks, cell in cells.items()}
        if all(rest[picks[:axis] + picks[axis + 1 :]] == cell for picks, cell in cells.items()):
            games, cells = games[:axis] + games[axis + 1 :], rest
    return Deciders(games, cells) if games else None
