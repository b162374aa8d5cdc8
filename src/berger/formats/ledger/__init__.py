"""Games by name, collected one at a time and then made into an event."""

import re
from collections.abc import Sequence

from berger.formats.captions import is_play_off
from berger.formats.choices import Choices
from berger.formats.found import MOST_PROBLEMS, Reading, refuse
from berger.formats.ledger.event import listed_event
from berger.formats.ledger.namesakes import told_apart
from berger.formats.ledger.repeats import (
    Suspicion,
)
from berger.formats.ledger.roster import Side, without_running_scores
from berger.formats.ledger.rounds import Pairings
from berger.formats.people import named_in
from berger.formats.spellings import (
    ABSENT_WORD,
    THREE_POINTS,
    TWO_POINTS,
    is_bye,
    parse_result,
    rescored,
    scoring_of,
)
from berger.formats.text import quoted
from berger.formats.uses import Use
from berger.model.event import Info
from berger.model.games import Result
from berger.model.names import name_key
from berger.model.problems import Problem

_BY_FORFEIT = (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)


class Ledger:
    """For the readers of lists, which add a game at a time."""

    def __init__(self, choices: Choices, name: str = "") -> None:
        self.games = Pairings([], [], [], [], [])
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.uses: list[Use] = []
        self.name = name
        self.has_colours = True  # the first of the two names has White
        self.suspicion = Suspicion.NONE if choices.count_repeats else Suspicion.SAME_COLOURS
        self._choices = choices
        self._sides: dict[Side, int] = {}
        self._names: set[str] = set()

    def parsed(self, result: str) -> Result | None:
        return parse_result(rescored(result, self._choices.scoring)[:100])

    def add(self, white: Side, black: Side, result: str, round_: str, line: int) -> None:
        names = tuple(side.name for side in (white, black) if side.name)
        parsed = self.parsed(result)
        if len(names) < 2:
            self.fault(Problem("missing-opponent" if names else "missing-players", line=line, players=names))
        elif parsed is None:
            self.fault(Problem("bad-result", line=line, players=names, facts={"text": quoted(result)}))
        elif (
            parsed in _BY_FORFEIT
            and re.search(ABSENT_WORD, result)
            and named_in(result, names) == [_BY_FORFEIT.index(parsed)]
        ):
            self.fault(
                Problem(
                    "remark-differs",
                    line=line,
                    players=names,
                    facts={"text": quoted(result), "result": parsed.value},
                )
            )
        elif self.games.lines and is_play_off(round_):
            self.warnings.append(Problem("play-off-skipped", line=line, players=names))
        else:
            first, second = (self._sides.setdefault(side, len(self._sides)) for side in (white, black))
            self.games.append(first, second, parsed, round_, line)
            self._names.update(names)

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
        sides, namesakes = told_apart(without_running_scores(list(self._sides)), self.games)
        event, warnings = listed_event(
            sides, self.games, self._choices.merges, has_colours=self.has_colours, suspicion=self.suspicion
        )
        return Reading(event._replace(info=Info(self.name)), (*self.warnings, *namesakes, *warnings), "games")


def are_apart(ledgers: Sequence[Ledger]) -> bool:
    """Several fields that have no player in common."""
    fields = [ledger.field() for ledger in ledgers]
    return len(fields) > 1 and len(set().union(*fields)) == sum(map(len, fields))


def _with_their_cause(problems: list[Problem]) -> list[Problem]:
    """One 2:0 is a slip, and several are another scoring."""
    texts = [str(problem.facts["text"]) for problem in problems if problem.code == "bad-result"]
    found = {scoring_of(text) or {"2": TWO_POINTS, "3": THREE_POINTS}.get(text) for text in texts}
    if None in found or (len(texts) < 2 and not "".join(texts).isdecimal()):
        return problems
    first = next(problem for problem in problems if problem.code == "bad-result")
    facts = {**first.facts, "win": 3 if THREE_POINTS in found else 2}
    return [first._replace(code="result-in-points", facts=facts)]
