"""Games that a list gives again: copies of a message, contradictions, or another cycle."""

from collections import Counter
from collections.abc import Collection
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from berger.formats.cards import NOBODY
from berger.formats.found import MOST_PROBLEMS, refuse
from berger.formats.ledger.rounds import Pairings, Rounds, about, clashes, real_order, repeats, stated_rounds
from berger.model.games import OUTCOMES, PlayerId, Result
from berger.model.problems import Problem

_FEWEST_IN_A_COPIED_LIST = 6


class Suspicion(IntEnum):
    """Which games may be copies."""

    NONE = auto()
    SAME_ROUND = auto()
    SAME_COLOURS = auto()  # too, where no round tells them apart


class Repeats(NamedTuple):
    """Each game that is given again, with the earlier one."""

    copies: dict[int, int]
    contradictions: dict[int, int]
    cycle: list[int]  # the colours are the same, but too many results differ for a copy


def are_slips(repeated: int, differing: int) -> bool:
    """Two cycles do not agree in nearly every result. A message that was corrected and sent again does."""
    return differing <= max(1, repeated // 5)


def with_same_colours(games: Pairings, among: Collection[int] | None = None) -> Repeats:
    if len({*games.whites, *games.blacks}) < 3:  # a match
        return Repeats({}, {}, [])
    if among is None and (copied := _copied_list(games)):
        return Repeats(copied, {}, [])
    again, pairs = _again(games)
    again = {index: earlier for index, earlier in again.items() if among is None or index in among}
    results = games.results
    decided = [i for i, earlier in again.items() if Result.OPEN not in (results[i], results[earlier])]
    differing = [index for index in decided if results[index] is not results[again[index]]]
    if not differing:
        # A game that was announced and then played is one game. Two that are both to come are two.
        kept = {i: e for i, e in again.items() if decided or results[i] is not Result.OPEN}
        return Repeats(kept, {}, [])
    is_long = len(again) >= pairs or (len(differing) > 2 and 2 * len(differing) >= len(decided))
    if is_long and not are_slips(len(decided), len(differing)):
        return Repeats({}, {}, differing)
    return Repeats({}, {index: again[index] for index in differing}, [])


def is_mirrored(games: Pairings) -> bool:
    """Every game comes again the other way round, with the same winner."""
    listed = Counter(zip(games.whites, games.blacks, map(OUTCOMES.get, games.results), strict=True))
    turned = Counter({(b, w, outcomes and outcomes[::-1]): n for (w, b, outcomes), n in listed.items()})
    is_long = len(games.lines) >= 2 * _FEWEST_IN_A_COPIED_LIST
    return is_long and listed == turned and not {Result.DRAW, Result.OPEN} >= set(games.results)


def _copied_list(games: Pairings) -> dict[int, int]:
    """The whole list twice over, though it may itself have two cycles."""
    half, odd = divmod(len(games.lines), 2)
    columns = (games.whites, games.blacks, games.results)
    is_copy = not odd and half >= _FEWEST_IN_A_COPIED_LIST and all(c[:half] == c[half:] for c in columns)
    return {half + i: i for i in range(half)} if is_copy and set(games.results) != {Result.DRAW} else {}


def _again(games: Pairings) -> tuple[dict[int, int], int]:
    """The games whose players had the same colours when they last met, and the number of pairs."""
    meetings: dict[tuple[PlayerId, PlayerId], list[int]] = {}
    for index, (white, black) in enumerate(zip(games.whites, games.blacks, strict=True)):
        if NOBODY not in (white, black):
            meetings.setdefault((min(white, black), max(white, black)), []).append(index)
    repeated = [indexes for indexes in meetings.values() if len(indexes) > 1]
    reversed_ = sum(games.whites[first] != games.whites[second] for first, second, *_ in repeated)
    cycles = 2 if 3 * reversed_ > len(meetings) else 1  # then a second game is due, whatever its colours
    again: dict[int, int] = {}
    for indexes in repeated:
        for earlier, index in zip(indexes[cycles - 1 :], indexes[cycles:], strict=False):
            if games.whites[earlier] == games.whites[index]:
                again[index] = earlier
    return again, len(meetings)


def with_rounds(
    listed: Pairings, names: list[str], warnings: list[Problem], suspicion: Suspicion
) -> tuple[Pairings, Rounds]:
    """If the labels seat somebody twice in a round: drop copies, find the real order or drop the rounds."""
    rounds = stated_rounds(listed.labels)
    if not any(rounds) and suspicion is Suspicion.SAME_COLOURS:
        return _without_copies(listed, rounds, _copies(listed, None, names, warnings))
    if any(rounds) and not all(rounds):
        unread = (i for i, label in enumerate(listed.labels) if not rounds[i] and label.strip("?- "))
        warnings += [
            about(listed, index, names, "round-unreadable") for index in islice(unread, MOST_PROBLEMS)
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
            warnings += [about(listed, index, names, "game-repeated", rounds[index]) for index in played]
            return _without_copies(listed, rounds, repeated)
        # Many repeats are a second cycle or a match under the same round numbers. A few are slips.
        is_rare = 3 * len(clashing) <= len(rounds) and len({rounds[i] for i in differing}) == len(differing)
        has_same_colours = all(listed.whites[i] == listed.whites[earlier] for i, earlier in repeated.items())
        is_partial = 2 * len(repeated) < len(rounds) and 2 * len(differing) < len(repeated)
        if is_rare or (has_same_colours and (is_partial or are_slips(len(repeated), len(differing)))):
            refuse([about(listed, i, names, "game-repeated-differs", rounds[i]) for i in differing])
        if has_same_colours and suspicion is Suspicion.SAME_COLOURS:
            warnings.append(about(listed, differing[0], names, "second-cycle"))
    elif suspicion is Suspicion.SAME_COLOURS and (copies := _copies(listed, set(clashing), names, warnings)):
        # An earlier message, pasted again under the last heading.
        return with_rounds(_without_copies(listed, rounds, copies)[0], names, warnings, Suspicion.SAME_ROUND)
    if renumbered := real_order(listed, rounds):
        return listed, renumbered
    warnings.append(about(listed, clashing[0], names, "rounds-dropped", rounds[clashing[0]]))
    return listed, [None] * len(rounds)


def _copies(
    listed: Pairings, among: set[int] | None, names: list[str], warnings: list[Problem]
) -> dict[int, int]:
    found = with_same_colours(listed, among)
    refuse(
        [
            about(listed, index, names, "game-contradicted")._replace(
                facts={"other_line": listed.lines[earlier]}
            )
            for index, earlier in found.contradictions.items()
        ]
    )
    warnings += [about(listed, index, names, "second-cycle") for index in found.cycle[:1]]
    if among is None and is_mirrored(listed):
        warnings.append(Problem("games-mirrored"))
    played = sorted(i for i, earlier in found.copies.items() if listed.results[earlier] is not Result.OPEN)
    warnings += [about(listed, index, names, "game-copied") for index in played[:MOST_PROBLEMS]]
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
