"""The final report, diplomas, seasons and the next event: see web/src/engine/operations/report.ts."""

from berger.api import next_event, report, season
from berger.api.documents import event_of, ranking_of
from berger.api.season import Season
from berger.api.words import Json
from berger.bridge.request import Download, Request


def paper(request: Request) -> Json:
    return report.paper(request.ranking(), request.get("most"), request.lang)


def choices(request: Request) -> Json:
    return report.choices(request.ranking(), request.lang)


def dates(request: Request) -> list[str]:
    return [report.dates(start, end, request.lang) for start, end in request["spans"]]


def workbook(request: Request) -> Download:
    return Download({}, report.file(request.ranking(), "xlsx", request.lang))


def diplomas(request: Request) -> Json:
    return report.diplomas_view(request.ranking(), request.lang)


def _season(request: Request) -> Season:
    return season.table(
        [event_of(document, teams=True) for document in request["events"]],
        request.lang,
        best=request.get("best"),
        place_points=request["placePoints"],
        same=request["same"],
        different=request["different"],
    )


def season_table(request: Request) -> Json:
    return season.view(_season(request), request["title"], request.lang)


def season_workbook(request: Request) -> Download:
    return Download({}, season.file(_season(request), request["title"], "xlsx", request.lang))


def following(request: Request) -> Json:
    rankings = [ranking_of(event_of(document, teams=True)) for document in request["events"]]
    return next_event.following_view(rankings, request.get("top"), request["carry"], request.lang)


def groups(request: Request) -> Json:
    return next_event.groups_view(request.stored_event(), request["count"], request.lang)
