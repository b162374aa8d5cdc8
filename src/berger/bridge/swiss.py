"""Pairing a Swiss: see web/src/engine/operations/swiss.ts."""

from berger.api import swiss
from berger.api.words import Json
from berger.bridge.request import Request


def load(request: Request) -> None:
    swiss.load_engine()


def cautions(request: Request) -> list[Json]:
    return swiss.cautions_view(request.event(), request.lang)


def pair(request: Request) -> Json:
    event, way = request.stored_event(), request.get("way")
    made = swiss.pair_by_hand(event) if way == "hand" else swiss.pair_next(event, relax=way == "relaxed")
    return swiss.view(made, request.lang)


def arrange(request: Request) -> Json:
    made = swiss.rearranged(request.stored_event(), request["round"], request["boards"], request["bye"])
    return swiss.view(made, request.lang)


def reasons(request: Request) -> list[Json]:
    return swiss.reasons_view(request.event(), request["players"], request.get("round"), request.lang)
