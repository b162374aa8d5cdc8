"""The file argument and the options of every command that reads an event."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from berger.api.loading import Loaded, ranked, read_source
from berger.cli.streams import file_or_stdin, warn
from berger.model.event import Event
from berger.model.problems import Problem
from berger.model.regulations import EDITION_NAMES, System
from berger.ranking.options import Options, apply_options
from berger.report.labels import with_default_names
from berger.report.language import Language

FORMATS = ("text", "json", "csv", "markdown", "html")


def add_arguments(parser: ArgumentParser, lang: Language, *, optional: bool = False) -> None:
    add, text = parser.add_argument, lang.text
    add(
        "file",
        metavar="FILE",
        nargs="?" if optional else None,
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
        choices=[str(system) for system in System],
        help=text("default: the file's, else inferred"),
    )
    add("--rules", choices=EDITION_NAMES, help=text("edition of FIDE C.07 (default: 2026)"))
    add("--scoring", metavar="3,1,0", help=text("points for a win, a draw and a loss (default: 1,0.5,0)"))
    add("--unrated-rating", metavar="N", type=int, help=text("the rating that unrated players count with"))
    add("--withdrawn", metavar="NAME", action="append", default=[], help=text("this player left; repeatable"))
    add(
        "--play-off",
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


def _read(options: Namespace, lang: Language, default_names: bool) -> tuple[Event, Sequence[Problem]]:
    progress = _show_progress if sys.stderr.isatty() else None
    reading = read_source(file_or_stdin(options.file), options.encoding, options.event, progress)
    overrides = Options(
        tiebreaks=options.tiebreaks,
        system=options.system,
        rules=options.rules,
        scoring=options.scoring,
        unrated_rating=options.unrated_rating,
        withdrawn=options.withdrawn,
        play_offs=options.play_off,
        lots=options.lots,
        after_round=options.after_round,
    )
    event = with_default_names(reading.event, lang) if default_names else reading.event
    return apply_options(event, overrides), reading.warnings


def load(options: Namespace, lang: Language) -> Event:
    """The event with the options applied. The reader's warnings are printed at once."""
    event, warnings = _read(options, lang, default_names=False)
    warn(warnings, lang)
    return event


def load_ranked(options: Namespace, lang: Language, *, default_names: bool = True) -> Loaded:
    """Nothing is printed, so that a later refusal is the only message."""
    return ranked(*_read(options, lang, default_names))
