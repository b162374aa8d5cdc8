"""Berger tables and the draw: for a number of players, for a list of names, and for an event."""

from collections.abc import Sequence
from typing import NamedTuple

from berger.api.words import Json, json_text
from berger.export.layouts import Block, Heading, render
from berger.formats.event_file import to_document
from berger.model.event import Event, Player
from berger.model.problems import InputError, Problem
from berger.model.regulations import DRAW_GROUPINGS, Draw, Regulations
from berger.model.team_view import team_view
from berger.pairing.berger_tables import berger_table
from berger.pairing.draw import SEEDED_METHODS, drawn
from berger.pairing.schedule import scheduled
from berger.report.grid import Grid
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.papers import schedule, tables
from berger.report.problems import word_all

LARGEST_FIELD = 200  # the browser's store would not hold the schedule of many more
DRAWS = {
    "lots": Draw("lots"),
    "rating": Draw("rating"),
    **{f"varma-{grouping}": Draw("varma", apart=grouping) for grouping in DRAW_GROUPINGS},
}


class Drawn(NamedTuple):
    event: Event  # with start numbers, and no games yet
    draw: Draw
    warnings: list[Problem]


def draw_named(name: str | None, seed: int | None, swapped: bool) -> Draw:
    """One of DRAWS, or the order of the list."""
    draw = (DRAWS[name] if name else Draw())._replace(seed=seed, swapped=swapped)
    if draw.seed is not None and (draw.method not in SEEDED_METHODS or draw.seed < 0):
        raise InputError(Problem("draw-bad-seed"))
    return draw


def check_no_draw(name: str | None) -> None:
    """Bare numbers cannot be drawn."""
    if name:
        raise InputError(Problem("draw-needs-names"))


def draw_numbers(listed: Event, cycles: int, draw: Draw, lang: Language, *, teams: bool = False) -> Drawn:
    """Only the players or the teams are taken from the event. In a plain list the names are either."""
    players = with_default_names(team_view(listed) if teams or not listed.players else listed, lang).players
    berger_table(len(players), cycles, draw.swapped)  # refuses an impossible size before the draw is made
    entrants = tuple(player._replace(withdrawn=False) for player in players)
    event, warnings = drawn(Event(entrants, regulations=Regulations(cycles=cycles)), draw)
    return Drawn(event, draw, warnings)


def numbers_json(players: int, cycles: int, swapped: bool) -> Json:
    return tables.as_json(berger_table(players, cycles, swapped))


def names_json(made: Drawn) -> Json:
    event = made.event
    return {
        **numbers_json(len(event.players), event.regulations.cycles, made.draw.swapped),
        "players": [{"number": player.number, "name": player.name} for player in event.players],
        "seed": event.draw and event.draw.seed,
    }


def printed_numbers(players: int, cycles: int, swapped: bool, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(numbers_json(players, cycles, swapped))
    sheet = tables.sheet(players, cycles, swapped, lang)
    above: list[Block] = [] if format == "csv" else [Heading(sheet.title), " ".join(sheet.lines)]
    return render([*above, sheet.parts[0].grid or ""], format, lang)


def printed_names(made: Drawn, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(names_json(made))
    event, players = made.event, len(made.event.players)
    rounds = schedule.pairings(scheduled(event).event)
    if format == "csv":
        return render([schedule.games_grid(rounds, lang)], format, lang)
    blocks: list[Block] = [
        Heading(tables.title(players, lang)),
        "" if made.draw.method == Draw().method else draw_note(event, lang),
        tables.swap_note(players, event.regulations.cycles, made.draw.swapped, lang),
        _start_list(event.players, lang),
    ]
    for part in (schedule.round_part(each, lang, with_results=False) for each in rounds):
        blocks += [Heading(part.heading, level=2), part.grid or "", *part.lines]
    return render(blocks, format, lang)


def _start_list(players: Sequence[Player], lang: Language) -> Grid:
    rows = [[str(player.number), player.name] for player in players]
    return Grid([lang.text("No."), lang.text("Player")], rows, words=(1,))


def draw_note(event: Event, lang: Language) -> str:
    return schedule.draw_note(event, lang)


def check_size(players: int, cycles: int) -> None:
    if cycles * players**2 > LARGEST_FIELD**2:
        raise InputError(Problem("schedule-too-big-for-page"))


def rescheduled(event: Event, asked: Json | None, lang: Language) -> Json:
    """The event with all its games listed, after the draw if one is asked for, and what that changed."""
    check_size(len(event.players), event.regulations.cycles)
    warnings: list[Problem] = []
    if asked is not None:
        event, warnings = drawn(event, Draw(**asked))
    made = scheduled(event)
    notes = [" ".join(schedule.change_notes(event, made, lang)), *word_all(warnings, lang)]
    return {"event": to_document(made.event), "notes": notes}
