"""The flags that settle how a file is read."""

from argparse import ArgumentParser, Namespace

from berger.api.loading import ROLES, Choices, choices_of
from berger.api.words import Language


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    add, text = parser.add_argument, lang.text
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


def choices(options: Namespace) -> Choices:
    columns = [given.rpartition("=")[::2] for given in options.columns]
    return choices_of(
        columns, options.skip_lines, options.scoring, options.count_repeats, teams=options.teams or None
    )
