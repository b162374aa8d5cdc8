"""A team event as an event whose players are the teams and whose games are the matches, and back.

The rules, the draw, the pairing and the reports work on that view with the code that they have for players.
"""

from collections.abc import Mapping
from fractions import Fraction

from berger.model.event import Event, Player, Source, Stated
from berger.model.games import PLAYED, Game, PlayerId, Result, turned
from berger.model.numbers import round_half_up
from berger.model.scoresheets import scoresheets
from berger.model.teams import MATCH_POINTS, Match, Scoresheet, Team, TeamRules

# Of a team event these fields are about its players. The view has others in their place.
_OF_PLAYERS = ("players", "games", "byes", "totals", "awards", "decisions", "stated", "categories")
OF_TEAMS = ("teams", "matches", "team_byes", "team_decisions", "team_stated", "team_awards")


def score_code(score: str) -> str:
    """MPTS or GPTS."""
    return f"{score}TS"


def team_view(event: Event) -> Event:
    """An event without teams, or a view already, stays as it is."""
    rules = event.regulations.teams
    if rules is None or event.source:
        return event
    sheets = scoresheets(event)
    ratings = {player.id: player.rating for player in event.players}
    return event._replace(
        players=tuple(_as_player(team, ratings, rules) for team in event.teams),
        games=tuple(map(as_game, sheets.values())),
        regulations=event.regulations._replace(cycles=rules.cycles),
        byes=event.team_byes,
        totals=(),
        awards=(),
        decisions=event.team_decisions,
        stated=event.team_stated and _with_primary(event.team_stated, rules),
        categories=(),
        source=Source(event, sheets),
    )


def _as_player(team: Team, ratings: Mapping[PlayerId, int | None], rules: TeamRules) -> Player:
    """The rating, which only a draw looks at, is the mean of the rated players on the first boards."""
    rated = [rating for player in team.roster[: rules.boards] if (rating := ratings[player])]
    return Player(
        team.id,
        team.name,
        team.number,
        rating=round_half_up(Fraction(sum(rated), len(rated))) if rated else None,
        withdrawn=team.withdrawn,
        bonus=team.bonus if rules.primary == MATCH_POINTS else team.game_bonus,
    )


def as_game(sheet: Scoresheet) -> Game:
    match = sheet.match
    return Game(
        match.first,
        match.second,
        sheet.result,
        cycle=match.cycle,
        round=match.round,
        first_is_white=match.first_is_white,
        postponed=match.postponed,
        board=match.table,
        id=match.id,
        paired=match.paired,
    )


def _with_primary(stated: Stated, rules: TeamRules) -> Stated:
    """A source may state both scores as columns. The primary one is the points."""
    codes = [column.code for column in stated.columns]
    if score_code(rules.primary) not in codes:
        return stated
    at = codes.index(score_code(rules.primary))
    return stated._replace(
        columns=stated.columns[:at] + stated.columns[at + 1 :],
        rows=tuple(
            row._replace(points=row.figures[at], figures=row.figures[:at] + row.figures[at + 1 :])
            for row in stated.rows
        ),
    )


def whole_event(view: Event) -> Event:
    """The team event with whatever was changed in its view. Any other event stays as it is."""
    if view.source is None:
        return view
    event, sheets, rules = view.source.event, view.source.sheets, view.regulations.teams or TeamRules()
    teams = {team.id: team for team in event.teams}
    matches = [_as_match(game, sheets.get(game.key)) for game in view.games]
    kept = {game.key: game for game in view.games if _stands(game, sheets.get(game.key))}
    games = [
        _following(game, sheets[game.match].match, kept[game.match]) if game.match else game
        for game in event.games
        if not game.match or game.match in kept
    ]
    regulations = view.regulations._replace(
        cycles=event.regulations.cycles, teams=rules._replace(cycles=view.regulations.cycles)
    )
    return view._replace(**{field: getattr(event, field) for field in _OF_PLAYERS})._replace(
        games=tuple(games),
        regulations=regulations,
        teams=tuple(
            teams[player.id]._replace(name=player.name, number=player.number, withdrawn=player.withdrawn)
            for player in view.players
        ),
        matches=tuple(matches),
        team_byes=view.byes,
        team_decisions=view.decisions,
        team_stated=view.stated and event.team_stated,
        source=None,
    )


def _following(game: Game, old: Match, new: Game) -> Game:
    """A game moves with its match, and until it is played it also changes colours with it."""
    if new.round != old.round:
        game = game._replace(round=new.round)
    if new.first != old.first and game.first_is_white and game.result is Result.OPEN:
        game = game._replace(first=game.second, second=game.first)
    return game


def _stands(game: Game, sheet: Scoresheet | None) -> bool:
    """Whether the view still has the match's own result."""
    if sheet is None:
        return False
    return sheet.result is (game.result if game.first == sheet.match.first else turned(game.result))


def _as_match(game: Game, sheet: Scoresheet | None) -> Match:
    match = Match(
        game.first,
        game.second,
        cycle=game.cycle,
        round=game.round,
        first_is_white=game.first_is_white,
        table=game.board,
        id=game.id,
        postponed=game.postponed,
        paired=game.paired,
    )
    if sheet is None or not _stands(game, sheet):
        return (
            match
            if game.result is Result.OPEN or game.result in PLAYED
            else match._replace(ruling=game.result)
        )
    old = sheet.match
    score = old.score if old.score is None or game.first == old.first else old.score[::-1]
    return match._replace(ruling=old.ruling and game.result, score=score, walkovers=old.walkovers)
