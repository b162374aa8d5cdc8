"""berger schedule: Berger tables, for a number of players or for a list of names."""

import re
from argparse import ArgumentParser, Namespace

from berger.api import schedule
from berger.api.loading import choices_of, read_source
from berger.api.words import Language
from berger.cli import output, reading
from berger.cli.streams import file_or_stdin, remark, show, warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    add, text = parser.add_argument, lang.text
    add(
        "field",
        metavar="N|NAMES_FILE",
        help=text("the number of players, a file of names, or - for standard input"),
    )
    add("--cycles", metavar="C", type=int, default=1, help=text("how often each pair meets (default: 1)"))
    add(
        "--no-swap",
        action="store_true",
        help=text("keep the last two rounds of a cycle in the table's order"),
    )
    add(
        "--draw",
        type=str.lower,
        choices=list(schedule.DRAWS),
        help=text("how names get their numbers (default: as listed)"),
    )
    add("--seed", metavar="N", type=int, help=text("repeat the draw that printed this seed"))
    add("--teams", action="store_true", help=text("take the teams of the file, not its players"))
    reading.add_encoding(parser, lang)
    output.add_format(parser, lang)


def run(options: Namespace, lang: Language) -> int:
    draw = schedule.draw_named(options.draw, options.seed, swapped=not options.no_swap)
    if re.fullmatch(r"[+-]?[0-9]{1,18}", options.field):
        schedule.check_no_draw(options.draw)
        show(schedule.printed_numbers(int(options.field), options.cycles, draw.swapped, options.format, lang))
        return 0
    found = read_source(
        file_or_stdin(options.field), options.encoding, choices=choices_of(teams=options.teams or None)
    )
    made = schedule.draw_numbers(found.event, options.cycles, draw, lang, teams=options.teams)
    warn([*found.warnings, *made.warnings], lang)
    if options.draw and options.format == "csv":  # the seed must not be lost, and a CSV has no place for it
        remark(schedule.draw_note(made.event, lang))
    show(schedule.printed_names(made, options.format, lang))
    return 0
