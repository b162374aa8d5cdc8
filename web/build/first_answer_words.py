"""Print, as JSON, the catalogues' entries for the messages that src/engine/first-answer uses."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from berger.api.words import Language, language
from berger.report.language import LANGUAGES

FOLDER = Path(__file__).resolve().parents[1] / "src" / "engine" / "first-answer"


def unfilled(message: str) -> dict[str, str]:
    return {field: f"{{{field}}}" for field in re.findall(r"{(\w+)}", message) if field != "count"}


def entries(source: str, lang: Language) -> Iterator[tuple[str, list[str]]]:
    """A plural has its forms for 1, 2 and 5."""
    for message in re.findall(r'\btext\(\s*"(.+?)"', source):
        yield message, [lang.text(message, **unfilled(message))]
    for one, many in re.findall(r'\bplural\(\s*"(.+?)",\s*"(.+?)"', source):
        yield one, [lang.plural(one, many, n, **unfilled(one)).replace(str(n), "{count}") for n in (1, 2, 5)]


if __name__ == "__main__":
    source = "".join(path.read_text("utf-8") for path in sorted(FOLDER.iterdir()))
    json.dump({code: dict(entries(source, language(code))) for code in LANGUAGES if code != "en"}, sys.stdout)
