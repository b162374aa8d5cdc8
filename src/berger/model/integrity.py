"""What must hold between the parts of an event before the rules can trust it."""

from collections import Counter
from collections.abc import Iterator

from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.limits import MAX_PLAYERS
from berger.model.problems import InputError, Problem
from berger.model.team_integrity import team_problems


def check_integrity(event: Event) -> None:
    problems = list(_player_problems(event)) or [*_pair_problems(event), *_round_problems(event)]
    problems = problems or team_problems(event)
    if problems:
        raise InputError(*problems)


def _player_problems(event: Event) -> Iterator[Problem]:
    if len(event.players) > MAX_PLAYERS:
        yield Problem("too-many-players", facts={"count": len(event.players), "limit": MAX_PLAYERS})
    ids = Counter(player.id for player in event.players)
    yield from (Problem("event-repeated-id", facts={"id": id_}) for id_, count in ids.items() if count > 1)
    named = {game.first for game in event.games} | {game.second for game in event.games}
    named.update(player for total in event.totals for player in total.pair)
    named.update(record.player for record in event.byes)
    named.update(record.player for record in event.awards)
    named.update(player for decision in event.decisions for part in decision.order for player in part)
    named.update(row.player for row in (event.stated.rows if event.stated else ()))
    yield from (Problem("event-unknown-id", facts={"id": id_}) for id_ in sorted(named - ids.keys()))


def _names(event: Event, *ids: PlayerId) -> tuple[str, ...]:
    return tuple(player.name or f"#{player.id}" for player in event.players if player.id in ids)


def _pair_problems(event: Event) -> Iterator[Problem]:
    cycles = event.regulations.cycles
    summed: set[tuple[PlayerId, PlayerId]] = set()
    for total in event.totals:
        (first, second), games, points = total.pair, total.games, total.points
        is_possible = min(points) >= 0 and sum(points) <= games and all(p.denominator <= 2 for p in points)
        if first == second or (first, second) in summed or games > cycles or not is_possible:
            yield Problem("event-bad-total", players=_names(event, first, second))
        summed.update([(first, second), (second, first)])
    met = set()
    for game in event.games:
        first, second, cycle = game.first, game.second, game.cycle
        meeting = (first, second, cycle) if first < second else (second, first, cycle)
        if first == second:
            yield Problem("event-self-pairing", round=game.round, players=_names(event, first))
        elif meeting in met or (first, second) in summed:
            yield Problem("event-repeated-game", players=_names(event, first, second), facts={"cycle": cycle})
        elif cycle > cycles:
            yield Problem("event-extra-cycle", players=_names(event, first, second), facts={"cycle": cycle})
        met.add(meeting)
    if any(game.id for game in event.games) and len(met) == len(event.games):
        keys = Counter(game.key for game in event.games)
        yield from (Problem("event-repeated-game-id", facts={"id": key}) for key in keys if keys[key] > 1)


def _round_problems(event: Event) -> Iterator[Problem]:
    seats = [(player, game.round) for game in event.games if game.round for player in game.pair]
    # In a team event the line-ups say who played, and a player's bye gives way to them.
    seated = set(seats if event.regulations.teams else ())
    seats += [seat for bye in event.byes if bye.round and (seat := (bye.player, bye.round)) not in seated]
    if len(set(seats)) < len(seats):
        for (player, round_), count in Counter(seats).items():
            if count > 1:
                yield Problem("event-twice-in-round", round=round_, players=_names(event, player))
