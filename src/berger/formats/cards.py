"""Games from the players' cards, which a TRF and a crosstable by round both consist of.

Each game is on two cards. They must agree: one side is never derived from the other.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, islice
from operator import gt
from typing import NamedTuple

from berger.formats.found import MOST_PROBLEMS, refuse
from berger.formats.totals import Tally
from berger.model.games import RESULTS, Bye, Game, Outcome, PlayerId, Result
from berger.model.limits import MAX_OTHER_BYTES, MAX_ROUNDS
from berger.model.problems import InputError, Problem

NOBODY = 0
NO_RESULT = " "
ANNULLED = "A"  # not in TRF, unlike the other marks
GAME_MARKS = {
    **dict.fromkeys("1W", Outcome.WIN),
    **dict.fromkeys("=D", Outcome.DRAW),
    **dict.fromkeys("0L", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
}
BYE_MARKS = {
    "U": Outcome.PAIRING_BYE,
    **dict.fromkeys("F+1W", Outcome.FULL_BYE),
    **dict.fromkeys("H=D", Outcome.HALF_BYE),
    **dict.fromkeys("Z-0L", Outcome.ZERO_BYE),
}
_UNRATED = "WDL"
_BY_WORTH = str.maketrans("W+FDHL", "111==0")
_MOST_SEATS = MAX_OTHER_BYTES // 10  # as many as the largest TRF has room for


class Card(NamedTuple):
    """One player's rounds. The three sequences are equally long."""

    player: PlayerId
    name: str
    line: int
    opponents: list[PlayerId]  # NOBODY for a bye
    colours: str  # w, b or a blank
    marks: str  # as in TRF


def check_rounds(players: int, rounds: int) -> None:
    if rounds > MAX_ROUNDS or players * rounds > _MOST_SEATS:
        raise InputError(Problem("too-many-rounds", facts={"count": rounds}))


def result_of(mark: str, reply: str) -> Result | None:
    """None if the two sides contradict each other."""
    if mark in GAME_MARKS and reply in GAME_MARKS:
        return RESULTS.get((GAME_MARKS[mark], GAME_MARKS[reply]))
    return {NO_RESULT: Result.OPEN, ANNULLED: Result.ANNULLED}.get(mark) if mark == reply else None


def shown(mark: str) -> str:
    return {"=": "½", "-": "−", NO_RESULT: "…"}.get(mark, mark)


@cache
def _meeting(colour: str, mark: str, other_colour: str, reply: str) -> tuple[bool, Result, bool, bool] | None:
    """Whether the other player comes first, the result, and whether it has colours and is rated."""
    is_coloured = colour != other_colour
    is_swapped = is_coloured and (colour == "b" or other_colour == "w")
    result = result_of(reply, mark) if is_swapped else result_of(mark, reply)
    if result is None or (not is_coloured and colour != " " and mark in "1=0WDL"):
        return None
    return is_swapped, result, is_coloured, mark not in _UNRATED and reply not in _UNRATED


def games_of(cards: Sequence[Card]) -> tuple[Game, ...]:
    """In order of rounds. The cards must all be equally long."""
    games = _agreed_games(cards)
    rounds = len(cards[0].marks)
    seats = rounds * len(cards) - sum([card.opponents.count(NOBODY) for card in cards])
    if 2 * len(games) != seats:
        refuse(list(islice(_disagreements(cards), MOST_PROBLEMS)))
    distinct = sum([len({NOBODY, *card.opponents}) - 1 for card in cards])
    return tuple(games if distinct == seats else _with_cycles(games))


def _agreed_games(cards: Sequence[Card]) -> list[Game]:
    """The hot loop, a round at a time. It only skips what is wrong, and _disagreements says why."""
    ids = [card.player for card in cards]
    row_of = {player: row for row, player in enumerate(ids)}
    rounds = len(cards[0].marks)
    all_colours, all_marks = "".join(card.colours for card in cards), "".join(card.marks for card in cards)
    games = []
    for round_, opponents in enumerate(zip(*(card.opponents for card in cards), strict=True), start=1):
        colours, marks = all_colours[round_ - 1 :: rounds], all_marks[round_ - 1 :: rounds]
        for player, opponent, colour, mark in compress(
            zip(ids, opponents, colours, marks, strict=True), map(gt, opponents, ids)
        ):
            row = row_of.get(opponent)
            if (
                row is not None
                and opponents[row] == player
                and (meeting := _meeting(colour, mark, colours[row], marks[row]))
            ):
                is_swapped, result, is_coloured, is_rated = meeting
                if is_swapped:
                    player, opponent = opponent, player
                games.append(
                    Game(player, opponent, result, round=round_, first_is_white=is_coloured, rated=is_rated)
                )
    return games


def _with_cycles(games: list[Game]) -> Iterator[Game]:
    meetings: dict[tuple[PlayerId, PlayerId], int] = {}
    for game in games:
        pair = game.pair if game.first < game.second else (game.second, game.first)
        cycle = meetings[pair] = meetings.get(pair, 0) + 1
        yield game if cycle == 1 else game._replace(cycle=cycle)


def _disagreements(cards: Sequence[Card]) -> Iterator[Problem]:
    by_id = {card.player: card for card in cards}
    for card in cards:
        for index, opponent in enumerate(card.opponents):
            if opponent != NOBODY and (problem := _disagreement(card, by_id.get(opponent), index)):
                yield problem._replace(line=card.line, round=index + 1)


def _disagreement(card: Card, other: Card | None, index: int) -> Problem | None:
    if other is None:
        return Problem("unknown-opponent", players=(card.name,), facts={"number": card.opponents[index]})
    if other is card:
        return Problem("event-self-pairing", players=(card.name,))
    names = (card.name, other.name)
    if other.opponents[index] != card.player:
        code = "pairing-missing" if other.opponents[index] == NOBODY else "pairing-differs"
        return Problem(code, players=names, facts={"other_line": other.line})
    mark, reply = card.marks[index], other.marks[index]
    if other.player < card.player or _meeting(card.colours[index], mark, other.colours[index], reply):
        return None
    if result_of(mark, reply):
        return Problem("same-colour", players=names)
    return Problem("round-results-differ", players=names, facts={"mark": shown(mark), "reply": shown(reply)})


def byes_of(cards: Sequence[Card]) -> tuple[Bye, ...]:
    return tuple(
        Bye(card.player, BYE_MARKS[mark], index + 1)
        for card in cards
        if NOBODY in card.opponents
        for index, mark in enumerate(card.marks)
        if card.opponents[index] == NOBODY and mark in BYE_MARKS
    )


def tally_of(card: Card) -> Tally:
    count = card.marks.translate(_BY_WORTH).count
    return Tally(count("1"), count("="), count("0"), count("U"))
