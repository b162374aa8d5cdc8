"""Standings and their reasons: see web/src/engine/operations/ranking.ts."""

from berger.api import ranking
from berger.api.words import Json
from berger.bridge.request import Request


def standings(request: Request) -> Json:
    return ranking.view(request.ranking(), request.lang)


def reasons(request: Request) -> Json:
    return ranking.reasons(request.ranking(), request["workingOf"], request.lang)


def explain(request: Request) -> Json:
    return ranking.explain(request.ranking(), request["player"], request.get("other"), request.lang)


def choices(request: Request) -> Json:
    return ranking.choices(request.ranking(), request.lang)


def withdrawal(request: Request) -> Json:
    return ranking.withdrawal(request.event(), request["player"], request.lang)


def bind(request: Request) -> Json:
    return ranking.binding(request.stored_event())
