"""Team events: see web/src/engine/operations/teams.ts."""

from berger.api import teams
from berger.api.words import Json
from berger.bridge.request import Request


def rosters(request: Request) -> list[Json]:
    return teams.rosters(request["names"], request.lang)


def board_prizes(request: Request) -> list[Json]:
    return teams.board_prizes(request.ranking(), request.lang)
