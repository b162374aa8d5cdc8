"""Real hosts on loopback, and small events to send them."""

import copy
import os
import re
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import httpx

from berger.host.keys import hashed
from berger.host.limits import Limits
from berger.host.server import Server, listen
from berger.host.store import Store

HOST_KEY = "a-key-for-the-tests-alone"


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


def client_of(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=60)


def event(system="round-robin", **more):
    """Round 1 is played, round 2 is open, and the games of round 3 are not listed."""
    names = ["Ann", "Bob", "Cyd", "Dee"]
    games = [(1, 4, "1-0", 1), (2, 3, "1-0", 1), (4, 3, "*", 2), (1, 2, "*", 2)]
    return {
        "format": "berger-event",
        "version": 2,
        "info": {"name": "Spring Cup"},
        "regulations": {"system": system},
        "players": [{"id": number, "name": name} for number, name in enumerate(names, start=1)],
        "games": [
            {"first": first, "second": second, "result": result, "round": round_, "first_is_white": True}
            for first, second, result, round_ in games
        ],
        **more,
    }


def with_result(document, index, result):
    changed = copy.deepcopy(document)
    changed["games"][index]["result"] = result
    return changed


class Published:
    def __init__(self, client, document):
        response = client.post("/api/events", json=document, headers=bearer(HOST_KEY))
        assert response.status_code == 201, response.text
        self.client, self.tag = client, response.headers["ETag"]
        self.id, self.keys = response.json()["id"], response.json()["keys"]
        self.path, self.page = f"/api/events/{self.id}", f"/e/{self.id}"

    def ask(self, method, path="", role="organiser", **more):
        return self.client.request(method, self.path + path, headers=bearer(self.keys[role]), **more)

    def put(self, document, role="organiser", tag=None):
        headers = {**bearer(self.keys[role]), "If-Match": tag or self.tag}
        response = self.client.put(self.path, json=document, headers=headers)
        self.tag = response.headers.get("ETag", self.tag)
        return response


@contextmanager
def host_in_thread(folder, **limits):
    """Gives a client, and the store for a test that must break the disk."""
    limits = Limits(**limits)
    with listen("127.0.0.1", 0) as listener, closing(Store(folder / "data", limits)) as store:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server = Server(store, hashed(HOST_KEY), folder / "site", url, limits)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with client_of(url) as client:
                yield client, store
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def host_process(folder, *arguments, key=HOST_KEY):
    """Gives the process, whose first line has been read, and a client."""
    command = [sys.executable, "-m", "berger", "host", "--data", folder, "--port", "0", *arguments]
    environment = {**os.environ, "BERGER_HOST_KEY": key, "LC_ALL": "C"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            with client_of(re.search(r"http://\S+", process.stdout.readline())[0]) as client:
                yield process, client
        finally:
            process.kill()
