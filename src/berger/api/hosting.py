"""What the host makes of a revision: the file to keep, and all that followers may see of it."""

import json
from typing import NamedTuple

from berger.api.documents import Event, event_of, ranking_of
from berger.api.words import LANGUAGES, InputError, Json, Language, Problem, json_text, language, speaking
from berger.formats.event_file import VERSION, to_document
from berger.model.games import Result
from berger.model.team_view import team_view
from berger.ranking import Ranking
from berger.ranking.binding import bound
from berger.report import followers
from berger.report.labels import with_default_names
from berger.report.standings_json import as_json
from berger.revisions import differs_beyond_results, only_adds

LOG = "log"
_DECISIONS = ("decisions", "team_decisions")


class BeyondResultsError(InputError):
    """The revision is sound, but not an arbiter's to make."""


class Publication(NamedTuple):
    document: bytes  # the event file with its log
    standings: bytes
    pages: dict[str, str]  # by language
    results: int


def _parsed(body: bytes) -> tuple[Json, list[Json] | None]:
    """The event file, and its log if it has one."""
    try:
        document = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise InputError(Problem("bad-json", line=getattr(error, "lineno", None))) from None
    if not isinstance(document, dict):
        raise InputError(Problem("event-not-ours"))
    log = document.pop(LOG, None)
    if log is not None and not (isinstance(log, list) and all(isinstance(entry, dict) for entry in log)):
        raise InputError(Problem("event-bad-value", facts={"path": LOG}))
    return document, log


def _written(document: Json) -> bytes:
    try:
        text = json.dumps(document, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (ValueError, RecursionError):
        raise InputError(Problem("bad-json")) from None
    return text.encode(errors="backslashreplace")


def _bound_as(earlier: Event, event: Event) -> Event:
    """A play-off that is sent again without its ties keeps those that it had."""
    for key in _DECISIONS:
        known = {decision._replace(ties=None): decision for decision in getattr(earlier, key)}
        changes: Json = {key: tuple(known.get(decision, decision) for decision in getattr(event, key))}
        event = event._replace(**changes)
    return event


def _check_tiebreaks(ranking: Ranking) -> None:
    """One that only lacks its data passes, as on the page: it must not keep a result from being saved."""
    problems = (column.problem for column in ranking.columns if column.problem)
    if unknown := [
        problem for problem in problems if problem.code in ("unknown-tiebreak", "unknown-modifier")
    ]:
        raise InputError(*unknown)


def _language_for(ranking: Ranking, code: str) -> Language:
    return speaking(language(code), of_teams=ranking.event.source is not None)


def publish(body: bytes, previous: bytes | None, *, results_only: bool, tag: str, saved: int) -> Publication:
    """previous is the document of the revision before. A body with no log keeps the log of that."""
    document, log = _parsed(body)
    event = event_of(document)
    earlier, earlier_log = _parsed(previous) if previous else ({}, None)
    if unbound := [key for key in _DECISIONS if any(each.ties is None for each in getattr(event, key))]:
        event = bound(_bound_as(event_of(earlier), event) if earlier else event)
        written = to_document(event)
        document = {**document, "version": VERSION, **{key: written[key] for key in unbound}}
    log = (earlier_log or []) if log is None else log
    if results_only:
        if differs_beyond_results(event_of(earlier), event):
            raise BeyondResultsError(Problem("host-results-only"))
        if not only_adds(earlier_log or [], log):
            raise BeyondResultsError(Problem("host-log-rewritten"))
    # Only the labels of players without a name differ between languages.
    named = {code: with_default_names(event, language(code)) for code in LANGUAGES}
    english = ranking_of(team_view(named["en"]))
    _check_tiebreaks(english)
    pages = {}
    for code, each in named.items():
        ranking = english if each == named["en"] else ranking_of(team_view(each))
        pages[code] = followers.page(ranking, _language_for(ranking, code), tag, saved)
    # As `berger standings` does, the JSON ranks a team event's players and adds its teams.
    standings = as_json(ranking_of(named["en"]) if english.event.source else english)
    # The file stays as it was sent, since the devices' edits name the values that they expect.
    return Publication(
        _written({**document, LOG: log}),
        json_text(standings).encode(),
        pages,
        sum(game.result is not Result.OPEN for game in event.games)
        + sum(bool(match.score or match.ruling) for match in event.matches),
    )


def working(kept: bytes, code: str) -> str:
    ranking = ranking_of(event_of(_parsed(kept)[0], language(code), teams=True))
    return followers.working(ranking, _language_for(ranking, code))


def missing_page(code: str) -> str:
    return followers.missing_page(language(code))


def followers_files() -> dict[str, str]:
    return followers.files()
