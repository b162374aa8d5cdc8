"""What the cells of a square crosstable mean. A cell's mirror and the stated totals decide."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.formats.cards import NO_RESULT, result_of, shown
from berger.formats.spellings import OPPOSITE, THREE_POINTS, TWO_POINTS, USUAL, rescored
from berger.formats.tables.cells import Total, games_in, is_void, score_in, sum_in
from berger.formats.totals import scoring_note
from berger.model.games import OUTCOMES, Result
from berger.model.limits import MAX_CYCLES
from berger.model.problems import Problem
from berger.model.regulations import Scoring

Cells = tuple[str, str]  # a pair's cell above the diagonal, and its mirror
_RARE = {
    Result.BOTH_LOSE: "00",
    Result.HALF_AND_ZERO: "=0",
    Result.ZERO_AND_HALF: "0=",
    Result.DOUBLE_FORFEIT: "--",
}
# The winner is not in doubt, and nobody writes a plus or a minus for a game that was played.
_HALF_FORFEITS = {"1-": ("+", "-"), "+0": ("+", "-"), "-1": ("-", "+"), "0+": ("-", "+")}
_MOST_GAMES_GUESSED = 4  # in a sum that neither a mirror nor the totals confirm


class Meeting(NamedTuple):
    """What a pair's two cells say."""

    results: tuple[Result, ...] = ()
    total: tuple[int, tuple[Fraction, Fraction]] | None = None  # games, and the points of each
    fault: Problem | None = None
    doubt: Problem | None = None
    is_about_mirror: bool = False  # the fault lies in the cell below the diagonal

    def points(self, scoring: Scoring) -> tuple[Fraction, Fraction]:
        if self.total:
            return self.total[1]
        worth = scoring.points()
        sides = [OUTCOMES[result] for result in self.results if result in OUTCOMES]
        return sum((worth[a] for a, _ in sides), Fraction(0)), sum((worth[b] for _, b in sides), Fraction(0))


class Sense(NamedTuple):
    """One way to understand all the cells."""

    meetings: dict[Cells, Meeting]
    scoring: Scoring = USUAL
    note: Problem | None = None


Judge = Callable[[Sense], bool | None]  # whether the stated totals bear a sense out; None without totals


def make_sense(
    pairs: Counter[Cells], totals_fit: Judge, stated_games: Fraction | None, given: Scoring | None
) -> Sense:
    """stated_games is the number of games for each pair that the totals imply."""

    def faults(sense: Sense) -> int:
        return sum(pairs[cells] for cells, meeting in sense.meetings.items() if meeting.fault)

    texts = {cell for cells in pairs for cell in cells}
    games = _as_games(pairs, USUAL)
    is_mirrored = any(all(cells) for cells in pairs)
    if given and given.game_points != USUAL.game_points:
        # The cells are either 1, ½ and 0 or the points themselves. A triangle of ones and zeros fits both.
        points = _as_games(pairs, given)._replace(note=None)
        is_better = faults(points) < faults(games) or (not faults(points) and totals_fit(points))
        if is_better and (not faults(points) or all(sum_in(t) in (None, *given.game_points) for t in texts)):
            return points
    if not faults(games):
        may_be_sums = not is_mirrored and "1½" in texts and all(sum_in(t) is not None for t in texts if t)
        if may_be_sums and texts.isdisjoint(("10", "11")):
            return _sums_or_games(_as_sums(pairs, stated_games), games, totals_fit)
        if not is_mirrored and totals_fit(games) is False:  # 1 may be half of two games, or a 3-1-0 draw
            others = [_as_games(pairs, THREE_POINTS), _as_sums(pairs, stated_games)]
            return next((s for s in others if s.meetings and not faults(s) and totals_fit(s)), games)
        return games
    others = [_as_games(pairs, USUAL, is_reversed=True)] if faults(games) > 1 else []
    for scale in (THREE_POINTS, TWO_POINTS):
        # Single cells of 2, 1 and 0 are sums, which claims less than a scoring of 2-1-0 does.
        has_wins = any(str(scale.win) in text for text in texts)
        if has_wins and (scale is THREE_POINTS or any(sum_in(text) is None for text in texts if text)):
            others.append(_as_games(pairs, scale))
    others.append(_as_sums(pairs, stated_games))
    likely = [sense for sense in others if _is_likely(sense, pairs, totals_fit, is_mirrored)]
    return min([games, *likely], key=faults)


