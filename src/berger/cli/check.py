"""berger check FILE"""

from argparse import ArgumentParser, Namespace

from berger.api import audit, swiss, swiss_audit
from berger.api.words import Language
from berger.cli import output, reading, source
from berger.cli.streams import show, warn

FOUND_DIFFERENCE = 1


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    output.add_format(parser, lang)
    parser.add_argument(
        "--pairings",
        action="store_true",
        help=lang.text("check the pairings of a Swiss instead, by pairing each round again"),
    )


def _check_pairings(options: Namespace, lang: Language) -> int:
    read = reading.read(options.file, options)
    event, warnings = swiss.prepared(read, source.overrides(options), swiss.Asked())
    found = swiss_audit.audit_pairings(event)
    warn(warnings, lang)
    show(swiss_audit.printed(found, options.format, lang))
    return FOUND_DIFFERENCE if found.differing else 0


def run(options: Namespace, lang: Language) -> int:
    if options.pairings:
        return _check_pairings(options, lang)
    loaded = source.load(options, lang)
    found = audit.check(loaded)
    warn(audit.warnings(loaded, found, options.after_round), lang)
    show(audit.printed(found, options.format, lang))
    return FOUND_DIFFERENCE if found.differences else 0
