"""The many ways in which a result and a bye are written."""

import re
from datetime import date
from fractions import Fraction
from functools import lru_cache

from berger.formats.cards import ANNULLED, NO_RESULT, result_of
from berger.formats.text import figure, plain
from berger.model.games import Result
from berger.model.regulations import Scoring

HALF = Fraction(1, 2)
USUAL, THREE_POINTS, TWO_POINTS = Scoring(), *(Scoring(Fraction(win), Fraction(1)) for win in (3, 2))
MARK_OF_SCORE = {Fraction(1): "1", HALF: "=", Fraction(0): "0"}
OPPOSITE = {"1": "0", "=": "=", "0": "1", "+": "-", "-": "+", ANNULLED: ANNULLED, NO_RESULT: NO_RESULT}

_MARK_WORDS = {
    **dict.fromkeys(("=", "½", "1/2", "1\\2", "draw", "drawn", "remis", "nulle", "ничья", "вничью"), "="),
    **dict.fromkeys(("1", "win", "won", "победа"), "1"),
    **dict.fromkeys(("0", "loss", "lost", "поражение"), "0"),
    **dict.fromkeys(("+", "1f", "1k", "1ff"), "+"),
    **dict.fromkeys(("-", "0f", "0k", "0ff", "f"), "-"),
    **dict.fromkeys(("ann", "annulled", "annulé", "annulliert", "анн", "аннулирована"), ANNULLED),
    **dict.fromkeys(("", "*", "?", "_", "…", "·", "•"), NO_RESULT),
}
_RESULT_WORDS = {
    **{result.value: result for result in Result},
    **dict.fromkeys(("white", "white wins", "white won", "белые", "победа белых"), Result.FIRST_WINS),
    **dict.fromkeys(("black", "black wins", "black won", "черные", "победа черных"), Result.SECOND_WINS),
    **dict.fromkeys(("-", ":", "postponed", "adjourned", "отложена", "перенесена", "перенос"), Result.OPEN),
    "+-": Result.FIRST_WINS_BY_FORFEIT,
    "-+": Result.SECOND_WINS_BY_FORFEIT,
    "--": Result.DOUBLE_FORFEIT,
    # What a spreadsheet makes of 1-0.
    **dict.fromkeys(("jan-00", "янв.00", "2000-01-01", "01.01.2000", "1/1/2000"), Result.FIRST_WINS),
}
_BY_FORFEIT = {
    Result.FIRST_WINS: Result.FIRST_WINS_BY_FORFEIT,
    Result.SECOND_WINS: Result.SECOND_WINS_BY_FORFEIT,
    Result.BOTH_LOSE: Result.DOUBLE_FORFEIT,
}
COLOUR_WORDS = (
    r"(?:white|wei[sß]+|blancs|бел(?:ы[ехмй]|ыми)?|[wб])",
    r"(?:black|schwarz|noirs|ч[её]рн(?:ы[ехмй]|ыми)?|[bч])",
)
ABSENT_WORD = r"(?:не (?:явил(?:ся|ась)|приш(?:[её]л|ла)))"
FORFEIT_WORD = (
    r"(?:(?:by |по |из-за |за )?(?:forfeit(?:ed)?|forfait|default|walkover|w/o|no.?show|kampflos|неявк[аеиу])"
    rf"|{ABSENT_WORD}|без игры|тех\w{{0,9}}\.?|ff|def\.?)"
)
ANNULLED_WORD = (
    r"(?:annulled|annulée?|annulliert|cancell?ed|void|анн\.|аннулирован[ао]?|отменена|не засчитана)"
)
_BYE_NAMES = frozenset(
    {"bye", "free", "dummy", "spielfrei", "freilos", "exempt", "exempte", "exe", "libre", ""}
    | {"notpaired", "unpaired", "noopponent", "nichtausgelost"}
    | {"свободен", "свободна", "свободенотигры", "свободныйтур", "выходной", "отдых", "отдыхает"}
    | {"пропуск", "бай", "нетпары", "безпары", "нетсоперника"}
)
_MONTHS = {
    **dict.fromkeys(("jan", "jän", "янв"), 1),
    **dict.fromkeys(("feb", "fév", "fev", "фев"), 2),
    **dict.fromkeys(("may", "mai", "май", "мая"), 5),
}


def is_bye(name: str) -> bool:
    """BYE, (bye), свободен or a dash in the place of an opponent."""
    letters = "".join(filter(str.isalnum, plain(name)))
    return letters in _BYE_NAMES and bool(letters or (name and not plain(name).strip("- ")))


def colour_of(word: str) -> int | None:
    """0 for White and 1 for Black."""
    found = (re.fullmatch(rf"(?i){colour}\.?", word) for colour in COLOUR_WORDS)
    return next((side for side, match in enumerate(found) if match), None)


