"""What looks like a result, or speaks of one, wherever it stands."""

import re
from collections.abc import Sequence
from functools import lru_cache

from berger.formats.spellings import mark_of, score_of, scoring_of
from berger.formats.text import plain

_SIDE = r"(?:1/2|\d?[.,]5|\d?½|\d|=)"
# Neither a part of a date, a time or a scoring such as 3-1-0.
_SCORE = rf"(?<![\w/.:-])(?<!\d,)(?:{_SIDE} ?[-:] ?{_SIDE}|\+ ?[:/] ?-|- ?[:/] ?[-+])(?![\w/]|[.:-][\d½]|,5)"
_SEAT = r"(?<!\S)\d{1,4} ?[wbбч] ?[01½=+-](?!\S)"
_TWO_NAMES = r"[^\W\d] (?:-|vs\.?) [^\W\d]"
# These may mean that a result does not stand as written.
_DOUBT = (
    r"(?i)\b(?:неявк|не яв|не приш|аннул|отмен|не засч|переигр|без игры|снят|снял|выбыл|дисквал|штраф"
    r"|наоборот|исправ|annul|cancel|replay|absent|no.?show|withdr|disqual|penal|other way|correction"
    r"|(?:did not|didn.t) (?:show|come|turn|play)|unplayed|(?<!time )forfeit(?!\w* on time))"
)
_VERDICT = (
    r"(?i)\b(?:в пользу|выиграл|обыграл|победил[аи]?\b|проиграл|вничью|in favou?r of|beat\b|defeated|won\b"
    r"|lost to|drew\b)"
)
_EXTRA_GAMES = (
    r"(?i)\b(?:финал|тай.?брейк|плей.?офф|армагеддон|переигровк|доп\w*\.? (?:матч|парти)|штраф|бонус"
    r"|finale?\b(?! (?:rank|place|pos|stand|score|points|rating))"
    r"|play.?off|armageddon|stichkampf|penalty|bonus)"
)
_LONGEST = 1000


@lru_cache(maxsize=4096)
def holds_score(text: str) -> bool:
    """Both sides of a game, as in 1:0 or 12w1, or of a match between two names."""
    if text.isalpha() or text.isdecimal():
        return False
    text = plain(text[:_LONGEST])
    scores = re.findall(_SCORE, text)
    is_match = bool(scores and re.search(_TWO_NAMES, text))
    return is_match or any(map(scoring_of, scores)) or bool(re.search(_SEAT, text))


@lru_cache(maxsize=4096)
def is_mark(cell: str) -> bool:
    """One side of a game. A dash may as well stand for nothing."""
    return len(cell) < 12 and mark_of(plain(cell)) in ("1", "=", "0", "+")


def casts_doubt(text: str) -> bool:
    return bool(re.search(_DOUBT, text[:_LONGEST]))


def gives_verdict(text: str) -> bool:
    return bool(re.search(_VERDICT, text[:_LONGEST]))


def names_extra_games(heading: str) -> bool:
    """A final, a play-off, or points that come from no game."""
    return bool(re.search(_EXTRA_GAMES, heading[:_LONGEST]))


def are_results(heading: str, cells: Sequence[str]) -> bool:
    """Whether a column under an unknown heading, or under none, holds results. It has a cell for each row."""
    filled = [cell for cell in cells if cell.strip("-–—− ")]
    distinct = set(filled)
    if distinct <= {"0"}:
        return False
    if names_extra_games(heading) or 2 * sum(map(holds_score, filled)) > len(filled):
        return True
    if heading and len(distinct) > 1 and _are_points(distinct, len(cells)):
        return True
    marks = list(filter(is_mark, filled))
    if not marks or any(cell[0].isdecimal() and not is_mark(cell) for cell in distinct):
        return False
    if len(distinct) == 1 and marks[0].isdecimal():  # the first round or board, or one figure under a heading
        return len(marks) < len(cells) and (len(marks) > 1 or not heading)
    return True


def _are_points(cells: set[str], most: int) -> bool:
    """Unlike places or ages, they have a half or a zero among them."""
    scores = [score for cell in cells if (score := score_of(cell[:8])) is not None]
    are_small = len(scores) == len(cells) and all(s.denominator <= 2 and 0 <= s < most for s in scores)
    return are_small and any(not score or score.denominator == 2 for score in scores)
