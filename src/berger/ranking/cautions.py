"""What an organiser should know before trusting a ranking."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from berger.model.dates import parse_day
from berger.model.event import Decision, Event
from berger.model.games import OVER_THE_BOARD, Outcome, Result
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations, Scoring, System
from berger.model.team_view import team_view, whole_event
from berger.model.teams import TeamRules
from berger.ranking import Ranking, rank
from berger.ranking.binding import settled_ties
from berger.ranking.line_ups import team_cautions
from berger.rules.editions import editions_in_force
from berger.rules.kinds import table_of
from berger.rules.table import Table
from berger.rules.withdrawal import departure
from berger.tiebreaks.opposition import AverageOfOpponentsBuchholz, Buchholz
from berger.tiebreaks.requirements import DROPPED_FOR_UNRATED
from berger.tiebreaks.teams import ScoresAndStrength

_FROM_OPPONENTS = (Buchholz, AverageOfOpponentsBuchholz, ScoresAndStrength)
_SMALLEST_SWISS, _SHORTEST_SWISS = 8, 3  # players and rounds
SYSTEM_GUESSED = ("guessed-swiss", "guessed-round-robin", "guessed-unfinished")


def cautions(ranking: Ranking) -> list[Problem]:
    return [
        *_columns(ranking),
        *_system(ranking),
        *_edition(ranking),
        *_gaps(ranking),
        *_decisions(ranking),
        *team_cautions(ranking),
    ]


def wrong_totals(table: Table) -> list[Problem]:
    """Points that the file states and its results do not give."""
    event = table.event
    if not event.stated or table.forfeited or table.struck:
        return []
    problems = list(_total_problems(table))
    # A scoring asked for is no fault of a file whose totals are right in the usual one.
    return problems if problems and any(_total_problems(table_of(_scored_as_usual(event)))) else []


def _scored_as_usual(event: Event) -> Event:
    whole = whole_event(event)
    regulations = whole.regulations
    if rules := regulations.teams:
        usual = TeamRules()
        rules = rules._replace(win=usual.win, draw=usual.draw, loss=usual.loss)
    regulations = regulations._replace(scoring=Scoring(), teams=rules)
    whole = whole._replace(regulations=regulations)
    return team_view(whole) if event.source else whole


def _total_problems(table: Table) -> Iterator[Problem]:
    for row in table.event.stated.rows if table.event.stated else ():
        player, stated = row.player, row.points
        if stated is None or player in table.struck:
            continue
        if stated.numerator * table.scale != table.points(player) * stated.denominator:
            facts = {"stated": stated, "computed": Fraction(table.points(player), table.scale)}
            yield Problem("wrong-total", players=table.names([player]), facts=facts)


def _columns(ranking: Ranking) -> Iterator[Problem]:
    problems = [column.problem for column in ranking.columns if column.problem]
    if dropped := [problem for problem in problems if problem.code == DROPPED_FOR_UNRATED]:
        yield dropped[0]._replace(
            facts={"code": ", ".join(str(problem.facts["code"]) for problem in dropped)}
        )
    yield from (problem for problem in problems if problem.code != DROPPED_FOR_UNRATED)
    if ranking.halted_by:
        yield Problem("tiebreaks-halted", facts={"code": ranking.halted_by.code})


def _would_differ(ranking: Ranking, regulations: Regulations) -> bool:
    try:
        other = rank(ranking.event._replace(regulations=regulations), lenient=True)
    except InputError:
        return False  # the event cannot be read that way at all
    columns = [pair for pair in zip(ranking.columns, other.columns, strict=True) if pair[1].criterion]
    players = ranking.places
    return (
        ranking.table.scores != other.table.scores
        or any(ours.value(player) != theirs.value(player) for ours, theirs in columns for player in players)
        or (other.halted_by is None and ranking.places != other.places)
    )


def _system(ranking: Ranking) -> Iterator[Problem]:
    table = ranking.table
    other = next(system for system in System if system is not table.system)
    if table.system_guessed and _would_differ(ranking, ranking.event.regulations._replace(system=other)):
        yield Problem(f"guessed-{table.system}")
    elif table.system_guessed and table.everybody_meets and _has_whole_rounds(ranking.event):
        yield Problem("guessed-unfinished")


def _has_whole_rounds(event: Event) -> bool:
    """As a finished Swiss has: no game is open, and nobody is more than a bye behind."""
    counts = Counter(player for game in event.games for player in game.pair).values()
    is_large = len(counts) >= _SMALLEST_SWISS and max(counts) >= _SHORTEST_SWISS
    return (
        is_large and max(counts) - min(counts) <= 1 and all(g.result is not Result.OPEN for g in event.games)
    )


def _depends_on_unplayed_rounds(ranking: Ranking) -> bool:
    return (
        ranking.table.has_dummies
        and any(isinstance(c.criterion, _FROM_OPPONENTS) for c in ranking.columns)
        and not all(OVER_THE_BOARD.issuperset(record.outcomes) for record in ranking.table.records.values())
    )


def _edition(ranking: Ranking) -> Iterator[Problem]:
    """The editions differ in their arithmetic only over the unplayed rounds of a Swiss."""
    info, used = ranking.event.info, ranking.table.edition
    if not _depends_on_unplayed_rounds(ranking):
        return
    date = info.start if parse_day(info.start) else info.end
    if not (day := parse_day(date)):
        return
    in_force = editions_in_force(day)
    facts = {"date": date, "used": used.name}
    if in_force == {None}:
        yield Problem("older-edition", facts=facts)
    elif used not in in_force:
        other = next(edition.name for edition in in_force if edition)
        if _would_differ(ranking, ranking.event.regulations._replace(rules=other)):
            yield Problem("other-edition", facts={**facts, "other": other})


def _has_totals(table: Table) -> bool:
    return table.event.stated is not None and any(row.points is not None for row in table.event.stated.rows)


def _gaps(ranking: Ranking) -> Iterator[Problem]:
    """In a team event it is the teams that can miss a round. Their players rest as the captains choose."""
    table = ranking.table
    if table.score or not table.event.regulations.teams:
        yield from _round_robin_gaps(table) if table.everybody_meets else _swiss_gaps(ranking)


def _swiss_gaps(ranking: Ranking) -> Iterator[Problem]:
    table = ranking.table
    if table.last_round and (empty := set(range(1, table.rounds)) - {game.round for game in table.games}):
        yield Problem("round-without-games", round=min(empty))
    elif table.absent and not _has_totals(table):  # a PGN has no byes, so points may be missing
        yield Problem("absences-assumed", players=table.names(table.absent))
    if table.last_round is None and _depends_on_unplayed_rounds(ranking):
        unplaced = [*table.absent, *(bye.player for bye in table.event.byes if bye.round is None)]
        if unplaced:
            yield Problem("absences-without-rounds", players=table.names(list(dict.fromkeys(unplaced))))


def _round_robin_gaps(table: Table) -> Iterator[Problem]:
    event = table.event
    credited = {bye.player for bye in event.byes if bye.outcome is not Outcome.ZERO_BYE}
    # Some programs write the free round as a pairing bye, and their totals show that it scored nothing.
    if credited and (not _has_totals(table) or any(_total_problems(table))):
        yield Problem("bye-in-round-robin", players=tuple(p.name for p in event.players if p.id in credited))
    yield from _forfeited_the_rest(table)
    yield from _missed_the_rest(table)


def _forfeited_the_rest(table: Table) -> Iterator[Problem]:
    event = table.event
    scheduled = event.regulations.cycles * (len(table.players) - 1)
    for player, record in table.records.items():
        forfeits = record.outcomes.count(Outcome.FORFEIT_LOSS)
        if 2 * forfeits <= scheduled or len(record.entries) < scheduled or table.players[player].withdrawn:
            continue
        rounds = record.rounds()
        last = record.outcomes[rounds.index(max(rounds, key=lambda round_: round_ or 0))]
        left = departure(event, player)
        if left.is_struck_out and (None in rounds or last is Outcome.FORFEIT_LOSS):
            facts = {"completed": left.completed, "scheduled": left.scheduled}
            yield Problem("may-have-withdrawn", players=table.names([player]), facts=facts)


def _missed_the_rest(table: Table) -> Iterator[Problem]:
    """A PGN shows a withdrawal only as games that are not there, while everybody else has finished."""
    missing = table.open_games
    if missing < 2 or len(table.players) < 4 or table.unscored or not table.last_round:
        return
    scheduled = table.event.regulations.cycles * (len(table.players) - 1)
    for player, record in table.records.items():
        if scheduled - len(record.entries) == missing:
            facts = {"missing": missing, "scheduled": scheduled}
            yield Problem("only-one-unfinished", players=table.names([player]), facts=facts)


def _decisions(ranking: Ranking) -> Iterator[Problem]:
    event = ranking.event
    for decision, settled in zip(event.decisions, settled_ties(ranking), strict=True):
        names = tuple(p.name for p in event.players if any(p.id in part for part in decision.order))
        if not settled:
            yield Problem("decision-unused" if decision.ties is None else "decision-stale", players=names)
        elif not _is_followed(ranking, decision):
            yield Problem("decision-in-part", players=names)


def _is_followed(ranking: Ranking, decision: Decision) -> bool:
    places = ranking.places
    ranks = [r for part in decision.order for r in sorted(places[p].rank for p in part if p in places)]
    return ranks == sorted(ranks)
