"""Colours and scores written beside the names, which only the whole list tells from initials and totals."""

from berger.formats.ledger.roster import BRACKETED_SCORE, Side
from berger.formats.ledger.rounds import Pairings
from berger.formats.spellings import colour_of, parse_result
from berger.model.games import Result
from berger.model.names import name_key

_SCORED = (Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS)


def bare_colours(sides: list[Side], games: Pairings) -> dict[int, tuple[str, int]]:
    """For «Иванов Б - Петров Ч» or "W Ann - B Bob", each marked side's name and colour."""
    for end in (-1, 0):
        marked = {}
        for index, side in enumerate(sides):
            words = side.name.split(" ")
            if len(words) > 1 and (colour := colour_of(words.pop(end))) is not None:
                marked[index] = " ".join(words), colour
        seen = {(name_key(name), colour) for name, colour in marked.values()}
        # Initials stay with their owners, and sooner or later meet their like.
        if 2 * len(marked) > len(sides) and 2 < len({name for name, _ in seen}) < len(seen):
            pairs = zip(games.whites, games.blacks, strict=True)
            if all(marked[a][1] != marked[b][1] for a, b in pairs if a in marked and b in marked):
                return marked
    return {}


def bracketed_results(sides: list[Side], games: Pairings) -> dict[int, Result]:
    """By the game, what "Ann (1) - Bob (0)" says. Nothing if some such figures can only be points so far."""
    scores = {index: m[2] for index, side in enumerate(sides) if (m := BRACKETED_SCORE.fullmatch(side.name))}
    found = {}
    for index, (white, black) in enumerate(zip(games.whites, games.blacks, strict=True)) if scores else ():
        if white in scores and black in scores:
            result = parse_result(f"{scores[white]}:{scores[black]}")
            if result is None or result not in _SCORED or games.results[index] is not Result.OPEN:
                return {}
            found[index] = result
    return found
