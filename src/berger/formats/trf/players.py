"""Record 001: a player, their stated points and their rounds."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from berger.formats.cards import BYE_MARKS, NO_RESULT, NOBODY, Card, check_rounds
from berger.formats.decoding import DAMAGED
from berger.formats.found import refuse
from berger.formats.text import fide_id, figure, quoted, rating, tidy, whole
from berger.formats.trf.headers import Record
from berger.formats.trf.titles import fide_title
from berger.model.event import Player, StatedRow
from berger.model.problems import InputError, Problem

_NAME_START, _NAME_END, _ROUNDS_START, _ROUND_WIDTH = 14, 47, 89, 10
# From the end of the name to the rank. Points of 100 or more spill one column to the left.
_FIELDS = r" .{4} .{3} .{11} .{10}([ \d][ \d-][ \d.,-][ \d.,][ \d]) [ \d]{3}[ \d.]"
_USUAL_LINE = re.compile(r" .{4} .{3} .{11} .{10}[ 0-9]{3}\.[0-9] [ 0-9]{4}(?>  .... . .)*+")
_SEXES = {**dict.fromkeys("mM", "m"), **dict.fromkeys("wWfF", "w")}
_COLOURS = str.maketrans("WBSs-–—−", "wbbb    ")
_MARKS = str.maketrans("wdlufhz½–—−?Xx*", "WDLUFHZ=---    ")
_ALL_MARKS = "".join(BYE_MARKS) + NO_RESULT
_points, _rating = lru_cache(maxsize=4096)(figure), lru_cache(maxsize=4096)(rating)


class _Numbers(dict[str, int]):
    """Start numbers and ranks by their four columns: 0 for a blank, and -1 for anything else."""

    def __missing__(self, text: str) -> int:
        digits = text.strip()
        number = int(digits) if digits.isdecimal() else whole(text) if digits.strip("-") else NOBODY
        return self.setdefault(text, -1 if number is None else number)


def read_players(records: list[Record]) -> tuple[list[Player], list[Card], list[StatedRow], list[Problem]]:
    """In order of start numbers, with warnings."""
    numbers = _Numbers()
    lines = _by_start_number(records, numbers)
    rounds = max(len(line) - _ROUNDS_START + _ROUND_WIDTH - 1 for _, line in lines.values()) // _ROUND_WIDTH
    rounds = max(rounds, 0)
    check_rounds(len(lines), rounds)
    places = [slice(start, start + 4) for start in range(91, 91 + rounds * _ROUND_WIDTH, _ROUND_WIDTH)]
    players, cards, rows = [], [], []
    problems: list[Problem] = []
    warnings: list[Problem] = []
    for number, (at, line) in sorted(lines.items()):
        line = line.ljust(_ROUNDS_START + rounds * _ROUND_WIDTH)
        player = _player(number, line)
        opponents = list(map(numbers.__getitem__, map(line.__getitem__, places)))
        colours, marks = line[96::10].translate(_COLOURS), line[98::10].translate(_MARKS)
        card = Card(number, player.name or f"#{number}", at, opponents, colours, marks)
        if -1 in opponents or colours.strip("wb ") or marks.strip(_ALL_MARKS):
            problems.append(_unreadable_round(card, line))
        elif NOBODY in opponents:
            warnings += _results_without_opponent(card)
        players.append(player)
        cards.append(card)
        rows.append(StatedRow(number, max(numbers[line[85:89]], 0) or None, _points(line[79:84])))
    refuse(problems)
    return players, cards, rows, warnings


def _by_start_number(records: list[Record], numbers: _Numbers) -> dict[int, Record]:
    lines: dict[int, Record] = {}
    problems = []
    for at, text in records:
        line, number = _aligned(text.rstrip()), numbers[text[4:8]]
        if line is None or number < 1 or text[8:9].strip():
            problems.append(Problem("trf-bad-line", line=at, facts={"text": quoted(text[:_NAME_END])}))
        elif number in lines:
            names = (_name(lines[number][1]), _name(line))
            problems.append(Problem("repeated-number", line=at, players=names, facts={"number": number}))
        else:
            lines[number] = at, line
    if problems:
        raise InputError(*problems)
    return lines


def _aligned(line: str) -> str | None:
    """The line with its name made 33 characters wide, so that all the other columns are in place.

    Writers pad a name by characters or by bytes, and editors lengthen it. A reading in which the
    points are filled in is surer than one in which they are blank.
    """
    if _USUAL_LINE.fullmatch(line, _NAME_END):
        return line
    padded = line.ljust(_ROUNDS_START + _NAME_END)
    blank_points = None
    for end in _name_ends(padded):
        fields = re.compile(_FIELDS).match(padded, end)
        rounds = padded[end + _ROUNDS_START - _NAME_END :]
        if fields and not (rounds[0::10] + rounds[1::10] + rounds[6::10] + rounds[8::10]).strip():
            moved = (_fitted(padded[:end]) + padded[end:]).rstrip()
            if fields[1].strip():
                return moved
            blank_points = blank_points or moved
    return blank_points


def _name_ends(line: str) -> Iterator[int]:
    yield _NAME_END
    if not line.isascii():
        yield len(line.encode()[:_NAME_END].decode(errors="ignore"))
    for points in re.finditer(r"\d[.,]\d ", line[: _ROUNDS_START + _NAME_END]):
        if (end := points.start() - 34) > _NAME_START:
            yield end


def _fitted(start: str) -> str:
    """A name cut at a byte may end in half a character."""
    return unicodedata.normalize("NFC", start.rstrip().rstrip(DAMAGED)).ljust(_NAME_END)[:_NAME_END]


def _name(line: str) -> str:
    return tidy(line[_NAME_START:_NAME_END])


def _player(number: int, line: str) -> Player:
    title, id_ = line[10:13].strip().upper(), line[57:68].strip()
    return Player(
        number,
        _name(line),
        number,
        _rating(line[48:52]),
        fide_title(title) or title,
        "",
        line[53:56].strip(),
        id_ and fide_id(id_),
        line[69:79].strip(),
        _SEXES.get(line[9], ""),
    )


def _unreadable_round(card: Card, line: str) -> Problem:
    seats = enumerate(zip(card.opponents, card.colours, card.marks, strict=True))
    index = next(
        i for i, (opponent, c, mark) in seats if opponent < 0 or c not in "wb " or mark not in _ALL_MARKS
    )
    start = _ROUNDS_START + index * _ROUND_WIDTH
    facts = {"text": quoted(line[start : start + _ROUND_WIDTH])}
    return Problem("bad-round-entry", line=card.line, round=index + 1, players=(card.name,), facts=facts)


def _results_without_opponent(card: Card) -> Iterator[Problem]:
    for index, mark in enumerate(card.marks):
        if card.opponents[index] == NOBODY and mark in "1=0WDL":
            yield Problem("result-without-opponent", line=card.line, round=index + 1, players=(card.name,))
