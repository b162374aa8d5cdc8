"""The players' side of a team event, as the 001 lines of a TRF must show it."""

from berger.export.trf.players import MARKS
from berger.export.trf.reported import with_numbers
from berger.model.event import Event
from berger.model.games import PLAYED, Bye, Game, Outcome, PlayerId, Result, turned
from berger.model.problems import InputError
from berger.model.regulations import System
from berger.model.scoresheets import by_rosters
from berger.model.team_integrity import about_match
from berger.model.teams import Scoresheet, TeamId
from berger.rules.teams import TeamTable

Marks = dict[tuple[PlayerId, int], str]  # by player and round, where they have no opponent
Rosters = dict[TeamId, tuple[PlayerId, ...]]


def players_event(table: TeamTable, *, is_26: bool) -> tuple[Event, Marks]:
    """An individual event of the same games, with rounds and colours, and the marks that it cannot tell."""
    event = table.whole
    rosters = {team.id: team.roster for team in event.teams}
    listed: dict[str, list[Game]] = {}
    for game in event.games:
        listed.setdefault(game.match, []).append(game)
    games: list[Game] = []
    marks: Marks = {}
    for key, sheet in table.sheets.items():
        match, own = sheet.match, listed.get(key, [])
        _check(table, sheet, own)
        round_, (own, alone) = match.round or 0, _as_written(table, sheet, own, rosters, is_26=is_26)
        games += [
            game._replace(round=round_, first_is_white=True, match="")
            for game in (_coloured(table, sheet, g) for g in own)
        ]
        marks.update(((player, round_), "+") for player in alone)
    byes = [Bye(player, Outcome.FULL_BYE, round_) for player, round_ in marks]
    for bye in () if is_26 else table.event.byes:  # TRF-16 has no other place for a team's bye
        seats = [(player, bye.round or 0) for player in rosters[bye.player][: table.rules.boards]]
        marks.update(dict.fromkeys(seats, MARKS[bye.outcome]))
        byes += [Bye(player, bye.outcome, round_) for player, round_ in seats]
    entered = {player for roster in rosters.values() for player in roster}
    busy = {(player, game.round) for game in games for player in game.pair} | marks.keys()
    byes += [
        b
        for b in event.byes
        if b.round
        and b.player in entered
        and (b.player, b.round) not in busy
        and b.outcome is not Outcome.FULL_BYE
    ]
    players = with_numbers([p._replace(withdrawn=False) for p in event.players if p.id in entered])
    regulations = event.regulations._replace(system=System.SWISS, teams=None, tiebreaks=())
    return Event(players, tuple(games), regulations, event.info, tuple(byes)), marks


def _as_written(
    table: TeamTable, sheet: Scoresheet, games: list[Game], rosters: Rosters, *, is_26: bool
) -> tuple[list[Game], list[PlayerId]]:
    """The games of a match, and who won on an empty board. A reader finds the match by them."""
    match, walkovers = sheet.match, sheet.match.walkovers
    if sheet.result in PLAYED or (games and sheet.result is Result.OPEN):
        return games, [walkover.player for walkover in walkovers]
    if not games and (sheet.result is Result.OPEN or not (is_26 and walkovers)):
        games, seats = by_rosters(match._replace(first_is_white=True), rosters, table.rules)
        walkovers = tuple(seats)

    def result_for(player: PlayerId) -> Result:
        return sheet.result if player in rosters[match.first] else turned(sheet.result)

    return (
        [g._replace(result=result_for(g.first)) if g.result is Result.OPEN else g for g in games],
        [w.player for w in walkovers if result_for(w.player) is Result.FIRST_WINS_BY_FORFEIT],
    )


def _coloured(table: TeamTable, sheet: Scoresheet, game: Game) -> Game:
    """A game that was entered without colours takes those of its board."""
    if game.first_is_white or not game.board:
        return game
    board = next(board for board in sheet.boards if board.number == game.board)
    if (board.seats[0].player == game.first) == table.rules.is_white(game.board):
        return game
    return game._replace(first=game.second, second=game.first, result=turned(game.result))


def _check(table: TeamTable, sheet: Scoresheet, games: list[Game]) -> None:
    match = sheet.match
    seated = [player for game in games for player in game.pair]
    faults = {
        "trf-needs-boards": sheet.result in PLAYED and not sheet.boards,
        "trf-needs-match-rounds": not match.round,
        "trf-one-game-a-round": len(set(seated)) < len(seated),
    }
    if code := next((code for code, is_so in faults.items() if is_so), None):
        first, second = table.names(match.pair)
        raise InputError(about_match(code, (first, second), match.round))
