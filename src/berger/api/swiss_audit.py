"""The check of a Swiss's pairings, as data and in words."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from berger.api.words import Json, json_text
from berger.audit.pairings import PairingAudit, Seats, audit_pairings
from berger.export.layouts import render
from berger.report.grid import Grid
from berger.report.labels import with_default_names
from berger.report.language import Language, marked
from berger.report.papers.schedule import labelled

__all__ = ["audit_pairings"]

_OF_PLAYERS = (
    marked("Every round follows the Dutch system. Rounds checked: {count}."),
    marked("The Dutch system of 2026 pairs these rounds otherwise: {rounds}."),
)
_OF_TEAMS = (
    marked("Every round follows the Swiss system for teams. Rounds checked: {count}."),
    marked("The Swiss system for teams pairs these rounds otherwise: {rounds}."),
)


def as_json(found: PairingAudit) -> Json:
    numbers = {None: None} | {player.id: player.number for player in found.event.players}

    def games(seats: Sequence[Seats]) -> list[Json]:
        return [{"white": numbers[white], "black": numbers[black]} for white, black in seats]

    return {
        "rounds": len(found.rounds),
        "differences": [
            {"round": each.round, "in_file": games(each.in_file), "by_rules": games(each.by_rules)}
            for each in found.differing
        ],
    }


def printed(found: PairingAudit, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(as_json(found))
    agreeing, differing = _OF_TEAMS if found.event.source else _OF_PLAYERS
    if not found.differing:
        verdict = lang.text(agreeing, count=len(found.rounds))
        return render([verdict], format, lang)
    numbers = lang.listing(str(each.round) for each in found.differing)
    verdict = lang.text(differing, rounds=numbers)
    head = [lang.text("Round"), lang.text("In the file"), lang.text("By the rules")]
    grid = Grid(head, list(_differing_rows(found, lang)), words=(1, 2))
    return render([grid, verdict] if format == "csv" else [verdict, grid], format, lang)


def _differing_rows(found: PairingAudit, lang: Language) -> Iterator[list[str]]:
    names = {player.id: labelled(player) for player in with_default_names(found.event, lang).players}

    def cells(seats: Sequence[Seats]) -> list[str]:
        bye = lang.text("bye")
        return [f"{names[white]} – {bye if black is None else names[black]}" for white, black in seats]

    for each in found.differing:
        ours = cells(each.by_rules) if each.can_be_paired else [lang.text("no legal pairing")]
        for theirs, own in zip_longest(cells(each.in_file), ours, fillvalue=""):
            yield [str(each.round), theirs, own]
