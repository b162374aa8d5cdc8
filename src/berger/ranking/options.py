"""Options that override what a file says."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple, TypeVar

from berger.model.event import Decision, Event
from berger.model.finding import find_player
from berger.model.limits import MAX_BOARDS, MAX_RATING
from berger.model.numbers import parse_number
from berger.model.problems import InputError, Problem, require_option
from berger.model.regulations import EDITION_NAMES, Scoring, System
from berger.model.team_integrity import team_problems
from berger.model.team_view import score_code, team_view, whole_event
from berger.model.teams import SCORES, TeamRules
from berger.rules.earlier import after_round

Number = str | int | float | Fraction
_Item = TypeVar("_Item")


class Options(NamedTuple):
    tiebreaks: str | Iterable[str] | None = None
    system: str | None = None
    rules: str | int | None = None
    scoring: str | Iterable[Number] | None = None
    unrated_rating: int | None = None
    withdrawn: Iterable[str] = ()
    play_offs: Iterable[Sequence[str]] = ()  # each in finishing order: names, or one text such as "A > B"
    lots: Iterable[Sequence[str]] = ()
    after_round: int | None = None
    teams: bool = False
    primary: str | None = None
    match_scoring: str | Iterable[Number] | None = None
    boards: int | None = None


def apply_options(event: Event, options: Options) -> Event:
    """With the option `teams`, the answer is the event's team view."""
    scoring = event.regulations.scoring
    event = _with_team_rules(_with_regulations(whole_event(event), options), options, scoring)
    if options.teams:
        event = team_view(event)
    if withdrawn := {find_player(event, name) for name in _listed(options.withdrawn)}:
        event = event._replace(
            players=tuple(p._replace(withdrawn=True) if p.id in withdrawn else p for p in event.players)
        )
    if options.after_round is not None:
        require_option(
            isinstance(options.after_round, int) and options.after_round >= 0,
            "after-round",
            options.after_round,
        )
        event = after_round(event, options.after_round)
    asked = [("play-off", order) for order in _listed(options.play_offs)]
    asked += [("lots", order) for order in _listed(options.lots)]
    return event._replace(decisions=(*(_decision(event, *each) for each in asked), *event.decisions))


def _listed(given: Iterable[_Item] | str | None) -> Iterable[_Item | str]:
    """One text stands for a list of one, and not for its letters."""
    return [given] if isinstance(given, str) else given or ()


def _with_regulations(event: Event, options: Options) -> Event:
    regulations = event.regulations
    if options.tiebreaks is not None:
        codes = (
            re.split("[,; ]", options.tiebreaks) if isinstance(options.tiebreaks, str) else options.tiebreaks
        )
        regulations = regulations._replace(
            tiebreaks=tuple(code.strip().upper() for code in codes if code.strip())
        )
    if options.system is not None:
        system = str(options.system).lower()
        require_option(system in list(System), "system", options.system)
        regulations = regulations._replace(system=System(system), system_inferred=False)
    if options.rules is not None:
        require_option(str(options.rules) in EDITION_NAMES, "rules", options.rules)
        regulations = regulations._replace(rules=str(options.rules))
    if options.scoring is not None:
        regulations = regulations._replace(
            scoring=_rescored(regulations.scoring, parse_scoring(options.scoring))
        )
    if (rating := options.unrated_rating) is not None:
        require_option(isinstance(rating, int) and 0 < rating <= MAX_RATING, "unrated-rating", rating)
        regulations = regulations._replace(unrated_rating=rating)
    return event._replace(regulations=regulations)


def _with_team_rules(event: Event, options: Options, former_scoring: Scoring) -> Event:
    rules = event.regulations.teams
    if rules is None:
        if options.teams:
            raise InputError(Problem("no-teams"))
        if (options.primary, options.match_scoring, options.boards) != (None, None, None):
            raise InputError(Problem("option-needs-teams"))
        return event
    leading = event.regulations.tiebreaks[:1] if options.tiebreaks is not None else ()
    named = [score for score in SCORES if score_code(score) in leading]
    if (primary := options.primary or next(iter(named), None)) is not None:
        require_option(str(primary).upper() in SCORES, "primary", primary)
        rules = rules._replace(primary=primary.upper())
    if options.match_scoring is not None:
        scoring = parse_scoring(options.match_scoring)
        bye = {rules.win: scoring.win, rules.draw: scoring.draw}.get(rules.bye_match_points or Fraction(0))
        rules = rules._replace(win=scoring.win, draw=scoring.draw, loss=scoring.loss)
        rules = rules._replace(bye_match_points=rules.bye_match_points if bye is None else bye)
    if event.regulations.scoring != former_scoring:
        rules = _for_scoring(rules, event, former_scoring)
    if (boards := options.boards) is not None:
        require_option(isinstance(boards, int) and 0 < boards <= MAX_BOARDS, "boards", boards)
        rules = rules._replace(boards=boards)
    event = event._replace(regulations=event.regulations._replace(teams=rules))
    if options.boards is not None and (problems := team_problems(event)):
        raise InputError(*problems)
    return event


def _for_scoring(rules: TeamRules, event: Event, old: Scoring) -> TeamRules:
    """A forfeit or a bye must stay in step with the matches that were played.

    Bare scores cannot be counted again. They are taken to be in the new scoring, and so tell the boards.
    """
    new, boards = event.regulations.scoring, rules.boards
    if sums := [sum(match.score) for match in event.matches if match.score and any(match.score)]:
        if event.games:
            raise InputError(Problem("totals-need-even-scoring"))
        boards = ceil(max(sums) / max(new.win + new.loss, 2 * new.draw))
    bye = rules.bye_game_points
    converted = {rules.boards * old.win: boards * new.win, rules.boards * old.draw: boards * new.draw}
    return rules._replace(boards=boards, bye_game_points=bye and converted.get(bye, bye))


def parse_scoring(given: str | Iterable[Number]) -> Scoring:
    """3,1,0 or 3-1-0; with semicolons between them, the numbers may have decimal commas."""
    if isinstance(given, str):
        separator = next((mark for mark in ";–-" if given.count(mark) == 2), ",")
        parts = given.split(separator)
    else:
        parts = [str(part) for part in given]
    points = [number for part in parts if (number := parse_number(part)) is not None]
    if len(parts) != 3 or len(points) != 3 or not Scoring(*points).is_sound():
        raise InputError(
            Problem("bad-scoring", facts={"value": given if isinstance(given, str) else ",".join(parts)})
        )
    return Scoring(*points)


def _rescored(old: Scoring, new: Scoring) -> Scoring:
    """The option names three results. A bye or an absence that the file makes worth a draw stays a draw."""
    if new.game_points == old.game_points:
        return old
    converted = {old.draw: new.draw, Fraction(0): Fraction(0)}
    pairing_bye = None if old.pairing_bye is None else converted.get(old.pairing_bye)
    return new._replace(absence=converted.get(old.absence, new.absence), pairing_bye=pairing_bye)


def _decision(event: Event, kind: str, given: Sequence[str]) -> Decision:
    """In a text, "A > B = C" leaves B and C level."""
    if isinstance(given, str):
        parts = [[name.strip() for name in part.split(" = ")] for part in given.split(">")]
    else:
        parts = [[name] for name in given]
    refusal = InputError(Problem("bad-order", facts={"value": " > ".join(map(" = ".join, parts))}))
    if len(parts) < 2:
        raise refusal
    order = tuple(tuple(find_player(event, name) for name in part) for part in parts)
    if len(set().union(*order)) < sum(map(len, order)):
        raise refusal
    return Decision(kind, order)
