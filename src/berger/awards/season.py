"""One table over several events."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from berger.awards.contenders import contenders
from berger.awards.people import Answer, Entry, people_of
from berger.awards.sharing import shared_places
from berger.model.event import Player
from berger.model.problems import InputError, Problem, bad_option
from berger.model.teams import MATCH_POINTS
from berger.ranking import Place, Ranking

MOST_EVENTS = 100


class Rules(NamedTuple):
    best: int | None = None  # so many of a player's results count; None for all
    place_points: Sequence[Fraction] = ()  # for the first place and on; if empty, game points are added up


class Result(NamedTuple):
    place: Place
    points: Fraction
    counts: bool = True


class Line(NamedTuple):
    rank: int
    last: int  # of the places shared
    player: Player  # as last entered
    points: Fraction
    results: dict[int, Result]  # by the event's index

    @property
    def place(self) -> Place:
        return Place(self.player.id, self.rank, self.last)

    def times(self, place: int) -> int:
        return sum(result.place.rank == place for result in self.results.values())


class Season(NamedTuple):
    rankings: Sequence[Ranking]
    rules: Rules
    lines: Sequence[Line]
    questions: Sequence[tuple[Entry, Entry]]

    @property
    def provisional(self) -> bool:
        return bool(self.questions) or any(ranking.table.provisional for ranking in self.rankings)

    @property
    def mixes_scorings(self) -> bool:
        """A win adds more to the total in one event than in another."""
        return not self.rules.place_points and len(set(map(_scoring, self.rankings))) > 1

    def player(self, entry: Entry) -> Player:
        return next(p for p in self.rankings[entry.event].event.players if p.id == entry.player)


def _scoring(ranking: Ranking) -> tuple[Fraction, ...]:
    """For a win, a draw and a loss, in the score that ranks."""
    regulations = ranking.event.regulations
    if ranking.event.source and (teams := regulations.teams) and teams.primary == MATCH_POINTS:
        return teams.win, teams.draw, teams.loss
    return regulations.scoring.game_points


def season(rankings: Sequence[Ranking], rules: Rules, answers: Sequence[Answer] = ()) -> Season:
    """Equal totals go by more first places, then by more second places, and so on."""
    if not 0 < len(rankings) <= MOST_EVENTS:
        raise InputError(Problem("season-size", facts={"limit": MOST_EVENTS}))
    if rules.best is not None and rules.best < 1:
        raise bad_option("best", rules.best)
    found = people_of([ranking.event for ranking in rankings], answers)
    taken = {Entry(at, p.player): p for at, ranking in enumerate(rankings) for p in contenders(ranking)}
    each = ({entry.event: taken[entry] for entry in person if entry in taken} for person in found.people)
    lines = [_line(places, rankings, rules) for places in each if places]
    placed = shared_places(
        lines, key=lambda line: (-line.points, [*sorted(r.place.rank for r in line.results.values()), inf])
    )
    return Season(rankings, rules, [line._replace(rank=a, last=b) for a, b, line in placed], found.questions)


def _worth(ranking: Ranking, place: Place, rules: Rules) -> Fraction:
    """Players who share places share their points equally."""
    if not rules.place_points:
        return ranking.score(place.player)
    return sum(rules.place_points[place.rank - 1 : place.last], Fraction(0)) / (place.last - place.rank + 1)


def _line(places: dict[int, Place], rankings: Sequence[Ranking], rules: Rules) -> Line:
    worth = {at: _worth(rankings[at], place, rules) for at, place in places.items()}
    counted = sorted(worth, key=lambda at: -worth[at])[: rules.best]
    results = {at: Result(place, worth[at], at in counted) for at, place in places.items()}
    player = rankings[max(places)].table.players[places[max(places)].player]
    return Line(0, 0, player, sum((worth[at] for at in counted), Fraction(0)), results)
