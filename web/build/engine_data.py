"""Print, as JSON, what the build needs from Python. See engine-data.ts."""

import json
import os
import sys
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from berger.bridge import handle
from berger.report.language import LANGUAGES
from berger.report.reference import pages

ROOT = Path(__file__).resolve().parents[2]


def answer(operation: str, arguments: dict[str, Any], data: bytes | None = None) -> Any:
    return json.loads(handle(operation, json.dumps(arguments), data)[0])["value"]


def example() -> dict[str, Any]:
    table = (ROOT / "examples" / "example.csv").read_bytes()
    event = answer("reading.read", {"lang": "en"}, table)["preview"]["event"]
    event["regulations"] = {"system": "round-robin"}  # as in a new table, where nothing is inferred
    answers = {
        lang: {"standings": answer("ranking.standings", {"event": event, "lang": lang})} for lang in LANGUAGES
    }
    return {"event": event, "answers": answers}


def library(name: str) -> dict[str, Any]:
    """An installed distribution: its Python files, their data and the text of its licence."""
    found = distribution(name)
    files = found.files or []
    own = [file for file in files if file.parts[0] != ".."]
    licences = [file for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
    return {
        "name": name,
        "version": found.version,
        "sources": {f.as_posix(): str(f.locate()) for f in own if f.suffix in (".py", ".bin")},
        "licence": "\n\n".join(file.read_text("utf-8") for file in licences),
    }


def python_licence() -> str:
    places = (Path(os.__file__).with_name("LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    texts = (place.read_text("utf-8") for place in places if place.exists())
    return next(texts, "Python Software Foundation License 2: https://docs.python.org/3/license.html")


if __name__ == "__main__":
    data = {
        "example": example(),
        "reference": pages(),
        "libraries": [library(name) for name in sys.argv[1:]],
        "pythonLicence": python_licence(),
    }
    json.dump(data, sys.stdout)
