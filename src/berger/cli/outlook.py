"""berger outlook FILE"""

from argparse import ArgumentParser, Namespace

from berger.api.outlook import DEFAULT_SECONDS, look_ahead, printed
from berger.api.words import Language
from berger.cli import output, source
from berger.cli.streams import show, warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    output.add_format(parser, lang)
    parser.add_argument(
        "--top", metavar="N", type=int, default=1, help=lang.text("the places that matter (default: 1)")
    )
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=float,
        default=DEFAULT_SECONDS,
        help=lang.text(
            "how long to search before giving safe bounds (default: {seconds})",
            seconds=f"{DEFAULT_SECONDS:g}",
        ),
    )


def run(options: Namespace, lang: Language) -> int:
    loaded = source.load(options, lang)
    outlook = look_ahead(loaded.ranking, options.top, options.time_limit)
    warn(loaded.warnings, lang)
    show(printed(outlook, options.format, lang))
    return 0
