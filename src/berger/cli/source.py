"""The file argument and the options of every command that reads an event."""

import sys
from argparse import ArgumentParser, Namespace

from berger.api import loading
from berger.api.loading import EDITION_NAMES, SCORES, SYSTEMS, Loaded, Options, Reading
from berger.api.words import FORMATS, Language
from berger.cli import reading
from berger.cli.streams import file_or_stdin


def add_arguments(
    parser: ArgumentParser, lang: Language, *, optional: bool = False, several: bool = False
) -> None:
    add, text = parser.add_argument, lang.text
    add(
        "file",
        metavar="FILE",
        nargs="+" if several else "?" if optional else None,
        help=text("the event's file, or - for standard input"),
    )
    add(
        "--tiebreaks",
        metavar="DE,SB,KS",
        help=text("order after points, as TRF-26 codes (default: the file's, else SB)"),
    )
    add(
        "--system",
        type=str.lower,
        choices=SYSTEMS,
        help=text("default: the file's, else inferred"),
    )
    add("--rules", choices=EDITION_NAMES, help=text("edition of FIDE C.07 (default: 2026)"))
    add("--scoring", metavar="3,1,0", help=text("points for a win, a draw and a loss (default: 1,0.5,0)"))
    add("--teams", action="store_true", help=text("rank the teams; a table or list then holds match scores"))
    add("--primary", type=str.upper, choices=SCORES, help=text("which team score ranks first (default: MP)"))
    add("--match-scoring", metavar="2,1,0", help=text("match points for a win, a draw and a loss"))
    add("--boards", metavar="N", type=int, help=text("boards in a match (default: the file's)"))
    add("--unrated-rating", metavar="N", type=int, help=text("the rating that unrated players count with"))
    add("--withdrawn", metavar="NAME", action="append", default=[], help=text("this player left; repeatable"))
    add(
        "--play-off",
        dest="play_offs",
        metavar="'A > B'",
        action="append",
        default=[],
        help=text("the order that a play-off gave; repeatable"),
    )
    add(
        "--lots",
        metavar="'A > B'",
        action="append",
        default=[],
        help=text("the order that lots gave; repeatable"),
    )
    add("--after-round", metavar="N", type=int, help=text("later games count as not played yet"))
    add("--event", metavar="NAME", help=text("which event of a file that holds several"))
    add_encoding(parser, lang)
    reading.add_arguments(parser, lang)


def add_encoding(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help=lang.text("text encoding of the file (default: detected)")
    )


def add_format(parser: ArgumentParser, lang: Language) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, default="text", help=lang.text("output (default: text)")
    )


def _show_progress(share: float) -> None:
    print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


def read(file: str, options: Namespace) -> Reading:
    progress = _show_progress if sys.stderr.isatty() else None
    choices = reading.choices(options)
    return loading.read_source(file_or_stdin(file), options.encoding, options.event, progress, choices)


def overrides(options: Namespace) -> Options:
    """Each field of Options has a flag."""
    return Options(**{name: getattr(options, name) for name in Options._fields})


def load(options: Namespace, lang: Language, *, default_names: bool = True) -> Loaded:
    """Nothing is printed, so that a later refusal is the only message."""
    return loading.load(read(options.file, options), overrides(options), lang, default_names=default_names)
