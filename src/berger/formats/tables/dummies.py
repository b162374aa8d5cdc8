"""The row that some crosstables give to the free round, as if it were a player."""

from berger.formats.found import Reading
from berger.formats.spellings import is_bye
from berger.model.games import OUTCOMES, Bye, Outcome
from berger.model.problems import Problem

_LOSSES = (Outcome.LOSS, Outcome.FORFEIT_LOSS)


def without_dummies(reading: Reading) -> Reading:
    """Bye is also a surname, so a row that has scored stays a player."""
    event = reading.event
    seats = [
        (game, player, opponent, outcome)
        for game in event.games
        for player, opponent, outcome in zip(
            game.pair, game.pair[::-1], OUTCOMES.get(game.result, ()), strict=False
        )
    ]
    scorers = {player for _, player, _, outcome in seats if outcome not in _LOSSES}
    scorers |= {total.pair[side] for total in event.totals for side in (0, 1) if total.points[side]}
    dummies = {p.id: p.name for p in event.players if is_bye(p.name) and p.id not in scorers}
    if not dummies or len(event.players) - len(dummies) < 2:
        return reading
    byes = [
        Bye(player, Outcome.ZERO_BYE if outcome in _LOSSES else Outcome.PAIRING_BYE, game.round)
        for game, player, opponent, outcome in seats
        if opponent in dummies
    ]
    stated = event.stated
    event = event._replace(
        players=tuple(player for player in event.players if player.id not in dummies),
        games=tuple(game for game in event.games if dummies.keys().isdisjoint(game.pair)),
        totals=tuple(total for total in event.totals if dummies.keys().isdisjoint(total.pair)),
        byes=tuple(bye for bye in (*event.byes, *byes) if bye.player not in dummies),
        stated=stated and stated._replace(rows=tuple(r for r in stated.rows if r.player not in dummies)),
    )
    names = dict.fromkeys(dummies.values())
    warnings = [warning for warning in reading.warnings if names.keys().isdisjoint(warning.players)]
    warnings += [Problem("table-bye-row", players=(name,)) for name in names]
    return reading._replace(event=event, warnings=tuple(warnings))
