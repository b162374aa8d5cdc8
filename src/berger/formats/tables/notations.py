"""The cells of a crosstable by round, in the notations that pairing programs and results sites use."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from berger.formats.cards import NO_RESULT, NOBODY
from berger.formats.spellings import is_bye, mark_of, score_of
from berger.formats.text import plain
from berger.model.regulations import Scoring

UNVALUED_BYE = "B"  # a bye that does not say what it scores


class Seat(NamedTuple):
    opponent: int  # as the table numbers its players
    colour: str  # a letter in the table's language, or empty
    mark: str


class Notation(NamedTuple):
    pattern: str
    marks: dict[str, str]  # for the signs that do not mean what they mean in a square table


_OPPONENT, _COLOUR = r"(?P<opponent>[1-9]\d{0,3})", "(?P<colour>[wbszncбч])"
_SIGNS_FIRST = {"+": "1", "-": "0", ">": "+", "<": "-"}
_LETTERS = {"w": "1", "d": "=", "l": "0", "x": "+", "f": "-"}
COLOURED = Notation(
    rf"{_OPPONENT} ?(?:{_COLOUR}|-(?= ?[^ ])|(?<= )) ?(?P<mark>[^ ]{{0,9}})", _LETTERS
)  # 12w1, 12 1
NOTATIONS = (
    COLOURED,
    Notation(rf"(?P<mark>[-+=<>]) ?{_OPPONENT} ?{_COLOUR}?", _SIGNS_FIRST),  # + 12B, =3
    Notation(rf"(?P<mark>[-+=<>01½]) ?{_COLOUR} ?{_OPPONENT}", _SIGNS_FIRST),  # +W12
    Notation(rf"(?P<mark>[wdlxf]) ?{_OPPONENT} ?\(?{_COLOUR}?\)?", _LETTERS),  # W12, D 3 (b)
    Notation(rf"{_OPPONENT} ?: ?(?P<mark>[^ ]{{1,3}})(?P<colour>)", _LETTERS),  # 12:W
    Notation(rf"(?P<mark>[^ (]{{1,3}}) ?\({_OPPONENT} ?{_COLOUR}?\)", _LETTERS),  # ½ (12)
    Notation(rf"{_OPPONENT} ?{_COLOUR}? ?\((?P<mark>[^ )]{{1,3}})\)", _LETTERS),  # 12 (½)
)
AMERICAN = 3  # where U is an unplayed round, and F a forfeit
_BYES = {"w": "U", "d": "H", "l": "Z"} | {
    "u": "U",
    "b": "U",
    "1": "U",
    "f": "F",
    "+": "F",
    "x": "F",
    "h": "H",
    "=": "H",
    "z": "Z",
    "0": "Z",
}


@lru_cache(maxsize=4096)
def _game(cell: str, notation: int) -> Seat | None:
    pattern, marks = NOTATIONS[notation]
    match = re.fullmatch(pattern, plain(cell[:30]))
    mark = match and (marks.get(match["mark"]) or mark_of(match["mark"]))
    if match and not mark and match["mark"] in ("2", "3") and (match["colour"] or " " in cell):
        mark = match["mark"]
    return Seat(int(match["opponent"]), match["colour"] or "", mark) if match and mark else None


def has_colour(cell: str) -> bool:
    """Such a cell is found in no other kind of table."""
    if not 2 < len(cell) < 12 or cell.isalpha() or cell.isdecimal():
        return False
    return any((seat := _game(cell, index)) and seat.colour for index in range(len(NOTATIONS)))


def likeliest_notation(cells: Counter[str]) -> tuple[int, int]:
    """The notation that reads the most cells as games, and how many."""
    common = cells.most_common(500)
    counts = [sum(count for cell, count in common if _game(cell, index)) for index in range(len(NOTATIONS))]
    return counts.index(max(counts)), max(counts)


def seat_of(cell: str, notation: int) -> Seat | None:
    """Its mark may be 2 or 3, as in a table that gives the points of each game."""
    text = plain(cell[:40])
    if notation == AMERICAN and re.fullmatch(r"[uf](?: ?0)?", text):
        return Seat(NOBODY, "", UNVALUED_BYE)
    return _game(cell, notation) or _bye(text)


def in_usual_points(cell: str, scoring: Scoring) -> str:
    """12w2 as 12w1, if a win is worth 2."""
    match = re.fullmatch(r"(.*[^\d.,/])?([\d.,½]{1,4})", cell)
    if not match or (not match[1] and cell not in map(str, scoring.game_points)):
        return cell
    usual = dict(zip(scoring.game_points, "1½0", strict=True))
    return (match[1] or "") + next((m for p, m in usual.items() if p == score_of(match[2])), match[2])


def _bye(text: str) -> Seat | None:
    if not text.strip("*·.?_"):
        return Seat(NOBODY, "", NO_RESULT)
    if text in ("abs", "out", "absent", "withdrawn", "выбыл", "выбыла", "u---"):  # U is "unplayed" in America
        return Seat(NOBODY, "", "Z")
    words = re.findall(r"[^\W\d_½]{3,}(?: [^\W\d_½]+)*", text)
    if len(words) > 1 or (words and not is_bye(words[0])):
        return None
    rest = re.sub(r"^0+ ?[-wb:] ?(?=.)|(?<=[a-z]) ?0$", "", text.replace(words[0], "") if words else text)
    rest = rest.strip(" -()")
    if not rest:
        return Seat(NOBODY, "", UNVALUED_BYE if words else "Z")
    mark = _BYES.get(rest) or _BYES.get(mark_of(rest) or "")
    return Seat(NOBODY, "", "U" if words and mark == "F" else mark) if mark else None


def colour_letters(letters: set[str]) -> dict[str, str]:
    """B is Black in English, and White in French, Spanish and Czech."""
    whites = "wбb" if letters & {"n", "c"} else "wб"
    return {letter: " " if not letter else "w" if letter in whites else "b" for letter in letters}
