"""An event, or its team view, as the position before one of its rounds."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from random import Random

from berger.model.event import Event
from berger.model.games import OUTCOMES, PLAYED, Game, Outcome, PlayerId, Result
from berger.model.names import name_key
from berger.model.swiss import Swiss
from berger.pairing.swiss.position import Acceleration, Meeting, Position, Side, baku, baku_group
from berger.pairing.swiss.teams import of_teams, primary_win

# A game that is still open counts as a draw (C.04.2), and an annulled one as never played.
_OUTCOMES = {
    **OUTCOMES,
    Result.OPEN: OUTCOMES[Result.DRAW],
    Result.ANNULLED: OUTCOMES[Result.DOUBLE_FORFEIT],
}
WITH_COLOURS = PLAYED | {Result.OPEN}


def start_order(event: Event) -> tuple[PlayerId, ...]:
    ordered = sorted(event.players, key=lambda player: (player.number is None, player.number))
    return tuple(player.id for player in ordered)


def position_before(event: Event, round_: int) -> Position:
    """If that round is paired already, its field is whoever was paired in it."""
    order = start_order(event)
    position = Position(
        round_,
        event.regulations.rounds,
        order,
        tuple(_meetings(event, round_)),
        frozenset(order) - field_of(event, round_),
        event.regulations.scoring,
        white_first(event),
        tuple(groups_kept_apart(event, round_)),
        accelerations(event),
        {player.id: player.bonus for player in event.players if player.bonus},
    )
    return of_teams(position, event) if event.source else position


def field_of(event: Event, round_: int) -> set[PlayerId]:
    byes = [bye for bye in event.byes if bye.round == round_]
    if seated := {player for game in event.games if game.round == round_ for player in game.pair}:
        return seated | {bye.player for bye in byes if bye.outcome is Outcome.PAIRING_BYE}
    excused = {bye.player for bye in byes if bye.outcome is not Outcome.PAIRING_BYE}
    return {player.id for player in event.players if not player.withdrawn} - excused


def _meetings(event: Event, before: int) -> Iterator[Meeting]:
    worth = event.regulations.scoring.points()
    awards = {(award.player, award.round): award.points for award in event.awards}

    def side(player: PlayerId, outcome: Outcome, round_: int) -> Side:
        return Side(player, outcome, awards.pop((player, round_), worth[outcome]))

    for game in event.games:
        if game.round and game.round < before:
            outcomes = zip(game.pair, _OUTCOMES[game.result], strict=True)
            sides = [side(player, outcome, game.round) for player, outcome in outcomes]
            if game.result is Result.ANNULLED:
                sides = [each._replace(points=Fraction(0)) for each in sides]
            yield Meeting(game.round, *sides)
    for bye in event.byes:
        if bye.round and bye.round < before:
            yield Meeting(bye.round, side(bye.player, bye.outcome, bye.round))
    for (player, round_), points in awards.items():  # for an absence that is not listed as a bye
        if round_ < before:
            yield Meeting(round_, Side(player, Outcome.ZERO_BYE, points))


def white_first(event: Event) -> bool:
    """As chosen; else as the first round shows; else by a lot that the same entry list repeats."""
    if event.swiss and event.swiss.first_colour:
        return event.swiss.first_colour == "white"
    coloured = [game for game in event.games if game.first_is_white and game.round]
    if not coloured:
        return Random(" ".join(sorted(name_key(player.name) for player in event.players))).random() < 0.5
    return _first_colour_shown(event, coloured)


def _first_colour_shown(event: Event, games: list[Game]) -> bool:
    round_ = min(game.round or 0 for game in games)
    has_white = {p: p == game.first for game in games if game.round == round_ for p in game.pair}
    field = field_of(event, round_)
    seats = enumerate(player for player in start_order(event) if player in field)
    return next(has_white[player] == (seat % 2 == 0) for seat, player in seats if player in has_white)


def groups_kept_apart(event: Event, round_: int) -> Iterator[tuple[PlayerId, ...]]:
    known = {player.id for player in event.players}
    for rule in (event.swiss or Swiss()).apart:
        if rule.first_round <= round_ <= (rule.last_round or round_):
            groups = _clubs(event) if rule.clubs else [[p for p in dict.fromkeys(rule.players) if p in known]]
            yield from (tuple(group) for group in groups if len(group) > 1)


def _clubs(event: Event) -> list[list[PlayerId]]:
    clubs = defaultdict(list)
    for player in event.players:
        clubs[name_key(player.club)].append(player.id)
    return [players for club, players in clubs.items() if club]


def accelerations(event: Event) -> tuple[Acceleration, ...]:
    """Virtual points that are spelt out beat those of the Baku method."""
    swiss, order, rounds = event.swiss or Swiss(), start_order(event), event.regulations.rounds
    if swiss.virtual_points:
        known = set(order)
        return tuple(
            Acceleration(
                given.points,
                range(given.first_round, given.last_round + 1),
                tuple(player for player in given.players if player in known),
            )
            for given in swiss.virtual_points
        )
    if not (swiss.baku and rounds):
        return ()
    last = swiss.last_accelerated
    group = order[: order.index(last) + 1] if last is not None and last in order else baku_group(order)
    return baku(group, rounds, primary_win(event) if event.source else event.regulations.scoring.win)
