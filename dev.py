"""Set up a clone of Berger and use it. Needs only Python 3.11+ and Node.js 20.19+ or 22.12+.

python3 dev.py serve [FILE] [OPTIONS]   install, build and open the calculator
python3 dev.py site FOLDER              install, build and write the site for a web host
python3 dev.py check                    install everything and run all checks
python3 dev.py bench [NAME] [OPTIONS]   all, or one of engine, reading, outlook, pairing, host, page
"""

import os
import platform
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NPM = shutil.which("npm") or "npm"  # on Windows it is npm.cmd, which only a full path finds
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")

CHECKS = {
    "ruff": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "catalogues": [PYTHON, "scripts/catalogues.py", "check"],
    "tsc": [NPM, "run", "types"],
    "Biome": [NPM, "run", "lint"],
    "pytest": [PYTHON, "-m", "pytest", "-q", "-n", "auto"],
    "Vitest": [NPM, "run", "test"],
    "Playwright": [NPM, "run", "e2e"],
    "wheel": [PYTHON, "scripts/check_install.py", "wheel"],
}
BENCHMARKS = {
    "engine": [PYTHON, "-m", "benchmarks.engine"],
    "reading": [PYTHON, "-m", "benchmarks.reading"],
    "outlook": [PYTHON, "-m", "benchmarks.outlook"],
    "pairing": [PYTHON, "-m", "benchmarks.pairing"],
    "host": [PYTHON, "-m", "benchmarks.host"],
    "page": [NPM, "run", "bench", "--"],
}


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=WEB if command[0] == NPM else ROOT).returncode == 0


def require(*command: str, hint: str = "") -> None:
    if not succeeds(*command):
        sys.exit(f"This failed: {' '.join(command)}\n{hint}".strip())


def announce(title: str) -> None:
    print(f"\n== {title}", flush=True)


def install_python_packages(extra: str) -> None:
    wanted = sha256(b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")))
    stamp = VENV / f"berger-{extra}.installed"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    announce("Installing Python packages into .venv")
    require(sys.executable, "-m", "venv", str(VENV), hint="On Debian and Ubuntu, install python3-venv.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    require(*pip, "--constraint", "constraints.txt", "--editable", f".[{extra}]")
    stamp.write_text(wanted.hexdigest())


def install_and_build(extra: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Berger needs Python 3.11 or newer.")
    if not shutil.which("npm"):
        sys.exit("Building the page takes Node.js 20.19+ or 22.12+, with npm: https://nodejs.org")
    install_python_packages(extra)
    # Where Python is told to keep no bytecode, every command would start by compiling the engine.
    require(PYTHON, "-m", "compileall", "-q", "src/berger")
    announce("Building the page")
    require(NPM, "run", "setup")
    require(NPM, "run", "build")


def install_chromium() -> None:
    if "BERGER_CHROMIUM" in os.environ or any(map(shutil.which, CHROMIUM_NAMES)):
        return
    announce("Installing Chromium")
    is_linux_root = sys.platform == "linux" and os.geteuid() == 0
    if is_linux_root and platform.freedesktop_os_release()["ID"] == "debian":
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        require("apt-get", "update", "-qq")
        require("apt-get", "install", "-y", "-qq", "chromium")
    else:
        with_libraries = ["--with-deps"] if is_linux_root else []
        hint = "Install Chromium yourself, and put it on PATH or name it in BERGER_CHROMIUM."
        require(NPM, "exec", "--", "playwright", "install", *with_libraries, "chromium", hint=hint)


def run_all(commands: dict[str, list[str]]) -> int:
    """A failure does not stop the rest, so that one run shows everything that is wrong."""
    failed = []
    for name, command in commands.items():
        announce(name)
        if not succeeds(*command):
            failed.append(name)
    announce(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(commands)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    command, *rest = arguments or [""]
    if command in ("serve", "site"):
        os.environ.pop("BERGER_SITE", None)  # both take the page from the package
        install_and_build("page")
        return subprocess.run([PYTHON, "-m", "berger", *arguments]).returncode
    if command == "check" and not rest:
        install_and_build("dev")
        install_chromium()
        return run_all(CHECKS)
    if command == "bench" and (not rest or rest[0] in BENCHMARKS):
        install_and_build("dev,bench")
        install_chromium()
        return run_all({rest[0]: BENCHMARKS[rest[0]] + rest[1:]} if rest else BENCHMARKS)
    print(__doc__)
    return 0 if command in ("-h", "--help") else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
