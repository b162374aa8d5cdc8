"""An event's own rounds, its draw, and what a change did to its schedule."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from berger.model.event import Event, Player
from berger.model.games import OUTCOMES, Game, PlayerId, Result, highest_round
from berger.model.problems import InputError, Problem
from berger.pairing.colours import longest_run
from berger.pairing.draw import SEEDED_METHODS, follows_draw
from berger.pairing.schedule import Layout, Schedule
from berger.report.grid import OUTCOME_MARKS, Grid
from berger.report.language import Language, marked
from berger.report.papers import Part

_DRAWS = {
    "hand": marked("The start numbers were given by hand."),
    "rating": marked("The start numbers follow the ratings."),
    "lots": marked("The start numbers were drawn by lots with the seed {seed}."),
    "club": marked("The start numbers were drawn by the Varma tables, by club, with the seed {seed}."),
    "federation": marked(
        "The start numbers were drawn by the Varma tables, by federation, with the seed {seed}."
    ),
}


class Pairings(NamedTuple):
    round: int
    boards: list[tuple[Player, Player, Game]]
    has_colours: bool
    free: list[Player]
    event: Event


def pairings(event: Event, forfeited: Sequence[Game] = ()) -> list[Pairings]:
    """Round by round. forfeited holds the open games that a withdrawal has decided."""
    players = {player.id: player for player in event.players}
    results = {(game.first, game.second, game.cycle): game.result for game in forfeited}
    by_round: dict[int, list[Game]] = defaultdict(list)
    for game in event.games:
        if game.round:
            by_round[game.round].append(game)
    if not by_round:
        raise InputError(Problem("schedule-missing"))
    found = []
    for number, games in sorted(by_round.items()):
        boards = [
            (
                players[g.first],
                players[g.second],
                g._replace(result=results.get((g.first, g.second, g.cycle), g.result)),
            )
            for g in games
        ]
        busy = {player for game in games for player in game.pair}
        free = [player for player in event.players if player.id not in busy and not player.withdrawn]
        found.append(Pairings(number, boards, all(game.first_is_white for game in games), free, event))
    return found


def score_text(result: Result, lang: Language) -> str:
    if result not in OUTCOMES:
        return "" if result is Result.OPEN else lang.text("ann.")
    marks = [OUTCOME_MARKS[outcome] for outcome in OUTCOMES[result]]
    return (" : " if marks[0] in "+−" else "–").join(marks)


def result_text(event: Event, game: Game, lang: Language) -> str:
    """Of a team match that was played it is the game points."""
    if event.source and (sheet := event.source.sheets.get(game.key)) and sheet.has_own_points:
        return " : ".join(map(lang.number, sheet.points))
    return score_text(game.result, lang)


def seat_title(event: Event, lang: Language) -> str:
    """What the games of a round are numbered by. In a team event the boards are inside each match."""
    return lang.text("Table no.") if event.source else lang.text("Board")


def labelled(player: Player) -> str:
    return f"{player.name} ({player.number})" if player.number else player.name


def round_part(
    round_: Pairings, lang: Language, *, with_results: bool = True, struck: Collection[PlayerId] = ()
) -> Part:
    """The results of the players who are struck out stand in brackets, as in the crosstable."""

    def score(first: Player, second: Player, game: Game) -> str:
        text = result_text(round_.event, game, lang)
        return (
            f"({text})" if game.result in OUTCOMES and (first.id in struck or second.id in struck) else text
        )

    sides = [lang.text("White"), lang.text("Black")] if round_.has_colours else [lang.text("Player")] * 2
    head = [seat_title(round_.event, lang), *sides, lang.text("Result")]
    rows = [
        [str(board), labelled(first), labelled(second), score(first, second, game)]
        for board, (first, second, game) in enumerate(round_.boards, start=1)
    ]
    if not with_results:
        head, rows = head[:-1], [row[:-1] for row in rows]
    free = lang.listing(map(labelled, round_.free))
    lines = [lang.text("Free round: {players}", players=free)] if free else []
    return Part(lang.text("Round {number}", number=round_.round), Grid(head, rows, words=(1, 2)), lines)


def games_grid(rounds: Sequence[Pairings], lang: Language) -> Grid:
    """The whole schedule with a row for each game, for spreadsheets."""
    head = [lang.text("Round"), lang.text("Board"), lang.text("White"), lang.text("Black")]
    rows = []
    for each in rounds:
        number, boards, free = each.round, each.boards, each.free
        rows += [[str(number), str(board), w.name, b.name] for board, (w, b, _) in enumerate(boards, start=1)]
        rows += [[str(number), "", player.name, "BYE"] for player in free]
    return Grid(head, rows, words=(2, 3))


def draw_note(event: Event, lang: Language) -> str:
    """Empty for an event that has had no draw."""
    if (draw := event.draw) is None or (draw.method in SEEDED_METHODS and draw.seed is None):
        return ""
    note = lang.text(_DRAWS[draw.apart if draw.method == "varma" else draw.method], seed=draw.seed)
    return note if follows_draw(event, draw) else f"{note} {lang.text('The list has changed since.')}"


def change_notes(before: Event, schedule: Schedule, lang: Language) -> list[str]:
    rounds = highest_round(schedule.event.games)
    count = lang.plural("{count} round", "{count} rounds", rounds)
    if schedule.layout is Layout.REDONE:
        notes = [lang.text("The games still to play have been paired anew: {rounds} in all.", rounds=count)]
    elif schedule.layout is Layout.BERGER and (schedule.moved or not schedule.rounds_played):
        notes = [lang.text("The schedule follows the Berger table: {rounds}.", rounds=count)]
    else:
        notes = [lang.text("The pairings stay as they were: {rounds} in all.", rounds=count)]
    if schedule.layout is Layout.KEPT and 2 * len(schedule.event.games) < rounds * len(before.players):
        notes.append(lang.text("Whoever has no opponent in a round is free."))
    if late := schedule.to_catch_up:
        notes.append(
            lang.plural(
                "{count} game falls into the rounds already played and is listed as postponed.",
                "{count} games fall into the rounds already played and are listed as postponed.",
                late,
            )
        )
    numbers = {player.id: player.number for player in schedule.event.players}
    if any(player.number not in (None, numbers[player.id]) for player in before.players):
        notes.append(lang.text("The start numbers have moved up to close the gap."))
    if schedule.layout is not Layout.BERGER and (run := longest_run(schedule.event.games)) > 2:
        notes.append(
            lang.plural(
                "Somebody has one colour {count} time running.",
                "Somebody has one colour {count} times running.",
                run,
            )
        )
    if any(game.result is not Result.OPEN for game in before.games):
        notes.append(lang.text("Results between those on the list are kept."))
    return notes
