"""An event as it stood after an earlier round."""

from berger.model.event import Event
from berger.model.games import OUTCOMES, Game, Result, highest_round, rounds_per_cycle
from berger.model.problems import InputError, Problem
from berger.model.regulations import System
from berger.model.team_view import OF_TEAMS, team_view, whole_event
from berger.rules.kinds import table_of
from berger.rules.missed_rounds import possible_rounds
from berger.rules.system import choose_system
from berger.rules.withdrawal import departure, forfeits, with_forfeits


def after_round(event: Event, last: int) -> Event:
    """Later games count as not played yet. What was stated or decided at the end is dropped."""
    if event.regulations.teams and not event.source:
        teams = whole_event(_after_round(team_view(event), last))
        event = event._replace(**{field: getattr(teams, field) for field in OF_TEAMS})
    return _after_round(event, last)


def _after_round(event: Event, last: int) -> Event:
    if event.totals or any(game.round is None and game.result in OUTCOMES for game in event.games):
        raise InputError(Problem("after-round-needs-rounds", round=last))
    if all((game.round or 0) <= last for game in event.games) and not _has_later_forfeits(event, last):
        return event
    system = choose_system(event).system
    cut = _round_robin_after(event, last) if system is System.ROUND_ROBIN else _swiss_after(event, last)
    if choose_system(cut).system is not system:
        cut = cut._replace(regulations=cut.regulations._replace(system=system, system_inferred=True))
    return cut._replace(stated=None, decisions=())


def _has_later_forfeits(event: Event, last: int) -> bool:
    """A round robin need not list the games that a withdrawal has decided, even a whole round of them."""
    if not any(player.withdrawn for player in event.players):
        return False
    table = table_of(event)
    rounds = event.regulations.cycles * rounds_per_cycle(len(event.players))
    counted = any(table.players.keys() >= set(game.pair) for game in table.forfeited)
    return bool(table.forfeited) and (table.open_games > 0 or (counted and last < rounds))


def _round_robin_after(event: Event, last: int) -> Event:
    left = {player.id: departure(event, player.id) for player in event.players if player.withdrawn}
    struck = {player for player, gone in left.items() if gone.is_struck_out and gone.last_round < last}
    due = [game for game in _forfeits_due(event, last) if game.round or struck.isdisjoint(game.pair)]
    games = with_forfeits(event.games, due)
    return event._replace(
        players=tuple(player._replace(withdrawn=player.id in struck) for player in event.players),
        games=tuple(g._replace(result=Result.OPEN) if (g.round or 0) > last else g for g in games),
    )


def _forfeits_due(event: Event, last: int) -> list[Game]:
    """All that have a round. One that has none counts from the last round that it can belong to."""
    forfeited = forfeits(event)
    placed = [game for game in forfeited if game.round]
    unplaced = [game for game in forfeited if not game.round]
    possible = possible_rounds(event._replace(games=tuple(with_forfeits(event.games, placed))), unplaced)
    latest = (max(rounds, default=last + 1) for rounds in possible)
    return placed + [game for game, round_ in zip(unplaced, latest, strict=True) if round_ <= last]


def _swiss_after(event: Event, last: int) -> Event:
    """Later pairings go too: they were not known yet."""
    scheduled = max(event.regulations.rounds or 0, highest_round(event.games))
    return event._replace(
        regulations=event.regulations._replace(rounds=scheduled),
        games=tuple(game for game in event.games if (game.round or 0) <= last),
        byes=tuple(bye for bye in event.byes if (bye.round or 0) <= last),
    )
