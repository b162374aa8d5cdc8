"""The teams of a TRF. Matches follow from the players' opponents, and 240, 320 and 330 add the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from berger.formats.cards import BYE_MARKS, NOBODY, Card
from berger.formats.found import refuse
from berger.formats.teams.fixtures import Fixture, fixture, with_cycles, with_teams
from berger.formats.text import whole
from berger.formats.trf.headers import Records, bad_record, cycles_of
from berger.formats.trf.line_ups import Pairing, board_numbers, in_board_order, stated_line_ups
from berger.formats.trf.pairing import swiss_of
from berger.formats.trf.points import start_numbers
from berger.formats.trf.rosters import read_rosters
from berger.formats.trf.team_rules import team_rules, with_abnormal_points
from berger.model.event import Event
from berger.model.games import Bye, Game, Outcome, PlayerId, Result
from berger.model.limits import MAX_CYCLES
from berger.model.problems import Problem
from berger.model.regulations import System
from berger.model.scoresheets import teams_of_players
from berger.model.team_view import score_code
from berger.model.teams import MATCH_POINTS, Match, TeamId, TeamRules, Walkover

# In a team file these name teams, where otherwise they name players.
RECORDS_OF_TEAMS = ("240", "250", "260", "299", "XXA", "XXP", "XXZ")
_RULINGS = {
    "+-": Result.FIRST_WINS_BY_FORFEIT,
    "-+": Result.SECOND_WINS_BY_FORFEIT,
    "--": Result.DOUBLE_FORFEIT,
}
_FIRST_BYE, _BYE_WIDTH = 13, 4
Seat = tuple[int, TeamId]  # a team in a round


def with_team_records(event: Event, cards: Sequence[Card], records: Records) -> Event:
    teams, stated = read_rosters(records)
    regulations = event.regulations
    rules = team_rules(records, regulations.tiebreaks)
    if regulations.tiebreaks[:1] == (score_code(rules.primary),):
        regulations = regulations._replace(tiebreaks=regulations.tiebreaks[1:])
    if regulations.system is System.ROUND_ROBIN:
        rules = rules._replace(cycles=min(cycles_of(records, len(teams)), MAX_CYCLES))
    else:
        event = event._replace(
            swiss=swiss_of(
                records, {team.id for team in teams}, on_match_points=rules.primary == MATCH_POINTS
            )
        )
    event = with_teams(event._replace(regulations=regulations), teams, (), rules)  # the rosters are sound
    rounds = _Rounds(event, cards, records)
    games, matches, rules = rounds.matches(rules)
    event = event._replace(games=games, team_byes=tuple(rounds.byes.values()), team_stated=stated)
    return with_abnormal_points(with_teams(event, teams, matches, rules), records["299"])


class _Rounds:
    def __init__(self, event: Event, cards: Sequence[Card], records: Records) -> None:
        self.event = event
        self.known = {team.id for team in event.teams}
        self.team_of = teams_of_players(event)
        self.places = {player: place for team in event.teams for place, player in enumerate(team.roster)}
        self.line_ups = stated_line_ups(records["300"], self.known)
        self.ruled = dict(self._rulings(records))
        self.games: defaultdict[Fixture, list[int]] = defaultdict(list)  # indexes of the event's games
        self.marks: defaultdict[Seat, dict[PlayerId, str]] = defaultdict(dict)  # of those without an opponent
        self._sort_games()
        for card in cards:
            for index, mark in (
                enumerate(card.marks) if card.player in self.team_of and NOBODY in card.opponents else ()
            ):
                if mark not in " Z" and card.opponents[index] == NOBODY:
                    self.marks[index + 1, self.team_of[card.player]][card.player] = mark
        self.byes = {(bye.round or 0, bye.player): bye for bye in self._stated_byes(records)}
        self.fixtures = {*self.games, *self.ruled}
        self.fixtures.update(fixture(r, team, each.opponent) for (r, team), each in self.line_ups.items())
        self._settle_the_idle()

    def _sort_games(self) -> None:
        names, problems = {player.id: player.name for player in self.event.players}, []
        for index, game in enumerate(self.event.games):
            one, other = self.team_of.get(game.first), self.team_of.get(game.second)
            if one is None or other is None or one == other:
                code = "game-within-team" if one and other else "game-without-team"
                players = [names[p] for p in game.pair if (one and other) or p not in self.team_of]
                problems.append(Problem(code, round=game.round, players=tuple(players)))
            else:
                self.games[fixture(game.round or 0, one, other)].append(index)
        refuse(problems)

    def _rulings(self, records: Records) -> Iterator[tuple[Fixture, Match]]:
        for record in records["330"]:
            kind, *numbers = record[1][3:].split() or [""]
            round_, white, black = map(whole, [*numbers, "", "", ""][:3])
            if kind not in _RULINGS or not (round_ and white and black) or not self.known >= {white, black}:
                raise bad_record(record)
            match = Match(white, black, round=round_, first_is_white=True, ruling=_RULINGS[kind])
            yield fixture(round_, white, black), match

    def _stated_byes(self, records: Records) -> Iterator[Bye]:
        for record in records["240"]:
            mark, text, teams = [*record[1][3:].upper().split(maxsplit=2), "", "", ""][:3]
            if mark not in ("F", "H", "Z") or not (round_ := whole(text)):
                raise bad_record(record)
            yield from (
                Bye(team, BYE_MARKS[mark], round_) for team in start_numbers(teams, record, self.known)
            )
        for record in records["320"]:
            for round_, start in enumerate(range(_FIRST_BYE, len(record[1]), _BYE_WIDTH), start=1):
                for team in start_numbers(record[1][start : start + _BYE_WIDTH], record, self.known):
                    yield Bye(team, Outcome.PAIRING_BYE, round_)

    def _settle_the_idle(self) -> None:
        """TRF-16 has only the players' marks for a team's bye, or for a match that was given away."""
        busy = {(round_, team) for round_, *teams in self.fixtures for team in teams} | self.byes.keys()
        idle = {seat: set(marks.values()) for seat, marks in self.marks.items() if seat not in busy}
        for (round_, team), marks in idle.items():
            absent = [other for (r, other), theirs in idle.items() if r == round_ and theirs == {"-"}]
            winners = [other for (r, other), theirs in idle.items() if r == round_ and "+" in theirs]
            if winners == [team] and len(absent) == 1:
                key = fixture(round_, team, absent[0])
                self.fixtures.add(key)
                self.ruled[key] = Match(team, absent[0], round=round_, ruling=Result.FIRST_WINS_BY_FORFEIT)
            elif mark := next((mark for mark in "UF+1WH=D" if mark in marks), None):
                self.byes[round_, team] = Bye(team, BYE_MARKS[mark], round_)

    def _boards(self, key: Fixture) -> list[tuple[int, Pairing, int | None]]:
        """The number, the players of the fixture's two teams, and the index of the game if there is one."""
        round_, low, high = key
        indexes: dict[Pairing, int | None] = {}
        for index in self.games.get(key, ()):
            pair = self.event.games[index].pair
            indexes[pair if self.team_of[pair[0]] == low else pair[::-1]] = index
        stated: dict[PlayerId, int] = {}
        for team in (high, low):
            for player, mark in self.marks.get((round_, team), {}).items():
                if BYE_MARKS[mark] is Outcome.FULL_BYE:
                    indexes[(player, None) if team == low else (None, player)] = None
            if line_up := self.line_ups.get((round_, team)):
                stated |= line_up.boards
        ordered = in_board_order(list(indexes), self.places)
        numbers = board_numbers(ordered, stated)
        return [(number, pairing, indexes[pairing]) for number, pairing in zip(numbers, ordered, strict=True)]

    def matches(self, rules: TeamRules) -> tuple[tuple[Game, ...], list[Match], TeamRules]:
        """With the event's games, each in its match and on its board."""
        boards = {key: self._boards(key) for key in sorted(self.fixtures)}
        size = rules.boards or max(
            (board[0] for each in boards.values() for board in each), default=TeamRules().boards
        )
        matches = with_cycles(self._match(key, each, rules) for key, each in boards.items())
        games, is_assumed = list(self.event.games), False
        for match, ((round_, low, high), each) in zip(matches, boards.items(), strict=True):
            key = match.key
            for number, _, index in each:
                if index is not None:
                    games[index] = games[index]._replace(board=number, match=key)
            is_stated = (round_, low) in self.line_ups or (round_, high) in self.line_ups
            is_assumed |= not is_stated and 0 < len(self.games.get((round_, low, high), ())) < size
        return tuple(games), matches, rules._replace(boards=size, boards_assumed=is_assumed)

    def _match(self, key: Fixture, boards: list[tuple[int, Pairing, int | None]], rules: TeamRules) -> Match:
        round_, low, high = key
        match = self.ruled.get(key) or Match(low, high, round=round_)
        for number, _, index in (
            () if match.first_is_white or match.ruling else sorted(boards, key=lambda b: b[0])
        ):
            if index is not None and (game := self.event.games[index]).first_is_white:
                is_low_white = (self.team_of[game.first] == low) == rules.is_white(number)
                match = Match(
                    *((low, high) if is_low_white else (high, low)), round=round_, first_is_white=True
                )
                break
        alone = [Walkover(number, pair[0] or pair[1] or 0) for number, pair, index in boards if index is None]
        return match._replace(walkovers=tuple(alone)) if alone else match
