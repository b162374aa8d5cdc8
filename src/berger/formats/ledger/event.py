"""The event that a whole list of games makes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, repeat
from operator import add, eq, mul

from berger.formats.cards import NOBODY
from berger.formats.choices import Merges
from berger.formats.found import check_field, refuse
from berger.formats.ledger.near_names import near_spellings
from berger.formats.ledger.repeats import Suspicion, with_rounds
from berger.formats.ledger.roster import Side, roster_of
from berger.formats.ledger.rounds import Pairings, Rounds, about
from berger.model.event import Event
from berger.model.games import FORFEITS, OUTCOMES, Bye, Game, Outcome, PlayerId, Result
from berger.model.limits import MAX_CYCLES, MAX_PLAYERS
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations, System

_BYES = {
    Outcome.WIN: Outcome.PAIRING_BYE,
    Outcome.FORFEIT_WIN: Outcome.PAIRING_BYE,
    Outcome.DRAW: Outcome.HALF_BYE,
}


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
    listed, rounds = with_rounds(listed, names, warnings, suspicion)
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
        yield about(listed, index, names, "extra-meeting")
