"""Runs the bridge inside the worker, and tells it when a module has yet to be downloaded."""

import gc
import json
import os
import sys
from collections.abc import Callable
from typing import Any

from berger.api.words import Problem, language, messages
from berger.bridge import handle

with open(os.path.join(os.path.dirname(__file__), "late_modules.json"), "rb") as index:
    PACK_OF_MODULE: dict[str, str] = json.load(index)


class MissingPack(BaseException):
    """No Exception, so that a library's "except ImportError" cannot quietly do without the module."""


class LateModules:
    """The last finder in line: it is asked only about modules that are not on the disk."""

    # The rest of the standard library always comes first, so that no library is left half imported.
    has_standard = False

    def find_spec(self, name: str, *_: object) -> None:
        if name in PACK_OF_MODULE:
            raise MissingPack(PACK_OF_MODULE[name] if self.has_standard else "standard")


FINDER = LateModules()


def run(
    operation: str, arguments: str, data: Any, progress: Callable[[float], None]
) -> tuple[str, bytes | None, str | None]:
    """The answer, a download's bytes, and the pack to add before the call is made again."""
    sys.meta_path.append(FINDER)
    try:
        return *handle(operation, arguments, None if data is None else data.to_bytes(), progress), None
    except MissingPack as missing:
        problems = messages([Problem("part-not-loaded")], language(json.loads(arguments)["lang"]))
        return json.dumps({"problems": problems}), None, missing.args[0]
    finally:
        sys.meta_path.remove(FINDER)


def pack_added() -> None:
    FINDER.has_standard = True
    sys.path_importer_cache.clear()  # it remembers what each folder held


gc.freeze()  # what start-up made lives for ever, so no collection need walk it
