"""A game's result from its Result tag, its Termination tag and the end of its moves."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from berger.formats.spellings import FORFEIT_WORD, by_forfeit, parse_result
from berger.formats.text import quoted
from berger.model.games import Result
from berger.model.problems import Problem

USUAL_RESULTS = {
    b"1-0": Result.FIRST_WINS,
    b"0-1": Result.SECOND_WINS,
    b"1/2-1/2": Result.DRAW,
    **dict.fromkeys((b"\xbd-\xbd", "½-½".encode()), Result.DRAW),  # too little to show an encoding by
    b"*": Result.OPEN,
}
COMMENT = rb"\{[^}]*+\}?|;[^\n]*+|(?m:^%[^\n]*+)"
# Move numbers are optional, so the moves themselves are counted. A game is played once both sides have moved.
PLAYED = re.compile(rb"[\s1.]*+N?[a-h][34]\s++(?>\{[^}]*+\}[\s1.]*+)?N?[a-h][56]")  # as most games start
_MOVE = rb"[a-h][1-8]\S*+"  # it names a square, in any language and in the long notation too
_UNPLAYED = rf"(?i)(?<!time )\b(?:{FORFEIT_WORD}|unplayed)(?!\w| on time)"
_MOST_WORDS = 40


class Ending(NamedTuple):
    """The words that decide an unusual game. They wait for the encoding, as the names do."""

    tag: bytes
    token: Result  # at the end of the moves
    reason: bytes  # what is said of a game that was not played


def ending_of(tag: bytes, termination: bytes, moves: bytes) -> Result | Ending:
    if tag in USUAL_RESULTS and not termination and moves.strip() in (tag, b""):  # a file of tags only
        return USUAL_RESULTS[tag]
    played = re.sub(COMMENT, b" ", moves)
    is_played = len(list(islice(re.finditer(_MOVE, played), 2))) == 2
    reason = [] if is_played else [termination, *moves.split(maxsplit=_MOST_WORDS)[:_MOST_WORDS]]
    return Ending(tag, USUAL_RESULTS.get(_last_word(played), Result.OPEN), b" ".join(reason))


def verdict(ending: Ending, decode: Callable[[bytes], str]) -> tuple[Result | None, Problem | None]:
    """A result with or without a warning, or no result and the fault."""
    written, token = decode(ending.tag), ending.token
    result, note = USUAL_RESULTS.get(ending.tag) or parse_result(written[:100]), None
    facts = {"text": quoted(written), "token": token.value}
    if result is None:
        return None, Problem("bad-result", facts=facts)
    if result is Result.OPEN and token is not Result.OPEN:
        result, note = token, Problem("pgn-result-from-moves", facts=facts) if written else None
    elif token not in (Result.OPEN, result) and result in USUAL_RESULTS.values():
        return None, Problem("pgn-results-differ", facts=facts)
    return by_forfeit(result) if re.search(_UNPLAYED, decode(ending.reason)) else result, note


def flaw(moves: bytes, *, is_last: bool) -> str | None:
    """The code of what is wrong with the text that follows a game's tags."""
    comment = b"".join(re.findall(COMMENT, moves)[-1:])
    unclosed = comment.startswith(b"{") and not comment.endswith(b"}")
    if unclosed and re.search(rb'\n\[(?:Event|White) "', comment):
        return "pgn-open-comment"
    played = re.sub(COMMENT, b" ", moves)
    if re.search(rb"(?im)^[ \t]*+\[(?:White|Black|Result|Round)\b", played):
        return "pgn-bad-tag"
    last = _last_word(played.rstrip(b"\x1a`\0 \n\t"))
    is_move = parse_result(last.decode()) is None if last.isascii() else re.search(_MOVE, last)  # Кf3
    return "pgn-cut-off" if is_last and (unclosed or is_move or last.endswith(b".")) else None


def _last_word(text: bytes) -> bytes:
    """Moves that were copied from a web page are parted by no-break spaces."""
    return b"".join(re.sub(rb"\xc2?\xa0", b" ", text.rstrip()[-100:]).split()[-1:])
