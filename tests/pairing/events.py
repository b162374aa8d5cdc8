"""Small scheduled events for the tests of this folder."""

from berger.model.event import Event, Player
from berger.model.games import Result
from berger.model.regulations import Regulations
from berger.pairing.schedule import scheduled

RESULTS = (Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS, Result.FIRST_WINS)


def field(size, cycles=1):
    players = tuple(Player(number, f"P{number:02}") for number in range(1, size + 1))
    return Event(players, regulations=Regulations(cycles=cycles))


def played_through(last_round, size, cycles=1):
    event = scheduled(field(size, cycles)).event
    games = (
        game._replace(result=RESULTS[index % len(RESULTS)]) if game.round <= last_round else game
        for index, game in enumerate(event.games)
    )
    return event._replace(games=tuple(games))


def with_newcomer(event, id_=99):
    return event._replace(players=(*event.players, Player(id_, "Newcomer")))


def without(event, id_):
    return event._replace(
        players=tuple(player for player in event.players if player.id != id_),
        games=tuple(game for game in event.games if id_ not in game.pair),
    )
