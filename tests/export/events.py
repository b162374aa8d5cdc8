"""Small changes to an event."""


def with_player(event, id_, **fields):
    return event._replace(players=tuple(p._replace(**fields) if p.id == id_ else p for p in event.players))


def with_regulations(event, **fields):
    return event._replace(regulations=event.regulations._replace(**fields))


def with_result(event, one, other, result):
    games = [game._replace(result=result) if {one, other} == set(game.pair) else game for game in event.games]
    return event._replace(games=tuple(games))
