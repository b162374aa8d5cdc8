"""Pairing a Swiss: the next round, changes by hand and the reasons."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple

from berger.api.loading import Options, Reading
from berger.api.words import Json, json_text, messages
from berger.export import Export, write
from berger.export.layouts import Block, Heading, render
from berger.formats.event_file import to_document
from berger.model.event import Event
from berger.model.finding import find_player
from berger.model.games import Bye, Outcome, PlayerId, highest_round
from berger.model.limits import MAX_ROUNDS
from berger.model.problems import InputError, Problem, require_option
from berger.model.regulations import System
from berger.model.swiss import STARTING_TIEBREAKS, Swiss
from berger.pairing.swiss import rounds
from berger.pairing.swiss.objections import cautions, gaps
from berger.pairing.swiss.position import Pairing
from berger.pairing.swiss.rounds import PairedRound, pair_by_hand, pair_next
from berger.ranking.binding import bound
from berger.ranking.cautions import wrong_totals
from berger.ranking.options import apply_options
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.papers.schedule import labelled
from berger.report.swiss.papers import round_part
from berger.report.swiss.reasons import Reasons
from berger.rules.kinds import table_of

__all__ = ["PairedRound", "pair_by_hand", "pair_next"]

COLOURS = ("white", "black")
_ABOUT_REPORTS = ("trf-unfinished", "trf-not-for-rating")  # no news while rounds are being paired


class Asked(NamedTuple):
    """What an organiser may say about a pairing that the file does not."""

    rounds: int | None = None
    first_colour: str | None = None
    half_byes: Iterable[str] = ()
    zero_byes: Iterable[str] = ()


def prepared(reading: Reading, options: Options, asked: Asked) -> tuple[Event, list[Problem]]:
    """The event to pair, and warnings about its file. Tie-breaks play no part, so none is refused."""
    read = reading.event
    is_entry_list = not (read.games or read.stated or read.teams or read.regulations.system is System.SWISS)
    if is_entry_list:
        read = read._replace(regulations=read.regulations._replace(tiebreaks=STARTING_TIEBREAKS))
    event = apply_options(bound(read), options)
    if options.after_round is not None:
        whole = apply_options(read, options._replace(after_round=None, withdrawn=()))
        event = rounds.with_field_of(whole, event)
    if asked.rounds is not None:
        require_option(0 < asked.rounds <= MAX_ROUNDS, "rounds", asked.rounds)
        event = event._replace(regulations=event.regulations._replace(rounds=asked.rounds))
    if asked.first_colour is not None:
        require_option(asked.first_colour in COLOURS, "first-colour", asked.first_colour)
        event = event._replace(swiss=(event.swiss or Swiss())._replace(first_colour=asked.first_colour))
    as_swiss = event._replace(regulations=event.regulations._replace(system=System.SWISS))
    return _with_byes(event, asked), [*reading.warnings, *wrong_totals(table_of(as_swiss))]


def _with_byes(event: Event, asked: Asked) -> Event:
    round_ = highest_round(event.games) + 1
    byes: dict[PlayerId, Outcome] = {}
    for names, outcome in ((asked.zero_byes, Outcome.ZERO_BYE), (asked.half_byes, Outcome.HALF_BYE)):
        for name in [names] if isinstance(names, str) else names:
            if byes.setdefault(find_player(event, name), outcome) is not outcome:
                raise InputError(Problem("pair-two-byes", round=round_, players=(name,)))
    kept = (bye for bye in event.byes if bye.round != round_ or bye.player not in byes)
    return event._replace(byes=(*kept, *(Bye(player, outcome, round_) for player, outcome in byes.items())))


def as_json(made: PairedRound, lang: Language, *, explain: bool = False) -> Json:
    event = with_default_names(made.event, lang)
    numbers = {player.id: player.number for player in event.players}
    reasons = Reasons(event, made.round, lang) if explain else None
    return {
        "round": made.round,
        "games": [{"white": numbers[white], "black": numbers[black]} for white, black in made.pairing.boards],
        "bye": None if made.pairing.bye is None else numbers[made.pairing.bye],
        "players": [
            {"number": p.number, "name": p.name, **({"reasons": reasons.of(p.id)} if reasons else {})}
            for p in event.players
        ],
    }


def printed(made: PairedRound, format: str, lang: Language, *, explain: bool = False) -> str:
    if format == "json":
        return json_text(as_json(made, lang, explain=explain))
    event = with_default_names(made.event, lang)
    part = round_part(event, made.round, lang, with_results=False)
    above: list[Block] = [] if format == "csv" else [Heading(event.info.name), Heading(part.heading, 2)]
    blocks = [*above, part.grid or "", *part.lines]
    if explain:
        reasons, players = Reasons(event, made.round, lang), {player.id: player for player in event.players}
        seated = [player for board in made.pairing.boards for player in board]
        for player in seated if made.pairing.bye is None else [*seated, made.pairing.bye]:
            blocks += [Heading(labelled(players[player]), 3), *reasons.of(player)]
    return render(blocks, format, lang)


def written(made: PairedRound, format: str, lang: Language) -> Export:
    """The event with the round added."""
    file = write(made.event, format, lang)
    return file._replace(warnings=tuple(each for each in file.warnings if each.code not in _ABOUT_REPORTS))


def load_engine() -> None:
    """So that the first round need not wait for it."""
    import_module("berger.pairing.swiss.adapter")


def rearranged(event: Event, round_: int, boards: Sequence[Sequence[int]], bye: int | None) -> PairedRound:
    return rounds.rearranged(event, round_, Pairing(tuple((white, black) for white, black in boards), bye))


def view(made: PairedRound, lang: Language) -> Json:
    return {"event": to_document(made.event), "round": made.round, "warnings": messages(made.warnings, lang)}


def cautions_view(event: Event, lang: Language) -> list[Json]:
    return messages(list(cautions(event, highest_round(event.games) + 1)), lang)


def reasons_view(event: Event, players: Sequence[PlayerId], round_: int, lang: Language) -> list[list[str]]:
    if problems := list(gaps(event)):
        raise InputError(*problems)
    reasons = Reasons(event, round_, lang)
    return [reasons.of(player) for player in players]
