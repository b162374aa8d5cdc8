"""The line with the system, scoring, tie-breaks and edition that our own exports carry."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from berger.formats.found import Reading
from berger.formats.systems import system_named
from berger.formats.tables.own_notes import with_own_notes
from berger.formats.text import figure
from berger.model.regulations import EDITION_NAMES, Scoring, System


class Summary(NamedTuple):
    system: System | None  # None where the export itself only inferred it
    cycles: int
    scoring: Scoring
    tiebreaks: tuple[str, ...]
    rules: str
    notes: Sequence[str]

    def applied_to(self, reading: Reading) -> Reading:
        """What we wrote needs no guessing. In it, only a player who was struck out has no points."""
        event, read = reading.event, reading.event.regulations
        regulations = read._replace(
            system=self.system or read.system,
            system_inferred=read.system_inferred and not self.system,
            cycles=max(read.cycles, self.cycles),
            scoring=self.scoring._replace(pairing_bye=read.scoring.pairing_bye),
            tiebreaks=self.tiebreaks,
            rules=self.rules,
        )
        rows = event.stated.rows if event.stated else ()
        struck = {row.player for row in rows if row.points is None and row.rank is None}
        players = tuple(player._replace(withdrawn=player.id in struck) for player in event.players)
        return reading._replace(
            event=with_own_notes(event._replace(players=players, regulations=regulations), self.notes),
            warnings=tuple(
                w for w in reading.warnings if w.code not in ("scoring-inferred", "table-unusual-result")
            ),
        )


def _codes(listed: str) -> tuple[str, ...]:
    """From "DE, SB", or in Russian from names with their codes in brackets."""
    return tuple(re.findall(r"([^\s,()]+)\)?(?=, |$)", listed.strip()))


def summary_in(lines: Sequence[str]) -> Summary | None:
    """From "Round robin, 2 cycles · scoring 1–½–0 · tie-breaks: DE, SB · FIDE C.07, 2026 edition"."""
    for line in lines:
        parts = line[:500].split(" · ")
        if len(parts) < 4 or "C.07" not in parts[3]:
            continue
        system, scoring, tiebreaks, edition = parts[:4]
        match = re.search(r" ([^ –]+)–([^ –]+)–([^ –]+)$", scoring)
        values = [value for text in (match.groups() if match else ()) if (value := figure(text)) is not None]
        rules = next((name for name in EDITION_NAMES if name in edition), None)
        if len(values) == 3 and rules:
            cycles = re.search(r"\d{1,3}", system)
            return Summary(
                None if "(" in system else system_named(system.lower()),
                int(cycles[0]) if cycles else 1,
                Scoring(*values),
                _codes(tiebreaks.partition(":")[2]),
                rules,
                lines,
            )
    return None
