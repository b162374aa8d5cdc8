"""The audit of what an opened file stated: see web/src/engine/operations/audit.ts."""

from berger.api import audit
from berger.api.words import Json
from berger.bridge.request import Request


def check(request: Request) -> Json:
    return audit.view(request.event(), request["most"], request.lang)
