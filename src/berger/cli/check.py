"""berger check FILE"""

from argparse import ArgumentParser, Namespace

from berger.api import audit
from berger.api.words import Language
from berger.cli import source
from berger.cli.streams import show, warn

FOUND_DIFFERENCE = 1


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    source.add_format(parser, lang)


def run(options: Namespace, lang: Language) -> int:
    loaded = source.load(options, lang)
    found = audit.check(loaded)
    warn(audit.warnings(loaded, found, options.after_round), lang)
    show(audit.printed(found, options.format, lang))
    return FOUND_DIFFERENCE if found.differences else 0
