"""berger pair FILE"""

from argparse import ArgumentParser, Namespace
from os.path import splitext

from berger.api import swiss
from berger.api.words import InputError, Language, Problem
from berger.cli import output, reading, source
from berger.cli.streams import show, warn, write_atomically


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    add, text = parser.add_argument, lang.text
    source.add_arguments(parser, lang, decisions=False)
    output.add_format(parser, lang)
    add("--output", metavar="OUT", help=text("write the event with this round added, as .json or .trf"))
    add("--explain", action="store_true", help=text("add the reasons for each player"))
    add("--rounds", metavar="N", type=int, help=text("how many rounds the event has (default: the file's)"))
    add(
        "--first-colour",
        type=str.lower,
        choices=swiss.COLOURS,
        help=text("the colour of start number 1 in round 1 (default: the file's, else by lot)"),
    )
    for flag, summary in (
        ("--half-bye", text("this player misses the round for a draw's points; repeatable")),
        ("--zero-bye", text("this player misses the round for no points; repeatable")),
    ):
        add(flag, metavar="NAME", action="append", default=[], help=summary)
    add("--relax", action="store_true", help=text("let players who are kept apart meet, if they must"))


def _output_format(path: str) -> str:
    if (extension := splitext(path)[1].lower()) not in (".json", ".trf"):
        raise InputError(Problem("pair-output-format", path))
    return extension


def run(options: Namespace, lang: Language) -> int:
    format_ = options.output and _output_format(options.output)
    asked = swiss.Asked(options.rounds, options.first_colour, options.half_bye, options.zero_bye)
    event, warnings = swiss.prepared(reading.read(options.file, options), source.overrides(options), asked)
    made = swiss.pair_next(event, relax=options.relax)
    printed = swiss.printed(made, options.format, lang, explain=options.explain)
    warnings += made.warnings
    if format_:
        written = swiss.written(made, format_, lang)
        write_atomically(options.output, written.content)
        warnings += written.warnings
    warn(warnings, lang)
    show(printed)
    return 0
