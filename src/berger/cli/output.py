"""Where a report goes: to standard output, or to a file whose extension names the format."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from berger.api.report import FILE_FORMATS
from berger.api.words import InputError, Language, Problem
from berger.cli.streams import write_atomically

_EXTENSIONS = {"txt": "text", "md": "markdown", "htm": "html"}


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=FILE_FORMATS,
        help=lang.text("output (default: by OUT's extension, else text)"),
    )
    parser.add_argument("--output", metavar="OUT", default="-", help=lang.text("the file to write"))


def chosen_format(options: Namespace, sources: Sequence[str]) -> str:
    out = options.output
    if out == "-":
        if options.format == "xlsx" and sys.stdout.isatty():
            raise InputError(Problem("export-to-terminal"))
        return str(options.format or "text")
    if os.path.realpath(out) in map(os.path.realpath, sources):
        raise InputError(Problem("report-over-source", out))
    extension = os.path.splitext(out)[1].lower().removeprefix(".")
    format_ = options.format or _EXTENSIONS.get(extension, extension)
    if format_ not in FILE_FORMATS:
        raise InputError(Problem("report-format-unnamed", out, facts={"known": ", ".join(FILE_FORMATS)}))
    return str(format_)


def deliver(content: bytes, options: Namespace) -> None:
    if options.output == "-":
        sys.stdout.buffer.write(content)
    else:
        write_atomically(options.output, content)
