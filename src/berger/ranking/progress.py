"""Places round by round."""

from typing import NamedTuple

from berger.model.event import Event, Player
from berger.model.games import OUTCOMES
from berger.ranking import rank
from berger.rules.earlier import after_round


class Line(NamedTuple):
    player: Player
    ranks: list[int | None]  # None once the player is struck out


def places_by_round(event: Event) -> tuple[list[int], list[Line]]:
    """The rounds that have a result, and each player's place after them, in the present order."""
    rounds = sorted({game.round for game in event.games if game.round and game.result in OUTCOMES})
    # The last point is the table as it stands, with its withdrawals and play-offs.
    states = (event if number == rounds[-1] else after_round(event, number) for number in rounds)
    tables = [rank(state, lenient=True).places for state in states]
    lines = [
        Line(player, [places[player.id].rank if player.id in places else None for places in tables])
        for player in event.players
    ]
    last = len(lines)
    return rounds, sorted(lines, key=lambda line: [place or last for place in line.ranks[-1:]])
