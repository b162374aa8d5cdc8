"""The commands. Each is a module here with add_arguments(parser, lang) and run(options, lang)."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from berger import __version__
from berger.api.words import InputError, Language, Problem, marked, speaking
from berger.cli.parser import Parser, UsageError, chosen_language
from berger.cli.streams import abandon, tell

BAD_INPUT = 2
PIPE_CLOSED = 141

COMMANDS = {
    "serve": marked("open the page on this computer"),
    "site": marked("write the page as static files, for any web host"),
    "host": marked("serve the page and live events to other devices"),
    "standings": marked("print the table of places"),
    "explain": marked("show one player's figures, or why one player is above another"),
    "check": marked("compare the places and figures that a file states with its results"),
    "convert": marked("write the event in another format"),
    "schedule": marked("print the Berger tables"),
    "outlook": marked("show who can still finish where"),
    "report": marked("print the final report, with categories and prizes"),
    "season": marked("print one table over several events"),
    "pair": marked("pair the next round of a Swiss"),
}


def _overview(lang: Language) -> Parser:
    parser = Parser("berger", lang.text("Standings for chess tournaments that explain themselves."), lang)
    parser.add_argument(
        "--version", action="version", version=__version__, help=lang.text("show the version")
    )
    commands = parser.add_subparsers(metavar="COMMAND", parser_class=argparse.ArgumentParser)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=lang.text(summary))
    return parser


def _dispatch(arguments: list[str], lang: Language) -> int:
    if arguments and arguments[0].partition("=")[0] == "--lang":
        words = 1 if "=" in arguments[0] else 2
        arguments = arguments[words:] + arguments[:words]
    name, *rest = arguments or [""]
    if name not in COMMANDS:
        overview = _overview(lang)
        overview.parse_args(arguments)
        overview.print_help(sys.stderr)
        return BAD_INPUT
    command = import_module(f"berger.cli.{name}")
    parser = Parser(f"berger {name}", lang.text(COMMANDS[name]), lang)
    command.add_arguments(parser, lang)
    options = parser.parse(rest)
    lang = speaking(lang, of_teams=getattr(options, "teams", False))
    try:
        status: int = command.run(options, lang)
    except InputError as error:
        tell(error.problems, lang)
        return BAD_INPUT
    return status


def main(arguments: Sequence[str]) -> int:
    lang = chosen_language(arguments)
    try:
        return _dispatch(list(arguments), lang)
    except UsageError as error:
        print(error, file=sys.stderr)
    except InputError as error:
        tell(error.problems, lang)
    return BAD_INPUT


def main_with_streams() -> int:
    """Any of the process's streams may be closed, full or in another encoding."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller, who wants none of it
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), encoding="utf-8"))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:  # of standard output: the commands word their own files' errors
        abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        tell([Problem("cannot-print", facts={"reason": error.strerror or ""})], chosen_language(sys.argv))
        return BAD_INPUT
    return status
