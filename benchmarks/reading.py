"""How the time to read and check a file grows with ten times the input.

python -m benchmarks.reading [--repeats N] [WORK...]
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from benchmarks import events
from benchmarks.processes import BERGER, in_turn
from berger import export
from berger.model.event import Event, Stated, StatedRow
from berger.model.games import PLAYED
from berger.ranking import rank
from berger.report.language import language

GOAL = 12
SWISS_ROUNDS, SWISS_TIEBREAKS = 11, ("BH/C1", "BH", "SB")
SWISS_SIZES, ROUND_ROBIN_SIZES = (1000, 9999), (100, 316)
REOPENED = ("json", "trf26", "xlsx", "csv", "html", "markdown")

Content = Callable[[int], bytes]


@cache
def _swiss(players: int) -> Event:
    event = events.swiss(players, SWISS_ROUNDS)
    return event._replace(regulations=event.regulations._replace(tiebreaks=SWISS_TIEBREAKS))


def _exported(make: Callable[[int], Event], format_: str, players: int) -> bytes:
    return export.write(make(players), format_, language("en")).content


def _misranked(players: int) -> bytes:
    """Its places follow another list, so the check tries every common one and words every difference."""
    event = _swiss(players)
    other = rank(event._replace(regulations=event.regulations._replace(tiebreaks=("SB", "WIN"))))
    rows = tuple(StatedRow(player, place.rank, other.score(player)) for player, place in other.places.items())
    return export.write(event._replace(stated=Stated(rows=rows)), "json", language("en")).content


def _chat(players: int) -> bytes:
    """A result in each message, with talk in between."""
    event = _swiss(players)
    names = {
        p.id: "Sam " + "".join("bcdfghklmn"[int(d)] + "a" for d in f"{p.id:04}").title()
        for p in event.players
    }
    lines = []
    for index, game in enumerate(game for game in event.games if game.result in PLAYED):
        sent = f"[01.06.2026 {10 + (game.round or 0)}:{index % 60:02}] Coach:"
        lines.append(f"{sent} {names[game.first]} - {names[game.second]} {game.result}")
        lines += [f"{sent} well done everybody"] * (index % 10 == 0)
    return "\n".join(lines).encode()


def works() -> Iterator[tuple[str, str, Content, tuple[int, int]]]:
    for format_ in REOPENED:
        yield f"Swiss from {format_}", "standings", partial(_exported, _swiss, format_), SWISS_SIZES
    for format_ in REOPENED:
        content = partial(_exported, events.round_robin, format_)
        yield f"Round robin from {format_}", "standings", content, ROUND_ROBIN_SIZES
    yield "Check of a Swiss that agrees", "check", partial(_exported, _swiss, "csv"), SWISS_SIZES
    yield "Check of a Swiss that differs", "check", _misranked, SWISS_SIZES
    yield "Pasted chat", "standings", _chat, SWISS_SIZES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="WORK", help="run the rows whose name has this text")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    print("| Work | Small | Ten times the games | Growth |\n|---|---|---|--:|")
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name, command, content, sizes in works():
            if options.only and not any(text in name for text in options.only):
                continue
            files = [Path(folder, str(size)) for size in sizes]
            for file, size in zip(files, sizes, strict=True):
                file.write_bytes(content(size))
            flags = ("--format", "json", "--encoding", "utf-8")
            commands = [(BERGER, command, str(file), *flags) for file in files]
            small, large = in_turn(commands, options.repeats, statuses=(0, 1))
            answer = json.loads(large.output)
            if not answer.get("checked") and len(answer["standings"]) != sizes[1]:
                sys.exit(f"{name}: the file was misread")
            worst = max(worst, growth := large.seconds / small.seconds)
            print(f"| {name} | {small} | {large} | {growth:.1f}× |", flush=True)
    return worst > GOAL


if __name__ == "__main__":
    sys.exit(main())
