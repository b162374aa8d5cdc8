"""Do the places, points and tie-break columns that a file states follow from its results?"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from berger.audit.columns import ColumnCheck, agreement, check_columns
from berger.audit.places import StatedPlaces, fitting_lists
from berger.audit.trials import Fit, Trial
from berger.model.event import Event, Stated, StatedRow
from berger.model.games import PlayerId
from berger.model.regulations import Regulations
from berger.ranking import Ranking, rank

# Where the tie-break list that the places are checked by comes from.
GIVEN, COLUMNS, DEFAULT = "given", "columns", "default"


class Difference(NamedTuple):
    kind: str  # place, points or tiebreak
    player: PlayerId
    stated: int | Fraction
    computed: int | Fraction | None  # None for a player who is struck out, or has no such figure
    column: ColumnCheck | None = None  # of a tie-break
    rival: PlayerId | None = None  # of a place: someone whom the file puts on the wrong side of the player


class Audit(NamedTuple):
    ranking: Ranking
    list_source: str
    places: StatedPlaces
    points_stated: int
    columns: list[ColumnCheck]
    differences: list[Difference]
    order_fits: list[Fit]  # looked for only if a place differs
    own_list: tuple[str, ...]  # that the event's standings go by, which the places may not be checked by
    off_own_list: list[PlayerId]  # whom those standings show in another place than the file does
    better_list: tuple[str, ...] | None  # under which the standings would show the file's places

    @property
    def checked_list(self) -> tuple[str, ...]:
        return _list_of(self.ranking)

    @property
    def has_checked(self) -> bool:
        return bool(self.places.ranks or self.points_stated or any(column.code for column in self.columns))


def audit(event: Event, *, list_is_given: bool = False) -> Audit:
    """Unless a list is given, or is the file's, the stated columns are taken for it, left to right."""
    stated = event.stated or Stated()
    ranking = rank(event, lenient=True)
    own = Trial(ranking)
    columns = check_columns(stated, own)
    places = StatedPlaces({row.player: row.rank for row in stated.rows if row.rank is not None})
    source = GIVEN
    if not (
        list_is_given or stated.names_tiebreaks or event.regulations.tiebreaks != Regulations().tiebreaks
    ):
        ranking, source = _by_likeliest_list(ranking, columns, places)
    misplaced = list(_place_differences(ranking, places))
    differences = [
        *misplaced,
        *_point_differences(ranking, stated.rows),
        *_figure_differences(columns, own),
    ]
    tiebreaks = ranking.event.regulations.tiebreaks
    fits = fitting_lists(places, own, tiebreaks) if misplaced else []
    level = set(places.parted(ranking.places))
    off = places.misplaced(own.ranking.places) + [
        p for p in places.parted(own.ranking.places) if p not in level
    ]
    better = None
    if off and not misplaced and not level:
        better = _list_of(ranking)
    elif off:
        found = fits if misplaced else fitting_lists(places, own, _list_of(own.ranking))
        # Start numbers fit any table that is numbered by place, so they are no list to offer.
        better = next((f.codes for f in found if f == own.fit(*f.codes) and f.codes != ("TPN",)), None)
    points_stated = sum(row.points is not None for row in stated.rows)
    return Audit(
        ranking, source, places, points_stated, columns, differences, fits, _list_of(own.ranking), off, better
    )


def _list_of(ranking: Ranking) -> tuple[str, ...]:
    return tuple(column.code for column in ranking.columns)


def _by_likeliest_list(
    default: Ranking, columns: list[ColumnCheck], places: StatedPlaces
) -> tuple[Ranking, str]:
    """A column that is not understood ends the list, since it may have decided any tie that is left.

    Unless numbered, columns may be there for interest only: the default stays if it alone gives the places.
    """
    if not columns:
        return default, DEFAULT
    codes = tuple(takewhile(bool, (column.code or column.named or "" for column in columns)))
    event = default.event
    by_columns = rank(event._replace(regulations=event.regulations._replace(tiebreaks=codes)), lenient=True)
    are_numbered = all(column.label.endswith(str(number)) for number, column in enumerate(columns, start=1))
    if not are_numbered and places.misplaced(by_columns.places) and not places.misplaced(default.places):
        return default, DEFAULT
    return by_columns, COLUMNS


def _place_differences(ranking: Ranking, stated: StatedPlaces) -> Iterator[Difference]:
    order = list(ranking.places)
    for player in stated.misplaced(ranking.places):
        place = ranking.places.get(player)
        rival = stated.rival(place, order) if place else None
        yield Difference("place", player, stated.ranks[player], place.rank if place else None, rival=rival)


def _point_differences(ranking: Ranking, rows: Sequence[StatedRow]) -> Iterator[Difference]:
    stated = {r.player: r.points for r in rows if r.points is not None and r.player in ranking.table.players}
    agrees = agreement(stated.values())
    for player, points in stated.items():
        if not agrees(points, ranking.score(player)):
            yield Difference("points", player, points, ranking.score(player))


def _figure_differences(columns: list[ColumnCheck], own: Trial) -> Iterator[Difference]:
    for column in columns:
        for player in column.differing:
            computed = own.column(column.code or "").value(player)
            yield Difference("tiebreak", player, column.stated[player], computed, column)
