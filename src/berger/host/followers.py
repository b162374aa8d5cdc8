"""The routes that take no key. They send only what berger.api.hosting made for the public."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from berger import __version__
from berger.api.hosting import missing_page
from berger.host.events import Events, Published
from berger.host.messages import HTML, JSON, compressed, language_of
from berger.host.refusals import RefusalError

# A proxy may answer for a second, and a browser asks each time.
PUBLIC = {"Cache-Control": "max-age=0, s-maxage=1, must-revalidate", "X-Robots-Tag": "noindex, nofollow"}
PAGE = {**PUBLIC, "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'"}


class Followers:
    def __init__(self, events: Events) -> None:
        self._events = events

    def routes(self) -> list[Route]:
        return [
            Route("/e/{id}", self.page),
            Route("/e/{id}/working", self.working),
            Route("/api/events/{id}/standings", self.standings),
        ]

    async def _news(self, request: Request) -> Published | None:
        """With ?after=TAG the answer waits for a later revision. None if there has been none."""
        event = self._events.find(request.path_params["id"])
        after = request.query_params.get("after")
        if after == event.latest.tag:
            await self._events.change(event)
            self._events.find(event.id)
        return None if after == event.latest.tag else event

    async def standings(self, request: Request) -> Response:
        if (event := await self._news(request)) is None:
            return Response(status_code=204, headers=PUBLIC)
        prepared = await self._events.prepared(event)
        return compressed(request, prepared.standings, JSON, event.latest.tag, PUBLIC)

    async def working(self, request: Request) -> Response:
        lang = language_of(request)
        tag, gzipped = await self._events.working(self._events.find(request.path_params["id"]), lang)
        return compressed(request, gzipped, HTML, f"{tag}-{lang}-{__version__}", PAGE)

    async def page(self, request: Request) -> Response:
        lang = language_of(request)
        try:
            event = await self._news(request)
        except RefusalError as error:
            if error.status == 404 and "text/html" in request.headers.get("accept", ""):
                return Response(missing_page(lang), 404, {**PAGE, "Cache-Control": "no-store"}, HTML)
            raise
        if event is None:
            return Response(status_code=204, headers=PUBLIC)
        prepared = await self._events.prepared(event)
        return compressed(
            request, prepared.pages[lang], HTML, f"{event.latest.tag}-{lang}-{__version__}", PAGE
        )
