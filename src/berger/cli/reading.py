"""Reading an event's file, and the flags that settle how."""

import sys
from argparse import ArgumentParser, Namespace, _ActionsContainer

from berger.api.loading import ROLES, Reading, choices_of, read_source
from berger.api.words import Language
from berger.cli.streams import file_or_stdin


def add_encoding(parser: _ActionsContainer, lang: Language) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help=lang.text("text encoding of the file (default: detected)")
    )


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    group = parser.add_argument_group(lang.text("reading the file"))
    add, text = group.add_argument, lang.text
    add("--event", metavar="NAME", help=text("which event of a file that holds several"))
    add_encoding(group, lang)
    add(
        "--column",
        dest="columns",
        metavar="HEADING=ROLE",
        action="append",
        default=[],
        help=text(
            "what a column holds, by its heading or letter: {roles}; repeatable", roles=", ".join(ROLES)
        ),
    )
    add(
        "--skip-line",
        dest="skip_lines",
        metavar="N",
        action="append",
        default=[],
        help=text("leave out a line of the file, or a range such as 7-12; repeatable"),
    )
    add("--count-repeats", action="store_true", help=text("a game that a list gives again is another game"))


def _show_progress(share: float) -> None:
    print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


def read(file: str, options: Namespace) -> Reading:
    columns = [given.rpartition("=")[::2] for given in options.columns]
    choices = choices_of(
        columns, options.skip_lines, options.scoring, options.count_repeats, teams=options.teams or None
    )
    progress = _show_progress if sys.stderr.isatty() else None
    return read_source(file_or_stdin(file), options.encoding, options.event, progress, choices)
