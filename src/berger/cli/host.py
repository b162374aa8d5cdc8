"""berger host"""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path

import segno

from berger.api.words import InputError, Language, Problem, printable
from berger.cli import site
from berger.cli.port import add_port, check_port
from berger.cli.streams import warn
from berger.host.keys import hashed, new_key
from berger.host.limits import Limits
from berger.host.server import Server, addresses, listen, tune_process
from berger.host.store import Store

# A browser keeps its saved events by address, so this must not change between runs or releases.
DEFAULT_PORT = 8765
DEFAULT_DATA = "~/berger-host"
KEY_VARIABLE = "BERGER_HOST_KEY"
SHORTEST_SAFE_KEY = 16


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    data_help = lang.text("where the events are kept; default: {folder}", folder=DEFAULT_DATA)
    parser.add_argument("--data", metavar="FOLDER", default=DEFAULT_DATA, help=data_help)
    bind_help = lang.text("default: 127.0.0.1, this computer alone; 0.0.0.0 lets other devices in")
    parser.add_argument("--bind", metavar="ADDRESS", default="127.0.0.1", help=bind_help)
    add_port(parser, lang, DEFAULT_PORT)
    parser.add_argument(
        "--new-key", action="store_true", help=lang.text("replace the host's key, if it is lost")
    )


def _given_key(lang: Language) -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not re.fullmatch("[ -~]*", key):
        raise InputError(Problem("host-key-unusable"))
    if 0 < len(key) < SHORTEST_SAFE_KEY:
        warn([Problem("host-key-short", facts={"limit": SHORTEST_SAFE_KEY})], lang)
    return key


def _announce(found: list[str], folder: Path, fresh_key: str, lang: Language) -> None:
    address, *others = found
    print(lang.text("Berger is at {address} (Ctrl+C stops it)", address=address))
    if others:
        print(lang.text("If a phone cannot open it, try: {addresses}", addresses="  ".join(others)))
    print(printable(lang.text("The events are kept in {folder}", folder=folder)))
    if address.startswith(("http://127.", "http://[::1]")):
        print(lang.text("Only this computer can reach it. For phones in a hall, add --bind 0.0.0.0"))
    segno.make_qr(address).terminal(sys.stdout, compact=True, border=2)
    if fresh_key:
        print(lang.text("The host's key, which lets you publish, is shown only once: {key}", key=fresh_key))
        print(
            lang.text(
                "A browser remembers it from this link: {link}", link=f"{address}#/host-key/{fresh_key}"
            )
        )
    sys.stdout.flush()


def run(options: Namespace, lang: Language) -> int:
    check_port(options.port)
    given, limits = _given_key(lang), Limits()
    folder = Path(os.path.expanduser(options.data)).absolute()
    if not (site.SITE / "index.html").is_file():
        warn([Problem("host-has-no-page")], lang)
    with listen(options.bind, options.port) as listener, closing(Store(folder, limits)) as store:
        found = addresses(*listener.getsockname()[:2])
        key_hash = hashed(given) if given else None if options.new_key else store.host_key_hash()
        fresh_key = "" if key_hash else new_key()
        server = Server(store, key_hash or hashed(fresh_key), site.SITE, found[0], limits)
        with suppress(KeyboardInterrupt):
            _announce(found, folder, fresh_key, lang)
            if fresh_key:  # only once it has been shown
                store.set_host_key_hash(hashed(fresh_key))
            tune_process()
            server.run([listener])
    return 0
