"""Games by name, collected one at a time and then made into an event."""

import re
from collections.abc import Sequence

from berger.formats.captions import is_play_off
from berger.formats.choices import Choices
from berger.formats.found import MOST_PROBLEMS, Reading, refuse
from berger.formats.ledger.event import listed_event
from berger.formats.ledger.marks import bare_colours, bracketed_results
from berger.formats.ledger.namesakes import told_apart
from berger.formats.ledger.remarks import BY_FORFEIT
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side, without_running_figures
from berger.formats.ledger.rounds import Pairings
from berger.formats.ledger.strays import strays
from berger.formats.people import named_in
from berger.formats.spellings import (
    ABSENT_WORD,
    THREE_POINTS,
    TWO_POINTS,
    colour_of,
    is_bye,
    parse_result,
    rescored,
    scoring_of,
)
from berger.formats.teams.scores import sides_of
from berger.formats.text import quoted
from berger.formats.uses import Use
from berger.model.event import Event, Info
from berger.model.games import Result, pair_count, turned
from berger.model.names import name_key
from berger.model.problems import Problem

_SMALLEST_SWISS = 7


class Ledger:
    """For the readers of lists, which add a game at a time."""

    def __init__(self, choices: Choices, name: str = "") -> None:
        self.games = Pairings([], [], [], [], [])
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.uses: list[Use] = []
        self.name = name
        self.has_colours = True  # the first of the two names has White
        self.is_typed = False  # so any line may be talk
        self.suspicion = Suspicion.NONE if choices.count_repeats else Suspicion.SAME_COLOURS
        self._choices = choices
        self._sides: dict[Side, int] = {}
        self._names: set[str] = set()
        self._is_order_doubted = False

    def parsed(self, result: str) -> Result | None:
        return parse_result(rescored(result, self._choices.scoring)[:100])

    def add(self, white: Side, black: Side, result: str, round_: str, line: int) -> None:
        white, black, is_black_first = _without_colours(white, black)
        names = tuple(side.name for side in (white, black) if side.name)
        parsed = self.parsed(result)
        if len(names) < 2:
            self.fault(Problem("missing-opponent" if names else "missing-players", line=line, players=names))
        elif parsed is None:
            self.fault(Problem("bad-result", line=line, players=names, facts={"text": quoted(result)}))
        elif (
            parsed in BY_FORFEIT
            and re.search(ABSENT_WORD, result)
            and named_in(result, names) == [BY_FORFEIT.index(parsed)]
        ):
            facts = {"text": quoted(result), "result": parsed.value}
            self.fault(Problem("remark-differs", line=line, players=names, facts=facts))
        elif self.games.lines and is_play_off(round_):
            self.warnings.append(Problem("play-off-skipped", line=line, players=names))
        else:
            if is_black_first:
                self.doubt_order(names, result, line)
                white, black, parsed = black, white, turned(parsed)
            first, second = (self._sides.setdefault(side, len(self._sides)) for side in (white, black))
            self.games.append(first, second, parsed, round_, line)
            self._names.update(names)

    def doubt_order(self, names: tuple[str, ...], result: str, line: int) -> None:
        """Where Black is named first, 1-0 may be a win for either."""
        is_decisive = (parsed := self.parsed(result)) and turned(parsed) is not parsed
        if is_decisive and not self._is_order_doubted:
            self._is_order_doubted = True
            self.warnings.append(
                Problem("black-named-first", line=line, players=names, facts={"result": result})
            )

    def noted(self, verdict: tuple[str | None, Problem | None], line: int) -> str | None:
        """A result with its warning, or None with its fault."""
        result, problem = verdict
        if problem:
            (self.fault if result is None else self.warnings.append)(problem._replace(line=line))
        return result

    def knows(self, name: str) -> bool:
        return name in self._names

    def field(self) -> set[str]:
        return {name_key(name) for name in self._names if not is_bye(name)}

    def fault(self, problem: Problem) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)

    def reading(self) -> Reading:
        refuse(_with_their_cause(self.problems))
        sides = self._uncoloured(list(self._sides))
        self._take_bracketed_results(sides)
        sides, namesakes = told_apart(without_running_figures(sides, self.games), self.games)
        event, warnings = listed_event(
            sides, self.games, self._choices.merges, has_colours=self.has_colours, suspicion=self.suspicion
        )
        warnings += self._unscored_byes(sides, event)
        doubted = {name for warning in (*self.warnings, *warnings) for name in warning.players}
        doubted.update(name for merge in self._choices.merges for name in merge)
        warnings += [
            each
            for each in strays(sides, self.games, is_typed=self.is_typed)
            if each.players[0] not in doubted
        ]
        return Reading(event._replace(info=Info(self.name)), (*self.warnings, *namesakes, *warnings), "games")

    def _uncoloured(self, sides: list[Side]) -> list[Side]:
        """The games that name Black first are turned round."""
        games = self.games
        if not (marked := bare_colours(sides, games)):
            return sides
        for index, (first, second, result, _, line) in enumerate(zip(*games, strict=True)):
            if first in marked and second in marked and marked[first][1]:
                self.doubt_order((marked[first][0], marked[second][0]), result.value, line)
                games.whites[index], games.blacks[index], games.results[index] = second, first, turned(result)
        return [side._replace(name=marked[i][0]) if i in marked else side for i, side in enumerate(sides)]

    def _take_bracketed_results(self, sides: list[Side]) -> None:
        """Where other games have their results written as usual, these may be the points so far."""
        games = self.games
        if not (found := bracketed_results(sides, games)):
            return
        if set(games.results) == {Result.OPEN}:
            for index, result in found.items():
                games.results[index] = result
        else:
            for index in found:
                text = quoted(f"{sides[games.whites[index]].name} - {sides[games.blacks[index]].name}")
                self.warnings.append(Problem("line-left-out", line=games.lines[index], facts={"text": text}))

    def _unscored_byes(self, sides: list[Side], event: Event) -> list[Problem]:
        """A bare "bye" scores nothing, which is right unless the event is a Swiss."""
        games, players = self.games, len(event.players)
        if not event.byes or players < _SMALLEST_SWISS or len(event.games) >= pair_count(players):
            return []
        for white, black, result, line in zip(
            games.whites, games.blacks, games.results, games.lines, strict=True
        ):
            names = tuple(name for side in (white, black) if not is_bye(name := sides[side].name))
            if result is Result.OPEN and len(names) == 1:
                return [Problem("bye-unscored", line=line, players=names)]
        return []