def _sums_or_games(sums: Sense, games: Sense, totals_fit: Judge) -> Sense:
    for sense in (sums, games):
        if sense.meetings and totals_fit(sense):
            return sense
    unclear = Problem("table-ambiguous", facts={"text": "1½"})
    meetings = {c: Meeting(fault=unclear, is_about_mirror=not c[0]) for c in games.meetings if "1½" in c}
    return Sense({**games.meetings, **meetings})


def _is_likely(sense: Sense, pairs: Counter[Cells], totals_fit: Judge, is_mirrored: bool) -> bool:
    """One mistyped cell must not turn a usual table into a table of another kind."""
    if not sense.meetings:
        return False
    rare = sum(pairs[cells] for cells, m in sense.meetings.items() if not _RARE.keys().isdisjoint(m.results))
    telling = sum(count for cells, count in pairs.items() if None in map(games_in, cells) or "1½" in cells)
    if is_mirrored:
        return 3 * rare <= pairs.total() - pairs["", ""]
    fit = totals_fit(sense)
    return fit or (fit is None and telling > 1)


def _as_games(pairs: Counter[Cells], scale: Scoring, *, is_reversed: bool = False) -> Sense:
    parting = _parting(cells for cells in pairs if all(rescored(cell, scale) == cell for cell in cells))
    run_together = sum(
        count for cells, count in pairs.items() if any(len(c) > 1 and c.isnumeric() for c in cells)
    )
    may_lack_zeros = 3 * run_together > pairs.total() - pairs["", ""]
    meetings = {}
    for cells in pairs:
        texts = map(" ".join, cells) if _hides_a_forfeit(cells) else cells
        own, mirror = (games_in(text, scale, parting=parting) for text in texts)
        if own is None or mirror is None:
            meetings[cells] = _unreadable(cells, is_about_mirror=own is not None)
        elif isinstance(own, str) and isinstance(mirror, str):
            if may_lack_zeros:
                own, mirror = _with_lost_zero(own, cells[1]), _with_lost_zero(mirror, cells[0])
            meetings[cells] = _games(cells, own, mirror[::-1] if is_reversed else mirror)
        else:
            meetings[cells] = _stated_total(cells, own, mirror)
    note = (
        Problem("table-mirror-reversed") if is_reversed else None if scale is USUAL else scoring_note(scale)
    )
    return Sense(meetings, scale, note)


def _hides_a_forfeit(cells: Cells) -> bool:
    """Against 0+1, the cell 1-0 is three games and no score."""
    return len(cells[0]) == len(cells[1]) == 3 and {cells[0][1], cells[1][1]} == {"+", "-"}


def _parting(pairs: Iterable[Cells]) -> str:
    """1,0 is a number and 1-0 a score, unless other cells, such as 0,1 or 1-½, show them to be two games."""
    for cells in pairs:
        if all(len(cell) == 3 and cell[1] == "+" for cell in cells):
            return "[+]"
        if not {"0,1", "1,1"}.isdisjoint(cells):
            return ","
        if _hides_a_forfeit(cells):
            continue
        scores = [
            score for cell in cells if (score := score_in(cell)) and "+" not in score and "-" not in score
        ]
        if any(result_of(*score) is None for score in scores) or (
            len(scores) == 2 and scores[0] != scores[1][::-1]
        ):
            return "[-:]"
    return ""


def _with_lost_zero(marks: str, mirror: str) -> str:
    """A spreadsheet takes the two games 01 or 00 for a number, and drops the first."""
    return marks.rjust(len(mirror), "0") if marks and mirror.isdecimal() and mirror.startswith("1") else marks


def _unreadable(cells: Cells, *, is_about_mirror: bool) -> Meeting:
    fault = Problem("table-bad-cell", facts={"text": cells[is_about_mirror][:40]})
    return Meeting(fault=fault, is_about_mirror=is_about_mirror)


