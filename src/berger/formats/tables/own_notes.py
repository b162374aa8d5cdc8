"""The notes under our own tables that change places: play-offs, lots, bonuses and penalties."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from berger.formats.text import figure
from berger.model.event import Decision, Event, StatedRow

# The ends of the sentences of berger.report.standings.notes, in each language.
_DECIDED = {
    "play-off": (": placed by a play-off.", ": места определены дополнительным матчем."),
    "lots": (": placed by drawing of lots.", ": места определены жребием."),
}
_BONUS = r"(.+): (?:the points include a bonus or penalty of|в очках учтён бонус или штраф) (\S+)\."


def with_own_notes(event: Event, notes: Sequence[str]) -> Event:
    matches = (re.fullmatch(_BONUS, note) for note in notes if len(note) < 500)
    bonuses = {match[1]: figure(match[2]) for match in matches if match}
    names = [player.name for player in event.players if player.name in bonuses]
    players = tuple(
        p._replace(bonus=bonus) if (bonus := bonuses.get(p.name)) and names.count(p.name) == 1 else p
        for p in event.players
    )
    return event._replace(players=players, decisions=tuple(_decisions(event, notes)))


def _decisions(event: Event, notes: Sequence[str]) -> Iterator[Decision]:
    """A note names the players, and the column of places gives their order."""
    ties = [
        (kind, _named_in(note.rpartition(": ")[0], event))
        for note in notes
        for kind, ends in _DECIDED.items()
        if note.endswith(ends)
    ]
    for index, (kind, rows) in enumerate(ties):
        places = {row.player: row.rank or 0 for row in rows}
        for _, later in ties[index + 1 :]:  # whoever needed a further decision was level after this one
            if later and {row.player for row in later} < places.keys():
                places.update(dict.fromkeys((r.player for r in later), min(places[r.player] for r in later)))
        order = tuple(tuple(p for p in places if places[p] == place) for place in sorted({*places.values()}))
        if len(order) > 1:
            yield Decision(kind, order)


def _named_in(listing: str, event: Event) -> list[StatedRow]:
    """One name may be a part of another, but those who are meant are level on points."""
    names = {player.id: player.name for player in event.players}
    level: dict[Fraction | None, list[StatedRow]] = defaultdict(list)
    for row in event.stated.rows if event.stated else ():
        name = names[row.player]
        if (
            row.rank
            and name in listing
            and re.search(rf"(?:^|[,;] | and | и ){re.escape(name)}(?:$|[,;] | and | и )", listing)
        ):
            level[row.points].append(row)
    return max(level.values(), key=len, default=[])
