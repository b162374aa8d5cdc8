"""The table of a team event: teams take the place of players, and matches that of games (C.07 article 11).

One table counts one score, match points or game points. Its twin on the other score has the same records,
entry for entry, so a tie-break can be made on either or on both.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Self

from berger.model.event import Event
from berger.model.games import Game, Outcome
from berger.model.problems import InputError, Problem
from berger.model.regulations import Scoring
from berger.model.teams import MATCH_POINTS, Scoresheet, Seat, TeamId
from berger.rules.round_robin import RoundRobinTable
from berger.rules.swiss import SwissTable
from berger.rules.system import SystemChoice
from berger.rules.table import Entry, Table

# What each board of an unplayed round counts as. A pairing-allocated bye is a win there (article 12).
_UNPLAYED_BOARDS = {Outcome.PAIRING_BYE: Outcome.FORFEIT_WIN, Outcome.FULL_BYE: Outcome.FORFEIT_WIN}


class TeamTable(Table):
    """Of the view that model.team_view makes."""

    def __init__(self, event: Event, choice: SystemChoice, score: str | None = None) -> None:
        assert event.source is not None
        assert event.regulations.teams is not None
        self.whole, self.sheets = event.source.event, event.source.sheets
        self.members = {player.id: player for player in self.whole.players}
        self.rules = event.regulations.teams
        self.score: str = score or self.rules.primary
        super().__init__(event, choice)

    def on(self, score: str) -> "TeamTable":
        return self if score == self.score else self._twin

    @cached_property
    def _twin(self) -> Self:
        is_primary = self.score == self.rules.primary
        twin = type(self)(self.event, self.choice, self.rules.secondary if is_primary else self.rules.primary)
        twin._twin = self
        return twin

    def _scorings(self) -> tuple[Scoring, Scoring]:
        """What a whole round is worth in match points, and in game points."""
        rules, game = self.rules, self.event.regulations.scoring
        in_matches = Scoring(*rules.match_points, pairing_bye=rules.draw)
        in_games = Scoring(*(rules.boards * points for points in game.game_points))
        in_games = in_games._replace(pairing_bye=in_games.draw)
        if rules.bye_match_points is not None:
            in_matches = in_matches._replace(pairing_bye=rules.bye_match_points)
        if rules.bye_game_points is not None:
            in_games = in_games._replace(pairing_bye=rules.bye_game_points)
        return in_matches, in_games

    def scoring(self) -> Scoring:
        in_matches, in_games = self._scorings()
        if not in_matches.is_sound():
            raise InputError(Problem("unsound-scoring"))
        return in_matches if self.score == MATCH_POINTS else in_games

    def _bonus_points(self) -> dict[TeamId, Fraction]:
        is_in_matches = self.score == MATCH_POINTS
        return {team.id: team.bonus if is_in_matches else team.game_bonus for team in self.event.teams}

    def _awarded(self) -> Iterator[tuple[TeamId, int, Fraction]]:
        for award in self.event.team_awards:
            points = award.match_points if self.score == MATCH_POINTS else award.game_points
            if points is not None:
                yield award.team, award.round, points

    def _amounts(self) -> Iterator[Fraction]:
        """Of both scores, so that the twins have one scale."""
        event = self.event
        for scoring in (*self._scorings(), event.regulations.scoring):
            yield from scoring.points().values()
        for team in event.teams:
            yield from (team.bonus, team.game_bonus)
        for award in event.team_awards:
            yield from filter(None, (award.match_points, award.game_points))
        for match in event.matches:
            yield from match.score or ()

    def sheet(self, entry: Entry) -> Scoresheet | None:
        """Of a match that has points of its own. Any other round has its worth by its outcome."""
        if isinstance(entry, Game) and (sheet := self.sheets.get(entry.key)) and sheet.result is entry.result:
            return sheet if sheet.has_own_points else None
        return None

    def counted_sheets(self) -> Iterator[Scoresheet]:
        """Of the matches that stand as their boards have it, and not by a ruling or a withdrawal."""
        for game in self.games:
            sheet = self.sheets.get(game.key)
            if sheet and sheet.result is game.result and not sheet.match.ruling:
                yield sheet

    def _enter_games(self) -> None:
        super()._enter_games()
        if self.score == MATCH_POINTS:
            return
        for team, record in self.records.items():
            for index, entry in enumerate(record.entries):
                if sheet := self.sheet(entry):
                    record.units[index] = self.units(sheet.points[sheet.match.second == team])

    def with_final_round_drawn(self) -> Self:
        """The matches of that round lose their scoresheets, and so count as drawn on every board."""
        event, final = self._event_with_final_round_drawn(), self.final_round
        assert event.source is not None
        sheets = {key: sheet for key, sheet in self.sheets.items() if sheet.match.round != final}
        paired = {team for game in event.games if game.round == final for team in game.pair}
        awards = tuple(a for a in event.team_awards if a.round != final or a.team not in paired)
        event = event._replace(source=event.source._replace(sheets=sheets), team_awards=awards)
        return type(self)(event, self.choice, self.score)

    def seats(self, team: TeamId) -> Iterator[list[tuple[int, Seat]]]:
        """For each entry of the team's record, its boards by number."""
        record = self.records[team]
        for entry, outcome in zip(record.entries, record.outcomes, strict=True):
            if (sheet := self.sheet(entry)) and not sheet.is_short:
                side = sheet.match.second == team
                yield [(board.number, board.seats[side]) for board in sheet.boards]
            else:
                seat = Seat(None, outcome and _UNPLAYED_BOARDS.get(outcome, outcome))
                yield [(number, seat) for number in range(1, self.rules.boards + 1)]

    @cached_property
    def board_worth(self) -> Mapping[Outcome | None, int]:
        """Of one board, in units. Absence scores nothing for a team."""
        points = self.event.regulations.scoring._replace(absence=Fraction(0)).points()
        return {None: 0, **{outcome: self.units(value) for outcome, value in points.items()}}

    def by_board(self, team: TeamId) -> list[int]:
        """The team's points on each board over the whole event, in units."""
        key = ("boards", team)
        if key not in self.shared:
            totals = self.shared[key] = [0] * self.rules.boards
            for seats in self.seats(team):
                for number, seat in seats:
                    totals[number - 1] += self.board_worth[seat.outcome]
        found: list[int] = self.shared[key]
        return found


class TeamRoundRobinTable(TeamTable, RoundRobinTable):
    pass


class TeamSwissTable(TeamTable, SwissTable):
    pass
