"""The event as a TRF can hold it, so that any reader of the file comes to our standings."""

from fractions import Fraction
from typing import NamedTuple

from berger.export.trf.pairing import as_paired
from berger.model.event import Event, Player
from berger.model.games import OUTCOMES, PLAYED, Game, Result
from berger.model.limits import MAX_PLAYERS
from berger.model.problems import InputError, Problem
from berger.pairing.schedule import scheduled
from berger.ranking import Ranking, rank
from berger.report.plain import printable
from berger.rules.kinds import table_of
from berger.rules.table import Table


class Report(NamedTuple):
    ranking: Ranking  # every player has a start number, and every game that counts a round and colours
    warnings: list[Problem]
    remarks: list[str]  # the same for whoever gets the file


def reported(ranking: Ranking, *, is_26: bool, berger_order: bool) -> Report:
    table = ranking.table
    warnings, remarks = [], []
    if gap := _gap(table):
        if gap.code != "trf-needs-order" or not berger_order:
            raise InputError(gap)
        table = table_of(scheduled(table.event).event)
        warnings.append(Problem("trf-berger-order"))
        remarks.append("Rounds and colours that were not recorded follow the Berger tables.")
    games = [game for game in table.games if game.round or game.result is Result.ANNULLED]
    if uncoloured := sum(not game.first_is_white and game.result is not Result.ANNULLED for game in games):
        # FIDE's checker refuses a forfeit without colours, though no tie-break looks at them.
        games = [game._replace(first_is_white=True) for game in games]
        warnings.append(Problem("trf-nominal-colours", facts={"count": uncoloured}))
    event = _as_counted(table, games)
    if not is_26:
        event = event._replace(players=tuple(p._replace(bonus=Fraction(0)) for p in event.players), awards=())
    return Report(rank(event, lenient=True), warnings + _left_out(table), remarks + _remarks(table))


def _gap(table: Table) -> Problem | None:
    """The first thing that a TRF needs and the event lacks."""
    event = table.event
    if not table.players:
        return Problem("trf-nobody")
    if event.totals:
        names = {player.id: player.name for player in event.players}
        return Problem("trf-needs-games", players=tuple(names[player] for player in event.totals[0].pair))
    for game in table.games:
        if (game.result in OUTCOMES and not game.round) or (
            game.result in PLAYED and not game.first_is_white
        ):
            code = "trf-needs-order" if table.everybody_meets else "trf-swiss-needs-order"
            return Problem(code, players=table.names(game.pair))
    unplaced = [bye.player for bye in table.byes if not bye.round]
    return Problem("trf-needs-bye-round", players=table.names(unplaced[:1])) if unplaced else None


def _as_counted(table: Table, games: list[Game]) -> Event:
    """A TRF cannot mark a withdrawal: its forfeits are written in, and a struck-out player is left out."""
    event, ids = table.event if table.everybody_meets else as_paired(table.event), table.players.keys()
    decisions = [d for d in event.decisions if all(player in ids for part in d.order for player in part)]
    return event._replace(
        players=with_numbers(
            [player._replace(withdrawn=False) for player in event.players if player.id in ids]
        ),
        games=tuple(games),
        regulations=event.regulations._replace(system=table.system),
        byes=() if table.everybody_meets else event.byes,
        awards=tuple(award for award in event.awards if award.player in ids),
        decisions=tuple(decisions),
        stated=None,
    )


def with_numbers(players: list[Player]) -> tuple[Player, ...]:
    """From 1 without gaps, in the order of the start numbers that there are."""
    ordered = sorted(players, key=lambda player: player.number or MAX_PLAYERS + 1)
    return tuple(player._replace(number=number) for number, player in enumerate(ordered, start=1))


def _left_out(table: Table) -> list[Problem]:
    event = table.event
    problems = []
    if struck := tuple(player.name for player in event.players if player.id in table.struck):
        problems.append(Problem("trf-struck-out", players=struck))
    if left := tuple(p.name for p in table.players.values() if p.withdrawn and table.has_half_rule):
        problems.append(Problem("trf-withdrawn", players=left))
    numbers = [player.number for player in table.players.values()]
    if any(numbers) and set(numbers) != set(range(1, len(numbers) + 1)):
        problems.append(Problem("trf-renumbered"))
    annulled = (game for game in table.games if game.result is Result.ANNULLED)
    if pairs := tuple(" – ".join(table.names(game.pair)) for game in annulled):
        problems.append(Problem("trf-annulled", facts={"games": pairs}))
    return problems


def _remarks(table: Table) -> list[str]:
    names = {player.id: printable(player.name) for player in table.event.players}
    remarks = [f"Withdrew before half of the games, and is left out: {names[p]}" for p in table.struck]
    for game in table.event.games:
        is_struck = game.result in OUTCOMES and not all(player in table.players for player in game.pair)
        if is_struck or game.result is Result.ANNULLED:
            where = f", round {game.round}" if game.round else ""
            remarks.append(f"Not counted{where}: {names[game.first]} - {names[game.second]} {game.result}")
    return remarks