def _contradiction(cells: Cells) -> Meeting:
    return Meeting(fault=Problem("table-cells-differ", facts={"text": cells[0], "mirror": cells[1]}))


def _games(cells: Cells, own: str, mirror: str) -> Meeting:
    results, doubt = [], None
    length = max(len(own), len(mirror))
    for mark, reply in zip(own.ljust(length), mirror.ljust(length), strict=True):
        if (mark == NO_RESULT) != (reply == NO_RESULT):
            mark, reply = (mark, OPPOSITE[mark]) if reply == NO_RESULT else (OPPOSITE[reply], reply)
            doubt = Problem("table-one-sided")
        if mark + reply in _HALF_FORFEITS:
            mark, reply = _HALF_FORFEITS[mark + reply]
            doubt = Problem("table-half-forfeit", facts={"text": cells[0], "mirror": cells[1]})
        result = result_of(mark, reply)
        if result is None:
            return _contradiction(cells)
        if result in _RARE:
            doubt = _rare(*map(shown, _RARE[result]))
        results.append(result)
    return Meeting(tuple(results), doubt=doubt)


def _rare(mark: str, reply: str) -> Problem:
    return Problem("table-unusual-result", facts={"mark": mark, "reply": reply})


def _stated_total(cells: Cells, own: str | Total, mirror: str | Total) -> Meeting:
    totals = [side for side in (own, mirror) if isinstance(side, Total)]
    if totals[0].games != totals[-1].games or (len(totals) == 1 and all(cells)):
        return _contradiction(cells)
    points = [side.points if isinstance(side, Total) else None for side in (own, mirror)]
    return _total(cells, totals[0].games, points)


def _total(cells: Cells, games: int, points: Sequence[Fraction | None]) -> Meeting:
    own, mirror = points
    first = games - (mirror or Fraction(0)) if own is None else own
    second = games - first if mirror is None else mirror
    if min(first, second) < 0 or first + second > games or max(first.denominator, second.denominator) > 2:
        return _contradiction(cells)
    return Meeting(total=(games, (first, second)), doubt=None if first + second == games else _rare(*cells))


def _as_sums(pairs: Counter[Cells], stated_games: Fraction | None) -> Sense:
    values = {cells: [sum_in(cell) for cell in cells] for cells in pairs}
    games = _games_in_a_sum(pairs, values, stated_games)
    if not 2 <= games <= MAX_CYCLES:
        return Sense({})
    meetings = {}
    for cells, (own, mirror) in values.items():
        unreadable = [
            value is None and not is_void(cell) for cell, value in zip(cells, (own, mirror), strict=True)
        ]
        if any(unreadable):
            meetings[cells] = _unreadable(cells, is_about_mirror=not unreadable[0])
        elif own is None and mirror is None:
            meetings[cells] = Meeting()
        elif (
            own is not None and mirror is not None and 0 < own + mirror < games
        ):  # the pair has games to play
            meetings[cells] = _total(cells, math.ceil(own + mirror), (own, mirror))
        else:
            meetings[cells] = _total(cells, games, (own, mirror))
    return Sense(meetings, note=Problem("table-sums", facts={"games": games}))


def _games_in_a_sum(
    pairs: Counter[Cells], values: dict[Cells, list[Fraction | None]], stated_games: Fraction | None
) -> int:
    """The highest sum of two mirror cells that a good part of the pairs have."""
    sums: Counter[Fraction] = Counter()
    for cells, (own, mirror) in values.items():
        if own is not None and mirror is not None:
            sums[own + mirror] += pairs[cells]
    highest = max((value for both in values.values() for value in both if value), default=Fraction(0))
    if sums:
        commonest = max(sums, key=lambda value: (sums[value], value))
        shared = [v for v, count in sums.items() if count > 1 and 4 * count >= sums.total() and highest > 1]
        games = max([commonest, *shared])
        # All ones may be a table of draws by 3-1-0, or of games that both players won.
        return int(games) if games.denominator == 1 and (highest > 1 or sums.total() > 2) else 0
    if stated_games is not None and stated_games.denominator == 1:
        return int(stated_games)
    return math.ceil(highest) if highest <= _MOST_GAMES_GUESSED else 0
