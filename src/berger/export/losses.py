"""What each format leaves out of an event, as warnings."""

from collections.abc import Iterator

from berger.export.results_grid import is_exported_by_round, row_order
from berger.model.dates import parse_day
from berger.model.event import Event
from berger.model.games import Result, highest_round
from berger.model.problems import Problem
from berger.model.regulations import Regulations, Scoring
from berger.model.team_view import whole_event
from berger.ranking import Ranking
from berger.report.language import Language, marked
from berger.report.plain import printable
from berger.rules.editions import editions_in_force

_USUAL = Regulations()
_POSTPONED = marked("which games are postponed")


def _control_codes(event: Event) -> Iterator[Problem]:
    if names := tuple(player.name for player in event.players if printable(player.name) != player.name):
        yield Problem("export-control-codes", players=names)


def _dropped(is_there: dict[str, object], lang: Language) -> Iterator[Problem]:
    if things := tuple(lang.text(thing) for thing, found in is_there.items() if found):
        yield Problem("export-drops", facts={"things": things})


def _kept_only_by_event_file(event: Event) -> dict[str, object]:
    return {
        marked("categories"): event.categories,
        marked("the chief secretary"): event.info.secretary,
        marked("the officials' categories"): event.info.secretary_category or event.info.arbiter_category,
        marked("prizes"): event.prizes and event.prizes.amounts,
        marked("K-factors"): any(player.k_factor for player in event.players),
        _POSTPONED: any(game.postponed for game in event.games),
    }


def of_message(event: Event) -> list[Problem]:
    return [Problem("export-standings-only"), *_control_codes(event)]


def of_table(ranking: Ranking, lang: Language) -> list[Problem]:
    event, is_square = ranking.event, not is_exported_by_round(ranking)
    is_there = {
        marked("rounds"): is_square and any(game.round for game in event.games),
        marked("colours"): is_square and any(game.first_is_white for game in event.games),
        marked("rosters and the results on each board"): event.source and event.source.event.players,
        marked("byes"): is_square and ranking.table.byes,
        marked("start numbers"): any(p.number for p in event.players)
        and not _rows_are_start_numbers(ranking),
        marked("bonus and penalty points (the totals include them)"): event.awards,
        marked("withdrawals (the places show their effect)"): ranking.table.has_half_rule
        and any(player.withdrawn for player in event.players),
        marked("the points for an absence or a pairing bye (the totals include them)"): _has_own_values(
            ranking
        ),
        marked("the substitute rating of unrated players"): event.regulations.unrated_rating,
        marked("the number of rounds still to be paired"): not ranking.table.everybody_meets
        and (event.regulations.rounds or 0) > highest_round(event.games)
        and ranking.table.provisional,
        marked("which games are unrated"): not all(game.rated for game in event.games),
        **_kept_only_by_event_file(event),
    }
    return [*_dropped(is_there, lang), *_control_codes(event)]


def _rows_are_start_numbers(ranking: Ranking) -> bool:
    return all(player.number == row for row, player in enumerate(row_order(ranking), start=1))


def _has_own_values(ranking: Ranking) -> bool:
    """Whether some round is worth what the points for a win, a draw and a loss do not tell."""
    scoring = ranking.table.scoring()
    implied = Scoring(
        *scoring.game_points, pairing_bye=scoring.draw if ranking.table.score else None
    ).points()
    unusual = {outcome for outcome, points in scoring.points().items() if points != implied[outcome]}
    return any(not unusual.isdisjoint(record.outcomes) for record in ranking.table.records.values())


def _has_bonuses(event: Event) -> bool:
    return bool(event.awards) or any(player.bonus for player in event.players)


def of_trf(ranking: Ranking, lang: Language, *, is_26: bool) -> list[Problem]:
    event, info, table = whole_event(ranking.event), ranking.event.info, ranking.table
    team_names = {team.name for team in event.teams}
    unseated = {team.id for team in event.teams if not team.roster}
    is_there = {
        marked("clubs"): any(player.club and player.club not in team_names for player in event.players),
        marked("open matches of teams without a roster"): table.score
        and any(unseated.intersection(game.pair) for game in table.unscored),
        marked("national IDs"): any(player.national_id for player in event.players)
        and not (is_26 and info.rating_federation),
        marked("the entry list's other columns"): any(player.kept for player in event.players),
        marked("dates without a year"): any(text and not parse_day(text) for text in (info.start, info.end)),
        marked("national ratings (each player has the rating that counts)"): info.rating_federation
        and not is_26,
        marked("who made the pairings"): info.paired_by and not is_26,
        marked("the substitute rating of unrated players"): event.regulations.unrated_rating and not is_26,
        marked("the pace of play"): info.pace != "standard",
        marked("pairings without a round"): any(not g.round and g.result is Result.OPEN for g in event.games),
        **_kept_only_by_event_file(ranking.event),
    }
    if is_26 and not (table.everybody_meets or table.score):
        del is_there[_POSTPONED]
    found = [Problem("trf-unfinished")] if ranking.table.provisional else []
    found += [
        *_uncommon_points(event),
        *_edition(ranking),
        *_dropped(is_there, lang),
        *_control_codes(ranking.event),
    ]
    return found if is_26 else [*_beyond_trf16(ranking), *found]


def _uncommon_points(event: Event) -> Iterator[Problem]:
    scoring = event.regulations.scoring
    points = [*scoring.points().values(), *(player.bonus for player in event.players)]
    if event.awards or scoring.absence or any(10 % each.denominator for each in points):
        yield Problem("trf-uncommon-points")


def _edition(ranking: Ranking) -> Iterator[Problem]:
    """Other programs go by the start date. The editions differ in their arithmetic only in a Swiss."""
    edition, day = ranking.table.edition, parse_day(ranking.event.info.start)
    is_implied = editions_in_force(day) == {edition} if day else edition.name == _USUAL.rules
    if ranking.table.has_dummies and not is_implied:
        yield Problem("trf-edition", facts={"edition": edition.name})


def _beyond_trf16(ranking: Ranking) -> Iterator[Problem]:
    event = ranking.event
    if event.regulations.tiebreaks != _USUAL.tiebreaks:
        yield Problem("trf16-tiebreaks")
    if event.regulations.scoring != Scoring():
        yield Problem("trf16-scoring")
    if _has_bonuses(event):
        yield Problem("trf16-bonuses")
