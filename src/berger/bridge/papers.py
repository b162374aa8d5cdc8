"""The schedule and the printed sheets: see web/src/engine/operations/papers.ts."""

from berger.api import papers
from berger.api.documents import ranking_of
from berger.api.schedule import draw_note, rescheduled
from berger.api.words import Json
from berger.bridge.request import Request


def schedule(request: Request) -> Json:
    return rescheduled(request.stored_event(), request.get("draw"), request.lang)


def draw(request: Request) -> str:
    return draw_note(request.stored_event(), request.lang)


def regulations(request: Request) -> str:
    return papers.paragraph(request.ranking(), request.lang)


def progress(request: Request) -> Json:
    return papers.progress(request.event())


def sheet(request: Request) -> Json:
    # On the wall, a player who has no name yet gets an empty line.
    ranking = ranking_of(request.stored_event()) if request["kind"] == "wall" else request.ranking()
    return papers.sheet(ranking, request["kind"], request.get("round", 0), request.lang)


def table(request: Request) -> Json:
    return papers.berger_table(request["players"], request["cycles"], request["swapped"], request.lang)
