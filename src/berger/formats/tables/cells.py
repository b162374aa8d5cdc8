"""The cells of a square crosstable: one game, several, or their sum."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from berger.formats.cards import NO_RESULT
from berger.formats.spellings import HALF, USUAL, both_marks, day_and_month, mark_of, rescored, score_of
from berger.formats.text import plain
from berger.model.regulations import Scoring

_DIAGONAL_SIGNS = " xх×✕✖✗╳*#\\/■□█▓▒░●•·♔♕♖♗♘♙♚♛♜♝♞♟\ufe0f"
_SIGNS = {"+": "+", "-": "-", "=": "=", ">": "+", "<": "-", **dict.fromkeys("*·•._?…xх×", NO_RESULT)}
_MOST_CHARACTERS = 400
FEWEST_SIGNED_GAMES = 3  # in a table with no 1 or 0, so many pluses are wins over the board


class Total(NamedTuple):
    """A cell that says of how many games it is the sum: 1½ of 2."""

    points: Fraction
    games: int


def is_crossed_out(cell: str) -> bool:
    return bool(cell) and not plain(cell).strip(_DIAGONAL_SIGNS)


@lru_cache(maxsize=4096)
def is_void(cell: str) -> bool:
    """Fit to stand on the diagonal."""
    return not plain(cell).strip(f"{_DIAGONAL_SIGNS}-._")


@lru_cache(maxsize=4096)
def holds_result(cell: str) -> bool:
    return not is_void(cell) and (games_in(cell) is not None or score_of(cell) is not None)


@lru_cache(maxsize=4096)
def games_in(cell: str, scale: Scoring = USUAL, *, parting: str = "") -> str | Total | None:
    """A mark for each game, as on a card. None if the cell cannot be read so.

    parting is a sign that stands between the games in this table, though elsewhere it would not.
    """
    text = plain(cell)
    if len(text) > _MOST_CHARACTERS:
        return None
    if not text or (is_crossed_out(text) and "·" not in text and "* " not in text):
        return ""
    if total := re.fullmatch(r"(.+) (?:of|из) ([1-9]\d{0,3})", text):
        points = score_of(total[1])
        return None if points is None else Total(points, int(total[2]))
    if parting:
        text = re.sub(rf"(?<=[01½=]){parting}(?=[01½=])", " ", text)
    text = text.removeprefix("'")
    if len(text) > 5 and " " in text and score_of(text) == HALF:  # a date such as 1 Feb 2026
        text = "½"
    if len(text) > 4 and day_and_month(text) == (1, 1):  # what a spreadsheet makes of two wins, 1/1
        text = "1 1"
    usual = text if scale is USUAL else rescored(text, scale)
    if (scale == USUAL or usual != text) and (score := score_in(usual)):
        return score[0]
    may_be_several = " " in text or re.fullmatch(r"[0-3]+½|\.[01]|[01]\.|\.\.+", text)
    if not may_be_several and (mark := _mark(text, scale)):
        return mark
    words = re.split(r" / |[ ;|]+|, |/(?!2)", text)
    if (
        len(words) > 1
        and not any(word.startswith("0½") for word in words)
        and (marks := _marks(words, scale))
    ):
        return marks
    # Written without blanks, as in 1½0.
    return None if re.search(r"\d[.,]\d", text) else _marks(text.replace("1/2", "½").replace(" ", ""), scale)


def _marks(words: Sequence[str], scale: Scoring) -> str | None:
    marks = "".join(takewhile(bool, (_mark(word, scale) or "" for word in words)))
    return marks if len(marks) == len(words) else None


def score_in(cell: str) -> tuple[str, str] | None:
    """Both sides of one game, as in 1:0. With blanks, 1 - 0 could also be three games."""
    text = plain(cell).replace(" : ", ":")
    return both_marks(text) if 2 < len(text) < 12 and " " not in text and set(text) != {"-"} else None


def _mark(word: str, scale: Scoring) -> str | None:
    if word in _SIGNS:
        return _SIGNS[word]
    # Digits that run together are several games, unless they are the number of a date, such as 46054.
    if word.startswith(("+", "-", "0/", "1/1")) or (word.isdecimal() and len(word) > 1 and word[0] != "4"):
        return None
    score = score_of(word)
    if score is not None:
        return {scale.win: "1", scale.draw: "=", scale.loss: "0"}.get(score)
    mark = {"w": "1", "d": "=", "r": "=", "l": "0"}.get(word) or mark_of(word)
    return mark if word and mark != NO_RESULT else None


def sum_in(cell: str) -> Fraction | None:
    """The cell as a sum of whole and half points. Nobody writes a sum as 01 or 0½."""
    score = HALF if cell == "=" else score_of(cell)
    is_padded = cell.startswith("0") and len(cell) > 1 and cell.isnumeric()
    return None if score is None or score < 0 or score.denominator > 2 or is_padded else score
