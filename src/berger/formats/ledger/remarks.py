"""Words beside a result, which may change it: «в пользу Петрова», "Bob resigned"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from berger.formats.people import named_in, words_of
from berger.formats.spellings import ABSENT_WORD, ANNULLED_WORD, FORFEIT_WORD, parse_result
from berger.formats.text import plain, quoted
from berger.formats.traces import casts_doubt, holds_score
from berger.model.games import Result
from berger.model.names import name_key
from berger.model.problems import Problem

WINS = ("1-0", "0-1")  # by the side that won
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
_HEDGE = re.compile(r"(?i)наоборот|исправ|наверн|вроде|будет|other way|correction|maybe|probably|will be")
_ABSENCE = rf"неявк|no.?show|{ABSENT_WORD}"
_MISHAP = re.compile(r"(?i)дисквал|\bфлаг|\b(?:flagged|dq|disqualified|absent)\b")
_COLOURS = (r"\b(?:белы(?:[ехм]|ми)|white)\b", r"\b(?:ч[её]рны(?:[ехм]|ми)|black)\b")
_VERDICT = "|".join(
    [_IN_FAVOUR, _WON, _LOST, *_COLOURS, r"по времени|on time|\b(?:но|but|игрок|player|the game)\b"]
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
    sides = named_in(remark, names) or [i for i, colour in enumerate(_COLOURS) if re.search(colour, text)]
    return sides[0] ^ bool(has_lost) if len(sides) == 1 else None


@lru_cache(maxsize=4096)
def is_formula(remark: str) -> bool:
    """The whole remark says "forfeit" or "annulled"."""
    return bool(re.fullmatch(f"{FORFEIT_WORD}|{ANNULLED_WORD}", plain(remark[:100])))


def with_remark(
    result: str, remark: str, names: tuple[str, str], *, is_apart: bool = False
) -> tuple[str | None, Problem | None]:
    """The result as the remark leaves it, with a warning. None, with the fault, if they disagree.

    is_apart: it has a column of its own, where a bare name may be anybody, such as who reported the game.
    """
    remark = remark.strip(" ,;:()-–—.!")
    if not remark:
        return result, None
    parsed = parse_result(result[:100])
    if is_formula(remark) and parse_result(f"{result} {remark}"[:100]) not in (None, Result.OPEN):
        return f"{result} {remark}", None
    facts = {"text": quoted(remark), "result": result}
    by_score, by_words = _WINNERS.get(parsed or Result.OPEN), winner_in(remark, names)
    is_in_favour = re.search(_IN_FAVOUR, plain(remark[:200]))
    if by_words is not None and (parsed is Result.OPEN or (is_in_favour and by_score is not None)):
        is_forfeit = parsed in (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)
        result, by_score = WINS[by_words] + " ff" * is_forfeit, by_words
    named = named_in(remark, names)
    is_name_alone = len(named) == 1 and len(words_of(remark)) <= len(words_of(names[named[0]]))
    if by_words is None and is_name_alone and re.search(_ABSENCE, plain(result[:100])):
        by_words = 1 - named[0]  # "1-0 неявка Петрова" names the one who stayed away
    names_the_loser = by_score is not None and named == [1 - by_score] and by_words is None
    is_bare_name = names_the_loser and is_name_alone
    is_unclear = is_in_favour and by_words is None and not is_in_favour[0].endswith(" ")
    differs = by_words not in (None, by_score) or is_bare_name
    # In "Ann won a pawn" the verb is not about the game.
    others = [word for word in words_of(re.sub(_VERDICT, " ", plain(remark))) if not named_in(word, names)]
    if parsed and (is_unclear or (differs and not others and not (is_apart and is_bare_name))):
        return None, Problem("remark-differs", players=names, facts=facts)
    if by_score is not None and by_words is None:
        # "1:0 (чёрные)" may mean that Black won, and "1:0, Ann flagged" that Ann did not.
        is_bare_colour = re.fullmatch(f"(?:by )?(?:{_COLOURS[1 - by_score]})(?: mate[sd])?", plain(remark))
        differs = differs or bool(is_bare_colour or (named == [by_score] and _MISHAP.search(remark)))
    for name in names:
        remark = remark.replace(name, "")
    if differs or casts_doubt(remark) or holds_score(remark) or "?" in remark or _HEDGE.search(remark):
        return result, Problem("remark-ignored", players=names, facts=facts)
    return result, None
