"""The page's door to the engine: JSON and bytes in, JSON and bytes out.

An operation such as "ranking.standings" is the function `standings` of the module bridge.ranking, which
takes a Request and calls berger.api.
The types of its arguments and answer are in web/src/engine/operations/ranking.ts.
"""

import json
from collections.abc import Callable
from importlib import import_module

from berger.api.words import InputError, messages
from berger.bridge.request import Download, Request


def handle(
    operation: str,
    arguments: str,
    data: bytes | None = None,
    progress: Callable[[float], None] | None = None,
) -> tuple[str, bytes | None]:
    """Answer {"value": ...}, or {"problems": [...]} for bad input, with a download's bytes beside it."""
    area, _, name = operation.partition(".")
    perform = getattr(import_module(f"{__name__}.{area}"), name)
    request = Request(json.loads(arguments), data, progress)
    try:
        answer = perform(request)
    except InputError as error:
        return json.dumps({"problems": messages(error.problems, request.lang)}), None
    value, content = answer if isinstance(answer, Download) else (answer, None)
    return json.dumps({"value": value}), content
