"""What an organiser should know about a team event before trusting its ranking."""

from collections.abc import Iterator
from itertools import pairwise

from berger.model.games import Outcome, PlayerId
from berger.model.problems import Problem
from berger.ranking import Ranking
from berger.rules.teams import TeamTable
from berger.tiebreaks.boards import BoardCriterion

_LINE_UPS_NAMED = 3


def team_cautions(ranking: Ranking) -> Iterator[Problem]:
    table = ranking.table
    if not isinstance(table, TeamTable):
        return
    by_boards = (criterion for criterion in ranking.criteria if isinstance(criterion, BoardCriterion))
    if table.rules.boards_assumed and (criterion := next(by_boards, None)):
        yield Problem("boards-assumed", facts={"code": criterion.owner.tiebreak.code})
    yield from _lone_absences(table)
    faults = list(_out_of_order(table))
    if len(faults) <= _LINE_UPS_NAMED:
        yield from faults
    else:  # rosters that a file lists in another order would bury the table
        teams = tuple(dict.fromkeys(team for fault in faults[1:] for team in fault.players))
        yield faults[0]
        yield Problem("line-ups-out-of-order", players=teams, facts={"count": len(faults) - 1})


def _lone_absences(table: TeamTable) -> Iterator[Problem]:
    """Files often leave the pairing-allocated bye unmarked. Stated totals show whether one is missing."""
    if table.event.stated and any(row.points is not None for row in table.event.stated.rows):
        return
    entered = {(bye.player, bye.round) for bye in table.byes}
    allocated = {bye.round for bye in table.byes if bye.outcome is Outcome.PAIRING_BYE}
    idle: dict[int, list[PlayerId]] = {}
    for team in table.absent:
        record = table.records[team]
        for round_, outcome in zip(record.rounds(), record.outcomes, strict=True):
            if round_ and outcome is Outcome.ZERO_BYE and (team, round_) not in entered:
                idle.setdefault(round_, []).append(team)
    for round_, teams in sorted(idle.items()):
        if len(teams) == 1 and round_ not in allocated:
            yield Problem("may-have-had-bye", round=round_, players=table.names(teams))


def _out_of_order(table: TeamTable) -> Iterator[Problem]:
    places = {player: place for team in table.event.teams for place, player in enumerate(team.roster)}
    for sheet in table.counted_sheets():
        for side, team in enumerate(sheet.match.pair):
            seated = [(b.number, p) for b in sheet.boards if (p := b.seats[side].player) is not None]
            for (board, upper), (later, lower) in pairwise(seated):
                if board < later and places[upper] > places[lower]:
                    above, below = table.members[upper].name, table.members[lower].name
                    yield Problem(
                        "line-up-out-of-order",
                        round=sheet.match.round,
                        players=table.names([team]),
                        facts={"board": board, "upper": above, "lower": below},
                    )
                    break
