"""A game's result from its Result tag, its Termination tag and the end of its moves."""

import re
from itertools import islice

from berger.formats.spellings import FORFEIT_WORD, by_forfeit, parse_result
from berger.formats.text import quoted
from berger.model.games import Result
from berger.model.problems import Problem

USUAL_RESULTS = {
    b"1-0": Result.FIRST_WINS,
    b"0-1": Result.SECOND_WINS,
    b"1/2-1/2": Result.DRAW,
    b"*": Result.OPEN,
}
_COMMENT = r"\{[^}]*+\}?|;[^\n]*+|(?m:^%[^\n]*+)"
# Move numbers are optional, so the moves themselves are counted. A game is played once both sides have moved.
PLAYED = re.compile(rb"[\s1.]*+N?[a-h][34]\s++(?>\{[^}]*+\}[\s1.]*+)?N?[a-h][56]")  # as most games start
_UNPLAYED = rf"(?i)(?<!time )\b(?:{FORFEIT_WORD}|unplayed)(?!\w| on time)"


def verdict(tag: bytes, termination: bytes, moves: bytes) -> tuple[Result | None, Problem | None]:
    """A result with or without a warning, or no result and the fault."""
    if tag in USUAL_RESULTS and not termination and moves.strip() in (tag, b""):  # a file of tags only
        return USUAL_RESULTS[tag], None
    written, text = _text(tag), _text(moves)
    played = re.sub(_COMMENT, " ", text)
    last = played.split()[-1:]
    token = USUAL_RESULTS.get(last[0].replace("½", "1/2").encode(), Result.OPEN) if last else Result.OPEN
    result, note = parse_result(written[:100]), None
    facts = {"text": quoted(written), "token": token.value}
    if result is None:
        return None, Problem("bad-result", facts=facts)
    if result is Result.OPEN and token is not Result.OPEN:
        result, note = token, Problem("pgn-result-from-moves", facts=facts) if written else None
    elif token not in (Result.OPEN, result) and result in USUAL_RESULTS.values():
        return None, Problem("pgn-results-differ", facts=facts)
    if _moves_in(played) < 2 and re.search(_UNPLAYED, f"{_text(termination)} {text[:200]}"):
        result = by_forfeit(result)
    return result, note


def _moves_in(played: str) -> int:
    """Up to two. A move names a square, in any language and in the long notation too."""
    return len(list(islice(re.finditer(r"[a-h][1-8]\S*+", played), 2)))


def flaw(moves: bytes, *, is_last: bool) -> str | None:
    """The code of what is wrong with the text that follows a game's tags."""
    text = _text(moves)
    comment = "".join(re.findall(_COMMENT, text)[-1:])
    unclosed = comment.startswith("{") and not comment.endswith("}")
    if unclosed and re.search(r'\n\[(?:Event|White) "', comment):
        return "pgn-open-comment"
    played = re.sub(_COMMENT, " ", text)
    if re.search(r"(?im)^[ \t]*+\[(?:White|Black|Result|Round)\b", played):
        return "pgn-bad-tag"
    last = played.rstrip("\x1a`\0 \n\t").split()[-1:]
    if is_last and (unclosed or (last and (last[0].endswith(".") or parse_result(last[0][:100]) is None))):
        return "pgn-cut-off"
    return None


def _text(value: bytes) -> str:
    """Results are read before the encoding is known. Beyond ASCII, only ½ and dashes matter in them."""
    try:
        return value.decode()
    except UnicodeDecodeError:
        return value.decode("cp1252", "replace")
