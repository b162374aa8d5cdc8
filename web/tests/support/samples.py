"""Print, as JSON, files of every format and encoding, each with what this machine's Python reads from it."""

import json
import sys
from base64 import b64encode
from pathlib import Path

from berger.bridge import handle

ROOT = Path(__file__).parents[3]


def samples():
    for path in sorted((ROOT / "tests" / "formats" / "samples").iterdir()):
        yield path.name, path.read_bytes()
    table = (ROOT / "examples" / "example.csv").read_text("utf-8")
    for encoding in ("utf-8-sig", "utf-16-le", "utf-16-be"):
        yield f"{encoding}.csv", table.encode(encoding)
    yield "koi8-r.csv", table.replace("½", "=").replace("×", "x").encode("koi8-r")


def shared_cases():
    for path in sorted(ROOT.parent.glob("shared/cases/**/input.*")):
        yield f"{path.parent.name}{path.suffix}", path.read_bytes()


def answer(operation, data=None, **arguments):
    return json.loads(handle(operation, json.dumps({"lang": "ru", **arguments}), data)[0])


def described(name, content):
    reading = answer("reading.read", content, file=name)
    preview = reading.get("value", {}).get("preview")
    standings = preview and answer("ranking.standings", event=preview["event"])
    return {"name": name, "content": b64encode(content).decode(), "reading": reading, "standings": standings}


if __name__ == "__main__":
    files = shared_cases() if sys.argv[1:] == ["shared"] else samples()
    json.dump([described(name, content) for name, content in files], sys.stdout)
