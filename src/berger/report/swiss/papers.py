"""A Swiss round on paper, and the sheets that help a hall of either system find its boards."""

from collections.abc import Iterator

from berger.model.event import Event, Player
from berger.model.games import Game, Outcome, PlayerId
from berger.model.names import alphabetical
from berger.model.problems import InputError, Problem
from berger.pairing.swiss.history import position_before
from berger.report.grid import Grid
from berger.report.language import Language, marked
from berger.report.papers import Part
from berger.report.papers.schedule import labelled, result_text, seat_title

_BYES = {
    Outcome.PAIRING_BYE: marked("Odd-field bye"),
    Outcome.FULL_BYE: marked("Full-point bye"),
    Outcome.HALF_BYE: marked("Half-point bye"),
    Outcome.ZERO_BYE: marked("Not paired"),
}


def boards(event: Event, round_: int) -> list[tuple[int, Game]]:
    games = sorted((game for game in event.games if game.round == round_), key=lambda game: game.board or 0)
    if not games:
        raise InputError(Problem("schedule-no-round", round=round_))
    return [(game.board or seat, game) for seat, game in enumerate(games, start=1)]


def _sitting_out(event: Event, round_: int) -> Iterator[tuple[Player, Outcome]]:
    seated = {player for game in event.games if game.round == round_ for player in game.pair}
    byes = {bye.player: bye.outcome for bye in event.byes if bye.round == round_}
    for player in event.players:
        if player.id not in seated and (player.id in byes or not player.withdrawn):
            yield player, byes.get(player.id, Outcome.ZERO_BYE)


def round_part(event: Event, round_: int, lang: Language, *, with_results: bool = True) -> Part:
    """With the points that each player had before the round."""
    players, text = {player.id: player for player in event.players}, lang.text
    scores = position_before(event, round_).scores()

    def side(player: PlayerId) -> list[str]:
        return [labelled(players[player]), lang.number(scores[player])]

    games = boards(event, round_)
    has_colours = any(game.first_is_white for _, game in games)
    white, black = (text("White"), text("Black")) if has_colours else (text("Player"),) * 2
    head = [seat_title(event, lang), white, text("Points"), black, text("Points"), text("Result")]
    rows = [[str(board), *side(g.first), *side(g.second), result_text(event, g, lang)] for board, g in games]
    if not with_results:
        head, rows = head[:-1], [row[:-1] for row in rows]
    out = list(_sitting_out(event, round_))
    lines = [
        f"{text(label)}: {lang.listing(names)}"
        for outcome, label in _BYES.items()
        if (names := [labelled(player) for player, own in out if own is outcome])
    ]
    return Part(text("Round {number}", number=round_), Grid(head, rows, words=(1, 3)), lines)


def board_finder(event: Event, round_: int, lang: Language, *, has_byes: bool) -> Part:
    """Everybody in alphabetical order."""
    names, text = {player.id: player.name for player in event.players}, lang.text
    rows = []
    for board, game in boards(event, round_):
        white, black = (text("White"), text("Black")) if game.first_is_white else ("", "")
        rows.append([names[game.first], str(board), white, names[game.second]])
        rows.append([names[game.second], str(board), black, names[game.first]])
    for player, outcome in _sitting_out(event, round_):
        rows.append([player.name, "", "", text(_BYES[outcome]) if has_byes else text("Free round")])
    rows.sort(key=lambda row: alphabetical(row[0]))
    head = [text("Player"), seat_title(event, lang), text("Colour"), text("Opponent")]
    return Part(text("Round {number}", number=round_), Grid(head, rows, words=(0, 2, 3)))


def slips(event: Event, round_: int, lang: Language) -> Iterator[Part]:
    """One for each board, for the two players to fill in and sign."""
    players, text = {player.id: player for player in event.players}, lang.text
    head = [text("Colour"), text("Player"), text("Result"), text("Signature")]
    for board, game in boards(event, round_):
        colours = (text("White"), text("Black")) if game.first_is_white else ("", "")
        rows = [[colour, labelled(players[p]), "", ""] for colour, p in zip(colours, game.pair, strict=True)]
        where = text("Round {round}, board {board}", round=round_, board=board)
        yield Part(" · ".join(filter(None, (where, event.info.name.strip()))), Grid(head, rows, words=(0, 1)))