def score_of(text: str) -> Fraction | None:
    """A number, also where a spreadsheet took 1/2 or 2.5 for a date."""
    if not any(map(str.isnumeric, text)):
        return None
    value = figure(text)
    if value is not None and not (value.denominator == 1 and 36526 <= value < 73051):
        return value
    day, month = day_and_month(plain(text))
    if {day, month} == {1, 2}:
        return HALF
    return day + HALF if month == 5 else value


def day_and_month(text: str) -> tuple[int, int]:
    if len(text) == 5 and text.isdecimal():  # the number by which a spreadsheet keeps a date
        kept = date.fromordinal(date(1899, 12, 30).toordinal() + int(text))
        return kept.day, kept.month
    text = text.removesuffix(" 00:00:00").removesuffix("t00:00:00").removesuffix(" 0:00")
    if match := re.fullmatch(r"\d{4}[-/.](\d\d?)[-/.](\d\d?)", text):
        return int(match[2]), int(match[1])
    if match := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)\2(?:\d\d){1,2}", text):
        return int(match[1]), int(match[3])
    if re.fullmatch(r"\w{1,9}[-/., ]{1,2}\w{1,9}\.?(?:[-/., ]{1,2}\d{2,4})?", text):
        words = re.findall(r"\w+", text)[:2]
        for day, month in (words, words[::-1]):
            if day.isdecimal() and month[:3] in _MONTHS:
                return int(day), _MONTHS[month[:3]]
    return 0, 0


def mark_of(text: str) -> str | None:
    """One player's side of one game, from plain text."""
    if (word := text.rstrip(".")) in _MARK_WORDS:
        return _MARK_WORDS[word]
    score = score_of(text)
    return None if score is None else MARK_OF_SCORE.get(score)


def both_marks(text: str) -> tuple[str, str] | None:
    """The two sides of 1-0, ½:½ or +/-, from plain text."""
    text = text.replace(" ", "")
    # A spreadsheet took 1:0 for a time.
    if clock := re.fullmatch(r"(?:0?([01])|12(?=.*am)):0([01])(?::00)?(?:am)?", text):
        return clock[1] or "0", clock[2]
    for index, sign in enumerate(text[1:12], start=1):
        if sign in "-:" or (sign == "/" and text[0] in "+-"):
            mark, reply = mark_of(text[:index]), mark_of(text[index + 1 :])
            if mark and reply and text[index + 1 :]:
                return mark, reply
    return None


def by_forfeit(result: Result) -> Result:
    return _BY_FORFEIT.get(result, result)


@lru_cache(maxsize=1024)
def parse_result(text: str) -> Result | None:
    """A game's result in a list. A lone 1, ½ or 0 is the first player's score."""
    text = plain(text).replace("ё", "е").removeprefix("'")
    if text.startswith(("(", "[")) and text.endswith((")", "]")):
        text = text[1:-1]
    if known := _RESULT_WORDS.get(text.rstrip(".")):
        return known
    if (marks := both_marks(text.rstrip("."))) and (result := result_of(*marks)):
        return result
    if mark := mark_of(text):
        return result_of(mark, OPPOSITE[mark])
    if match := re.fullmatch(rf"([^a-zа-я(]{{1,16}})\(?(?:\D+ (?={ABSENT_WORD}))?{FORFEIT_WORD}\)?", text):
        result = parse_result(match[1])
        return result and by_forfeit(result)
    if match := re.fullmatch(rf"([^a-zа-я(]{{0,16}})\(?{ANNULLED_WORD}\)?", text):
        return parse_result(match[1]) and Result.ANNULLED
    return _RESULT_WORDS.get(text.replace(" ", ""))


@lru_cache(maxsize=1024)
def rescored(text: str, scoring: Scoring | None) -> str:
    """A result written in another scoring, as 2:0 is in draughts, in the usual spelling. Else it stays."""
    match = re.fullmatch(r"\(?([\d.,½]{1,4}) ?[-:] ?([\d.,½]{1,4})(?![\d.,])\)?(.*)", plain(text[:100]))
    if not scoring or not match or parse_result(text[:100]):
        return text
    win, draw, loss = scoring.game_points
    usual = {(win, loss): "1-0", (draw, draw): "½-½", (loss, win): "0-1"}
    spelt = next((u for points, u in usual.items() if points == (figure(match[1]), figure(match[2]))), None)
    return spelt + match[3] if spelt else text


@lru_cache(maxsize=1024)
def scoring_of(text: str) -> Scoring | None:
    """The first of the known scorings in which this is a result."""
    return next((s for s in (USUAL, TWO_POINTS, THREE_POINTS) if parse_result(rescored(text, s)[:100])), None)
