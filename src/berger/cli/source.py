"""The file argument of every command that reads an event, and the flags that override what it says."""

from argparse import ArgumentParser, Namespace

from berger.api import loading
from berger.api.loading import EDITION_NAMES, SCORES, SYSTEMS, Loaded, Options
from berger.api.words import Language
from berger.cli import reading


def add_arguments(
    parser: ArgumentParser, lang: Language, *, files: str | None = None, decisions: bool = True
) -> None:
    """`files` is argparse's nargs. Play-offs and lots make sense only for the places of one event."""
    text = lang.text
    parser.add_argument(
        "file", metavar="FILE", nargs=files, help=text("the event's file, or - for standard input")
    )
    add = parser.add_argument_group(text("the event (a flag beats what the file says)")).add_argument
    add("--tiebreaks", metavar="DE,SB,KS", help=text("order after points, as TRF-26 codes (default: SB)"))
    add(
        "--system",
        type=str.lower,
        choices=SYSTEMS,
        help=text("decides how unplayed rounds count (default: inferred)"),
    )
    add("--rules", choices=EDITION_NAMES, help=text("edition of FIDE C.07 (default: 2026)"))
    add("--scoring", metavar="3,1,0", help=text("points for a win, a draw and a loss (default: 1,0.5,0)"))
    add("--unrated-rating", metavar="N", type=int, help=text("the rating that unrated players count with"))
    add("--withdrawn", metavar="NAME", action="append", default=[], help=text("this player left; repeatable"))
    add("--after-round", metavar="N", type=int, help=text("later games count as not played yet"))
    if decisions:
        for flag, dest, summary in (
            ("--play-off", "play_offs", text("the order that a play-off gave; repeatable")),
            ("--lots", "lots", text("the order that lots gave; repeatable")),
        ):
            add(flag, dest=dest, metavar="'A > B'", action="append", default=[], help=summary)
    add = parser.add_argument_group(text("teams")).add_argument
    add(
        "--teams",
        action="store_true",
        help=text("take the teams, not the players; a table or list then holds match scores"),
    )
    add(
        "--primary",
        type=str.upper,
        choices=SCORES,
        help=text("match points or game points first (default: MP)"),
    )
    add(
        "--match-scoring",
        metavar="2,1,0",
        help=text("match points for a win, a draw and a loss (default: 2,1,0)"),
    )
    add("--boards", metavar="N", type=int, help=text("boards in a match"))
    reading.add_arguments(parser, lang)


def overrides(options: Namespace) -> Options:
    return Options(**{name: value for name, value in vars(options).items() if name in Options._fields})


def load(options: Namespace, lang: Language, *, default_names: bool = True) -> Loaded:
    """Nothing is printed, so that a later refusal is the only message."""
    found = reading.read(options.file, options)
    return loading.load(found, overrides(options), lang, default_names=default_names)
