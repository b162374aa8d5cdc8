"""Games told in words: "Amy beat Sam", «Ким проиграл Юдину»."""

import re
from typing import NamedTuple

from berger.formats.spellings import FORFEIT_WORD

_SENTENCES = [
    (re.compile(rf"(.{{1,80}}?) (?:{verbs}) (.{{1,120}})"), result)
    for verbs, result in (
        (r"(?:was|is|got) (?:beaten|defeated) by|resigned (?:to|against)", "0-1"),
        (r"(?:has )?(?:beats?|beaten|defeat(?:ed|s)|(?:won|wins) (?:against|over|vs?\.?))", "1-0"),
        (r"bt\.?|def\.?|d\.", "1-0"),
        (r"(?:forfeit|default)(?:ed|s) (?:to|against|vs?\.?)", "0-1 ff"),
        (r"выиграла? у|обыграла?|победила?|одолела?", "1-0"),
        (r"(?:lost|loses) (?:to|against|vs?\.?)|проиграла?|уступила?", "0-1"),
        (r"(?:drew|draws|tied)(?: with| against| vs?\.?)?|(?:сыграла? )?вничью со?", "½-½"),
    )
]
_BOTH_DREW = re.compile(
    r"(.{1,80}?) (?:and|и|со?) (.{1,80}?)(?: [-–—])? (?:drew|draw|(?:сыграли )?вничью|ничья)\W*"
)
_SCORE = r",?(?: со сч[её]том)? \(?([01½]) ?[-:–] ?([01½])\)?"
_HAS_VERB = re.compile(
    r"(?i)beat|bt| d\. |def|forf|won|wins|resign|los[te]|dr[ea]w|tied|грал|побед|одол|уступ|ничь"
)


class Sentence(NamedTuple):
    subject: str
    object: str  # in Russian, declined
    result: str


def sentence_in(text: str) -> Sentence | None:
    """A game told in words. A score only shows a draw, since people write 1-0 for either winner."""
    if not _HAS_VERB.search(text):
        return None
    score = re.search(_SCORE, text)
    text = re.sub(_SCORE, "", re.sub(" (?:белыми|ч[её]рными|(?:with|as) (?i:white|black))", "", text))
    told = _told(text.rstrip(".!"))
    return None if told and score and (score[1] == score[2]) != ("½" in told.result) else told


def may_be_names(text: str) -> bool:
    """The verb may be a part of a name: Siti bt Ahmad, john d. lee."""
    return bool(re.search(r" bt\.? | d\. (?![A-Z])", text))


def _told(text: str) -> Sentence | None:
    if match := _BOTH_DREW.fullmatch(text):
        return Sentence(match[1], match[2], "½-½")
    forfeit = re.search(rf"(?i) \(?{FORFEIT_WORD}\)?$", text)
    for pattern, result in _SENTENCES:
        if match := pattern.fullmatch(text[: forfeit.start()] if forfeit else text):
            return Sentence(match[1], match[2], f"{result[:3]} ff" if forfeit else result)
    return None
