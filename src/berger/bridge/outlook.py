"""Who can still finish where: see web/src/engine/operations/outlook.ts."""

from berger.api import outlook
from berger.api.words import Json
from berger.bridge.request import Request


def search(request: Request) -> Json:
    found = outlook.look_ahead(request.ranking(), request["top"], request["seconds"], request.progress)
    return outlook.view(found, request.lang)


def tried(request: Request) -> Json:
    return outlook.what_if(request.ranking(), request["picks"])
