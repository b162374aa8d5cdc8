"""A crosstable for each cycle, joined into one event."""

from collections.abc import Sequence

from berger.formats.captions import cycle_heading
from berger.formats.found import Reading
from berger.model.event import Info
from berger.model.names import name_key


def joined_cycles(tables: Sequence[tuple[str, Reading]]) -> Reading | None:
    """None unless the tables are named as cycles and hold single games of the same players."""
    first = tables[0][1].event
    ids = {name_key(player.name): player.id for player in first.players}
    games, cycles = [], 0
    for name, (event, _, kind, *_) in tables:
        own = {player.id: ids.get(name_key(player.name), 0) for player in event.players}
        is_same_field = sorted(own.values()) == [player.id for player in first.players]
        if not (is_same_field and kind == "crosstable" and not event.totals and cycle_heading(name)):
            return None
        games += [
            g._replace(first=own[g.first], second=own[g.second], cycle=cycles + g.cycle) for g in event.games
        ]
        cycles += event.regulations.cycles
    regulations = first.regulations._replace(cycles=cycles)
    joined = first._replace(games=tuple(games), regulations=regulations, info=Info(), stated=None)
    return Reading(
        joined, tuple(warning for _, reading in tables for warning in reading.warnings), "crosstable"
    )
