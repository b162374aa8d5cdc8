"""Which tie-break a stated column holds, and whose figures in it differ."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from berger.audit.trials import Fit, Trial
from berger.model.event import Stated
from berger.model.games import PlayerId
from berger.ranking.tree import grow
from berger.tiebreaks.criterion import Measure, Players
from berger.tiebreaks.direct_encounter import DirectEncounter
from berger.tiebreaks.presets import offered

SAMPLE_SIZE = 30  # of the rows by which a column with mistakes in it is recognised
LEAST_SHARE = Fraction(2, 3)  # of those that must agree
_MOST_DECIMALS = 6

Figures = dict[PlayerId, Fraction]


class ColumnCheck(NamedTuple):
    label: str
    code: str | None  # what the column was checked as; None if it could not be checked
    named: str | None  # the code that the file gives it
    stated: Figures
    differing: list[PlayerId]
    fits: list[Fit]  # whatever gives the whole column


def agreement(printed: Collection[Fraction]) -> Callable[[Fraction, Fraction | None], bool]:
    """A figure may be rounded or cut to the decimals that its column shows, but never to a whole number."""
    denominators = {value.denominator for value in printed}
    shown = (10**places for places in range(1, _MOST_DECIMALS))
    steps = next((s for s in shown if all(s % each == 0 for each in denominators)), 10**_MOST_DECIMALS)

    def agrees(stated: Fraction, computed: Fraction | None) -> bool:
        if computed is None:
            return stated == 0  # as programs print an average of nothing
        return stated == computed or -2 < 2 * (stated - computed) * steps <= 1

    return agrees


def check_columns(stated: Stated, own: Trial) -> list[ColumnCheck]:
    table = own.table
    level_on = {player: (table.points(player),) for player in table.players}
    ties: dict[PlayerId, tuple[object, ...]] = dict(level_on)
    checks = []
    for index, column in enumerate(stated.columns):
        cells = ((row.player, row.figures[index]) for row in stated.rows if index < len(row.figures))
        figures = {player: value for player, value in cells if value is not None and player in table.players}
        if figures:
            checks.append(
                _StatedColumn(figures, own, [_groups(ties), _groups(level_on)]).check(
                    column.label, column.code
                )
            )
            ties = {player: (*key, figures.get(player)) for player, key in ties.items()}
    return checks


def _groups(keys: Mapping[PlayerId, object]) -> list[Players]:
    groups: dict[object, list[PlayerId]] = {}
    for player, key in keys.items():
        groups.setdefault(key, []).append(player)
    return [tuple(group) for group in groups.values()]


class _StatedColumn:
    def __init__(self, figures: Figures, own: Trial, groupings: list[list[Players]]) -> None:
        """A direct encounter is among those level on the columns before it, or on points alone."""
        self.figures = figures
        self.own = own
        self.groupings = groupings
        self.agrees = agreement(figures.values())

    def check(self, label: str, named: str | None) -> ColumnCheck:
        if named and self._is_given_by(self.own, named):
            return ColumnCheck(label, named, named, self.figures, [], [self.own.fit(named)])
        fits = self._fits(self.own, named) or [fit for t in self.own.others for fit in self._fits(t, named)]
        code = named or self._likeliest(fits)
        if code and isinstance(self.own.column(code).criterion, Measure):
            differing = list(self._differing(self.own, code, self.figures))
            return ColumnCheck(label, code, named, self.figures, differing, fits)
        is_encounter = code is not None and self.own.fit(code) in fits
        return ColumnCheck(label, code if is_encounter else None, named, self.figures, [], fits)

    def _codes(self, trial: Trial, named: str | None = None) -> list[str]:
        listed = (column.code for column in self.own.ranking.columns)
        return list(dict.fromkeys([*([named] if named else []), *listed, *offered(trial.table)]))

    def _fits(self, trial: Trial, named: str | None) -> list[Fit]:
        return [trial.fit(code) for code in self._codes(trial, named) if self._is_given_by(trial, code)]

    def _likeliest(self, fits: list[Fit]) -> str | None:
        """A code that gives the whole column somehow, or else the one that gives most of it."""
        if fits:
            return fits[0].codes[0]
        players = [player for player, value in self.figures.items() if value]  # any count has its zeros
        sample = players[:: len(players) // SAMPLE_SIZE + 1]
        codes = [c for c in self._codes(self.own) if isinstance(self.own.column(c).criterion, Measure)]
        hits = {code: len(sample) - len(list(self._differing(self.own, code, sample))) for code in codes}
        best = max(hits, key=hits.__getitem__)
        return best if sample and hits[best] >= LEAST_SHARE * len(sample) else None

    def _differing(self, trial: Trial, code: str, players: Iterable[PlayerId]) -> Iterator[PlayerId]:
        column = trial.column(code)
        return (player for player in players if not self.agrees(self.figures[player], column.value(player)))

    def _is_given_by(self, trial: Trial, code: str) -> bool:
        criterion = trial.column(code).criterion
        if isinstance(criterion, DirectEncounter) and trial is self.own:
            return any(all(self._is_encounter(criterion, g) for g in groups) for groups in self.groupings)
        return (
            isinstance(criterion, Measure) and next(self._differing(trial, code, self.figures), None) is None
        )

    def _is_encounter(self, criterion: DirectEncounter, group: Players) -> bool:
        """Programs print the points among the tied players, their places, or 0 where it decides none."""
        printed = [self.figures.get(player, 0) for player in group]
        if len(group) == 1:
            return not printed[0]
        mini, places = criterion.mini_table(group), grow(group, [criterion]).places_given_by(criterion)
        if not any(printed):
            return not places or criterion.needs_certain_lead(mini)
        records, scale = criterion.table.records, criterion.table.scale
        points = [
            Fraction(
                sum(records[p].units[i] for indexes in mini.meetings[p].values() for i in indexes), scale
            )
            for p in group
        ]
        averaged = [Fraction(mini.totals[player], scale * mini.weight) for player in group]
        # Our own tables have no single figure for whoever needed a second mini-table.
        shown = [index for index, player in enumerate(group) if player in self.figures]
        return any(
            all(printed[index] == figures[index] for index in shown)
            for figures in (points, averaged, [places.get(player) for player in group])
        )
