"""A match's boards, game points and result."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import zip_longest
from operator import attrgetter

from berger.model.event import Event
from berger.model.games import OUTCOMES, PLAYED, Game, Outcome, PlayerId, Result
from berger.model.teams import Board, Match, Scoresheet, Seat, TeamId, TeamRules, Walkover

_EMPTY = Seat(None, Outcome.FORFEIT_LOSS)
_NOTHING = (Fraction(0), Fraction(0))
_WON_BY_FORFEIT = (Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT)
Outcomes = tuple[Outcome | None, ...]


def teams_of_players(event: Event) -> dict[PlayerId, TeamId]:
    return {player: team.id for team in event.teams for player in team.roster}


def by_rosters(
    match: Match, rosters: Mapping[TeamId, Sequence[PlayerId]], rules: TeamRules
) -> tuple[list[Game], list[Walkover]]:
    """The first players of each roster, who sit on the boards until the organiser says otherwise."""
    games, walkovers = [], []
    sides = zip_longest(*(rosters[team][: rules.boards] for team in match.pair))
    for board, (one, other) in enumerate(sides, start=1):
        if one is None or other is None:
            walkovers.append(Walkover(board, other if one is None else one))
            continue
        pair = (other, one) if match.first_is_white and not rules.is_white(board) else (one, other)
        game = Game(*pair, Result.OPEN, round=match.round, first_is_white=match.first_is_white)
        games.append(game._replace(board=board, match=match.key))
    return games, walkovers


def scoresheets(event: Event) -> dict[str, Scoresheet]:
    """By the key of each match."""
    team_of, worth = teams_of_players(event), event.regulations.scoring.points()
    games: defaultdict[str, list[Game]] = defaultdict(list)
    for game in event.games:
        games[game.match].append(game)

    @cache  # few matches differ, and adding fractions is slow
    def points(outcomes: Outcomes) -> Fraction:
        scored = (worth[each] for each in outcomes if each and each is not Outcome.FORFEIT_LOSS)
        return sum(scored, Fraction(0))

    whole_match = (event.regulations.teams or TeamRules()).boards * worth[Outcome.FORFEIT_WIN]
    sheets = {}
    for match in event.matches:
        own = games.get(key := match.key, [])
        boards = tuple(sorted(_boards(match, own, team_of), key=attrgetter("number")))
        if match.ruling:
            sheets[key] = Scoresheet(match, match.ruling, _NOTHING, boards)
        elif match.score:
            sheets[key] = Scoresheet(match, _result(match.score, is_played=any(match.score)), match.score)
        else:
            first, second = (tuple([board.seats[side].outcome for board in boards]) for side in (0, 1))
            score = points(first), points(second)
            results = {game.result for game in own}
            if not boards or Result.OPEN in results:
                result = Result.OPEN
            else:
                result = _result(score, is_played=not PLAYED.isdisjoint(results) or all(score))
            is_short = result in _WON_BY_FORFEIT and max(score) < whole_match
            sheets[key] = Scoresheet(match, result, score, boards, is_short)
    return sheets


def _boards(match: Match, games: Sequence[Game], team_of: Mapping[PlayerId, TeamId]) -> Iterator[Board]:
    for position, game in enumerate(games, start=1):
        first, second = OUTCOMES.get(game.result, (None, None))
        seats = Seat(game.first, first), Seat(game.second, second, game.first_is_white)
        yield Board(game.board or position, seats if team_of[game.first] == match.first else seats[::-1])
    for walkover in match.walkovers:
        seats = Seat(walkover.player, Outcome.FORFEIT_WIN), _EMPTY
        yield Board(walkover.board, seats if team_of[walkover.player] == match.first else seats[::-1])


def _result(score: tuple[Fraction, Fraction], *, is_played: bool) -> Result:
    """More game points win, be they half of the boards or not."""
    first, second = score
    if first == second:
        return Result.DRAW if is_played else Result.DOUBLE_FORFEIT
    if first > second:
        return Result.FIRST_WINS if is_played else Result.FIRST_WINS_BY_FORFEIT
    return Result.SECOND_WINS if is_played else Result.SECOND_WINS_BY_FORFEIT
