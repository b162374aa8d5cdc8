"""How far one player's figure can end above another's, once the games of both are decided."""

from collections import defaultdict
from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

from berger.model.games import PlayerId
from berger.outlook.bounds.position import Position
from berger.tiebreaks import own_record, rating
from berger.tiebreaks.criterion import Criterion
from berger.tiebreaks.opposition import Buchholz, Koya, SonnebornBerger

# These read nothing that another player's game can change, so their own definition is their bound.
OWN_RECORD: frozenset[type[Criterion]] = frozenset(
    {
        own_record.Wins,
        own_record.GamesWon,
        own_record.GamesWithBlack,
        own_record.WinsWithBlack,
        own_record.ProgressiveScore,
        own_record.RoundsElectedToPlay,
        own_record.StandardPoints,
        own_record.PairingNumber,
        rating.Rating,
        rating.AverageRating,
        rating.Performance,
        rating.PerfectPerformance,
    }
)


class Gap(NamedTuple):
    """The rival's figure less the player's."""

    low: int
    high: int
    game: int | None  # an undecided game that narrows it


def _weights(measure: Buchholz, player: PlayerId) -> list[tuple[PlayerId, int]]:
    """Each opponent, and what their score is multiplied by."""
    opponents = measure.table.records[player].opponents
    return list(zip(opponents, measure.terms(player, [1] * len(opponents)), strict=True))


def _net(added: list[tuple[PlayerId, int]], taken: list[tuple[PlayerId, int]]) -> dict[PlayerId, int]:
    net: defaultdict[PlayerId, int] = defaultdict(int)
    for opponent, amount in added:
        net[opponent] += amount
    for opponent, amount in taken:
        net[opponent] -= amount
    return {opponent: amount for opponent, amount in net.items() if amount}


def _weighted_sum(position: Position, weights: dict[PlayerId, int]) -> Gap:
    """Of final scores. Each game adds its own part, so both ends are reached."""
    low = high = sum(weight * position.scores(player)[0] for player, weight in weights.items())
    widest, game = 0, None
    for index in {seat.game for player in weights for seat in position.undecided(player)}:
        first, second = position.games[index]
        first_weight, second_weight = weights.get(first.player, 0), weights.get(second.player, 0)
        counted = first_weight * min(first.units) + second_weight * min(second.units)
        parts = [first_weight * a + second_weight * b for a, b in zip(first.units, second.units, strict=True)]
        low += min(parts) - counted
        high += max(parts) - counted
        if max(parts) - min(parts) > widest:
            widest, game = max(parts) - min(parts), index
    return Gap(low, high, game)


def _cut_terms(measure: Buchholz, position: Position, player: PlayerId) -> Gap:
    """What the cuts can take out. They order the opponents by score, and then by term."""
    spans = []
    for opponent, weight in _weights(measure, player):
        least, most = position.scores(opponent)
        spans.append(((least, least * weight), (most, most * weight), opponent))
    low_cuts = min(measure.tiebreak.low_cuts, len(spans))
    high_cuts = min(measure.tiebreak.high_cuts, len(spans) - low_cuts)
    floors, ceilings = sorted(span[0] for span in spans), sorted(span[1] for span in spans)
    low = high = 0
    game = None
    for place in (*range(low_cuts), *range(len(spans) - high_cuts, len(spans))):
        terms = []
        for floor, ceiling, opponent in spans:
            if floor <= ceilings[place] and ceiling >= floors[place]:
                terms += [floor[1], ceiling[1]]
                if floor < ceiling:
                    game = position.undecided(opponent)[0].game
        low += min(terms)
        high += max(terms)
    return Gap(low, high, game)


def _opposition_gap(measure: Buchholz, position: Position, rival: PlayerId, player: PlayerId) -> Gap:
    whole = _weighted_sum(position, _net(_weights(measure, rival), _weights(measure, player)))
    if not measure.tiebreak.low_cuts:
        return whole
    theirs, ours = _cut_terms(measure, position, rival), _cut_terms(measure, position, player)
    game = next((gap.game for gap in (theirs, ours, whole) if gap.game is not None), None)
    return Gap(whole.low - theirs.high + ours.low, whole.high - theirs.low + ours.high, game)


def _koya_gap(measure: Koya, position: Position, rival: PlayerId, player: PlayerId) -> Gap:
    records, threshold = measure.table.records, ceil(measure.threshold)
    theirs, ours = (list(zip(records[p].opponents, records[p].units, strict=True)) for p in (rival, player))
    low = high = 0
    game = None
    for opponent, amount in _net(theirs, ours).items():
        least, most = position.scores(opponent)
        if least >= threshold:
            low, high = low + amount, high + amount
        elif most >= threshold:
            low, high = low + min(amount, 0), high + max(amount, 0)
            game = position.undecided(opponent)[0].game
    return Gap(low, high, game)


# By exact class: a subclass changes the definition, and has no bounds until it is listed here.
GAPS: dict[type[Criterion], Callable[[Any, Position, PlayerId, PlayerId], Gap]] = {
    Buchholz: _opposition_gap,
    SonnebornBerger: _opposition_gap,
    Koya: _koya_gap,
}
