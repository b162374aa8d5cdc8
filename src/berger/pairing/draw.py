"""Giving out the start numbers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from berger.model.event import Event, Player
from berger.model.games import PlayerId
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.regulations import Draw
from berger.pairing import varma
from berger.pairing.berger_tables import berger_table

SEEDED_METHODS = ("lots", "varma")
_NEW_SEEDS = range(100_000, 1_000_000)  # short enough to read out


def numbered(players: Iterable[Player]) -> tuple[Player, ...]:
    """Numbers from 1 in the present order of numbers. Whoever has none comes last."""
    return from_one(sorted(players, key=lambda player: (player.number is None, player.number)))


def drawn(event: Event, draw: Draw) -> tuple[Event, list[Problem]]:
    """The event with its players numbered and in that order, and warnings about the draw.

    The same names and seed give the same numbers, in whatever order the names are listed.
    """
    if draw.method not in SEEDED_METHODS:
        draw = draw._replace(seed=None)
    elif draw.seed is None:
        draw = draw._replace(seed=Random().choice(_NEW_SEEDS))
    players = from_one(_order(event.players, draw))
    warnings = _varma_warnings(players, draw) if draw.method == "varma" else []
    return event._replace(players=players, draw=draw), warnings


def follows_draw(event: Event, draw: Draw) -> bool:
    """False once a change of the list means that repeating the draw would give other numbers."""
    try:
        repeated = _order(event.players, draw)
    except InputError:
        return False
    return [player.id for player in repeated] == [player.id for player in numbered(event.players)]


def from_one(players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(player._replace(number=number) for number, player in enumerate(players, start=1))


def _order(players: Sequence[Player], draw: Draw) -> Sequence[Player]:
    if draw.method == "hand":
        return numbered(players)
    by_name = sorted(players, key=lambda player: (name_key(player.name), player.id))
    if draw.method == "rating":
        if not any(player.rating for player in players):
            raise InputError(Problem("draw-no-ratings"))
        return sorted(by_name, key=lambda player: -(player.rating or 0))
    generator = Random(draw.seed)

    def shuffled(items: Iterable[int]) -> list[int]:
        # Of all its methods, Python promises only that random() repeats in every version.
        return sorted(items, key=lambda _: generator.random())

    if draw.method == "lots":
        return [by_name[index] for index in shuffled(range(len(by_name)))]
    numbers = varma.varma_numbers(_varma_groups(by_name, draw), shuffled)
    return sorted(players, key=lambda player: numbers[player.id])


def _affiliation(player: Player, draw: Draw) -> str:
    return name_key(player.federation if draw.apart == "federation" else player.club)


def _varma_groups(players: Sequence[Player], draw: Draw) -> list[list[PlayerId]]:
    if len(players) not in varma.FIELDS:
        facts = {"count": len(players), "least": varma.FIELDS[0], "most": varma.FIELDS[-1]}
        raise InputError(Problem("draw-varma-field", facts=facts))
    groups: dict[str, list[PlayerId]] = defaultdict(list)
    for player in players:
        groups[_affiliation(player, draw)].append(player.id)
    unattached = groups.pop("", [])
    if not groups:
        raise InputError(Problem(f"draw-no-{draw.apart}"))
    largest_first = sorted(groups, key=lambda name: (-len(groups[name]), name))
    return [groups[name] for name in largest_first] + [[player] for player in unattached]


def _varma_warnings(players: Sequence[Player], draw: Draw) -> list[Problem]:
    warnings = [Problem("draw-varma-corrected")] if len(players) == varma.CORRECTED_FIELD else []
    late_meetings = []
    # The last cycle is never swapped, so it ends as a single cycle does.
    for round_ in berger_table(len(players))[-varma.LAST_ROUNDS :]:
        for board in round_.boards:
            white, black = (players[number - 1] for number in board)
            if _affiliation(white, draw) and _affiliation(white, draw) == _affiliation(black, draw):
                late_meetings.append(f"{white.name} – {black.name}")
    if late_meetings:
        warnings.append(Problem("draw-late-meetings", facts={"games": tuple(late_meetings)}))
    return warnings
