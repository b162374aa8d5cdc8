"""The routes put together, with what every answer has in common."""

import logging
import sqlite3

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from berger.host.limits import Allowance, Limits
from berger.host.messages import address_of, language_of
from berger.host.officials import ADDRESS, ATTEMPT, ROLE
from berger.host.refusals import RefusalError, refusal

_COMMON_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),  # the address of an event is its only guard
]


class Gate:
    """Counts each address's requests, and adds the common headers."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._requests = Allowance(limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_COMMON_HEADERS]
            await send(message)

        app = self._app
        if scope["type"] == "http" and (delay := self._requests.delay(address_of(request := Request(scope)))):
            app = refusal(429, "host-busy", retry_after=delay).response(language_of(request))
        await app(scope, receive, send_with_headers)


def _as_refusal(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case HTTPException():
            return refusal(error.status_code, "host-no-route")
        case ClientDisconnect():
            return refusal(408, "host-upload-stalled")
        case sqlite3.Error():
            logging.getLogger(__name__).error("The database failed: %s", error)
            return refusal(507, "host-not-saved", reason=str(error))
    return refusal(500, "host-failed")


async def _refuse(request: Request, error: Exception) -> Response:
    return _as_refusal(error).response(language_of(request))


def application(routes: list[Route], limits: Limits) -> Starlette:
    # No cookie is used, so another origin gains nothing that its key would not give it anyway.
    other_origins = Middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["Authorization", "If-Match", "If-None-Match", ATTEMPT],
        expose_headers=["ETag", "Retry-After", ROLE, ADDRESS],
    )
    errors = (RefusalError, HTTPException, ClientDisconnect, sqlite3.Error, Exception)
    return Starlette(
        routes=routes,
        middleware=[other_origins, Middleware(Gate, limits)],
        exception_handlers=dict.fromkeys(errors, _refuse),
    )
