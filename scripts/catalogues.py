"""Keep the engine's message catalogues in step with the source.

python scripts/catalogues.py update [AREA...]   add new messages to the .po files, drop unused ones
python scripts/catalogues.py compile            join the .po files of each language into berger.mo
python scripts/catalogues.py check              fail if a message is untranslated or unused
"""

import ast
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "berger"
LOCALE = PACKAGE / "locale"
MESSAGE_ARGUMENTS = {"text": 1, "marked": 1, "plural": 2}  # how many, by the name of the function
# A module's messages go to the first area that has one of these words in the module's path.
AREAS = {
    "teams": ("team",),
    "final": (
        "final",
        "season",
        "next_event",
        "details",
        "paging",
        "sheets_",
        "export/sheets",
        "cli/report",
        "cli/output",
    ),
    "swiss": ("swiss", "cli/pair"),
    "reference": ("reference",),
    "reading": ("reading",),
    "export": ("export", "convert"),
    "audit": ("audit", "check"),
    "papers": ("papers", "schedule"),
    "outlook": ("outlook",),
    "hosting": ("host", "followers"),
    "serving": ("serving", "serve", "site", "cli/port"),
    "engine": (),
}


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALE.iterdir() if folder.is_dir())


def area_of(module: Path) -> str:
    path = module.relative_to(PACKAGE).as_posix()
    return next((area for area, words in AREAS.items() if any(word in path for word in words)), "engine")


def messages_in(module: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor reads tokens, and so misses calls that are nested or inside f-strings."""
    calls = [node for node in ast.walk(ast.parse(module.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        count = MESSAGE_ARGUMENTS.get(ast.unparse(call.func).rpartition(".")[2], 0)
        texts = [
            a.value for a in call.args[:count] if isinstance(a, ast.Constant) and isinstance(a.value, str)
        ]
        if count and len(texts) == count:
            yield texts[0] if count == 1 else tuple(texts)


def stored(code: str, area: str) -> Catalog:
    path = LOCALE / code / f"{area}.po"
    if not path.exists():
        return Catalog(code)
    with path.open("rb") as file:
        return read_po(file, code)


def current(code: str, area: str) -> Catalog:
    """The area's messages as the source has them now, with the translations known so far."""
    known = {m.id: m.string for other in [*AREAS, area] for m in stored(code, other) if is_translated(m)}
    catalogue = Catalog(code)
    for module in sorted(PACKAGE.rglob("*.py")):
        if area_of(module) == area:
            for message in messages_in(module):
                catalogue.add(message, known.get(message))
    return catalogue


def forms(value: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [value or ""] if value is None or isinstance(value, str) else list(value)


def is_translated(message: Message) -> bool:
    return all(forms(message.string))


def field_names(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name and name != "count"}


def update(areas: list[str]) -> None:
    for code in languages():
        for area in areas or AREAS:
            catalogue = current(code, area)
            with (LOCALE / code / f"{area}.po").open("wb") as file:
                write_po(file, catalogue, width=0, no_location=True, omit_header=True)


def compile_all() -> None:
    for code in languages():
        joined = Catalog(code, fuzzy=False)
        for area in AREAS:
            for message in stored(code, area):
                if message.id and is_translated(message):
                    joined.add(message.id, message.string)
        draft = LOCALE / code / f"{os.getpid()}.mo"
        with draft.open("wb") as file:
            write_mo(file, joined)
        draft.replace(LOCALE / code / "berger.mo")


def faults(code: str) -> Iterator[str]:
    seen: dict[str, list[str]] = {}
    for area in AREAS:
        wanted = {forms(message.id)[0] for message in current(code, area) if message.id}
        held = {forms(message.id)[0]: message for message in stored(code, area) if message.id}
        where = f"{code}/{area}.po"
        yield from (f"{where}: unused: {key}" for key in held.keys() - wanted)
        for key in sorted(wanted):
            if key not in held or not is_translated(held[key]):
                yield f"{where}: untranslated: {key}"
            elif any(field_names(form) != field_names(key) for form in forms(held[key].string)):
                yield f"{where}: the fields differ: {key}"
            elif seen.setdefault(key, forms(held[key].string)) != forms(held[key].string):
                yield f"{where}: another area translates this differently: {key}"


def main(arguments: list[str]) -> int:
    match arguments:
        case ["update", *areas]:
            update(areas)
        case ["compile"]:
            compile_all()
        case ["check"]:
            if found := [fault for code in languages() for fault in faults(code)]:
                print(*found, sep="\n")
                return 1
        case _:
            print(__doc__)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
