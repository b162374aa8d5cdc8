"""Matches collected by round and pair, and the team event made of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from berger.formats.found import refuse
from berger.model.event import Event
from berger.model.limits import MAX_BOARDS
from berger.model.problems import Problem
from berger.model.team_integrity import team_problems
from berger.model.teams import Match, Team, TeamId, TeamRules

Fixture = tuple[int, TeamId, TeamId]  # the round, the lower id, the higher id


def fixture(round_: int, one: TeamId, other: TeamId) -> Fixture:
    return (round_, one, other) if one < other else (round_, other, one)


def with_cycles(matches: Iterable[Match]) -> list[Match]:
    """Each is the next meeting of its pair. Their order stays."""
    met: Counter[frozenset[TeamId]] = Counter()
    numbered = []
    for match in matches:
        met[pair := frozenset(match.pair)] += 1
        numbered.append(match if met[pair] == 1 else match._replace(cycle=met[pair]))
    return numbered


def with_teams(event: Event, teams: Sequence[Team], matches: Sequence[Match], rules: TeamRules) -> Event:
    """Checked. The event's games already name their matches."""
    if rules.boards > MAX_BOARDS:
        refuse([Problem("too-many-boards", facts={"count": rules.boards, "limit": MAX_BOARDS})])
    rules = rules._replace(cycles=max([rules.cycles, *(match.cycle for match in matches)]))
    event = event._replace(
        regulations=event.regulations._replace(teams=rules), teams=tuple(teams), matches=tuple(matches)
    )
    refuse(team_problems(event))
    return event
