"""The records that steer a Swiss pairing: 152, 192, 250, 260 and JaVaFo's XXA, XXC, XXP, XXZ."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from berger.formats.text import figure, whole
from berger.formats.trf.headers import Record, Records, bad_record
from berger.formats.trf.points import start_numbers
from berger.model.event import Event
from berger.model.games import Bye, Game, Outcome, PlayerId, Result, highest_round
from berger.model.limits import MAX_ROUNDS
from berger.model.swiss import Apart, Swiss, VirtualPoints

_COLOURS = {
    "w": "white",
    "white": "white",
    "white1": "white",
    "b": "black",
    "black": "black",
    "black1": "black",
}


def with_pairing_records(event: Event, records: Records) -> Event:
    known = {player.id for player in event.players}
    coming = highest_round(event.games) + 1
    absent = {player for record in records["XXZ"] for player in start_numbers(record[1][3:], record, known)}
    absent -= {bye.player for bye in event.byes if bye.round == coming}
    return event._replace(
        games=_with_postponed(event.games, records["001"]),
        byes=(*event.byes, *(Bye(player, Outcome.ZERO_BYE, coming) for player in sorted(absent))),
        swiss=swiss_of(records, known),
    )


def _with_postponed(games: tuple[Game, ...], lines: list[Record]) -> tuple[Game, ...]:
    """X marks an adjourned game, which the next pairing takes for a draw."""
    if not any(game.result is Result.OPEN for game in games):
        return games
    marked = {
        (whole(line[4:8].strip()), int(opponent))
        for _, line in lines
        for opponent in re.findall(r"([0-9]{1,4}) [wb] [Xx](?= |$)", line)
    }
    return tuple(
        g._replace(postponed=True) if g.result is Result.OPEN and g.pair in marked else g for g in games
    )


def swiss_of(records: Records, known: set[PlayerId], *, on_match_points: bool = False) -> Swiss | None:
    """None if the file says nothing about pairing."""
    words = (word for _, line in (*records["152"], *records["XXC"]) for word in line[3:].lower().split())
    swiss = Swiss(
        first_colour=next((_COLOURS[word] for word in words if word in _COLOURS), ""),
        baku=any("_BAKU" in line.upper() for _, line in records["192"]),
        virtual_points=tuple(
            _virtual_points(record, known, on_match_points) for record in _filled(records["250"])
        )
        or tuple(_by_player(_filled(records["XXA"]), known)),
        apart=(
            *(_apart(record, known) for record in _filled(records["260"])),
            *(
                Apart(tuple(start_numbers(record[1][3:], record, known)))
                for record in _filled(records["XXP"])
            ),
        ),
    )
    return None if swiss == Swiss() else swiss


def _filled(records: list[Record]) -> list[Record]:
    return [record for record in records if record[1][3:].strip()]


def _span(first: str, last: str, record: Record) -> tuple[int, int]:
    """A blank or zero end makes it a span of one."""
    start, end = whole(first.strip()), whole(last.strip() or "0")
    if not start or end is None or 0 < end < start or max(start, end) > MAX_ROUNDS:
        raise bad_record(record)
    return start, end or start


def _virtual_points(record: Record, known: set[PlayerId], on_match_points: bool) -> VirtualPoints:
    """By the columns, or else by the blanks. The match points of teams come first, and may be blank."""
    line = record[1].rstrip()
    padded = line.ljust(31)
    if len(padded) == 31 and not "".join(padded[column] for column in (8, 13, 17, 21, 26)).strip():
        fields = [padded[4:8], padded[9:13], padded[14:17], padded[18:21], padded[22:26], padded[27:31]]
    else:
        fields = ["", *line[3:].split()][-6:]
    if len(fields) < 6:
        raise bad_record(record)
    match_points, game_points = (figure(text.strip() or "0") for text in fields[:2])
    if match_points is None or game_points is None:
        raise bad_record(record)
    first, last = _span(fields[4], fields[5], record)
    players = tuple(player for player in sorted(known) if first <= player <= last)
    points = (match_points or game_points) if on_match_points else (game_points or match_points)
    return VirtualPoints(points, *_span(fields[2], fields[3], record), players)


def _by_player(records: list[Record], known: set[PlayerId]) -> Iterator[VirtualPoints]:
    given: dict[tuple[int, Fraction], list[PlayerId]] = defaultdict(list)
    for record in records:
        line = record[1].rstrip()
        players = start_numbers(line[3:8], record, known)
        for round_, start in enumerate(range(8, len(line), 5), start=1):
            if (points := figure(line[start : start + 5].strip() or "0")) is None or round_ > MAX_ROUNDS:
                raise bad_record(record)
            given[round_, points] += players
    for (round_, points), players in sorted(given.items()):
        if points:
            yield VirtualPoints(points, round_, round_, tuple(players))


def _apart(record: Record, known: set[PlayerId]) -> Apart:
    line = record[1].ljust(12)
    if line[7:12].isspace():
        first, last, players = line[3:7], "", line[12:]
    else:
        first, last, players = [*line[3:].split(maxsplit=2), "", ""][:3]
    first_round, last_round = _span(first, last, record)
    return Apart(tuple(start_numbers(players, record, known)), first_round=first_round, last_round=last_round)
