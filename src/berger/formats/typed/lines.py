"""Typed text cut into lines, each with its round and its result picked out."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from berger.formats.captions import after_round, is_play_off, round_heading
from berger.formats.ledger.remarks import WINS, winner_in
from berger.formats.sheets import Row
from berger.formats.spellings import ANNULLED_WORD, FORFEIT_WORD, scoring_of
from berger.formats.typed.chatter import DASH, LETTER, RESULT, SCORE, VERSUS, bare_line, without_senders
from berger.formats.typed.sentences import sentence_in

LONGEST_LINE = 1000
_BULLET = re.compile(
    r"(?i)(?:(?:board|доска|стол|brett|партия|game) ?№?)?\d{1,3}(?:\.\d{1,2})?[.):]? (?=\D)"
    # Unless the word comes again: "Table 1 v Table 2" names the two sides.
    r"|(board|b[dor]|brd|table|tbl|tisch|доска|стол|партия|пара|игра|game|pair)\.? ?[№#]? ?\d{1,3}[.):]? "
    rf"(?={LETTER})(?!.*\b\1\b)"
    rf"|[bд]\d\d?[.):]? (?={LETTER})(?!.*\b{LETTER}\d)"
    r"|\d{1,3}(?:st|nd|rd|th|-?[яйе])(?: (?:board|game|доска|партия|стол))?[.):]? (?:- )?"
    rf"|\d{{1,3}}[.),;](?={LETTER})|[#№(] ?\d{{1,3}}[.):]? |[-–—•*>] "
    r"|\(?[a-zа-я]\) "
)
_ROMAN_BULLET = re.compile(r"^[IVX]{1,5}[.)] ")
_LETTER_BULLET = re.compile(r"^[a-zа-я]\. ")
_VERDICT = re.compile(
    rf"((.{{1,80}}?){VERSUS}(.{{1,80}}?))(?: {DASH} |[:,] | \()(.{{1,80}})"
)  # Ann - Bob: Bob won
_NAME_AND_REMARK = re.compile(
    rf"( [A-ZА-ЯЁ][^()]*?),? (\(?(?:{FORFEIT_WORD}|{ANNULLED_WORD}|on time|по времени)\)?"
    rf"|\((?:{FORFEIT_WORD}|не|not) [^()]*\))"
)  # Ann 1-0 Bob (forfeit)
_SCORE_AFTER_EACH_NAME = re.compile(
    rf"([^\d½]{{1,80}}) ({SCORE})(?: ?(?:{DASH}|[:,]) ?| )([^\d½]{{1,80}}) ({SCORE})"
)


class Line(NamedTuple):
    row: Row
    text: str
    round: str
    before: str  # the text before the result, or all of it
    result: str
    after: str
    remark: str = ""  # where that follows a name, and not the result
    is_heading: bool = False  # it is what followed "Round 3"


def lines_of(rows: Sequence[Row]) -> Iterator[Line]:
    round_, latest, has_games = "", 0, False
    texts = _without_lettering([bare_line("\t".join(row.cells)[:LONGEST_LINE]) for row in rows])
    for row, whole, text in zip(rows, texts, without_senders(texts), strict=True):
        if has_games and is_play_off(text):
            round_ = text
            continue
        lead, colon, _ = whole.partition(": ")
        heading = round_heading(whole) or round_heading(text)
        if heading:
            if heading > latest > 0 or not is_play_off(round_):  # a play-off may number its own rounds
                round_, latest = str(heading), heading
            rest = after_round(whole if round_heading(whole) else text)
            has_result = any(scoring_of(match[0]) for match in RESULT.finditer(rest))
            text = rest if has_result or re.search(rf"\D {DASH} \D", rest) or sentence_in(rest) else ""
        label = lead if colon and is_play_off(lead) else round_
        if scored := _SCORE_AFTER_EACH_NAME.fullmatch(text):
            text = scored.expand(r"\1 — \3 \2:\4") if scoring_of(scored.expand(r"\2:\4")) else text
        for part in _games_in_line(text):
            if bullet := _BULLET.match(part):
                part = part if RESULT.match(part) else part[bullet.end() :]
            matches = list(RESULT.finditer(part))
            match = next((m for m in matches if scoring_of(m[0])), matches[-1] if matches else None)
            if match:
                has_games = True
                before, after = part[: match.start()], part[match.end() :]
                noted = None if re.search(VERSUS, before) else _NAME_AND_REMARK.fullmatch(after)
                after, remark = noted.groups() if noted else (after, "")
                yield Line(row, part, label, before, match[0], after, remark)
            elif (told := _VERDICT.fullmatch(part)) and (
                won := winner_in(told[4], (told[2], told[3]))
            ) is not None:
                has_games = True
                yield Line(row, part, label, told[1], WINS[won], told[4])
            elif any(map(str.isalpha, part)):
                yield Line(row, part, label, part, "", "", is_heading=bool(heading))


def _without_lettering(texts: list[str]) -> list[str]:
    """Only what follows tells "I." or "a." before a game from an initial."""
    if any(text.startswith(("II. ", "II) ")) and not round_heading(text) for text in texts):
        return [text if round_heading(text) else _ROMAN_BULLET.sub("", text) for text in texts]
    if "".join(text[0] for text in texts if _LETTER_BULLET.match(text)).startswith(("ab", "аб")):
        bare = [_LETTER_BULLET.sub("", text) for text in texts]
        return texts if any(re.search(r" [aаbб]\. ", text) for text in bare) else bare
    return texts


def _games_in_line(text: str) -> list[str]:
    ends = [match.end() for match in RESULT.finditer(text) if scoring_of(match[0])]
    cuts = [end for end in ends[:-1] if text[end : end + 1] in ",;."]
    return [
        text[start:end].strip(" ,;.") if cuts else text
        for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)
    ]
