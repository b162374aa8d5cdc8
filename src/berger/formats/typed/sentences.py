"""Games told in words: "Amy beat Sam", «Ким проиграл Юдину»."""

import re
from typing import NamedTuple

from berger.formats.spellings import FORFEIT_WORD

_SENTENCES = [
    (re.compile(rf"(.{{1,80}}?) (?:{verbs}) (.{{1,120}})"), result)
    for verbs, result in (
        (r"(?:was|is|got) (?:beaten|defeated) by|resigned (?:to|against)", "0-1"),
        (r"(?:has )?(?:beats?|beaten|defeat(?:ed|s)|def\.|(?:won|wins) (?:against|over|vs?\.?))", "1-0"),
        (r"выиграла? у|обыграла?|победила?|одолела?", "1-0"),
        (r"(?:lost|loses) (?:to|against|vs?\.?)|проиграла?|уступила?", "0-1"),
        (r"(?:drew|draws|tied)(?: with| against| vs?\.?)?|(?:сыграла? )?вничью со?", "½-½"),
    )
]
_BOTH_DREW = re.compile(
    r"(.{1,80}?) (?:and|и|со?) (.{1,80}?)(?: [-–—])? (?:drew|draw|(?:сыграли )?вничью|ничья)\W*"
)
_HAS_VERB = re.compile(r"(?i)beat|def|won|wins|resign|los[te]|dr[ea]w|tied|грал|побед|одол|уступ|ничь")


class Sentence(NamedTuple):
    subject: str
    object: str  # in Russian, declined
    result: str


def sentence_in(text: str) -> Sentence | None:
    """A game told in words. A score beside them adds nothing, since people write 1-0 for either winner."""
    if not _HAS_VERB.search(text):
        return None
    text = re.sub(r",?(?: со сч[её]том)? \(?[01½] ?[-:–] ?[01½]\)?", "", text).rstrip(".!")
    if match := _BOTH_DREW.fullmatch(text):
        return Sentence(match[1], match[2], "½-½")
    forfeit = re.search(rf"(?i) \(?{FORFEIT_WORD}\)?$", text)
    for pattern, result in _SENTENCES:
        if match := pattern.fullmatch(text[: forfeit.start()] if forfeit else text):
            return Sentence(match[1], match[2], f"{result} ff" if forfeit else result)
    return None
