"""Checking and ranking run in other processes, so that the host keeps answering meanwhile."""

import gzip
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple, TypeVar

import anyio
from anyio import to_process

from berger.api import hosting
from berger.api.words import InputError
from berger.host.refusals import RefusalError, refusal

PROCESSES = 3
LARGE_BYTES = 400_000
T = TypeVar("T")


class Prepared(NamedTuple):
    """A revision as it is sent out. All bytes are gzipped."""

    document: bytes
    standings: bytes
    pages: dict[str, bytes]  # by language
    workings: dict[str, bytes]  # by language, once asked for
    results: int

    @property
    def size(self) -> int:
        return sum(map(len, [self.document, self.standings, *self.pages.values(), *self.workings.values()]))


class Job(NamedTuple):
    body: bytes
    tag: str
    saved: int
    previous: bytes | None = None  # gzipped
    results_only: bool = False


def _packed(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _prepare(job: Job) -> Prepared:
    previous = None if job.previous is None else gzip.decompress(job.previous)
    made = hosting.publish(job.body, previous, results_only=job.results_only, tag=job.tag, saved=job.saved)
    pages = {lang: _packed(page.encode()) for lang, page in made.pages.items()}
    return Prepared(_packed(made.document), _packed(made.standings), pages, {}, made.results)


def _working(gzipped: bytes, lang: str) -> bytes:
    return _packed(hosting.working(gzip.decompress(gzipped), lang).encode())


def _humbly(work: Callable[[], T]) -> T:
    """At the lowest priority, in a thread that takes it away with it. Only Linux has one for each thread."""
    if sys.platform != "linux":
        return work()
    with ThreadPoolExecutor(1, initializer=os.nice, initargs=(19,)) as thread:
        return thread.submit(work).result()


class Workers:
    """Large events and followers' wishes share one process, and leave the others to the results."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._any = anyio.Semaphore(PROCESSES)
        self._slow = anyio.Semaphore(1)
        self._processes = anyio.CapacityLimiter(PROCESSES)

    async def prepare(self, job: Job) -> Prepared:
        return await self._run(partial(_prepare, job), is_slow=len(job.body) > LARGE_BYTES)

    async def working(self, gzipped: bytes, lang: str) -> bytes:
        return await self._run(partial(_working, gzipped, lang), is_slow=True)

    async def _run(self, work: Callable[[], T], *, is_slow: bool) -> T:
        work = partial(_humbly, work) if is_slow else work
        try:
            async with self._slow if is_slow else nullcontext(), self._any:
                with anyio.fail_after(self._seconds):
                    return await to_process.run_sync(work, cancellable=True, limiter=self._processes)
        except hosting.BeyondResultsError as error:
            raise RefusalError(403, *error.problems) from None
        except InputError as error:
            raise RefusalError(422, *error.problems) from None
        except TimeoutError:
            raise refusal(413, "host-too-slow", limit=round(self._seconds)) from None
        except anyio.BrokenWorkerProcess:
            raise refusal(503, "host-busy", retry_after=1) from None
