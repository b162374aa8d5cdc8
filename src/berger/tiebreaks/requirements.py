"""Whether an event holds what a tie-break needs."""

from berger.model.games import OUTCOMES, PLAYED, Game
from berger.model.problems import Problem
from berger.model.teams import GAME_POINTS
from berger.rules.table import Table
from berger.tiebreaks import registry
from berger.tiebreaks.criterion import Tiebreak
from berger.tiebreaks.rating import substitute_rating
from berger.tiebreaks.teams import of_teams

DROPPED_FOR_UNRATED = "tiebreak-dropped-unrated"


def lack(table: Table, tiebreak: Tiebreak) -> Problem | None:
    on_boards = (registry.BOARDS,) if registry.counts_single_games(table, tiebreak) else ()
    for need in (*registry.needs(tiebreak), *on_boards):
        if problem := _CHECKS[need](table, tiebreak) or _unsuited(table, tiebreak):
            return problem._replace(facts={"code": tiebreak.code, "rules": table.edition.name})
    return None


def _swiss(table: Table, _: Tiebreak) -> Problem | None:
    is_banned = table.everybody_meets and table.edition.bans_buchholz_in_round_robins
    return Problem("buchholz-in-round-robin") if is_banned else None


def _games(table: Table, _: Tiebreak) -> Problem | None:
    summed = (total.pair for total in table.event.totals if table.players.keys() >= set(total.pair))
    pair = next(summed, None)
    return Problem("tiebreak-needs-games", players=table.names(pair)) if pair else None


def _about(table: Table, code: str, game: Game | None) -> Problem | None:
    return Problem(code, players=table.names(game.pair)) if game else None


def _rounds(table: Table, _: Tiebreak) -> Problem | None:
    games = (game for game in table.games if game.round is None and game.result in OUTCOMES)
    return _about(table, "tiebreak-needs-rounds", next(games, None))


def _colours(table: Table, _: Tiebreak) -> Problem | None:
    games = (game for game in table.games if not game.first_is_white and game.result in PLAYED)
    return _about(table, "tiebreak-needs-colours", next(games, None))


def _numbers(table: Table, _: Tiebreak) -> Problem | None:
    names = tuple(player.name for player in table.players.values() if player.number is None)
    return Problem("tiebreak-needs-numbers", players=names) if names else None


def _ratings(table: Table, tiebreak: Tiebreak) -> Problem | None:
    names = tuple(player.name for player in table.players.values() if not player.rating)
    return (
        Problem(DROPPED_FOR_UNRATED, players=names)
        if names and not substitute_rating(table, tiebreak)
        else None
    )


def _teams(table: Table, _: Tiebreak) -> Problem | None:
    return None if table.score else Problem("tiebreak-needs-teams")


def _players(table: Table, _: Tiebreak) -> Problem | None:
    return Problem("tiebreak-needs-players") if table.score else None


def _dummies(table: Table, _: Tiebreak) -> Problem | None:
    return None if table.has_dummies else Problem("tiebreak-needs-swiss")


def _boards(table: Table, _: Tiebreak) -> Problem | None:
    sheet_of = of_teams(table).sheet
    bare = (game for game in table.games if (sheet := sheet_of(game)) and not sheet.boards)
    return _about(table, "tiebreak-needs-boards", next(bare, None))


def _unsuited(table: Table, tiebreak: Tiebreak) -> Problem | None:
    is_unsuited = tiebreak.name in ("REP", "STD") and (tiebreak.score or table.score) == GAME_POINTS
    return Problem("tiebreak-needs-match-points") if is_unsuited else None


_CHECKS = {
    registry.TEAMS: _teams,
    registry.PLAYERS: _players,
    registry.DUMMIES: _dummies,
    registry.BOARDS: _boards,
    registry.SWISS: _swiss,
    registry.GAMES: _games,
    registry.ROUNDS: _rounds,
    registry.COLOURS: _colours,
    registry.NUMBERS: _numbers,
    registry.RATINGS: _ratings,
}
