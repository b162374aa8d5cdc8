"""berger explain FILE NAME [NAME]"""

from argparse import ArgumentParser, Namespace

from berger.api import explanation
from berger.api.words import Language
from berger.cli import output, source
from berger.cli.streams import show, warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    output.add_format(parser, lang)
    parser.add_argument(
        "name", metavar="NAME", help=lang.text("a full name, a surname, or a start number as '#3'")
    )
    parser.add_argument("other", metavar="NAME", nargs="?", help=lang.text("a second player, to compare"))


def run(options: Namespace, lang: Language) -> int:
    loaded = source.load(options, lang)
    sections = explanation.explain(loaded.ranking, lang, options.name, options.other)
    warn(loaded.warnings, lang)
    show(explanation.printed(loaded.ranking, sections, options.format, lang))
    return 0
