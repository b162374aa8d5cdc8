"""berger site FOLDER"""

import json
from argparse import ArgumentParser, Namespace
from hashlib import sha256
from pathlib import Path

from berger.api.site import host_address, naming_host
from berger.api.words import InputError, Language, Problem, printable
from berger.cli.site_address import public_address, with_address
from berger.cli.streams import write_atomically

SITE = Path(__file__).parent.parent / "site"
# The hash of each file that an earlier run wrote. No other file is ever replaced or removed.
RECORD = ".berger-site.json"
# These name the other files, so a folder that is being served gets them last.
WRITTEN_LAST = ("en.html", "ru.html", "index.html", "sw.js")


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument("folder", metavar="FOLDER", help=lang.text("where to write; made if it is missing"))
    parser.add_argument("--url", help=lang.text("the public address, for canonical links and a sitemap"))
    parser.add_argument("--host", metavar="URL", help=lang.text("the one host that the page may publish to"))


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        raise InputError(Problem("site-missing"))
    return SITE


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()


def _written_before(folder: Path) -> set[str]:
    """The files that are still as an earlier run left them."""
    try:
        recorded = dict(json.loads((folder / RECORD).read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return set()
    return {
        name
        for name, digest in recorded.items()
        if (path := folder / str(name)).is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and _hash(path.read_bytes()) == digest
    }


def _is_in_the_way(path: Path, content: bytes) -> bool:
    return path.is_symlink() or (path.exists() and not (path.is_file() and path.read_bytes() == content))


def _site_files(options: Namespace) -> dict[str, bytes]:
    site = built_site()
    paths = sorted(
        site.rglob("*"), key=lambda path: (path.parent == site and path.name in WRITTEN_LAST, path)
    )
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    if options.host is not None:
        files = naming_host(files, host_address(options.host))
    return files if options.url is None else with_address(files, public_address(options.url))


def _write_site(folder: Path, files: dict[str, bytes]) -> None:
    ours = _written_before(folder)
    if foreign := [name for name in files if name not in ours and _is_in_the_way(folder / name, files[name])]:
        raise InputError(Problem("site-in-the-way", str(folder), facts={"files": tuple(foreign)}))

    for parent in {(folder / name).parent for name in files}:
        parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_atomically(str(folder / name), content)
    for name in ours - files.keys():
        (folder / name).unlink()
    record = {"version": 1, "files": {name: _hash(content) for name, content in files.items()}}
    write_atomically(str(folder / RECORD), json.dumps(record, indent=1).encode())


def run(options: Namespace, lang: Language) -> int:
    try:
        _write_site(Path(options.folder), _site_files(options))
    except OSError as error:
        where = str(error.filename or options.folder)
        raise InputError(Problem("site-not-written", where, facts={"reason": error.strerror or ""})) from None
    message = lang.text("The site is in {folder}. Copy that folder to any web host.", folder=options.folder)
    print(printable(message))
    return 0
