"""Followers and arbiters against `berger host` on loopback. It ends by itself within two minutes.

Needs Linux or macOS.
"""

import asyncio
import json
import os
import re
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from typing import Any, NamedTuple

from benchmarks import events
from berger.formats.event_file import to_document
from berger.model.event import Event

FOLLOWERS, EVENTS, PLAYERS, ROUNDS = 2000, 20, 60, 9
RESULTS_A_SECOND = 10
LARGE_PLAYERS = 2000
PHASE_SECONDS, LONGEST_SECONDS = 20, 110
PAUSE_SECONDS = 0.25  # as follow.js waits between two requests
GOAL_SECONDS, GOAL_MEGABYTES = 1, 300
KEY = secrets.token_hex(16)
LOG = [{"id": f"{n:016}", "at": n, "edits": [{"kind": "set-result", "game": "x" * 110}]} for n in range(270)]


class Answer(NamedTuple):
    status: int
    tag: str
    body: bytes


class Line:
    """One connection. A general client would use more of the processor than the host does."""

    def __init__(self, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]) -> None:
        self._reader, self._writer = streams

    async def ask(self, request: str, headers: str = "", body: bytes = b"") -> Answer:
        head = (
            f"{request} HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n"
        )
        self._writer.write(f"{head}{headers}\r\n".encode() + body)
        reply = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        length, tag = re.search(r"content-length: (\d+)", reply), re.search(r'etag: "(\d+-\w+)', reply)
        content = await self._reader.readexactly(int(length[1])) if length else b""
        return Answer(int(reply[9:12]), tag[1] if tag else "", content)


@dataclass
class Live:
    document: dict[str, Any]
    id: str
    key: str
    tag: str
    entered: list[float] = field(default_factory=list)  # when revision 2, 3... began to be sent
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Run:
    def __init__(self, port: int) -> None:
        self.port = port
        self.seen: list[tuple[float, float]] = []  # when a result was entered, and when a follower had it
        self.errors: Counter[str] = Counter()
        self.page_bytes = self.ready = 0

    async def connect(self) -> Line:
        return Line(await asyncio.open_connection("127.0.0.1", self.port))

    async def publish(self, event: Event) -> Live:
        regulations = event.regulations._replace(tiebreaks=("BH/C1", "BH", "SB", "DE"))
        document = {**to_document(event._replace(regulations=regulations)), "log": LOG}
        line = await self.connect()
        answer = await line.ask(
            "POST /api/events", f"Authorization: Bearer {KEY}\r\n", json.dumps(document).encode()
        )
        made = json.loads(answer.body)
        return Live(document, made["id"], made["keys"]["arbiter"], answer.tag)

    async def follow(self, live: Live, lang: str) -> None:
        line, path = await self.connect(), f"GET /e/{live.id}?lang={lang}"
        tag = (await line.ask(path)).tag
        self.ready += 1
        while True:
            answer = await line.ask(f"{path}&after={tag}")
            if answer.status == 200:
                had, has = (int(each.partition("-")[0]) - 1 for each in (tag, answer.tag))
                self.seen += [(entered, time.monotonic()) for entered in live.entered[had:has]]
                tag, self.page_bytes = answer.tag, max(self.page_bytes, len(answer.body))
            elif answer.status != 204:
                self.errors[f"follower got {answer.status}"] += 1
            await asyncio.sleep(PAUSE_SECONDS)

    async def enter(self, live: Live, rng: Random) -> None:
        live.entered.append(time.monotonic())
        async with live.turn:
            game = rng.choice(live.document["games"][-PLAYERS // 2 :])
            game["result"] = "0-1" if game["result"] == "1-0" else "1-0"
            headers = f'Authorization: Bearer {live.key}\r\nIf-Match: "{live.tag}"\r\n'
            line = await self.connect()
            answer = await line.ask(f"PUT /api/events/{live.id}", headers, json.dumps(live.document).encode())
            live.tag = answer.tag
            if answer.status != 200:
                self.errors[f"arbiter got {answer.status}"] += 1

    async def keep_entering(self, live: Live, rng: Random) -> None:
        while True:
            await self.enter(live, rng)

    async def phase(self, name: str, lives: list[Live], rng: Random) -> bool:
        start, results = time.monotonic(), PHASE_SECONDS * RESULTS_A_SECOND
        self.seen.clear()
        async with asyncio.TaskGroup() as arbiters:
            for number in range(results):
                await asyncio.sleep(start + number / RESULTS_A_SECOND - time.monotonic())
                arbiters.create_task(self.enter(rng.choice(lives), rng))
        await asyncio.sleep(2 * GOAL_SECONDS)
        delays = sorted(seen - entered for entered, seen in self.seen)
        if missed := results * FOLLOWERS // EVENTS - len(delays):
            self.errors["result not seen"] += missed
        cuts = quantiles(delays, n=100)
        print(f"{name}: median {cuts[49]:.2f} s, 95th percentile {cuts[94]:.2f} s, worst {delays[-1]:.2f} s")
        return cuts[94] <= GOAL_SECONDS


def megabytes(host: int) -> float:
    """Of the host and its workers."""
    rows = map(
        str.split, subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True).splitlines()
    )
    return sum(int(size) for *ids, size in rows if str(host) in ids) / 1024


async def watch(host: int, sizes: list[float]) -> None:
    while True:
        sizes.append(await asyncio.to_thread(megabytes, host))
        await asyncio.sleep(1)


async def measure(host: int, port: int) -> bool:
    run, rng, sizes = Run(port), Random(1), list[float]()
    lives = [await run.publish(events.swiss(PLAYERS, ROUNDS, seed)) for seed in range(EVENTS)]
    large = events.swiss(LARGE_PLAYERS, 11)
    async with asyncio.timeout(LONGEST_SECONDS), asyncio.TaskGroup() as group:
        tasks = [group.create_task(watch(host, sizes))]
        for number in range(FOLLOWERS):
            tasks.append(group.create_task(run.follow(lives[number % EVENTS], rng.choice(["en", "ru"]))))
            await asyncio.sleep(0.001)
        while run.ready < FOLLOWERS:
            await asyncio.sleep(0.1)
        is_quick = await run.phase(f"{FOLLOWERS} followers of {EVENTS} events", lives, rng)
        usual = max(sizes)
        tasks.append(group.create_task(run.keep_entering(busy := await run.publish(large), rng)))
        is_quick &= await run.phase(
            f"the same while {LARGE_PLAYERS} players are ranked without a break", lives, rng
        )
        for task in tasks:
            task.cancel()
    print(f"the large event was ranked {len(busy.entered) - 1} times")
    print(f"memory: {usual:.0f} MB, and {max(sizes):.0f} MB with the large event")
    print(f"the page: {run.page_bytes / 1000:.1f} kB")
    print(f"errors: {dict(run.errors) or 'none'}")
    return is_quick and max(sizes) < GOAL_MEGABYTES and not run.errors


def main() -> int:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * FOLLOWERS), hard))
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "berger", "host", "--data", folder, "--port", "0"]
        environment = {**os.environ, "BERGER_HOST_KEY": KEY}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as host:
            try:
                assert host.stdout
                (port,) = re.findall(rb"127\.0\.0\.1:(\d+)", host.stdout.readline())
                return 0 if asyncio.run(measure(host.pid, int(port))) else 1
            finally:
                host.terminate()


if __name__ == "__main__":
    sys.exit(main())
