"""Rounds and colours for an event's games. No result changes, and no game that was played moves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from berger.model.event import Event, Player
from berger.model.games import Game, PlayerId, Result, turned
from berger.model.problems import InputError, Problem
from berger.model.regulations import Draw, System
from berger.pairing.berger_tables import berger_table
from berger.pairing.colours import evened, has_long_run, longest_run
from berger.pairing.draw import numbered
from berger.pairing.runs import with_runs_broken
from berger.rules.progress import round_reached
from berger.rules.system import choose_system

Meeting = tuple[PlayerId, PlayerId, int]  # the lower id, the higher id, the cycle
Rounds = dict[Meeting, int]


class Layout(Enum):
    BERGER = auto()  # every game is in its round of the Berger table
    KEPT = auto()  # the rounds stay as they were, and new games fill the gaps
    REDONE = auto()  # the rounds played stay, and the other games are paired anew after them


class Schedule(NamedTuple):
    event: Event
    layout: Layout
    rounds_played: int  # before the change
    moved: int  # open games that had another round
    to_catch_up: int  # new games that fell into rounds already played


def scheduled(event: Event) -> Schedule:
    """List every game, open ones too, with its round and colours, in board order."""
    if choose_system(event).system is System.SWISS:
        raise InputError(Problem("schedule-swiss"))
    if event.totals:
        raise InputError(Problem("schedule-totals"))
    players = numbered(event.players)
    known = {_meeting(game): game for game in event.games}
    draw, table = _fitting_table(players, event)
    played = _rounds_played(event.games)
    layout, rounds = _lay_out(table, known, played)
    games = _coloured(layout, rounds, table, known, played)
    if layout is Layout.KEPT and len(games) > len(known) and has_long_run(games):
        redone = _coloured(Layout.REDONE, rounds, table, known, played)
        if longest_run(redone) < longest_run(games):
            layout, games = Layout.REDONE, redone
    had = {meeting: game.round for meeting, game in known.items() if game.round}
    moved = sum(had.get(_meeting(game), game.round) != game.round for game in games)
    late = {_meeting(g) for g in games if g.result is Result.OPEN and (g.round or 0) <= played} - had.keys()
    for index, game in enumerate(games):
        has_stayed = had.get(_meeting(game)) == game.round
        games[index] = game._replace(postponed=_meeting(game) in late or (game.postponed and has_stayed))
    if event.draw:
        games = _on_their_boards(games, event.games)
    regulations = event.regulations._replace(system=System.ROUND_ROBIN, system_inferred=False, rounds=None)
    event = event._replace(players=players, games=tuple(games), regulations=regulations, draw=draw, byes=())
    return Schedule(event, layout, played, moved, len(late))


def _meeting(game: Game) -> Meeting:
    return min(game.first, game.second), max(game.first, game.second), game.cycle


def _coloured(
    layout: Layout, rounds: Rounds, table: dict[Meeting, Game], known: dict[Meeting, Game], played: int
) -> list[Game]:
    """In order of rounds, and where possible with no colour four times running."""
    settled = {m: game for m, game in known.items() if _keeps_colours(game, rounds[m], layout, played)}
    games = []
    for meeting, round_ in sorted(rounds.items(), key=lambda item: item[1]):
        game = known.get(meeting, table[meeting])._replace(round=round_)
        games.append(game if meeting in settled else _with_white(game, _white(table[meeting], settled)))
    if layout is not Layout.BERGER or has_long_run(games):
        fixed = [*settled.values(), *(game for game in games if game.result is not Result.OPEN)]
        taken = {frozenset(game.pair) for game in fixed}
        games = evened(games, (pair for game in games if (pair := frozenset(game.pair)) not in taken))
    return with_runs_broken(games, played) if layout is Layout.REDONE else games


def _keeps_colours(game: Game, round_: int, layout: Layout, played: int) -> bool:
    is_settled = game.result is not Result.OPEN or layout is Layout.KEPT or game.round == round_ <= played
    return game.first_is_white and is_settled


def _by_round(games: Iterable[Game]) -> dict[int | None, list[Game]]:
    rounds: dict[int | None, list[Game]] = defaultdict(list)
    for game in games:
        rounds[game.round].append(game)
    return rounds


def _on_their_boards(games: Sequence[Game], before: Sequence[Game]) -> list[Game]:
    """In a round that has begun, a game stays on its board, and new games take the boards that are left."""
    earlier, placed = _by_round(before), []
    for round_, listed in _by_round(games).items():
        has_begun = any(game.result is not Result.OPEN for game in earlier[round_])
        boards = {_meeting(game): board for board, game in enumerate(earlier[round_]) if has_begun}
        in_order = [game for game in listed if _meeting(game) not in boards]
        for game in sorted((g for g in listed if _meeting(g) in boards), key=lambda g: boards[_meeting(g)]):
            in_order.insert(boards[_meeting(game)], game)
        placed += in_order
    return placed


def _is_fixed(game: Game) -> bool:
    return game.round is not None and game.result is not Result.OPEN


def _agrees(table: dict[Meeting, Game], games: Iterable[Game]) -> bool:
    return all(table[_meeting(game)].round == game.round for game in games if _is_fixed(game))


def _table_games(players: Sequence[Player], cycles: int, swapped: bool) -> dict[Meeting, Game]:
    games = (
        Game(players[white - 1].id, players[black - 1].id, Result.OPEN, round_.cycle, round_.number, True)
        for round_ in berger_table(len(players), cycles, swapped)
        for white, black in round_.boards
    )
    return {_meeting(game): game for game in games}


def _fitting_table(players: Sequence[Player], event: Event) -> tuple[Draw, dict[Meeting, Game]]:
    """The table as asked for, unless the rounds to swap were already played the other way."""
    draw, cycles = event.draw or Draw(), event.regulations.cycles
    table = _table_games(players, cycles, draw.swapped)
    if not _agrees(table, event.games):
        other = _table_games(players, cycles, not draw.swapped)
        if _agrees(other, event.games):
            return draw._replace(swapped=not draw.swapped), other
    return draw, table


def _rounds_played(games: Sequence[Game]) -> int:
    """The round reached, or the next if it has begun. A later game was played early."""
    last = round_reached(games)
    return last + any(game.round == last + 1 and game.result is not Result.OPEN for game in games)


def _lay_out(table: dict[Meeting, Game], known: dict[Meeting, Game], played: int) -> tuple[Layout, Rounds]:
    by_table = {meeting: game.round for meeting, game in table.items() if game.round}
    if _agrees(table, known.values()):
        return Layout.BERGER, by_table
    present = {meeting: game.round for meeting, game in known.items() if game.round}
    missing = [meeting for meeting in table if meeting not in present]
    for rounds in (present | {m: by_table[m] for m in missing}, _with_newcomer(present, missing)):
        if rounds and len(_seats(rounds)) == 2 * len(rounds):
            return Layout.KEPT, rounds
    staying = {m: round_ for m, round_ in present.items() if round_ <= played or _is_fixed(known[m])}
    return Layout.REDONE, _with_rest_after(played, staying, table)


def _seats(rounds: Rounds) -> set[tuple[PlayerId, int]]:
    return {(player, round_) for meeting, round_ in rounds.items() for player in meeting[:2]}


def _with_newcomer(present: Rounds, missing: Sequence[Meeting]) -> Rounds | None:
    """Fit one player's games into the free rounds of the opponents, if they all go in."""
    if len(missing) not in Counter(player for meeting in missing for player in meeting[:2]).values():
        return None
    seats, numbers = _seats(present), set(present.values())
    options = {m: {r for r in numbers if (m[0], r) not in seats and (m[1], r) not in seats} for m in missing}
    rounds = dict(present)
    while options:
        meeting = min(options, key=lambda meeting: (meeting[2], len(options[meeting])))
        if not options[meeting]:
            return None
        rounds[meeting] = min(options.pop(meeting))
        for free in options.values():
            free.discard(rounds[meeting])
    return rounds


def _with_rest_after(played: int, staying: Rounds, table: Iterable[Meeting]) -> Rounds:
    """Everybody meets the remaining opponents in the table's order, each as early as both are free."""
    rounds, seats = dict(staying), _seats(staying)
    last: dict[PlayerId, int] = defaultdict(lambda: played)
    for meeting in table:
        if meeting not in rounds:
            one, other, _ = meeting
            round_ = max(last[one], last[other]) + 1
            while (one, round_) in seats or (other, round_) in seats:
                round_ += 1
            rounds[meeting] = last[one] = last[other] = round_
    return rounds


def _white(by_table: Game, settled: dict[Meeting, Game]) -> PlayerId:
    """As the table has it, unless the pair's colours in an earlier cycle are settled: those alternate."""
    low, high, cycle = _meeting(by_table)
    for earlier in range(cycle - 1, 0, -1):
        if game := settled.get((low, high, earlier)):
            return game.second if (cycle - earlier) % 2 else game.first
    return by_table.first


def _with_white(game: Game, white: PlayerId) -> Game:
    if game.first == white:
        return game._replace(first_is_white=True)
    return game._replace(first=white, second=game.first, result=turned(game.result), first_is_white=True)
