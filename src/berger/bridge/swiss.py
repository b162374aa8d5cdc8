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
    if way == "hand":
        return swiss.view(swiss.pair_by_hand(event), request.lang)
    return swiss.view(swiss.pair_next(event, relax=way == "relaxed", progress=request.progress), request.lang)


def arrange(request: Request) -> Json:
    made = swiss.rearranged(request.stored_event(), request["round"], request["boards"], request["bye"])
    return swiss.view(made, request.lang)


def reasons(request: Request) -> list[list[str]]:
    return swiss.reasons_view(request.event(), request["players"], request["round"], request.lang)
