"""Install Berger into empty environments outside the checkout, and use it from each.

python scripts/check_install.py [wheel] [sdist] [git]     the default is wheel; git takes the last commit
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
KINDS = ("wheel", "sdist", "git")
EXAMPLE_COEFFICIENTS = [9, 6.5, 5.25, 4.75, 4, 4.5]
HOST_KEY = "a key for this check alone"


def output_of(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def source_of(kind: str, built: Path) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    if not built.exists():
        # This makes the sdist, and then the wheel from the sdist.
        output_of(sys.executable, "-m", "build", "--outdir", built, cwd=ROOT)
    return str(next(built.glob("*.whl" if kind == "wheel" else "*.tar.gz")))


def install(source: str, home: Path) -> Path:
    venv.create(home, with_pip=True)
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    output_of(programs / "python", "-m", "pip", "install", "-c", ROOT / "constraints.txt", source, cwd=home)
    return programs / "berger"


def check_standings(berger: Path, home: Path) -> None:
    table = json.loads(output_of(berger, "standings", "example.csv", "--format", "json", cwd=home))
    assert [row["tiebreaks"]["SB"] for row in table["standings"]] == EXAMPLE_COEFFICIENTS
    assert "Место" in output_of(berger, "standings", "example.csv", "--lang", "ru", cwd=home)


def check_pair(berger: Path, home: Path) -> None:
    (home / "names.txt").write_text("Ann\nBob\nCyd\nDan\nEve\n")
    paired = json.loads(
        output_of(berger, "pair", "names.txt", "--system", "swiss", "--format", "json", cwd=home)
    )
    assert (paired["round"], len(paired["games"])) == (1, 2)


@contextmanager
def running(*command: str | Path, cwd: Path) -> Iterator[str]:
    """Gives the address that the server prints first."""
    environment = {**os.environ, "BERGER_HOST_KEY": HOST_KEY}
    with subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            assert server.stdout
            [address] = re.findall(r"http://\S+/", server.stdout.readline())
            yield address
        finally:
            server.terminate()


def fetch(request: str | Request) -> bytes:
    with build_opener(ProxyHandler({})).open(request) as response:
        return bytes(response.read())


def check_serve(berger: Path, home: Path) -> None:
    with running(berger, "serve", "example.csv", "--port", "0", "--no-browser", cwd=home) as address:
        assert b"berger-version" in fetch(address)
        served = json.loads(fetch(address + "served-event.json"))
        assert len(served["event"]["players"]) == len(EXAMPLE_COEFFICIENTS)
        # The service worker lists every file that the page can ask for.
        files = re.findall(r"(?:assets|engine|icons|reference)/[\w./-]+", fetch(address + "sw.js").decode())
        assert any(".wasm" in path for path in files)
        assert all(fetch(address + path) for path in [*files, "berger.html", "licences.txt"])


def check_host(berger: Path, home: Path) -> None:
    event = output_of(berger, "convert", "example.csv", "-", "--to", "json", cwd=home).encode()
    headers = {"Authorization": f"Bearer {HOST_KEY}", "Content-Type": "application/json"}
    with running(berger, "host", "--data", "events", "--port", "0", cwd=home) as address:
        assert b"berger-version" in fetch(address)
        published = json.loads(fetch(Request(address + "api/events", event, headers)))
        assert json.loads(event)["players"][0]["name"] in fetch(f"{address}e/{published['id']}").decode()


def main(kinds: list[str]) -> int:
    if not set(kinds) <= set(KINDS):
        print(__doc__)
        return 2
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for kind in kinds:
            home = Path(scratch, kind)
            berger = install(source_of(kind, Path(scratch, "dist")), home)
            shutil.copy(ROOT / "examples" / "example.csv", home)
            for check in (check_standings, check_pair, check_serve, check_host):
                check(berger, home)
            print(f"Installed from {kind}: standings, pair, serve and host work.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["wheel"]))
