"""berger convert FILE OUT"""

from argparse import ArgumentParser, Namespace
from os.path import realpath

from berger.api import export
from berger.api.words import InputError, Language, Problem
from berger.cli import output, source
from berger.cli.streams import warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    parser.add_argument("out", metavar="OUT", help=lang.text("the file to write, or - for standard output"))
    parser.add_argument(
        "--to",
        "--format",
        metavar="FORMAT",
        help=lang.text("{formats} (default: by OUT's extension)", formats=", ".join(export.FORMATS)),
    )
    parser.add_argument(
        "--berger-order",
        action="store_true",
        help=lang.text("in a TRF, take missing rounds and colours from the Berger tables"),
    )
    parser.add_argument(
        "--round-dates",
        metavar="DATES",
        help=lang.text("the dates of the rounds for a TRF, such as 2026-03-01,2026-03-08"),
    )


def run(options: Namespace, lang: Language) -> int:
    format_ = export.format_for(options.out, options.to)
    if format_ == "text" and options.out != "-" and realpath(options.out) == realpath(options.file):
        raise InputError(Problem("export-over-source", options.out))
    loaded = source.load(options, lang, default_names=format_ != "json")
    event = loaded.ranking.event
    if options.round_dates is not None:
        event = export.with_round_dates(event, options.round_dates.split(","))
    written = export.write(event, format_, lang, berger_order=options.berger_order)
    output.deliver(written.content, format_, options.out)
    warn(loaded.warnings, lang)
    warn(written.warnings, lang)
    return 0
