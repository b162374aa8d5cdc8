"""Checking and ranking run in other processes, so that the host keeps answering meanwhile."""

import gzip
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import anyio
from anyio import to_process

from berger.api import hosting
from berger.api.words import InputError
from berger.host.refusals import RefusalError, refusal

PROCESSES = 3
LARGE_BYTES = 200_000


class Prepared(NamedTuple):
    """A revision as it is sent out. All bytes are gzipped."""

    document: bytes
    standings: bytes
    pages: dict[str, bytes]  # by language
    results: int

    @property
    def size(self) -> int:
        return len(self.document) + len(self.standings) + sum(map(len, self.pages.values()))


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
    return Prepared(_packed(made.document), _packed(made.standings), pages, made.results)


class Workers:
    """Large events share one of the processes, and leave the others to the rest."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._any = anyio.Semaphore(PROCESSES)
        self._large = anyio.Semaphore(1)
        self._processes = anyio.CapacityLimiter(PROCESSES)

    @asynccontextmanager
    async def _turn(self, job: Job) -> AsyncIterator[None]:
        async with self._large if len(job.body) > LARGE_BYTES else anyio.Semaphore(1), self._any:
            yield

    async def prepare(self, job: Job) -> Prepared:
        try:
            async with self._turn(job):
                with anyio.fail_after(self._seconds):
                    return await to_process.run_sync(_prepare, job, cancellable=True, limiter=self._processes)
        except hosting.BeyondResultsError as error:
            raise RefusalError(403, *error.problems) from None
        except InputError as error:
            raise RefusalError(422, *error.problems) from None
        except TimeoutError:
            raise refusal(413, "host-too-slow", limit=round(self._seconds)) from None
        except anyio.BrokenWorkerProcess:
            raise refusal(503, "host-busy", retry_after=1) from None
