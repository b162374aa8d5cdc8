"""`berger host` as a process: starting, being killed, and starting again."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from types import SimpleNamespace

import httpx

from berger.host.limits import Limits
from berger.host.server import addresses, listen
from berger.host.store import DATABASE, Store
from tests.host.support import Published, bearer, event, host_process

KILLS = int(os.environ.get("BERGER_KILLS", "10"))


def test_every_acknowledged_revision_outlives_a_kill(tmp_path):
    rng, events, acknowledged = Random(1), [], {}

    def write_until_killed(live):
        with suppress(httpx.TransportError):
            while True:
                name = os.urandom(8).hex()
                response = live.put(event(info={"name": name}))
                acknowledged[live, response.raise_for_status().json()["revision"]] = name

    for kill in range(KILLS + 1):
        with ThreadPoolExecutor() as pool, host_process(tmp_path) as (process, client):
            events = events or [Published(client, event()) for _ in range(2)]
            for live in events:
                live.client = client
                live.tag = live.ask("GET").headers["ETag"]
            if kill == KILLS:
                for (live, number), name in acknowledged.items():
                    assert live.ask("GET", f"/revisions/{number}").json()["info"]["name"] == name
                assert events[0].ask("GET").json()["info"]["name"] in client.get(events[0].page).text
                break
            count, writers = len(acknowledged), [pool.submit(write_until_killed, live) for live in events]
            while len(acknowledged) < count + 3 and not any(writer.done() for writer in writers):
                time.sleep(0.005)
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            for writer in writers:
                writer.result()
    assert len(acknowledged) >= 3 * KILLS


def test_the_key_is_shown_at_the_first_start_alone(tmp_path):
    def start(*arguments, trying=None):
        with host_process(tmp_path, *arguments, key="") as (process, client):
            too_big = b" " * (Limits().body_bytes + 1)  # 413 shows that the key was taken
            status = client.post("/api/events", content=too_big, headers=bearer(trying)).status_code
            process.terminate()
            printed = process.stdout.read() + process.stderr.read()
        assert "█" in printed
        assert "Traceback" not in printed
        return status, set(re.findall("[0-9a-f]{32}", printed))

    _, (key,) = start()
    assert start(trying=key) == (413, set())
    status, (new,) = start("--new-key", trying=key)
    assert (status, new == key) == (403, False)


def test_what_keeps_it_from_starting_is_named(cli, tmp_path):
    def refusal(*arguments):
        run = cli("host", "--port", 0, "--data", tmp_path, *arguments)
        assert (run.status, run.out) == (2, "")
        return run.err

    with closing(Store(tmp_path, Limits())):
        assert "Another host is using this folder" in refusal()
    with listen("127.0.0.1", 0) as taken:
        assert "cannot listen" in refusal("--port", taken.getsockname()[1])
    assert "cannot keep its data here" in refusal("--data", tmp_path / DATABASE)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.execute("PRAGMA user_version = 99")
    before = (tmp_path / DATABASE).read_bytes()
    assert "newer version" in refusal()
    assert (tmp_path / DATABASE).read_bytes() == before


def test_in_a_hall_it_names_the_wifi_address_first(monkeypatch):
    own = ["127.0.0.1", ("fe80::1", 0, 0), "172.17.0.1", "169.254.3.3", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert addresses("0.0.0.0", 8765) == ["http://192.168.1.20:8765/", "http://172.17.0.1:8765/"]


def test_no_other_command_loads_the_hosts_packages():
    script = """import sys, importlib
from berger.cli.commands import COMMANDS
for name in COMMANDS.keys() - {"host"}: importlib.import_module(f"berger.cli.{name}")
print(sorted({"berger.host", "starlette", "uvicorn", "anyio", "segno", "sqlite3"} & sys.modules.keys()))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
