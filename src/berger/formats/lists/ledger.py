"""Games by name, collected one at a time and then made into an event."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice, repeat
from operator import add, eq, mul

from berger.formats.cards import NOBODY
from berger.formats.choices import Choices, Merges
from berger.formats.found import MOST_PROBLEMS, Reading, check_field, refuse
from berger.formats.lists.namesakes import told_apart
from berger.formats.lists.near_names import near_spellings
from berger.formats.lists.repeats import Suspicion, are_slips, is_mirrored, with_same_colours
from berger.formats.lists.roster import Side, roster_of, without_running_scores
from berger.formats.lists.rounds import Pairings, Rounds, clashes, real_order, repeats, stated_rounds
from berger.formats.people import named_in
from berger.formats.spellings import (
    ABSENT_WORD,
    THREE_POINTS,
    TWO_POINTS,
    is_bye,
    is_play_off,
    parse_result,
    rescored,
    scoring_of,
)
from berger.formats.text import quoted
from berger.formats.uses import Use
from berger.model.event import Event, Info
from berger.model.games import FORFEITS, OUTCOMES, Bye, Game, Outcome, PlayerId, Result
from berger.model.limits import MAX_CYCLES, MAX_PLAYERS
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations, System

_BYES = {
    Outcome.WIN: Outcome.PAIRING_BYE,
    Outcome.FORFEIT_WIN: Outcome.PAIRING_BYE,
    Outcome.DRAW: Outcome.HALF_BYE,
}
_BY_FORFEIT = (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)
GROUP_HEADING = re.compile(
    r"(?i)\W*((?:group|section|division|gruppe|groupe|poule|(?:под)?группа|дивизион|лига) \W*\w{1,9}"
    r"|мальчики|девочки|юноши|девушки|мужчины|женщины|boys|girls|men|women|u ?\d\d?|до \d\d? лет)\W*"
)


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


def listed_event(
    sides: Sequence[Side],
    by_side: Pairings,
    merges: Merges,
    system: System | None = None,
    *,
    has_colours: bool = True,
    suspicion: Suspicion = Suspicion.SAME_ROUND,
) -> tuple[Event, list[Problem]]:
    whites, blacks, results, labels, lines = by_side
    uses = Counter(chain.from_iterable(zip(whites, blacks, strict=True)))
    players, ids, warnings = roster_of(sides, uses, merges)
    if not players:
        raise InputError(Problem("no-games"))
    check_field(len(players), system)
    names = ["BYE", *(player.name for player in players)]
    listed = Pairings(
        list(map(ids.__getitem__, whites)), list(map(ids.__getitem__, blacks)), results, labels, lines
    )
    if any(map(eq, listed.whites, listed.blacks)):
        rows = zip(listed.whites, listed.blacks, lines, strict=True)
        refuse(
            [
                Problem("event-self-pairing", line=n, players=(names[w],))
                for w, b, n in rows
                if w == b != NOBODY
            ]
        )
    listed, rounds = _with_rounds(listed, names, warnings, suspicion)
    games, byes = _games_and_byes(listed, rounds, has_colours)
    cycles = max((game.cycle for game in games), default=1)
    if cycles > MAX_CYCLES:
        raise InputError(Problem("too-many-rounds", facts={"count": cycles}))
    if cycles > 1:
        warnings += _extra_meetings(listed, games, names)
    counts: Counter[PlayerId] = Counter()
    for side, used in uses.items():
        counts[ids[side]] += used
    warnings += near_spellings(players, games, counts, cycles)
    return Event(players, games, Regulations(system, cycles=cycles), byes=byes), warnings


def _about(listed: Pairings, index: int, names: list[str], code: str, round_: int | None = None) -> Problem:
    pair = (names[listed.whites[index]], names[listed.blacks[index]])
    return Problem(code, line=listed.lines[index], round=round_, players=pair)


def _with_rounds(
    listed: Pairings, names: list[str], warnings: list[Problem], suspicion: Suspicion
) -> tuple[Pairings, Rounds]:
    """If the labels seat somebody twice in a round: drop copies, find the real order or drop the rounds."""
    rounds = stated_rounds(listed.labels)
    if not any(rounds) and suspicion is Suspicion.SAME_COLOURS:
        return _without_copies(listed, rounds, _copies(listed, None, names, warnings))
    if any(rounds) and not all(rounds):
        unread = (i for i, label in enumerate(listed.labels) if not rounds[i] and label.strip("?- "))
        warnings += [
            _about(listed, index, names, "round-unreadable") for index in islice(unread, MOST_PROBLEMS)
        ]
    clashing = clashes(listed, rounds)
    if not clashing:
        return listed, rounds
    repeated = repeats(listed, rounds)
    if len(repeated) == len(clashing) and suspicion is not Suspicion.NONE:
        differing = [index for index, earlier in repeated.items() if not _is_copy(listed, index, earlier)]
        if not differing:
            played = [
                i
                for i, earlier in repeated.items()
                if suspicion is Suspicion.SAME_ROUND or listed.results[earlier] is not Result.OPEN
            ]
            warnings += [_about(listed, index, names, "game-repeated", rounds[index]) for index in played]
            return _without_copies(listed, rounds, repeated)
        # Many repeats are a second cycle or a match under the same round numbers. A few are slips.
        is_rare = 3 * len(clashing) <= len(rounds) and len({rounds[i] for i in differing}) == len(differing)
        has_same_colours = all(listed.whites[i] == listed.whites[earlier] for i, earlier in repeated.items())
        is_partial = 2 * len(repeated) < len(rounds) and 2 * len(differing) < len(repeated)
        if is_rare or (has_same_colours and (is_partial or are_slips(len(repeated), len(differing)))):
            refuse([_about(listed, i, names, "game-repeated-differs", rounds[i]) for i in differing])
        if has_same_colours and suspicion is Suspicion.SAME_COLOURS:
            warnings.append(_about(listed, differing[0], names, "second-cycle"))
    elif suspicion is Suspicion.SAME_COLOURS and (copies := _copies(listed, set(clashing), names, warnings)):
        # An earlier message, pasted again under the last heading.
        return _with_rounds(_without_copies(listed, rounds, copies)[0], names, warnings, Suspicion.SAME_ROUND)
    if renumbered := real_order(listed, rounds):
        return listed, renumbered
    warnings.append(_about(listed, clashing[0], names, "rounds-dropped", rounds[clashing[0]]))
    return listed, [None] * len(rounds)


def _copies(
    listed: Pairings, among: set[int] | None, names: list[str], warnings: list[Problem]
) -> dict[int, int]:
    found = with_same_colours(listed, among)
    refuse(
        [
            _about(listed, index, names, "game-contradicted")._replace(
                facts={"other_line": listed.lines[earlier]}
            )
            for index, earlier in found.contradictions.items()
        ]
    )
    warnings += [_about(listed, index, names, "second-cycle") for index in found.cycle[:1]]
    if among is None and is_mirrored(listed):
        warnings.append(Problem("games-mirrored"))
    played = sorted(i for i, earlier in found.copies.items() if listed.results[earlier] is not Result.OPEN)
    warnings += [_about(listed, index, names, "game-copied") for index in played[:MOST_PROBLEMS]]
    return found.copies


def _is_copy(listed: Pairings, index: int, earlier: int) -> bool:
    results = {listed.results[index], listed.results[earlier]} - {Result.OPEN}
    return listed.whites[index] == listed.whites[earlier] and len(results) <= 1


def _without_copies(listed: Pairings, rounds: Rounds, repeated: dict[int, int]) -> tuple[Pairings, Rounds]:
    if not repeated:
        return listed, rounds
    results = list(listed.results)
    for index, earlier in sorted(repeated.items(), reverse=True):
        if results[earlier] is Result.OPEN:  # a broadcast saved twice
            results[earlier] = results[index]
    kept = [index for index in range(len(rounds)) if index not in repeated]
    return listed._replace(results=results).only(kept), [rounds[index] for index in kept]


def _games_and_byes(
    listed: Pairings, rounds: Rounds, has_colours: bool
) -> tuple[tuple[Game, ...], tuple[Bye, ...]]:
    order: Sequence[int] = range(len(rounds))
    known = list(filter(None, rounds))
    if len(known) == len(rounds) and known != sorted(known):
        order = sorted(order, key=known.__getitem__)
    byes: tuple[Bye, ...] = ()
    if NOBODY in listed.whites or NOBODY in listed.blacks:
        sides = [(listed.whites[index], listed.blacks[index], index) for index in order]
        byes = tuple(_bye(w, b, listed.results[i], rounds[i]) for w, b, i in sides if bool(w) != bool(b))
        order = [index for white, black, index in sides if white and black]
    if not isinstance(order, range):
        listed, rounds = listed.only(order), [rounds[index] for index in order]
    rows = zip(listed.whites, listed.blacks, listed.results, _cycles(listed), rounds, strict=False)
    games = [
        Game(white, black, result, cycle=cycle, round=round_, first_is_white=has_colours)
        for white, black, result, cycle, round_ in rows
    ]
    return tuple(games), byes


def _bye(white: PlayerId, black: PlayerId, result: Result, round_: int | None) -> Bye:
    outcome = OUTCOMES[result][0 if white else 1] if result in OUTCOMES else Outcome.LOSS
    return Bye(white or black, _BYES.get(outcome, Outcome.ZERO_BYE), round_)


def _cycles(listed: Pairings) -> Iterable[int]:
    """Which meeting of its pair each game is. The sum and the product of two ids identify the pair."""
    products = map(mul, map(mul, listed.whites, listed.blacks), repeat(2 * MAX_PLAYERS))
    pairs = list(map(add, products, map(add, listed.whites, listed.blacks)))
    if len(set(pairs)) == len(pairs):
        return repeat(1)
    meetings: defaultdict[int, Iterator[int]] = defaultdict(partial(count, 1))
    return map(next, map(meetings.__getitem__, pairs))


def _extra_meetings(listed: Pairings, games: tuple[Game, ...], names: list[str]) -> Iterator[Problem]:
    """A few pairs that met more often than the rest: a game entered twice, or a play-off."""
    pairs_by_cycle = Counter([game.cycle for game in games])
    usual = max(cycle for cycle, pairs in pairs_by_cycle.items() if 3 * pairs > pairs_by_cycle[1])
    extra = {frozenset(game.pair) for game in games if game.cycle > usual}
    if not extra:
        return
    # After a forfeit a Swiss may pair the same players again.
    extra -= {frozenset(game.pair) for game in games if FORFEITS.intersection(OUTCOMES.get(game.result, ()))}
    last = {
        frozenset(pair): index for index, pair in enumerate(zip(listed.whites, listed.blacks, strict=True))
    }
    for index in sorted(last[pair] for pair in extra):
        yield _about(listed, index, names, "extra-meeting")