def _without_colours(first: Side, second: Side) -> tuple[Side, Side, bool]:
    """Ann (б) and Bob (ч), and whether Black comes first. A lone «(б)» may be a class or an initial."""
    if first.name.endswith(")") and second.name.endswith(")"):
        (one, _, colour), (other, _, reply) = (side.name[:-1].rpartition("(") for side in (first, second))
        if one and other and {colour_of(colour), colour_of(reply)} == {0, 1}:
            return first._replace(name=one.strip()), second._replace(name=other.strip()), not colour_of(reply)
    return first, second, False


def are_apart(ledgers: Sequence[Ledger]) -> bool:
    """Several fields that have no player in common."""
    fields = [ledger.field() for ledger in ledgers]
    return len(fields) > 1 and len(set().union(*fields)) == sum(map(len, fields))


def _with_their_cause(problems: list[Problem]) -> list[Problem]:
    """One 2:0 is a slip, and several are another scoring."""
    texts = [str(problem.facts["text"]) for problem in problems if problem.code == "bad-result"]
    found = {scoring_of(text) or {"2": TWO_POINTS, "3": THREE_POINTS}.get(text) for text in texts}
    if None in found and len(texts) > 1 and all(map(sides_of, texts)):
        return [Problem("like-match-scores"), *problems]
    if None in found or (len(texts) < 2 and not "".join(texts).isdecimal()):
        return problems
    first = next(problem for problem in problems if problem.code == "bad-result")
    facts = {**first.facts, "win": 3 if THREE_POINTS in found else 2}
    return [first._replace(code="result-in-points", facts=facts)]
