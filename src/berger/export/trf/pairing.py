"""The records with which another program pairs a Swiss as we do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

from berger.export.trf.fields import points_field
from berger.export.trf.players import MARKS
from berger.model.event import Event, Info
from berger.model.games import Bye, Outcome, PlayerId, highest_round
from berger.model.numbers import runs
from berger.model.swiss import Swiss
from berger.pairing.swiss.history import accelerations, groups_kept_apart, white_first
from berger.pairing.swiss.start_numbers import with_start_numbers

_LAST_ROUND = 999  # that three columns can hold
Numbers = dict[PlayerId, int]


def as_paired(event: Event) -> Event:
    """A Swiss with what its next pairing depends on spelt out, as a TRF has no other way to say it."""
    paired = highest_round(event.games)
    coming = range(paired + 1, min(event.regulations.rounds or paired + 1, _LAST_ROUND) + 1)
    left = [player.id for player in event.players if player.withdrawn]
    absences = (Bye(player, Outcome.ZERO_BYE, round_) for player in left for round_ in coming)
    kept = (bye for bye in event.byes if bye.player not in left or bye.round not in coming)
    event = event._replace(byes=(*kept, *absences))
    is_ours = any(game.paired for game in event.games) or not event.games
    return with_start_numbers(event)._replace(info=_own_info(event)) if is_ours else event


def _own_info(event: Event) -> Info:
    """Rounds that came from elsewhere are called Dutch only if their file did."""
    info = event.info
    is_whole = all(game.paired for game in event.games)
    if not (is_whole or "DUTCH" in info.type_code):
        return info._replace(type_code="")
    code = "FIDE_DUTCH_BAKU" if event.swiss and event.swiss.baku else "FIDE_DUTCH"
    return info._replace(type_code=code, paired_by=info.paired_by or ("Berger" if is_whole else ""))


def pairing_records(event: Event, *, is_26: bool) -> list[str]:
    """For a Swiss whose players all have start numbers."""
    numbers = {player.id: player.number or 0 for player in event.players}
    colour = "white" if white_first(event) else "black"
    # Round 1 shows the colour, unless it was changed by hand.
    first = (
        [f"152 {colour[0].upper()}" if is_26 else f"XXC {colour}1"] if event.swiss or not event.games else []
    )
    if is_26:
        return [*first, *_byes(event, numbers), *_virtual_points(event, numbers), *_apart(event, numbers)]
    return [*first, *_javafo_records(event, numbers)]


def _listed(players: Iterable[PlayerId], numbers: Numbers) -> str:
    return " ".join(f"{number:04}" for number in sorted(numbers[player] for player in players))


def _byes(event: Event, numbers: Numbers) -> Iterator[str]:
    """Those announced for rounds that are not paired yet. The others are on the players' lines."""
    paired = highest_round(event.games)
    announced = defaultdict(list)
    for bye in event.byes:
        if paired < (bye.round or 0) <= _LAST_ROUND and bye.outcome is not Outcome.PAIRING_BYE:
            announced[bye.round, MARKS[bye.outcome]].append(bye.player)
    for (round_, mark), players in sorted(announced.items()):
        yield f"240 {mark} {round_:03} {_listed(players, numbers)}"


def _virtual_points(event: Event, numbers: Numbers) -> Iterator[str]:
    """Those of the Baku method too: FIDE's checker does not take them from record 192."""
    for each in accelerations(event):
        rounds = f"{each.rounds.start:03} {min(each.rounds.stop - 1, _LAST_ROUND):03}"
        for first, last in runs(numbers[player] for player in each.competitors):
            yield f"250      {points_field(each.points)} {rounds} {first:04} {last:04}"


def _horizon(event: Event) -> int:
    return min(max(event.regulations.rounds or _LAST_ROUND, highest_round(event.games)), _LAST_ROUND)


def _apart(event: Event, numbers: Numbers) -> Iterator[str]:
    for rule in (event.swiss or Swiss()).apart:
        alone = event._replace(swiss=Swiss(apart=(rule,)))
        last = min(rule.last_round or _horizon(event), _LAST_ROUND)
        for group in groups_kept_apart(alone, rule.first_round) if rule.first_round <= last else ():
            yield f"260 {rule.first_round:03} {last:03} {_listed(group, numbers)}"


def _javafo_records(event: Event, numbers: Numbers) -> Iterator[str]:
    """XXP has no rounds, so it holds whoever is kept apart in the next one."""
    given: dict[PlayerId, dict[int, Fraction]] = defaultdict(dict)
    for each in accelerations(event):
        for player in each.competitors:
            given[player].update(dict.fromkeys(each.rounds[:_LAST_ROUND], each.points))
    for player, points in given.items():
        values = (points_field(points.get(r, Fraction(0))) for r in range(1, max(points, default=0) + 1))
        yield f"XXA {numbers[player]:4} {' '.join(values)}"
    for group in groups_kept_apart(event, highest_round(event.games) + 1):
        yield f"XXP {_listed(group, numbers)}"
