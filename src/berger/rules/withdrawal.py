"""Leaving a round robin: the 50% rule of FIDE C.05, article 6.6."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from berger.model.event import Event
from berger.model.games import OUTCOMES, RESULTS, Game, Outcome, PlayerId, Result
from berger.rules.missed_rounds import with_evident_rounds


class Departure(NamedTuple):
    completed: int
    scheduled: int
    last_round: int  # of a completed game; 0 if there is none or its round is unknown

    @property
    def is_struck_out(self) -> bool:
        return 2 * self.completed < self.scheduled


def departure(event: Event, player: PlayerId) -> Departure:
    """Where the player would stand on leaving now."""
    absent = {player, *_withdrawn(event)}
    return _departure(event, player, _forfeits(event, absent) if len(absent) > 1 else ())


def _departure(event: Event, player: PlayerId, forfeited: Iterable[Game] = ()) -> Departure:
    """A forfeit win is a completed game."""
    rounds = [
        game.round or 0
        for game in (*event.games, *forfeited)
        if player in game.pair
        and game.result in OUTCOMES
        and OUTCOMES[game.result][game.second == player] is not Outcome.FORFEIT_LOSS
    ]
    summed = sum(total.games for total in event.totals if player in total.pair)
    scheduled = event.regulations.cycles * (len(event.players) - 1)
    return Departure(len(rounds) + summed, scheduled, max(rounds, default=0))


def _withdrawn(event: Event) -> list[PlayerId]:
    return [player.id for player in event.players if player.withdrawn]


def struck_out(event: Event, forfeited: Collection[Game] | None = None) -> tuple[PlayerId, ...]:
    """A caller that has the event's forfeits passes them, to save working them out again."""
    forfeited = forfeits(event) if forfeited is None else forfeited
    return tuple(p for p in _withdrawn(event) if _departure(event, p, forfeited).is_struck_out)


def forfeits(event: Event) -> list[Game]:
    """The open games of the players who left, listed or not, each with its forfeit written in."""
    absent = set(_withdrawn(event))
    return _forfeits(event, absent) if absent else []


def _forfeits(event: Event, absent: set[PlayerId]) -> list[Game]:
    last_rounds = {player: _departure(event, player).last_round for player in absent}

    def outcome(player: PlayerId, opponent: PlayerId, round_: int | None) -> Outcome:
        """Of two who left, one wins by having played on after a round that the other had left before."""
        stayed_longer = (
            player in absent
            and opponent in absent
            and last_rounds[opponent] < (round_ or 0) < last_rounds[player]
        )
        return Outcome.FORFEIT_WIN if player not in absent or stayed_longer else Outcome.FORFEIT_LOSS

    listed = [game for game in event.games if game.result is Result.OPEN and not absent.isdisjoint(game.pair)]
    games = listed + with_evident_rounds(event, list(unlisted_games(event, absent)))
    return [
        g._replace(result=RESULTS[outcome(g.first, g.second, g.round), outcome(g.second, g.first, g.round)])
        for g in games
    ]


def unlisted_games(event: Event, of: Collection[PlayerId]) -> Iterator[Game]:
    """The open games of these players that a round robin implies and the event does not list."""
    known = {(frozenset(game.pair), game.cycle) for game in event.games}
    known.update((frozenset(total.pair), cycle + 1) for total in event.totals for cycle in range(total.games))
    ids = [player.id for player in event.players]
    for seat, first in enumerate(ids):
        for second in ids[seat + 1 :]:
            if first in of or second in of:
                for cycle in range(1, event.regulations.cycles + 1):
                    if (frozenset((first, second)), cycle) not in known:
                        yield Game(first, second, Result.OPEN, cycle)


def with_forfeits(games: Collection[Game], forfeited: list[Game]) -> list[Game]:
    replaced = {(game.first, game.second, game.cycle) for game in forfeited}
    return [game for game in games if (game.first, game.second, game.cycle) not in replaced] + forfeited
