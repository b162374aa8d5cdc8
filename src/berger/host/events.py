"""The published events: their keys, their latest revisions, and who is waiting for the next."""

import asyncio
import gzip
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from berger.host.keys import Role, fits, hashed
from berger.host.limits import MEGABYTE, Limits
from berger.host.refusals import refusal
from berger.host.store import KeyHashes, Revision, Store
from berger.host.workers import Job, Prepared, Workers

CACHE_BYTES = 48 * MEGABYTE


@dataclass(eq=False)
class Published:
    id: str
    keys: KeyHashes
    latest: Revision
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    explaining: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: set[asyncio.Future[None]] = field(default_factory=set)

    def role_of(self, key: str) -> Role | None:
        if fits(key, self.keys.organiser):
            return Role.ORGANISER
        return Role.ARBITER if fits(key, self.keys.arbiter) else None

    def wake(self) -> None:
        for waiter in self.waiting:
            _release(waiter)


def _release(waiter: asyncio.Future[None]) -> None:
    if not waiter.done():
        waiter.set_result(None)


def _tag(number: int) -> str:
    return f"{number}-{secrets.token_hex(4)}"


class Events:
    """Memory changes only after the disk has, so nobody is shown a revision that could be lost."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._limits = limits
        self._workers = Workers(limits.ranking_seconds)
        self._events = {id_: Published(id_, keys, latest) for id_, keys, latest in store.events()}
        self._cache: OrderedDict[str, Prepared] = OrderedDict()
        self._cached_bytes = 0
        self._creating = asyncio.Lock()
        self._waiting = 0
        self._is_closing = False

    def find(self, id_: str) -> Published:
        if (event := self._events.get(id_)) is None:
            raise refusal(404, "host-no-event")
        return event

    @asynccontextmanager
    async def turn(self, event: Published) -> AsyncIterator[None]:
        """Whatever changes an event does so in its turn."""
        async with event.turn:
            self.find(event.id)
            yield

    def check_room(self, id_: str) -> None:
        if id_ not in self._events and len(self._events) >= self._limits.events:
            raise refusal(507, "host-full", limit=self._limits.events)

    async def create(self, id_: str, keys: dict[Role, str], body: bytes) -> Published:
        """An event that has this id already stays as it is."""
        job = Job(body, _tag(1), int(time.time()))
        prepared = await self._workers.prepare(job)
        hashes = KeyHashes(hashed(keys[Role.ORGANISER]), hashed(keys[Role.ARBITER]))
        event = Published(id_, hashes, Revision(1, job.tag, job.saved, Role.ORGANISER, prepared.results))
        async with self._creating:
            if id_ in self._events:
                return self._events[id_]
            self.check_room(id_)
            await asyncio.to_thread(self._store.create, event.id, hashes, event.latest, prepared.document)
            self._events[event.id] = event
        self._keep(event, prepared)
        return event

    async def revise(self, event: Published, body: bytes, role: Role) -> None:
        number = event.latest.number + 1
        _, previous = await self.document(event)
        job = Job(body, _tag(number), int(time.time()), previous, results_only=role is Role.ARBITER)
        prepared = await self._workers.prepare(job)
        revision = Revision(number, job.tag, job.saved, role, prepared.results)
        await asyncio.to_thread(self._store.append, event.id, revision, prepared.document)
        event.latest = revision
        self._keep(event, prepared)
        event.wake()

    async def set_arbiter_key(self, event: Published, key: str | None) -> None:
        key_hash = None if key is None else hashed(key)
        await asyncio.to_thread(self._store.set_arbiter_hash, event.id, key_hash)
        event.keys = event.keys._replace(arbiter=key_hash)
        event.wake()

    async def erase(self, event: Published) -> None:
        await asyncio.to_thread(self._store.erase, event.id)
        del self._events[event.id]
        self._forget(event.id)
        event.wake()

    async def revisions(self, event: Published) -> list[Revision]:
        return await asyncio.to_thread(self._store.revisions, event.id)

    async def stored(self, event: Published, number: int) -> bytes:
        is_possible = number <= event.latest.number
        gzipped = await asyncio.to_thread(self._store.gzipped, event.id, number) if is_possible else None
        if gzipped is None:
            raise refusal(404, "host-no-revision")
        return gzipped

    async def document(self, event: Published) -> tuple[Revision, bytes]:
        """The latest, with no ranking: an event that cannot be ranked can still be fetched and mended."""
        latest, prepared = event.latest, self._cache.get(event.id)
        return latest, prepared.document if prepared else await self.stored(event, latest.number)

    async def prepared(self, event: Published) -> Prepared:
        """Of the latest revision. After a restart it is made again, once, for the first who asks."""
        if event.id not in self._cache:
            async with self.turn(event):
                if event.id not in self._cache:
                    latest, gzipped = await self.document(event)
                    job = Job(gzip.decompress(gzipped), latest.tag, latest.saved)
                    self._keep(event, (await self._workers.prepare(job))._replace(document=gzipped))
        self._cache.move_to_end(event.id)
        return self._cache[event.id]

    async def working(self, event: Published, lang: str) -> tuple[str, bytes]:
        """Made when a follower first opens a card of this revision, and given with the revision's tag."""
        async with event.explaining:
            prepared, tag = await self.prepared(event), event.latest.tag
            if lang not in prepared.workings:
                gzipped = await self._workers.working(prepared.document, lang)
                prepared = prepared._replace(workings={**prepared.workings, lang: gzipped})
                if event.latest.tag == tag and event.id in self._events:
                    self._keep(event, prepared)
            return tag, prepared.workings[lang]

    async def change(self, event: Published) -> None:
        """Wait until the event changes, or for as long as a request may be held."""
        if self._is_closing:
            raise refusal(503, "host-busy", retry_after=1)
        if self._waiting >= self._limits.waiting:
            raise refusal(429, "host-busy", retry_after=5)
        loop = asyncio.get_running_loop()
        waiter: asyncio.Future[None] = loop.create_future()
        timer = loop.call_later(self._limits.hold_seconds, _release, waiter)
        event.waiting.add(waiter)
        self._waiting += 1
        try:
            await waiter
        finally:
            timer.cancel()
            event.waiting.discard(waiter)
            self._waiting -= 1

    def close(self) -> None:
        self._is_closing = True
        for event in self._events.values():
            event.wake()

    def _keep(self, event: Published, prepared: Prepared) -> None:
        self._forget(event.id)
        while self._cache and self._cached_bytes + prepared.size > CACHE_BYTES:
            self._forget(next(iter(self._cache)))
        self._cache[event.id] = prepared
        self._cached_bytes += prepared.size

    def _forget(self, id_: str) -> None:
        if prepared := self._cache.pop(id_, None):
            self._cached_bytes -= prepared.size
