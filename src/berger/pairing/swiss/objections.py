"""What keeps a round from being paired, and what the organiser should know of it."""

from collections.abc import Iterator

from berger.model.event import Event
from berger.model.games import Game, PlayerId, Result, rounds_per_cycle
from berger.model.problems import Problem
from berger.model.regulations import System
from berger.pairing.swiss.faults import faults
from berger.pairing.swiss.history import WITH_COLOURS
from berger.pairing.swiss.position import Pairing, Position


def gaps(event: Event) -> Iterator[Problem]:
    """What the event lacks for any of its rounds to be paired."""
    regulations = event.regulations
    if regulations.teams and not event.source:
        yield Problem("pair-needs-teams")
    elif regulations.system is System.ROUND_ROBIN and (
        event.games or event.totals or not regulations.system_inferred
    ):
        yield Problem("pair-round-robin")
    elif event.totals or not all(g.round for g in event.games) or not all(bye.round for bye in event.byes):
        yield Problem("pair-needs-rounds")
    elif game := next((g for g in event.games if g.result in WITH_COLOURS and not g.first_is_white), None):
        yield Problem("pair-needs-colours", round=game.round, players=_names(event, *game.pair))
    if not regulations.scoring.is_sound():
        yield Problem("unsound-scoring")
    if event.swiss and event.swiss.baku and not (event.swiss.virtual_points or regulations.rounds):
        yield Problem("pair-baku-needs-rounds")


def obstacles(event: Event, round_: int) -> Iterator[Problem]:
    if (rounds := event.regulations.rounds) and round_ > rounds:
        yield Problem("pair-finished", facts={"rounds": rounds})
    elif waiting := _listed(event, [g for g in event.games if g.result is Result.OPEN and not g.postponed]):
        yield Problem("pair-open-games", round=round_, facts={"games": waiting})


def _names(event: Event, *players: PlayerId) -> tuple[str, ...]:
    names = {player.id: player.name or f"#{player.number or player.id}" for player in event.players}
    return tuple(names[player] for player in players)


def _listed(event: Event, games: list[Game]) -> tuple[str, ...]:
    names = _names(event, *(player for game in games for player in game.pair))
    return tuple(f"{white} – {black}" for white, black in zip(names[::2], names[1::2], strict=True))


def cautions(event: Event, round_: int) -> Iterator[Problem]:
    """What the organiser should know before this round is paired."""
    rounds = event.regulations.rounds
    field = sum(not player.withdrawn for player in event.players)
    if not rounds:
        yield Problem("pair-rounds-unknown")
    elif round_ == 1 and field > 1 and rounds > _safe_rounds(field):
        code = "pair-rounds-too-many" if rounds > rounds_per_cycle(field) else "pair-rounds-many"
        yield Problem(code, facts={"rounds": rounds, "count": field})
    if any(system in event.info.type_code.upper() for system in ("DUBOV", "BURSTEIN", "LIM")):
        yield Problem("pair-other-system", facts={"code": event.info.type_code})
    earlier = [g for g in event.games if g.result is Result.OPEN and g.postponed and (g.round or 0) < round_]
    if earlier:
        yield Problem("pair-postponed", round=round_, facts={"games": _listed(event, earlier)})


def _safe_rounds(field: int) -> int:
    """For so many rounds everybody can always be given a new opponent, whatever came before."""
    boards = (field + 1) // 2
    return boards + (boards % 2 == 0)


def broken_rules(event: Event, position: Position, pairing: Pairing) -> Iterator[Problem]:
    for fault in faults(position, pairing):
        players = _names(event, *fault.competitors)
        yield Problem(f"pair-{fault.kind}", round=fault.round or position.round, players=players)
