"""Play-offs and lots. No record holds them, so our own files have a comment such as "### Lots: 3 > 1 = 2"."""

import re
from collections.abc import Collection

from berger.formats.trf.headers import Records
from berger.model.event import Decision
from berger.model.games import PlayerId

LABELS = {"play-off": "Play-off", "lots": "Lots"}
_ORDER = r"[0-9]{1,4}(?: [>=] [0-9]{1,4})++"


def decisions_of(records: Records, numbers: Collection[PlayerId]) -> tuple[Decision, ...]:
    found = []
    for _, line in records["###"]:
        for kind, label in LABELS.items():
            if match := re.fullmatch(rf"### {label}: ({_ORDER})\s*", line):
                order = tuple(tuple(map(int, part.split("="))) for part in match[1].split(">"))
                named = [number for part in order for number in part]
                if len(set(named).intersection(numbers)) == len(named):
                    found.append(Decision(kind, order))
    return tuple(found)
