"""Adding a round to a Swiss."""

from typing import NamedTuple

from berger.model.event import Event
from berger.model.games import OUTCOMES, RESULTS, Bye, Game, Outcome, Paired, Result, highest_round
from berger.model.problems import InputError, Problem
from berger.model.regulations import System
from berger.model.rematches import with_rematches
from berger.model.swiss import Swiss
from berger.pairing.swiss.history import field_of, position_before, start_order
from berger.pairing.swiss.objections import broken_rules, cautions, gaps, obstacles
from berger.pairing.swiss.position import Pairing, Position, Progress, baku_group
from berger.pairing.swiss.search import check_size, find_pairing
from berger.pairing.swiss.start_numbers import with_start_numbers

_TURNED = {result: RESULTS[second, first] for result, (first, second) in OUTCOMES.items()}


class PairedRound(NamedTuple):
    event: Event  # with the round in it
    round: int
    pairing: Pairing
    warnings: tuple[Problem, ...]


def pair_next(event: Event, *, relax: bool = False, progress: Progress | None = None) -> PairedRound:
    event, position = next_position(event)
    return _added(event, position, find_pairing(position, relax=relax, progress=progress), by_hand=False)


def pair_by_hand(event: Event) -> PairedRound:
    """Neighbours by score, as a start for somebody who must pair a round that the rules cannot."""
    event, position = next_position(event)
    if len(position.present) < 2:
        raise InputError(Problem("pair-too-few", round=position.round))
    scores = position.scores()
    order = sorted(position.present, key=lambda player: -scores[player])
    boards = tuple(zip(order[::2], order[1::2], strict=False))
    return _added(event, position, Pairing(boards, order[-1] if len(order) % 2 else None), by_hand=True)


def rearranged(event: Event, round_: int, pairing: Pairing) -> PairedRound:
    """A paired round with other boards. A game keeps its result as long as it keeps its two players."""
    position = position_before(event, round_)
    seated = {player for board in pairing.boards for player in board} | {pairing.bye}
    if round_ == highest_round(event.games):  # whoever had left and is given a board has returned
        back = seated & position.absent
        players = tuple(p._replace(withdrawn=False) if p.id in back else p for p in event.players)
        event = event._replace(players=players)
    position = position._replace(absent=frozenset(position.competitors) - seated)
    return _added(event, position, pairing, by_hand=True)


def with_field_of(whole: Event, earlier: Event) -> Event:
    """A round that was cut off is paired again among those who were paired in it, and keeps its byes."""
    round_ = highest_round(earlier.games) + 1
    if round_ > highest_round(whole.games):
        return earlier
    field = field_of(whole, round_)
    left_later = {player.id for player in whole.players if player.withdrawn} & field
    outcomes = {bye.player: bye.outcome for bye in whole.byes if bye.round == round_}
    absent = [player.id for player in whole.players if player.id not in field]
    return earlier._replace(
        players=tuple(p._replace(withdrawn=False) if p.id in left_later else p for p in earlier.players),
        byes=(*earlier.byes, *(Bye(p, outcomes.get(p, Outcome.ZERO_BYE), round_) for p in absent)),
    )


def next_position(event: Event) -> tuple[Event, Position]:
    """The event with what round 1 settles: start numbers, the first colour and whom Baku accelerates."""
    round_ = highest_round(event.games) + 1
    check_size(Position(round_, None, start_order(event)))
    if problems := [*gaps(event), *obstacles(event, round_)]:
        raise InputError(*problems)
    entered = {player.id for player in event.players if not player.withdrawn}
    # A bye that was announced is no longer owed to somebody who has left.
    byes = tuple(bye for bye in event.byes if bye.round != round_ or bye.player in entered)
    event = with_start_numbers(event._replace(byes=byes))
    swiss = event.swiss or Swiss()
    if round_ == 1 and swiss.baku:
        group = baku_group(tuple(player for player in start_order(event) if player in entered))
        event = event._replace(swiss=swiss._replace(last_accelerated=group[-1] if group else None))
    position = position_before(event, round_)
    colour = "white" if position.white_first else "black"
    regulations = event.regulations._replace(system=System.SWISS, system_inferred=False)
    swiss = (event.swiss or swiss)._replace(first_colour=colour)
    return event._replace(regulations=regulations, swiss=swiss), position


def _added(event: Event, position: Position, pairing: Pairing, *, by_hand: bool) -> PairedRound:
    round_, scores = position.round, position.scores()
    others = [game for game in event.games if game.round != round_]
    before = {frozenset(game.pair): game for game in event.games if game.round == round_}
    games = []
    for board, (white, black) in enumerate(pairing.boards, start=1):
        pair = frozenset((white, black))
        game = before.get(pair) or Game(white, black, Result.OPEN, round=round_)
        if pair not in before or game.first != white:
            paired = Paired((scores[white], scores[black]), by_hand)
            game = game._replace(first_is_white=True, paired=paired)
        if game.first != white:
            game = game._replace(
                first=white, second=black, result=_TURNED.get(game.result, game.result), id=""
            )
        games.append(game._replace(board=board))
    added = event._replace(
        games=tuple(sorted((*others, *games), key=lambda game: game.round or 0)),
        byes=_byes(event, position, pairing, by_hand=by_hand),
        stated=None,  # what a file claimed is out of date now
    )
    warnings = (*broken_rules(event, position, pairing), *cautions(event, round_))
    return PairedRound(with_rematches(added), round_, pairing, warnings)


def _byes(event: Event, position: Position, pairing: Pairing, *, by_hand: bool) -> tuple[Bye, ...]:
    def stays(bye: Bye) -> bool:
        if bye.round != position.round:
            return True
        return (
            bye.player == pairing.bye if bye.outcome is Outcome.PAIRING_BYE else bye.player in position.absent
        )

    byes = tuple(filter(stays, event.byes))
    if pairing.bye is None or any(b.player == pairing.bye and b.round == position.round for b in byes):
        return byes
    paired = Paired((position.scores()[pairing.bye],), by_hand)
    return (*byes, Bye(pairing.bye, Outcome.PAIRING_BYE, position.round, paired))
