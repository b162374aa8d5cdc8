"""berger schedule: Berger tables, for a number of players or for a list of names."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from berger.api.loading import read_source
from berger.cli import source
from berger.cli.streams import file_or_stdin, print_json, warn
from berger.export.tables import Block, Heading, render
from berger.model.event import Event, Player
from berger.model.problems import InputError, Problem
from berger.model.regulations import DRAW_GROUPINGS, Draw, Regulations
from berger.pairing.berger_tables import berger_table
from berger.pairing.draw import SEEDED_METHODS, drawn
from berger.pairing.schedule import scheduled
from berger.report.grid import Grid
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.papers import schedule, tables

_DRAWS = {
    "lots": Draw("lots"),
    "rating": Draw("rating"),
    **{f"varma-{grouping}": Draw("varma", apart=grouping) for grouping in DRAW_GROUPINGS},
}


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
        choices=list(_DRAWS),
        help=text("how names get their numbers (default: as listed)"),
    )
    add("--seed", metavar="N", type=int, help=text("repeat the draw that printed this seed"))
    source.add_encoding(parser, lang)
    source.add_format(parser, lang)


def run(options: Namespace, lang: Language) -> int:
    draw = _draw(options)
    if re.fullmatch(r"[+-]?[0-9]{1,18}", options.field):
        if options.draw:
            raise InputError(Problem("draw-needs-names"))
        _print_numbers(int(options.field), options, lang)
    else:
        _print_names(draw, options, lang)
    return 0


def _draw(options: Namespace) -> Draw:
    draw = _DRAWS.get(options.draw, Draw())._replace(seed=options.seed, swapped=not options.no_swap)
    if draw.seed is not None and (draw.method not in SEEDED_METHODS or draw.seed < 0):
        raise InputError(Problem("draw-bad-seed"))
    return draw


def _print_numbers(players: int, options: Namespace, lang: Language) -> None:
    size = (players, options.cycles, not options.no_swap)
    if options.format == "json":
        print_json(tables.as_json(berger_table(*size)))
        return
    title, lines, (part,), _ = tables.sheet(*size, lang)
    above: list[Block] = [] if options.format == "csv" else [Heading(title), " ".join(lines)]
    sys.stdout.write(render([*above, part.grid or ""], options.format, lang))


def _print_names(draw: Draw, options: Namespace, lang: Language) -> None:
    reading = read_source(file_or_stdin(options.field), options.encoding)
    players = with_default_names(reading.event, lang).players
    table = berger_table(len(players), options.cycles, draw.swapped)
    entrants = tuple(player._replace(withdrawn=False) for player in players)
    event, warnings = drawn(Event(entrants, regulations=Regulations(cycles=options.cycles)), draw)
    warn([*reading.warnings, *warnings], lang)
    if options.format == "json":
        names = [{"number": player.number, "name": player.name} for player in event.players]
        print_json({**tables.as_json(table), "players": names, "seed": event.draw and event.draw.seed})
        return
    rounds = schedule.pairings(scheduled(event).event)
    note = schedule.draw_note(event, lang) if options.draw else ""
    blocks: list[Block]
    if options.format == "csv":
        blocks = [schedule.games_grid(rounds, lang)]
        if note:  # the seed must not be lost, and a CSV has no place for it
            print(note, file=sys.stderr)
    else:
        swap = tables.swap_note(len(players), options.cycles, draw.swapped, lang)
        blocks = [Heading(tables.title(len(players), lang)), note, swap, _start_list(event.players, lang)]
        for heading, grid, lines in (schedule.round_part(each, lang, with_results=False) for each in rounds):
            blocks += [Heading(heading, level=2), grid or "", *lines]
    sys.stdout.write(render(blocks, options.format, lang))


def _start_list(players: Sequence[Player], lang: Language) -> Grid:
    rows = [[str(player.number), player.name] for player in players]
    return Grid([lang.text("No."), lang.text("Player")], rows, words=(1,))
