"""berger standings FILE"""

from argparse import ArgumentParser, Namespace

from berger.api import explanation, standings
from berger.api.words import Language
from berger.cli import output, source
from berger.cli.streams import show, warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    output.add_format(parser, lang)
    parser.add_argument("--explain", action="store_true", help=lang.text("add the reasons and the working"))


def run(options: Namespace, lang: Language) -> int:
    loaded = source.load(options, lang)
    ranking = loaded.ranking
    warn(loaded.warnings, lang)
    if options.explain:
        sections = explanation.explain(ranking, lang)
        show(explanation.printed(ranking, sections, options.format, lang, with_table=True))
    else:
        show(standings.printed(ranking, options.format, lang))
    return 0
