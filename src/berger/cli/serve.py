"""berger serve [FILE]"""

import errno
import json
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote
from uuid import uuid4

from berger.api.documents import as_document
from berger.api.site import media_type
from berger.api.words import InputError, Language, Problem
from berger.cli import reading, source
from berger.cli.port import add_port, check_port
from berger.cli.site import built_site
from berger.cli.streams import warn

HOST = "127.0.0.1"
# A browser keeps its saved events by address, so this must not change between runs or releases.
DEFAULT_PORT = 8764
SERVED_EVENT = "served-event.json"  # web/src/sync/offline/served.ts asks for it


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port

    def __init__(self, port: int, site: Path, served_event: bytes) -> None:
        super().__init__((HOST, port), Handler)
        self.site = site
        self.served_event = served_event

    def content(self, name: str) -> bytes | None:
        if name == SERVED_EVENT:
            return self.served_event
        with suppress(OSError):
            # By the site's own listing, so that no spelling of a path reaches anything else.
            files = {path.relative_to(self.site).as_posix(): path for path in self.site.rglob("*")}
            if name in files:
                return files[name].read_bytes()
        return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        # Another site could point its own name at 127.0.0.1, and then read the event.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        path = unquote(self.path.partition("?")[0])
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        if (content := self.server.content(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store" if name == SERVED_EVENT else "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal shows the address and nothing else."""


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang, files="?")
    add_port(parser, lang, DEFAULT_PORT)
    parser.add_argument("--no-browser", action="store_true", help=lang.text("only print the address"))


def _served_event(options: Namespace, lang: Language) -> bytes:
    if options.file is None:
        return b"null"
    name = "" if options.file == "-" else Path(options.file).name
    found = reading.read(options.file, options)
    event = as_document(found, source.overrides(options))
    warn(found.warnings, lang)
    return json.dumps({"run": uuid4().hex, "name": name, "event": event}).encode()


def _listen(port: int, site: Path, served_event: bytes) -> Server:
    try:
        return Server(port, site, served_event)
    except OSError as error:
        code = "port-busy" if error.errno == errno.EADDRINUSE else "port-refused"
        raise InputError(Problem(code, facts={"port": port, "reason": error.strerror or ""})) from None


def run(options: Namespace, lang: Language) -> int:
    check_port(options.port)
    with _listen(options.port, built_site(), _served_event(options, lang)) as server:
        address = f"http://{HOST}:{server.server_address[1]}/"
        with suppress(KeyboardInterrupt):
            print(lang.text("Berger is at {address} (Ctrl+C stops it)", address=address), flush=True)
            if not options.no_browser:
                # Some browsers hold the caller until they close.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()
    return 0
