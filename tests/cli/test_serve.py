import json
import socket
import threading
from http.client import HTTPConnection
from pathlib import Path

import pytest

from berger.cli.serve import Server

EXAMPLE = Path(__file__).parents[2] / "examples" / "example.csv"


@pytest.fixture
def get(built):
    with Server(0, built, b"null") as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def request(path, **headers):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path, headers=headers)
            with connection.getresponse() as response:
                return response.status, response.getheader("Content-Type"), response.read()

        yield request
        server.shutdown()


@pytest.fixture
def servers(built, monkeypatch):
    """The servers that the command starts. Each is stopped at once, as by Ctrl+C."""
    started = []

    def stop(server):
        started.append(server)
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", stop)
    return started


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/index.html?version=1", "text/html"),
        ("/reference/en/", "text/html"),
        ("/assets/index-1.js", "text/javascript"),
        ("/engine/core-1.zip.gz", "application/gzip"),
        ("/served-event.json", "application/json"),
    ],
)
def test_files_come_with_their_types(get, path, kind):
    status, content_type, _ = get(path)
    assert (status, content_type.partition(";")[0]) == (200, kind)


@pytest.mark.parametrize("path", ["/../private.txt", "/%2e%2e/private.txt", "/assets", "/assets/", "/%00"])
def test_nothing_but_the_sites_files_is_served(get, built, path):
    (built.parent / "private.txt").write_text("private")
    assert get(path)[0] == 404


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8764", 200), ("chess.example", 403), ("localhost.example:80", 403)]
)
def test_only_this_computers_names_are_answered(get, host, status):
    assert get("/served-event.json", Host=host)[0] == status


def test_it_listens_on_loopback_and_prints_its_address(cli, servers):
    run = cli("serve", "--port", 0, "--no-browser")
    host, port = servers[0].server_address
    assert (run.status, host, servers[0].served_event) == (0, "127.0.0.1", b"null")
    assert f"http://127.0.0.1:{port}/" in run.out


def test_the_file_is_served_with_the_options_applied(cli, servers):
    cli("serve", EXAMPLE, "--tiebreaks", "de,sb", "--port", 0, "--no-browser")
    served = json.loads(servers[0].served_event)
    assert (served["name"], served["event"]["regulations"]["tiebreaks"]) == ("example.csv", ["DE", "SB"])


def test_a_bad_file_starts_no_server(cli, servers, tmp_path):
    run = cli("serve", tmp_path / "missing.pgn", "--port", 0, "--no-browser")
    assert (run.status, run.out, servers) == (2, "", [])


def test_a_busy_port_is_named(cli, servers):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = cli("serve", "--port", port, "--no-browser")
    assert (run.status, run.out) == (2, "")
    assert f"Port {port} is busy" in run.err


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_refused(cli, servers, port):
    assert cli("serve", "--port", port, "--no-browser").status == 2
