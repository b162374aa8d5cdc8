"""The routes that take a key."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from berger.host.events import Events, Published
from berger.host.keys import Role, fits, id_and_keys, new_key
from berger.host.limits import Allowance, Limits
from berger.host.messages import JSON, address_of, body_of, check_length, compressed, key_of, tags_in
from berger.host.refusals import RefusalError, refusal

PRIVATE = {"Cache-Control": "no-store"}
ATTEMPT = "Idempotency-Key"
ROLE = "Berger-Role"
ADDRESS = "Berger-Address"  # for links, when the organiser sits at the host itself


class Officials:
    def __init__(self, events: Events, host_key_hash: bytes, address: str, limits: Limits) -> None:
        self._events = events
        self._host_key_hash = host_key_hash
        self._address = address
        self._limits = limits
        self._wrong_keys = Allowance(limits.wrong_keys)
        self._writes = Allowance(limits.writes)
        self._uploads: Counter[str] = Counter()

    def routes(self) -> list[Route]:
        event = "/api/events/{id}"
        return [
            Route("/api/events", self.publish, methods=["POST"]),
            Route(event, self.read, methods=["GET"]),
            Route(event, self.revise, methods=["PUT"]),
            Route(event, self.unpublish, methods=["DELETE"]),
            Route(f"{event}/revisions", self.revisions, methods=["GET"]),
            Route(f"{event}/revisions/{{number:int}}", self.revision, methods=["GET"]),
            Route(f"{event}/keys/arbiter", self.replace_arbiter_key, methods=["POST", "DELETE"]),
        ]

    def _wrong_key(self, request: Request, code: str) -> RefusalError:
        if delay := self._wrong_keys.delay(address_of(request)):
            return refusal(429, "host-busy", retry_after=delay)
        return refusal(403, code)

    def _admit(self, request: Request, *roles: Role) -> tuple[Published, Role]:
        key = key_of(request)
        event = self._events.find(request.path_params["id"])
        if (role := event.role_of(key)) is None:
            raise self._wrong_key(request, "host-key-wrong")
        if role not in roles:
            raise refusal(403, "host-key-weak")
        return event, role

    @contextmanager
    def _writing(self, writer: str) -> Iterator[None]:
        is_crowded = self._uploads[writer] >= self._limits.uploads
        if delay := is_crowded or self._writes.delay(writer):
            raise refusal(429, "host-busy", retry_after=int(delay))
        self._uploads[writer] += 1
        try:
            yield
        finally:
            self._uploads -= Counter([writer])

    def _headers(self, event: Published, role: Role) -> dict[str, str]:
        return {**PRIVATE, "ETag": f'"{event.latest.tag}"', ROLE: role, ADDRESS: self._address}

    async def publish(self, request: Request) -> Response:
        if not fits(key_of(request), self._host_key_hash):
            raise self._wrong_key(request, "host-key-not-hosts")
        id_, keys = id_and_keys(key_of(request), request.headers.get(ATTEMPT, ""))
        self._events.check_room(id_)
        with self._writing("host"):
            event = await self._events.create(id_, keys, await body_of(request, self._limits))
        headers = {**self._headers(event, Role.ORGANISER), "Location": f"/api/events/{event.id}"}
        return JSONResponse({"id": event.id, "keys": keys}, 201, headers)

    async def read(self, request: Request) -> Response:
        event, role = self._admit(request, *Role)
        after = request.query_params.get("after")
        if after == event.latest.tag:
            await self._events.change(event)
            self._admit(request, *Role)  # the key may have been revoked meanwhile
        headers = self._headers(event, role)
        if after == event.latest.tag:
            return Response(status_code=204, headers=headers)
        latest, gzipped = await self._events.document(event)
        return compressed(request, gzipped, JSON, latest.tag, headers)

    def _admit_revision(self, request: Request) -> tuple[Published, Role]:
        event, role = self._admit(request, *Role)
        check_length(request, self._limits)
        if "if-match" not in request.headers:
            raise refusal(428, "host-tag-missing")
        if event.latest.tag not in tags_in(request.headers["if-match"]):
            raise refusal(412, "host-tag-stale")
        return event, role

    async def revise(self, request: Request) -> Response:
        event, role = self._admit_revision(request)
        with self._writing(f"{event.id} {role}"):
            body = await body_of(request, self._limits)
            async with self._events.turn(event):
                self._admit_revision(request)  # another write may have come first
                await self._events.revise(event, body, role)
                return JSONResponse({"revision": event.latest.number}, headers=self._headers(event, role))

    async def unpublish(self, request: Request) -> Response:
        event, _ = self._admit(request, Role.ORGANISER)
        async with self._events.turn(event):
            await self._events.erase(event)
        return Response(status_code=204)

    async def revisions(self, request: Request) -> Response:
        event, _ = self._admit(request, Role.ORGANISER)
        listed = [
            {
                "number": revision.number,
                "saved": datetime.fromtimestamp(revision.saved, UTC).isoformat(),
                "role": revision.role,
                "results": revision.results,
            }
            for revision in await self._events.revisions(event)
        ]
        return JSONResponse({"revisions": listed}, headers=PRIVATE)

    async def revision(self, request: Request) -> Response:
        event, _ = self._admit(request, Role.ORGANISER)
        number = request.path_params["number"]
        return compressed(request, await self._events.stored(event, number), JSON, str(number), PRIVATE)

    async def replace_arbiter_key(self, request: Request) -> Response:
        """Either method revokes the present key, and POST makes another."""
        event, role = self._admit(request, Role.ORGANISER)
        key = new_key() if request.method == "POST" else None
        with self._writing(f"{event.id} {role}"):
            async with self._events.turn(event):
                await self._events.set_arbiter_key(event, key)
        return JSONResponse({"key": key}, 201, PRIVATE) if key else Response(status_code=204)
