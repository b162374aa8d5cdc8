"""Tying each play-off or drawing of lots to the ties that it settles."""

from berger.model.event import Event, Tie
from berger.model.problems import InputError
from berger.model.team_view import team_view
from berger.ranking import Ranking, rank


def settled_ties(ranking: Ranking) -> list[tuple[Tie, ...]]:
    """For each of the event's decisions. One that does not apply has none."""
    decisions = ranking.decisions
    settled: list[tuple[Tie, ...]] = [() for _ in ranking.event.decisions]
    for group in ranking.tree.walk() if settled else ():
        if (
            group.split_by is decisions
            and (index := decisions.applicable(group.players, group.place)) is not None
        ):
            settled[index] += (decisions.tie(group.players, group.place),)
    return settled


def bound(event: Event) -> Event:
    """With every decision that names no ties bound to those that it settles now, so no place changes."""
    if event.source is None and any(decision.ties is None for decision in event.team_decisions):
        event = event._replace(team_decisions=bound(team_view(event)).decisions)
    if all(decision.ties is not None for decision in event.decisions):
        return event
    try:
        settled = settled_ties(rank(event, lenient=True))
    except InputError:
        return event  # it has no places yet, and is bound once it has been mended
    decisions = zip(event.decisions, settled, strict=True)
    return event._replace(
        decisions=tuple(d._replace(ties=ties) if d.ties is None else d for d, ties in decisions)
    )
