"""Words beside a result, which may change it: «в пользу Петрова», "Bob resigned"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from berger.formats.people import named_in, words_of
from berger.formats.spellings import ANNULLED_WORD, COLOUR_WORDS, FORFEIT_WORD, parse_result
from berger.formats.text import plain, quoted
from berger.formats.traces import casts_doubt, holds_score
from berger.model.games import Result
from berger.model.names import name_key
from berger.model.problems import Problem

WINS = ("1-0", "0-1")  # by the side that won
BY_FORFEIT = (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)
_WINNERS = {
    **dict.fromkeys((Result.FIRST_WINS, Result.FIRST_WINS_BY_FORFEIT), 0),
    **dict.fromkeys((Result.SECOND_WINS, Result.SECOND_WINS_BY_FORFEIT), 1),
}
_IN_FAVOUR = r"\bв пользу\b|\bin favou?r of\b|^\W*(?:to|for|за) |\bzugunsten\b"
_WON = (
    r"\b(?:побед(?:а|ил[аи]?|итель(?:ница)?)|выиграл[аи]?|мат поставил[аи]?|поставил[аи]? мат"
    r"|won|wins?|winner)\b"
)
_LOST = r"\b(?:проиграл[аи]?|сдал(?:ся|ась|ись)|просрочил[аи]?|поражение|lost|loses|resign(?:ed|s))\b"
_COLOURS = [rf"\b{colour}\b" for colour in COLOUR_WORDS]
# With these a remark only says who won, or how the game ended. Any other word in it is not understood.
_UNDERSTOOD = "|".join(
    [
        *(_IN_FAVOUR, _WON, _LOST, *_COLOURS),
        r"\b(?:но|игрок|по времени|мат(?:ом)?|пат|ход(?:[ау]|ов)?|на|за|в|but|player|the game|on time|by|in"
        r"|(?:check|stale)?mate|resignation|repetition|agreement|moves?|time(?: forfeit)?|forfeit on time"
        r"|good game|gg|well (?:played|done)|молод(?:ец|цы))\b",
    ]
)


def winner_named(cell: str, names: Sequence[str]) -> str:
    """The result that a cell gives by a name, a part of one or a colour. Else the cell as it is."""
    keys = [name_key(name) for name in names]
    if name_key(cell) in keys:
        return WINS[keys.index(name_key(cell))]
    if not cell or parse_result(cell[:100]):
        return cell
    said = {word.casefold() for word in words_of(cell) if len(word) > 1}
    fitting = [i for i, name in enumerate(names) if said and said <= {w.casefold() for w in words_of(name)}]
    winner = fitting[0] if len(fitting) == 1 else winner_in(cell, names)
    return cell if winner is None else WINS[winner]


def winner_in(remark: str, names: Sequence[str]) -> int | None:
    """The side that the words say has won."""
    text = plain(remark[:200])
    has_won, has_lost = re.search(f"{_IN_FAVOUR}|{_WON}", text), re.search(_LOST, text)
    if bool(has_won) == bool(has_lost) or re.search(r"\b(?:не|not|почти|almost|nearly)\b", text):
        return None
    sides = named_in(remark, names) or _colours_in(text)
    return sides[0] ^ bool(has_lost) if len(sides) == 1 else None


def _colours_in(text: str) -> list[int]:
    return [side for side, colour in enumerate(_COLOURS) if re.search(colour, text)]


@lru_cache(maxsize=4096)
def _is_formula(remark: str) -> bool:
    """The whole remark says "forfeit" or "annulled"."""
    return bool(re.fullmatch(f"{FORFEIT_WORD}|{ANNULLED_WORD}", plain(remark[:100])))


def with_remark(
    result: str, remark: str, names: tuple[str, str], *, is_apart: bool = False
) -> tuple[str | None, Problem | None]:
    """The result as the remark leaves it, with a warning unless it was understood. Or None and the fault.

    is_apart: it has a column of its own, which may be about anything, such as who reported the game.
    """
    remark = remark.strip(" ,;:()-–—.!")
    if not remark:
        return result, None
    parsed = parse_result(result[:100])
    if _is_formula(remark) and parse_result(f"{result} {remark}"[:100]) not in (None, Result.OPEN):
        return f"{result} {remark}", None
    text, facts = plain(remark[:200]), {"text": quoted(remark), "result": result}
    by_score, by_words = _WINNERS.get(parsed or Result.OPEN), winner_in(remark, names)
    in_favour = re.search(_IN_FAVOUR, text)
    if by_words is not None and (parsed is Result.OPEN or (in_favour and by_score is not None)):
        result, by_score = WINS[by_words] + " ff" * (parsed in BY_FORFEIT), by_words
    named = named_in(remark, names)
    is_name_alone = len(named) == 1 and len(words_of(remark)) <= len(words_of(names[named[0]]))
    if by_words is None and is_name_alone and re.search(rf"\d \(?(?!by){FORFEIT_WORD}", plain(result[:100])):
        by_words = 1 - named[0]  # «1-0 неявка Петрова» names the one who stayed away
    names_the_loser = is_name_alone and by_words is None and by_score == 1 - named[0]
    differs = by_words not in (None, by_score) or names_the_loser
    # With such a word, as in "Ann won a pawn", the verb may not be about the game.
    unread = [word for word in words_of(re.sub(_UNDERSTOOD, " ", text)) if not named_in(word, names)]
    favours_a_stranger = in_favour and by_words is None and not in_favour[0].endswith(" ")
    if parsed and (favours_a_stranger or (differs and not unread and not (is_apart and names_the_loser))):
        return None, Problem("remark-differs", players=names, facts=facts)
    colours = _colours_in(text)
    # «1:0 ч» may mean that Black won.
    if colours and by_words is None and not (is_apart and unread):
        differs |= colours != [by_score] or bool(named)
    for name in names:
        remark = remark.replace(name, "")
    is_doubt = casts_doubt(remark) or holds_score(remark) or "?" in remark
    if differs or is_doubt or (unread and (named or not is_apart)):
        return result, Problem("remark-ignored", players=names, facts=facts)
    return result, None
