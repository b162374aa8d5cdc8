"""The format of what a command gives, and where it goes: to standard output or to a file."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from berger.api.words import FILE_FORMATS, FORMATS, InputError, Language, Problem
from berger.cli.streams import write_atomically

_EXTENSIONS = {"txt": "text", "md": "markdown", "htm": "html"}


def add_format(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, default="text", help=lang.text("output (default: text)")
    )


def add_format_and_file(parser: ArgumentParser, lang: Language) -> None:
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
        return str(options.format or "text")
    if os.path.realpath(out) in map(os.path.realpath, sources):
        raise InputError(Problem("report-over-source", out))
    extension = os.path.splitext(out)[1].lower().removeprefix(".")
    format_ = options.format or _EXTENSIONS.get(extension, extension)
    if format_ not in FILE_FORMATS:
        raise InputError(Problem("report-format-unnamed", out, facts={"known": ", ".join(FILE_FORMATS)}))
    return str(format_)


def deliver(content: bytes, format_: str, out: str) -> None:
    if out != "-":
        write_atomically(out, content)
    elif format_ == "xlsx" and sys.stdout.isatty():
        raise InputError(Problem("export-to-terminal"))
    else:
        sys.stdout.buffer.write(content)
