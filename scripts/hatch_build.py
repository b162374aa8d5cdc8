"""Put the compiled catalogues and the built page into a wheel or an sdist."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
IS_SDIST = (ROOT / "PKG-INFO").exists()  # it holds both already


def has_node() -> bool:
    if not (shutil.which("npm") and (node := shutil.which("node"))):
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout
    major, minor = map(int, version.removeprefix("v").split(".")[:2])
    return (major == 20 and minor >= 19) or (major, minor) >= (22, 12)  # as "engines" in web/package.json


def build_page() -> None:
    site = ROOT / "src" / "berger" / "site"
    environment = {**os.environ, "BERGER_PYTHON": sys.executable, "BERGER_SITE": str(site)}
    for script in ("setup", "build"):
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "run", script], cwd=ROOT / "web", env=environment, check=True)


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """The page carries copies of the engine's libraries, at the versions that were tested."""
        if IS_SDIST:
            return []
        names = {"et_xmlfile", *(Requirement(line).name for line in self.metadata.core.dependencies)}
        pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
        return [pin for pin in pins if pin.partition("==")[0] in names]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if IS_SDIST:
            return
        subprocess.run([sys.executable, ROOT / "scripts" / "catalogues.py", "compile"], check=True)
        if version == "editable":  # dev.py builds the page
            return
        if has_node():
            build_page()
        elif os.environ.get("CI"):
            raise RuntimeError("The page takes Node.js 20.19+ or 22.12+ to build.")
        # Otherwise the library and the command line still work, and "berger serve" says what is missing.
